"""The table as a guest is shown it: the part that all get, and the part for one guest."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from core.options import Options
from core.registry import AnyPublic
from core.view import Hand, Level

Kind = Literal["person", "phone", "bot", "screen", "console"]
"""What a guest is. A `console` is a headless host's own ear at its table."""

Phase = Literal["lobby", "playing", "results"]
Address = tuple[str, int]
Token = Annotated[str, Meta(max_length=128)]
Host = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z._-]{1,253}\Z")]
Port = Annotated[int, Meta(ge=1, le=65535)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]

USUAL_PACE = 0.9
"""Seconds that a bot waits, so that people can follow."""


class Endpoint(Struct, frozen=True, omit_defaults=True):
    """Where a table listens, or would if that guest took it over."""

    host: Host
    port: Port
    web_port: Port | None = None

    @property
    def address(self) -> Address:
        return self.host, self.port


class Settings(Struct, frozen=True):
    """What the host has chosen."""

    game: str
    options: Options = {}  # only those that were chosen; the game fills in the rest
    seats: int | None = None  # None: as many as the game takes
    level: Level = "normal"  # of new bots and of stand-ins
    hints: bool | None = None  # None: on only for one person among bots
    turn_time: Seconds | None = None
    away: Seconds = 30
    pace: Seconds = USUAL_PACE
    playouts: int | None = None
    one_match: bool = False  # start when the seats are full, and close after the result


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: Kind
    team: int | None = None
    level: Level | None = None  # set for the host's own bots
    connected: bool = True
    stand_in: bool = False  # a bot plays until the owner is back
    ready: bool = False  # for the next round
    leads: bool = False
    wins: int = 0  # this evening


class WatcherInfo(Struct, frozen=True):
    name: str  # no two at a table are equal
    kind: Kind


class TalkCall(Struct, frozen=True):
    """An accusation of table talk that waits for the referee."""

    caller: str
    seat: int


class MatchInfo(Struct, frozen=True, omit_defaults=True):
    id: str
    players: tuple[str, ...]  # as the record names them
    commitment: str  # SHA-256 of the seed's bytes, in hex
    public: AnyPublic
    seed: str | None = None  # in hex, once the match has ended
    ended_early: bool = False


class Room(Struct, frozen=True, omit_defaults=True):
    """The same for every guest."""

    table: str  # stays the same from host to host
    epoch: int  # rises with each change of host
    host_name: str
    phase: Phase
    settings: Settings
    seats: tuple[SeatInfo, ...]
    watchers: tuple[WatcherInfo, ...] = ()
    match: MatchInfo | None = None  # None in the lobby
    objection: str = ""  # in the lobby, why a match cannot start
    bots_wanted: int = 0  # how many more bots would answer the objection; 0 if bots cannot
    seeded: bool = False  # the host chose the seed, so the deal can be foreseen
    hints: bool = False
    paused: bool = False
    stranded: bool = False  # play may have gone on elsewhere, so it waits here until a player insists
    talk_call: TalkCall | None = None
    turn_left: float | None = None  # seconds on the clock as this was sent; it stands while play is held
    away_left: float | None = None  # seconds until a bot stands in for the dropped player on turn
    warning: str = ""  # such as a save that fails
    code: str = ""
    address: Endpoint | None = None  # the one to show to newcomers
    addresses: tuple[Host, ...] = ()  # all that the host could show
    heir: Endpoint | None = None
    fallbacks: tuple[Endpoint, ...] = ()  # every place that the table could move to, the heir's too

    @property
    def web_address(self) -> str | None:
        """What to type into a phone's browser."""
        if self.address is None or self.address.web_port is None:
            return None
        return f"{self.address.host}:{self.address.web_port}"

    @property
    def web_link(self) -> str | None:
        """What the QR code holds."""
        if self.web_address is None:
            return None
        return f"http://{self.web_address}/" + (f"#code={self.code}" if self.code else "")


class You(Struct, frozen=True, omit_defaults=True):
    """For one guest alone."""

    name: str
    seat: int | None = None
    hand: Hand | None = None
    prompt: str | None = None  # a move must quote it; None with nothing to choose
    made: str = ""  # the id of this guest's last move that the table made
    leads: bool = False  # may give the host's orders
    referee: bool = False  # rules on table talk: the host, or the first person at a table without one
