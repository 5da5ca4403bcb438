"""The base class of a game's guided first game: its deal, its bots' moves and what the coach says."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from core import story
from core.deal import Round
from core.messages import Message, msg
from core.narrator import EXPERTS_CHOICE
from core.options import Options
from core.view import Choice, Public, View

P = TypeVar("P", bound=Public)
SEAT = 0  # the learner's


class Advice(NamedTuple):
    title: Message
    text: Message | None  # it stays in view while the bots move
    task: Message
    choice: Choice | None = None  # the move that the task asks for
    topic: str | None = None  # the rule that it teaches
    spaces: tuple[int, ...] = ()  # others that it talks about
    kept: str | None = None  # a card that it says not to play


class Tutorial(ABC, Generic[P]):
    """The learner may make any legal move, so all advice follows from the position and not from a plan."""

    options: Options
    deal: Round  # with no moves
    topics: tuple[str, ...]  # in the order in which they come up for a learner who does as told
    summing_up: Message  # once the game is over, whoever has won
    pace: float  # seconds that a bot waits

    @abstractmethod
    def advise(self, view: View[P], taught: Container[str], names: Sequence[str]) -> Advice:
        """For the learner, who has a move to make."""

    @abstractmethod
    def reply(self, view: View[P]) -> str:
        """A bot's move. The same view always gets the same."""


AnyTutorial = Tutorial[Any]


def plain_advice(view: View[P], choice: Choice, task: Message, names: Sequence[str]) -> Advice:
    """For a turn with no new rule."""
    reason = story.hint_reason(view, choice.text, names)
    title = msg("Keep going") if len(view.hand.choices) == 1 else msg("Your choice")
    return Advice(title, None if reason == EXPERTS_CHOICE else reason, task, choice)
