"""What a seat may know, in the parts that all games share.

A card is its text (`7H`, `TD`). A space is its index on the board, in reading order.

A match words its views with messages, for screens to say in their own language. A bot's view has English
strings in their place: see `in_english`.
"""

from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from core.messages import Message, english, msg
from core.options import Options

Move = tuple[int, str]
"""A seat, and the move's text as a record spells it."""

Level = Literal["random", "easy", "normal", "expert"]
MoveKind = str
"""A word of the game's own. Screens know "draw", "discard", "pass" and "talk" in any game that has them."""

LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "expert")
LEVEL_NAMES: dict[Level, Message] = {
    "random": msg("Random"),
    "easy": msg("Easy"),
    "normal": msg("Normal"),
    "expert": msg("Expert"),
}
TALK = "talk"
"""The table's ruling that a seat talked. No list of legal moves shows it."""
HIDDEN_CARD = "??"
"""Stands for the card in the text of a secret move: `cover ??`."""


class Choice(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A legal move, labelled so that a screen can offer it without knowing the rules."""

    text: str
    kind: MoveKind
    label: str = ""  # for a bot: "Put a chip on e5"
    card: str | None = None
    space: int | None = None
    message: Message | None = None  # the label, for a screen


class Event(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A move that was made, labelled for a log."""

    seat: int
    kind: MoveKind
    label: str = ""  # for a bot; it follows the player's name: "played 5♥ on e5"
    card: str | None = None
    space: int | None = None
    completed: tuple[int, ...] = ()  # spaces of the sequences that it finished
    lost_draws: tuple[int, ...] = ()  # seats that it cost their draw
    reshuffled: bool = False
    message: Message | None = None  # for a screen, which gives it the player's `name`
    taker: int | None = None  # the seat that was given a card
    laid: tuple[str, ...] = ()  # the cards that went face up as it put its player out


class HeldCard(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    card: str
    dead: bool = False
    note: str = ""  # what a special card does: "Wild: a chip on any open space"
    why_not: str = ""  # why it cannot be played, when the table waits for this seat
    note_message: Message | None = None  # these two, for a screen
    why_not_message: Message | None = None
    tag: Message | None = None  # a word to print on a special card: "Wild"


class Secret(Struct, frozen=True, omit_defaults=True):
    """A secret move, as those who may know it do."""

    number: int  # its place among the round's moves, from 0
    seat: int
    kind: MoveKind
    card: str
    taker: int | None = None


class Hand(Struct, frozen=True, omit_defaults=True):
    """What one seat alone sees."""

    seat: int
    cards: tuple[HeldCard, ...]
    choices: tuple[Choice, ...]
    secrets: tuple[Secret, ...] = ()  # of this round: the cards that it gave, was given or covered


class Public(Struct, frozen=True, kw_only=True, tag_field="game"):
    """What everyone in the room sees. Each game adds its own fields."""

    options: Options
    hand_sizes: tuple[int, ...]
    teams: tuple[int, ...]  # by seat; empty in a game without teams
    dealer: int
    turn: int | None  # None between rounds and after the end
    next: int | None
    blocking: tuple[int, ...]  # seats that play waits for: the one on turn, or those who owe a penalty
    may_be_called: tuple[int, ...]  # seats that can be ruled to have talked
    move_count: int  # over all rounds
    recent: tuple[Event, ...]  # the last few moves, oldest first
    between_rounds: bool
    finished: bool
    winners: tuple[int, ...]


PublicT_co = TypeVar("PublicT_co", bound=Public, covariant=True)


class View(Struct, Generic[PublicT_co], frozen=True):
    """All that a seat knows, and so all that its bot is given."""

    public: PublicT_co
    hand: Hand


def in_english(view: View[PublicT_co]) -> View[PublicT_co]:
    """The view as the public API gives it, with English strings and no messages."""
    public, hand = view.public, view.hand
    cards, choices = tuple(map(_english_card, hand.cards)), tuple(map(_english_choice, hand.choices))
    recent = tuple(map(_english_event, public.recent))
    return View(replace(public, recent=recent), Hand(hand.seat, cards, choices, hand.secrets))


_T = TypeVar("_T")
_Labelled = TypeVar("_Labelled", Choice, Event)
_MOST_REMEMBERED = 16_384


class _Memo(dict[_T, _T]):
    """A bot's view has dozens of parts, and a plain dict finds each in half the time of `lru_cache`."""

    def __init__(self, convert: Callable[[_T], _T]) -> None:
        self._convert = convert

    def __missing__(self, key: _T) -> _T:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._convert(key)
        return value


def _english(message: Message | None, otherwise: str) -> str:
    return english(message).strip() if message else otherwise  # an event's name is left empty


def _labelled(part: _Labelled) -> _Labelled:
    return replace(part, label=_english(part.message, part.label), message=None)


def _noted(held: HeldCard) -> HeldCard:
    note, why_not = _english(held.note_message, held.note), _english(held.why_not_message, held.why_not)
    return HeldCard(held.card, held.dead, note, why_not)


_english_choice = _Memo[Choice](_labelled).__getitem__
_english_event = _Memo[Event](_labelled).__getitem__
_english_card = _Memo[HeldCard](_noted).__getitem__
