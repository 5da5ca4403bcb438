"""Reads a save of format 1, which was one JSON document with a list of moves, as a save of today."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, field

from core.errors import CardnightError
from core.match import TableMatch
from core.options import Options
from core.storage.files import read_document
from core.view import TALK, Level, Move
from net.protocol.fields import Endpoint, Frontend, Port, Role
from net.protocol.journal import Dealt, EndedEarly, Entry, Moved
from net.protocol.room import Phase, Settings
from net.protocol.table_data import MatchHeader, Member, Plan, SavedTable, TableData
from net.storage.keys import Kind
from net.storage.save_file import FORMAT, Header, damaged

SUFFIX = ".json"
_KINDS: dict[Kind, tuple[Role, Frontend]] = {
    "person": ("player", "window"),
    "phone": ("player", "page"),
    "bot": ("player", "program"),
    "screen": ("screen", "window"),
    "console": ("watcher", "program"),
}


class _Member(Struct):
    id: str
    name: str
    kind: Kind
    level: Level | None = None
    wins: int = 0
    made: str = ""
    offer: Endpoint | None = None


class _Match(Struct):
    id: str
    game: str
    players: tuple[str, ...]
    options: Options
    dealt_at: int = 0  # how many moves had been made when the last round was dealt
    ended_early: bool = False


class _Data(Struct):
    table: str
    settings: Settings
    owner: str
    host_name: str
    epoch: int = 1
    phase: Phase = "lobby"
    members: tuple[_Member, ...] = ()
    seats: tuple[str, ...] = ()
    match: _Match | None = field(default=None, name="deal")
    matches: int = 0
    seeded: bool = False
    paused: bool = False
    removed: tuple[str, ...] = ()
    former_hosts: tuple[Endpoint, ...] = ()


class _Table(Struct):
    data: _Data = field(name="charter")
    seed: str = ""
    moves: tuple[Move, ...] = ()
    plan: Plan | None = None
    chosen_seed: str | None = None


class _Save(Struct):
    format: int
    table: _Table
    code: str
    bind: str | None
    host: str
    port: Port
    web_port: Port | None
    announce: bool


def read_format_1(path: Path) -> tuple[Header, SavedTable]:
    save = read_document(path, _Save, newest_format=1)
    table, match = save.table, save.table.data.match
    try:
        journal = tuple(_entries(match, bytes.fromhex(table.seed), table.moves)) if match else ()
    except (CardnightError, ValueError) as error:
        raise damaged(path, error) from error
    header = Header(FORMAT, save.code, save.bind, save.host, save.port, save.web_port, save.announce)
    return header, SavedTable(_data(table.data), table.seed, table.plan, table.chosen_seed, journal)


def _data(old: _Data) -> TableData:
    members = tuple(
        Member(m.id, m.name, *_KINDS[m.kind], m.level, m.wins, m.made, m.offer) for m in old.members
    )
    leads = any(member.id == old.owner and member.frontend == "window" for member in members)
    match = old.match
    return TableData(
        id=old.table,
        settings=old.settings,
        host=old.owner,
        host_name=old.host_name,
        leader=old.owner if leads else None,
        epoch=old.epoch,
        phase=old.phase,
        members=members,
        seats=old.seats,
        match=MatchHeader(match.id, match.game, match.players, match.options) if match else None,
        matches=old.matches,
        seeded=old.seeded,
        paused=old.paused,
        removed=old.removed,
        former_hosts=old.former_hosts,
    )


def _entries(old: _Match, seed: bytes, moves: tuple[Move, ...]) -> Iterator[Entry]:
    """Format 1 did not say who made a move, so each counts as its player's own."""
    match = TableMatch.new(old.game, old.players, old.options, seed)
    yield Dealt()
    for seat, text in moves:
        if match.between_rounds:
            match.deal()
            yield Dealt()
        match.play(seat, text)
        made = match.moves[-1][1]
        yield Moved(seat, made, "referee" if made == TALK else "player")
    if match.between_rounds and old.dealt_at == len(moves):
        yield Dealt()
    if old.ended_early:
        yield EndedEarly()
