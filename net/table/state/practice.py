"""Sets up a table at a position of a record, with a person in one seat and bots in the others."""

import secrets
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from core.looks import BOTS, Look, new_look
from core.match import TableMatch
from core.record import Record, looks_of
from net.protocol import seeds
from net.protocol.journal import Dealt, Entry, Moved
from net.protocol.room import Settings
from net.protocol.table_data import MatchHeader, SavedTable, TableData
from net.table.state.roster import Roster

_PLAYER = "player"


class Practice(NamedTuple):
    saved: SavedTable
    cards: Record  # under the names of those who sit there now


class Sitter(NamedTuple):
    """The person, who sits under this name and look only in a seat that was a bot's."""

    seat: int
    name: str
    look: Look | None = None


def practice_table(
    record: Record,
    upto: int,
    sitter: Sitter,
    settings: Settings,
    entropy: seeds.Entropy = secrets.token_bytes,
) -> Practice:
    """After `upto` of the record's moves. The game and its options are the record's."""
    options = TableMatch.from_record(record, 0).options
    settings = replace(settings, game=record.game, options=options)
    data = TableData(entropy(8).hex(), settings, _PLAYER, sitter.name, _PLAYER, phase="playing", matches=1)
    roster = Roster(data, entropy)
    _seat_everyone(roster, record, sitter, settings)
    names = tuple(member.name for member in roster.seated())
    header = MatchHeader(entropy(8).hex(), record.game, names, options)
    data = replace(
        data, host_name=names[sitter.seat], members=roster.members, seats=roster.seats, match=header
    )
    saved = SavedTable(data, entropy(seeds.SIZE).hex(), journal=tuple(_entries(record, upto)))
    return Practice(saved, replace(record, players=names))


def _seat_everyone(roster: Roster, record: Record, sitter: Sitter, settings: Settings) -> None:
    """The record's bots stay as they were. A bot in a person's seat has a bot's name, and their colour."""
    looks, seats = list(looks_of(record)), {sitter.seat: _PLAYER}
    name, look = record.players[sitter.seat], looks[sitter.seat]
    if look.character in BOTS:
        name, look = sitter.name, sitter.look or new_look(sitter.name, looks)
    roster.enrol(_PLAYER, name, "player", "window")
    roster.update(_PLAYER, look=look)
    for seat, look in enumerate(looks):
        if seat != sitter.seat and look.character in BOTS:
            seats[seat] = f"bot:{seat}"
            roster.enrol(seats[seat], record.players[seat], "player", "program", settings.level)
            roster.update(seats[seat], look=look)
    for seat, look in enumerate(looks):
        if seat not in seats:
            roster.add_bot(settings.level)
            bot = roster.at(-1)
            seats[seat] = bot.id
            roster.update(bot.id, look=bot.look and replace(bot.look, colour=look.colour))
    roster.seats = tuple(seats[seat] for seat in range(len(looks)))


def _entries(record: Record, upto: int) -> Iterator[Entry]:
    for number, round_ in enumerate(record.rounds):
        if upto > 0 or not number:
            yield Dealt()
            yield from (Moved(seat, text) for seat, text in islice(round_.moves, upto))
            upto -= len(round_.moves)
