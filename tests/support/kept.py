"""Whole matches, and a folder of kept ones."""

import functools
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from core.bots.levels import choose_move
from core.match import TableMatch
from core.record import write_record
from net.storage import archive

FIRST_EVENING = datetime(2026, 9, 4, 19, 30, tzinfo=UTC)


@functools.cache
def record_of(game, names, seed=0, moves=None, **options):
    """As bots play it, to its end or for so many moves."""
    match = TableMatch.new(game, names, options, seed.to_bytes(32))
    while not match.finished and len(match.moves) != moves:
        if match.between_rounds:
            match.deal()
        seat = match.blocking[0]
        match.play(seat, choose_move(match.view(seat), "normal", seed=seed + len(match.moves)))
    return match.record()


def won_by(winners, losers):
    """A game of Sequence between two teams of one size."""
    seats = 2 * len(winners)
    record = record_of("sequence", tuple(map(str, range(seats))), 1)
    sides = (winners, losers) if 0 in TableMatch.from_record(record).winners else (losers, winners)
    return replace(record, players=tuple(sides[seat % 2][seat // 2] for seat in range(seats)))


def keep_all(*records):
    """Oldest first, a day apart. Returns their files."""
    paths = [archive.folder() / f"match-{day}.json" for day in range(len(records))]
    for day, (record, path) in enumerate(zip(records, paths, strict=True)):
        write_record(replace(record, ended=FIRST_EVENING + timedelta(days=day)), path)
    return paths
