"""Messages from a guest to the table."""

from typing import Annotated

from msgspec import Meta, Struct

from core.options import Options
from core.view import Level
from net.protocol.room import Endpoint, Kind, Port, Seconds, Token

Name = Annotated[str, Meta(max_length=200)]
SeatNumber = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=0, le=2**52)]


class Request(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=str.lower):
    pass


# Keeping in touch


class Hello(Request, frozen=True):
    """Opens a link. It is repeated until a State that quotes `link` comes back."""

    link: Token  # random, and new each time that the guest has lost the table
    name: Name
    kind: Kind
    watch: bool = False  # do not seat me; a seat that is already mine stays mine
    table: Token | None = None  # the table that I was last at
    epoch: Count = 0  # the latest that I have seen of it
    returning: bool = False  # I want that table and no other
    surrendered: Token | None = None  # the last plan whose share I gave to an heir


class Ping(Request, frozen=True):
    """Twice a second. `run` and `revision` are those of the last State that the guest took in."""

    link: Token
    run: Token
    revision: Count
    have: Count = 0  # moves in the guest's list
    offer: Endpoint | None = None  # where it could host


class Bye(Request, frozen=True):
    """The guest leaves, and has destroyed any share."""

    link: Token


# Anyone at the table


class Play(Request, frozen=True):
    """Repeated until a State has `you.made == id`, or a Rejected has the id."""

    id: Token
    prompt: Token
    text: Token


class Ready(Request, frozen=True):
    """For the next round."""


class AskHint(Request, frozen=True):
    pass


class CallTalk(Request, frozen=True):
    seat: SeatNumber


class RuleOnTalk(Request, frozen=True):
    """From the referee."""

    upheld: bool


class Insist(Request, frozen=True):
    """Go on at a stranded table."""


class Rename(Request, frozen=True):
    """In the lobby."""

    name: Name


class Sit(Request, frozen=True):
    """A watcher takes a seat in the lobby."""


class Stand(Request, frozen=True):
    """A player gives up their seat in the lobby, and watches."""


# The host's orders


class Order(Request, frozen=True):
    """Taken only from the guest who leads the table."""


class ChooseGame(Order, frozen=True):
    """In the lobby. The options replace those chosen before."""

    game: Token
    options: Options = {}


class SetHints(Order, frozen=True):
    on: bool


class SetTurnTime(Order, frozen=True):
    seconds: Seconds | None


class AddBot(Order, frozen=True):
    """In the lobby."""

    level: Level | None = None


class SeatBot(Order, frozen=True):
    """Puts a bot in a seat, whose player then watches, or changes the level of the bot that is there."""

    seat: SeatNumber
    level: Level | None = None


class GiveSeat(Order, frozen=True):
    """Gives a watcher the seat of a bot or of a dropped player."""

    seat: SeatNumber
    watcher: Name


class Remove(Order, frozen=True):
    """Sends a player or a watcher away. In a match a bot takes the seat; in the lobby the seat goes."""

    name: Name


class SwapSeats(Order, frozen=True):
    """In the lobby. A seat decides a team, so this changes teams too."""

    first: SeatNumber
    second: SeatNumber


class ShuffleSeats(Order, frozen=True):
    """In the lobby."""


class Start(Order, frozen=True):
    """From the lobby, or from the results to play again."""


class NextRound(Order, frozen=True):
    """Deals without waiting for those who are not ready."""


class Pause(Order, frozen=True):
    on: bool


class EndMatch(Order, frozen=True):
    pass


class ToLobby(Order, frozen=True):
    """From the results."""


class ShowAddress(Order, frozen=True):
    """Picks which of `Room.addresses` the QR code holds."""

    host: Token


# A change of host


class Promise(Request, frozen=True):
    """The heir holds the proposed move, and will make it if it takes over."""

    proposal: Token


class Surrender(Request, frozen=True):
    """The witness's answer to a Claim."""

    plan: Token
    share: Token


class Probe(Request, frozen=True):
    """One host asks another address whether the same table is there, and says where it is itself."""

    table: Token
    epoch: Count
    port: Port


AnyRequest = (
    Hello | Ping | Bye | Play | Ready | AskHint | CallTalk | RuleOnTalk | Insist | Rename | Sit | Stand
    | ChooseGame | SetHints | SetTurnTime | AddBot | SeatBot | GiveSeat | Remove | SwapSeats | ShuffleSeats
    | Start | NextRound | Pause | EndMatch | ToLobby | ShowAddress | Promise | Surrender | Probe
)  # fmt: skip
