"""Words that a game gives to every screen, so that the window and the page say the same."""

from msgspec import Struct

from core.messages import Message


class Lesson(Struct, frozen=True):
    """A page of How to play. A screen finds its own picture by the lesson's key."""

    title: Message
    text: Message


class Captions(Struct, frozen=True, omit_defaults=True):
    """What house rules add to the table, for everyone."""

    seats: tuple[Message | None, ...] = ()  # a word or three by each seat: "2 passes left"
    table: Message | None = None  # "Pot: 7 chips"
    waiting: Message | None = None  # what the seat on turn is doing, if it is no usual turn
    ending: Message | None = None  # how the round ended
    aim: Message | None = None  # in place of "Lowest score wins"
    chips: bool = False  # scores are shown as chips won and lost: a score of -7 is "+7"


class HandCaptions(Struct, frozen=True, omit_defaults=True):
    """What house rules add to one seat's hand. It may name secret cards."""

    task: Message | None = None  # in place of "Your turn"
    advice: Message | None = None  # in place of the usual line on what to do next
    secret: Message | None = None  # "Ann gave you 4♣."
