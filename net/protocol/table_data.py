"""What outlives a table's process, in a save and with the heir. For old saves, fields only get added."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from core.looks import Look
from core.options import Options
from core.view import Level
from net.protocol.fields import Endpoint, Frontend, Role
from net.protocol.journal import Entry
from net.protocol.proofs import SeatHolder
from net.protocol.room import Phase, Settings


class Member(Struct, frozen=True, omit_defaults=True):
    """A guest, or one of the table's own bots."""

    id: str  # a public key, the hash of a phone's token, or a bot's own id
    name: str
    role: Role
    frontend: Frontend
    level: Level | None = None  # set for the table's own bots
    wins: int = 0
    made: str = ""  # the id of their last move that the present journal does not hold
    offer: Endpoint | None = None
    goodbye: Literal["closed", "left"] | None = None  # their program was closed, or they chose Leave
    namesake: str = ""  # the absent player under whose name they came, and who they may be
    former_ids: tuple[str, ...] = ()  # under which the same person sat, on other devices
    read: int = 0  # the place up to which they know what bots played for them
    look: Look | None = None  # the roster gives one to each but a shared screen
    hints: bool = False  # allowed, though the table has none

    @property
    def is_person(self) -> bool:
        return self.frontend != "program" and self.role != "screen"


def seat_holders(seated: Iterable[Member]) -> tuple[SeatHolder, ...]:
    return tuple([SeatHolder(m.id, m.name, m.frontend, m.level, m.goodbye == "left") for m in seated])


class MatchHeader(Struct, frozen=True):
    """The match at the table, less its seed and its journal."""

    id: str
    game: str
    players: tuple[str, ...]
    options: Options


class TableData(Struct, frozen=True, omit_defaults=True):
    """Who is at a table and how it is set. It holds no secret."""

    id: str
    settings: Settings
    host: str  # the member whose computer runs the table
    host_name: str
    leader: str | None = None  # the member whose orders it takes
    epoch: int = 1
    phase: Phase = "lobby"
    members: tuple[Member, ...] = ()
    seats: tuple[str, ...] = ()  # members' ids
    match: MatchHeader | None = None
    matches: int = 0  # how many have been started
    seeded: bool = False
    paused: bool = False
    removed: tuple[str, ...] = ()  # members' ids
    former_hosts: tuple[Endpoint, ...] = ()
    seating: int = 0  # rises with each change of who holds the seats
    gathering: bool = False  # it was resumed, and play has not gone on yet
    resumed: bool = False  # its match was, at any time

    @property
    def other_places(self) -> tuple[Endpoint, ...]:
        """Where the table could move to, or may have been since."""
        return *(member.offer for member in self.members if member.offer), *self.former_hosts


class Plan(Struct, frozen=True):
    """Who holds the shares of the key to the seed."""

    id: str
    heir: str
    witness: str | None  # None when the host left and gave the heir the whole key


class SavedTable(Struct, frozen=True, omit_defaults=True):
    """All that it takes to open the table again."""

    data: TableData
    seed: str = ""  # of the match, in hex
    plan: Plan | None = None
    chosen_seed: str | None = None  # the host's --seed, from which each match's seed follows
    journal: tuple[Entry, ...] = ()


class Write(Struct, frozen=True):
    """What a table asks to have added to its save. Writes are stored in the order of their numbers."""

    number: int
    table: SavedTable | None  # without its journal; if its match is another, the journal starts afresh
    entries: tuple[Entry, ...]
    afresh: bool = False  # these entries replace the journal
