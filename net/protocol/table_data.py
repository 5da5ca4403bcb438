"""What outlives a table's process, in a save and with the heir. For old saves, fields only get added."""

from msgspec import Struct

from core.options import Options
from core.view import Level, Move
from net.protocol.room import Endpoint, Kind, Phase, Settings


class Member(Struct, omit_defaults=True):
    """A guest, or one of the host's bots."""

    id: str  # a public key, the hash of a phone's token, or a bot's own id
    name: str
    kind: Kind
    level: Level | None = None  # set for the host's own bots
    wins: int = 0
    made: str = ""  # the id of their last move
    offer: Endpoint | None = None


class Deal(Struct, omit_defaults=True):
    """The match at the table, less its seed and its moves."""

    id: str
    game: str
    players: tuple[str, ...]
    options: Options
    dealt_at: int = 0  # how many moves had been made when the last round was dealt
    ended_early: bool = False


class Charter(Struct, omit_defaults=True):
    """Who is at a table and how it is set. It holds no secret."""

    table: str
    settings: Settings
    owner: str  # the member whose computer hosts
    host_name: str
    epoch: int = 1
    phase: Phase = "lobby"
    members: list[Member] = []
    seats: list[str] = []  # members' ids
    deal: Deal | None = None
    matches: int = 0
    seeded: bool = False
    paused: bool = False
    removed: list[str] = []  # members' ids
    former_hosts: list[Endpoint] = []


class Plan(Struct, frozen=True):
    """Who holds the shares of the key to the seed."""

    id: str
    heir: str
    witness: str | None  # None when the host left and gave the heir the whole key


class Snapshot(Struct, omit_defaults=True):
    """All that it takes to open the table again."""

    charter: Charter
    seed: str = ""  # of the match, in hex
    moves: list[Move] = []
    plan: Plan | None = None
    chosen_seed: str | None = None  # the host's --seed, from which each match's seed follows
