"""Messages from the table to a guest."""

from typing import Literal

from msgspec import Struct

from core.view import Move
from net.protocol.room import Endpoint, Room, Token, You
from net.protocol.table_data import Charter

Refusal = Literal["full", "under_way", "version", "code", "unreachable", "removed", "closed", "nonsense"]
Rejection = Literal["illegal", "stale", "repeated", "out_of_turn", "held"]


class Reply(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=str.lower):
    pass


class Tail(Struct, frozen=True):
    """The moves that a guest lacks. Phones keep no list and are sent none."""

    first: int
    moves: tuple[Move, ...]


class Share(Struct, frozen=True):
    """Half of the key to the seed. A guest holds one only while its latest State has it."""

    plan: Token
    value: Token


class Estate(Struct, frozen=True):
    """All else that the heir needs to go on with the table."""

    charter: Charter
    sealed_seed: Token
    bequeathed: bool = False  # the host is leaving, and the heir's share is the whole key


class State(Reply, frozen=True):
    """All that this guest may know. Taken in only if it quotes the link and is not older than the last."""

    link: Token
    run: Token  # new each time that a table's process starts; a link keeps to the first that it meets
    revision: int
    room: Room
    you: You
    tail: Tail | None = None
    share: Share | None = None
    estate: Estate | None = None


class Pong(Reply, frozen=True):
    """The answer to a Ping from a guest who is up to date. Any other gets a State."""

    link: Token


class Lost(Reply, frozen=True):
    """This link is over: the table does not know it, or is moving. Look for the table with a new one."""

    link: Token
    moved_to: Endpoint | None = None


class Refused(Reply, frozen=True):
    """The guest is not let in, or is sent away. After `full` and `under_way` it may ask to watch."""

    link: Token
    reason: Refusal
    text: str


class Rejected(Reply, frozen=True):
    """A move changed nothing. `repeated` means that it had been made already."""

    id: Token
    reason: Rejection
    text: str


class Notice(Reply, frozen=True):
    """A sentence to show: why a request was turned down, or news such as a ruling."""

    text: str


class Hint(Reply, frozen=True):
    prompt: Token
    text: Token  # that of one of the hand's choices


class Proposal(Reply, frozen=True):
    """To the heir: a checked move that the table makes once the heir promises to keep it."""

    id: Token
    plan: Token
    match: Token
    number: int
    move: Move
    made: Token | None  # the id that its sender gave it; None for a bot's move or a ruling


class Claim(Reply, frozen=True):
    """From an heir that has lost the host too, in answer to a Hello."""

    plan: Token


class Epoch(Reply, frozen=True):
    """The answer to a Probe."""

    table: Token
    epoch: int


AnyReply = State | Pong | Lost | Refused | Rejected | Notice | Hint | Proposal | Claim | Epoch
