"""What a game's scene provides. The hand, the players, the lobby and the results are common to all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect

from client.art.palette import Colour
from client.window.canvas import Canvas
from client.window.widgets import Dial
from core.cards import RANKS, SUITS
from core.options import Options
from core.view import Choice, Event, Public

P = TypeVar("P", bound=Public)
DECK = frozenset(rank + suit for rank in RANKS for suit in SUITS)


class Played(NamedTuple):
    """A move, and when this window learned of it."""

    event: Event
    at: float


class Offer(NamedTuple):
    """What the table shows of the open hand. The shared screen and the curtain have none."""

    lit: Sequence[Choice]  # of the picked card
    possible: Sequence[Choice]  # worth a lesser light
    studied: str | None  # a card that is pointed at, playable or not
    press: Callable[[str, str], object]  # takes a spot's key, and its name for the player


class GameScene(ABC, Generic[P]):
    bots: int  # how many opponents a game against bots has
    emblem: tuple[str, ...]  # the cards that stand for it on the home screen
    detail_width: int  # what `draw_seat` needs

    @abstractmethod
    def fits(self, public: P, seats: int) -> bool:
        """Whether this game's own fields can be drawn."""

    @abstractmethod
    def dials(self, options: Options, choose: Callable[[Options], object]) -> list[Dial]:
        """The game's options in the lobby."""

    @abstractmethod
    def spot(self, card: str | None, space: int | None) -> str | None:
        """The key of the place on the table where a move goes."""

    @abstractmethod
    def landing(self, area: Rect, event: Event) -> Rect | None:
        """Where that move's card flies to."""

    @abstractmethod
    def still(self, public: P) -> object:
        """All that `draw_still` depends on."""

    @abstractmethod
    def draw_still(self, canvas: Canvas, area: Rect, public: P) -> None:
        """The part of the table that no move changes."""

    @abstractmethod
    def draw_table(
        self, canvas: Canvas, area: Rect, public: P, fresh: Sequence[Played], offer: Offer | None
    ) -> None:
        pass

    @abstractmethod
    def draw_seat(self, canvas: Canvas, box: Rect, public: P, seat: int, colour: Colour) -> None:
        """The end of a player's row."""

    @abstractmethod
    def draw_standing(self, canvas: Canvas, box: Rect, public: P) -> None:
        """One line on how the match stands."""

    def pile(self, standing: Rect) -> Rect | None:
        """Where `draw_standing` puts the draw pile, if there is one."""
        return None

    def round_scores(self, public: P) -> Sequence[Sequence[int]] | None:
        """The points of each round by seat, in a game that has points."""
        return None


def by_suit(card: str) -> tuple[int, int]:
    return "SHCD".index(card[1]), RANKS.index(card[0])  # black and red by turns


def by_rank(card: str) -> tuple[int, int]:
    return by_suit(card)[::-1]


def within(numbers: Iterable[int | None], count: int) -> bool:
    return all(number is None or 0 <= number < count for number in numbers)


def are_cards(cards: Iterable[str | None]) -> bool:
    return all(card is None or card in DECK for card in cards)
