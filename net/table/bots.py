"""What the table sends to its own bots. They answer with a Play, which is checked like anyone's."""

from dataclasses import dataclass

from core.bots.levels import choose_move
from core.registry import AnyPublic
from core.view import Level, View
from net.protocol.requests import Play

STAND_IN = "stand-in:"
ADVISER = "adviser:"
"""Before a member's id, these name the bot that plays for them and the bot that gives them a hint."""


@dataclass(frozen=True)
class Errand:
    view: View[AnyPublic]
    prompt: str
    level: Level
    seed: int
    playouts: int | None
    delay: float

    def answer(self) -> Play:
        text = choose_move(self.view, self.level, seed=self.seed, playouts=self.playouts)
        return Play("", self.prompt, text)


def bot_delay(view: View[AnyPublic], pace: float) -> float:
    """A bot takes an owed draw at once."""
    return 0.0 if any(choice.kind == "draw" for choice in view.hand.choices) else pace
