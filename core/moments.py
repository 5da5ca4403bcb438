"""The moments of a match that every screen makes much of, and how long each takes to show."""

from typing import Literal

from msgspec import Struct

from core.messages import Message
from core.view import Event

# Seconds after a move reaches a screen. With reduced motion all is there at once, and nothing moves.
LANDS_AT = 0.45  # its card or chip has landed, and any call-out but a sequence's begins
LINE_DRAWN_AT = 1.2  # the line through a sequence is drawn, from LANDS_AT, and then it is called out
ENDING_AT = 2.6  # the table gives way to the hands that were left, or to the finale
# Seconds for which each is shown.
CALL_OUT_LASTS = 1.6
REACTION_LASTS = 2.4
COUNT_LASTS = 4.5  # the hands turn face up and are counted; after the last round, the finale follows
CONFETTI_LASTS = 5.0
# Seconds after the hands come up.
FLIP_AT = 0.2  # they turn over, one after another
COUNT_AT = 1.2  # they are counted, card by card
COUNTED_AT = 2.3  # the totals show, and the cards that held others up stand out
# Seconds after the finale comes up.
PODIUM_AT = 1.6  # the steps have risen, the last place first, and the scores have counted up
HIGHLIGHT_EVERY = 0.8  # from then on


class CallOut(Struct, frozen=True, omit_defaults=True):
    """A few words on the last move. A screen plays the sound that is named as its kind."""

    kind: Literal["jack", "block", "sequence", "last_card"]
    move: int  # the match's `move_count` once that move was made, which tells one from the next
    seat: int
    text: Message  # "Blocked!"
    detail: Message | None = None  # "Ann stops Green’s four"
    team: int | None = None  # in whose colour it is shown


class LeftCard(Struct, frozen=True, omit_defaults=True):
    card: str
    points: int  # what it adds to its hand's count
    held_up: bool = False  # it could have gone down, and others' cards were waiting behind it


class LeftHand(Struct, frozen=True, omit_defaults=True):
    cards: tuple[LeftCard, ...]  # none for a seat that went out
    score: Message  # for the round, once the cards are counted: "+23"
    note: Message | None = None  # "Out first"
    total: Message | None = None  # for the match so far: "41 pts"
    rank: int = 0  # in the match so far, from 1; those who tie share one


class Reveal(Struct, frozen=True, omit_defaults=True):
    """The hands that were left as a round ended. Nobody is sent this sooner."""

    hands: tuple[LeftHand, ...]  # by seat
    heading: Message  # "Ann went out first"
    remark: Message | None = None  # "Bo sat on 8♠ for 6 turns"
    seat: int | None = None  # whom the remark is about
    round: Message | None = None  # "Round 2 of 5"


class Standing(Struct, frozen=True, omit_defaults=True):
    """A player, or a team, on the podium."""

    place: int  # from 1; those who tie share one
    seats: tuple[int, ...]
    name: Message
    score: int  # to count up to; never negative, as the words hold any sign
    score_text: Message  # "{count} points": a screen gives it the `count` that it has come to
    team: int | None = None


class Highlight(Struct, frozen=True, omit_defaults=True):
    """A true thing from the record."""

    title: Message  # "The longest hold-up"
    text: Message
    seat: int | None = None  # whose face goes beside it


class Finale(Struct, frozen=True, omit_defaults=True):
    heading: Message  # "Blue wins!", "A draw", "Ended early"
    podium: tuple[Standing, ...]  # everyone, the best first
    move: Event | None = None  # that ended the match
    move_text: Message | None = None  # "Ann won it with 5♥ on e5"
    highlights: tuple[Highlight, ...] = ()  # at most three
