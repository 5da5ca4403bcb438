"""What the table asks of the process that runs it: to send a reply, to run a bot, or to write its save."""

from typing import NamedTuple

from core.bots.levels import choose_move
from core.registry import AnyPublic
from core.view import Level, View
from net.protocol.replies import AnyReply
from net.protocol.table_data import Write


class Send(NamedTuple):
    to: str  # a member's id
    reply: AnyReply


class BotTask(NamedTuple):
    """A move for a bot to choose. Its answer goes to `Table.bot_answered`, and is checked like anyone's."""

    member: str  # whose move it is
    prompt: str
    view: View[AnyPublic]
    level: Level
    seed: int
    playouts: int | None
    delay: float = 0.0
    is_hint: bool = False

    def answer(self) -> str:
        return choose_move(self.view, self.level, seed=self.seed, playouts=self.playouts)


Output = Send | BotTask | Write
