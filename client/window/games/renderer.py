"""The base class that draws one game. The hand, the players, the lobby and the results are common to all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect

from client.locales import tr
from client.window.art.palette import Colour
from client.window.games.guide import Picture
from client.window.ui.canvas import Canvas
from client.window.ui.wording import points_label
from core.captions import Captions
from core.cards import CARDS, RANKS
from core.messages import Message, msg_n
from core.view import Choice, Event, Hand, Public

P = TypeVar("P", bound=Public)
DECK = frozenset(CARDS)
TWO_LINES = 70


class TimedEvent(NamedTuple):
    """A move, and when this window learned of it."""

    event: Event
    at: float
    wait: float = 0  # for the window's own move: the seconds from `at` until the table told what it led to


class Highlights(NamedTuple):
    """What the table shows of the open hand. The shared screen and the curtain have none."""

    lit: Sequence[Choice]  # of the picked card
    possible: Sequence[Choice]  # worth a lesser light
    pointed_card: str | None  # playable or not
    press: Callable[[str, str], object]  # takes a spot's key, and its name for the player


class Scores(NamedTuple):
    rounds: Sequence[Sequence[int]]  # the points of each finished round, by seat
    lowest_wins: bool
    chips: bool = False  # the points are chips, won or lost


class Renderer(ABC, Generic[P]):
    """A game needs the first attribute and the two abstract methods. The rest is optional."""

    emblem: tuple[str, str, str]  # the cards that stand for it on the home screen
    pictures: Mapping[str, Picture] = {}  # for "How to play", by the keys of the game's lessons
    bots: int | None = None  # the opponents in "Play against bots", if not as few as make a game
    spaces = 0  # on its board, which a move's `space` counts
    detail_width = 0  # what `draw_seat` needs

    @abstractmethod
    def is_valid(self, public: P, seats: int) -> bool:
        """Whether this game's own fields, which come from another computer, can be drawn."""

    @abstractmethod
    def draw_table(
        self,
        canvas: Canvas,
        area: Rect,
        public: P,
        new_moves: Sequence[TimedEvent],
        highlights: Highlights | None,
    ) -> None:
        """All that lies on the table, but for what `draw_static` has drawn.

        It is kept until there is input or news, or until the frame that it asks for.
        """

    def draw_over(
        self,
        canvas: Canvas,
        area: Rect,
        public: P,
        new_moves: Sequence[TimedEvent],
        highlights: Highlights | None,
    ) -> None:
        """What moves above the table, and so is drawn in every frame."""

    def draw_static(self, canvas: Canvas, area: Rect, public: P) -> None:
        """The part of the table that no move changes, which is drawn once and kept."""

    def static_key(self, public: P) -> object:
        """All that `draw_static` depends on."""
        return None

    def draw_seat(self, canvas: Canvas, box: Rect, public: P, seat: int, colour: Colour) -> None:
        """The end of a player's row."""

    def draw_summary(self, canvas: Canvas, box: Rect, public: P, captions: Captions) -> None:
        """How the match stands: in two lines if the box is `TWO_LINES` high, and otherwise in one."""

    def pile(self, summary: Rect) -> Rect | None:
        """Where `draw_summary` puts the draw pile, if there is one."""
        return None

    def spot(self, card: str | None, space: int | None) -> str | None:
        """The key of the target on the table where a move goes. A move with a space must have one."""
        return None

    def landing(self, area: Rect, public: P, event: Event) -> Rect | None:
        """Where that move's card flies to, if not to its player's row."""
        return None

    def with_move(self, public: P, event: Event) -> P:
        """The table with that move's card or chip in place, and nothing that follows from it.

        The mover sees this until the table answers. Without it, the card only leaves the hand meanwhile.
        """
        return public

    def taker(self, public: P) -> int | None:
        """The seat to which a secret move would now give its card."""
        return None

    def vacated(self, area: Rect, public: P, event: Event) -> Rect | None:
        """What to mark on the table once that move has been taken back."""
        return self.landing(area, public, event)

    def draw_undoing(self, canvas: Canvas, area: Rect, public: P, event: Event, progress: float) -> None:
        """What goes back with that move, besides its card. `progress` stays at 0 until its time comes."""

    def ranks(self, public: P) -> str:
        """From the lowest, for sorting a hand."""
        return RANKS

    def instruction(self, public: P, hand: Hand) -> Message | None:
        """What to tell a player who has picked no card, if not just to pick one or to pass."""
        return None

    def scores(self, public: P) -> Scores | None:
        """For the score sheet, in a game that has points."""
        return None

    def standing(self, public: P) -> Message:
        """A few words on how far an unfinished match has come. Points are in `scores`."""
        return msg_n("{count} move", "{count} moves", public.move_count)

    def totals(self, public: P) -> list[Message] | None:
        """Each seat's points so far, once a round has been scored."""
        scores = self.scores(public)
        if scores is None or not scores.rounds:
            return None
        return [points_label(sum(seat), chips=scores.chips) for seat in zip(*scores.rounds, strict=True)]

    def with_totals(self, names: Sequence[str], public: P) -> tuple[str, ...]:
        if (totals := self.totals(public)) is None:
            return tuple(names)
        pairs = zip(names, totals, strict=True)
        return tuple(tr("{name} ({score})", name=name, score=total) for name, total in pairs)


def by_suit(card: str, ranks: str = RANKS) -> tuple[int, int]:
    return "SHCD".index(card[1]), ranks.index(card[0])  # black and red by turns


def by_rank(card: str, ranks: str = RANKS) -> tuple[int, int]:
    return by_suit(card, ranks)[::-1]


def within(numbers: Iterable[int | None], count: int) -> bool:
    return all(number is None or 0 <= number < count for number in numbers)


def are_cards(cards: Iterable[str | None]) -> bool:
    return all(card is None or card in DECK for card in cards)
