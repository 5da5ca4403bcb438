"""Who played a recorded match and who won it, checked quickly enough to go through thousands."""

import contextlib
import functools
from collections import deque
from datetime import datetime
from operator import itemgetter

from msgspec import Struct

from core.deal import Deal
from core.errors import CardnightError
from core.looks import Look
from core.match import TableMatch
from core.record import Record, looks_of, parse_plain_record, parse_record
from core.registry import GAMES

_SEAT, _TEXT = itemgetter(0), itemgetter(1)


class Result(Struct, frozen=True, array_like=True):
    game: str
    players: tuple[str, ...]
    looks: tuple[Look, ...]
    finished: bool
    winners: tuple[int, ...]
    ended: datetime | None = None


def result_in(data: bytes) -> Result:
    """Of a record as JSON. It refuses just what `parse_record` and `TableMatch.from_record` do."""
    if record := parse_plain_record(data):
        with contextlib.suppress(CardnightError, ValueError):
            return _result(record, _winners(record))
    record = parse_record(data)
    match = TableMatch.from_record(record)
    return _result(record, match.winners if match.finished else None)


def _result(record: Record, winners: tuple[int, ...] | None) -> Result:
    finished = winners is not None
    return Result(record.game, record.players, looks_of(record), finished, winners or (), record.ended)


def _winners(record: Record) -> tuple[int, ...] | None:
    """None if it is unfinished. It builds no events, and leaves `TableMatch` to say why it is illegal."""
    game, seats = GAMES[record.game], len(record.players)
    engine = game.new_engine(seats, game.resolve_options(seats, record.options))
    state, numbers = engine.state, _move_numbers(record.game)
    first_dealer = None
    for number, written in enumerate(record.rounds):
        first_dealer = written.dealer if first_dealer is None else first_dealer
        if state.finished or state.turn is not None or written.dealer != (first_dealer + number) % seats:
            raise ValueError("this deal is not due")
        deal = Deal.recorded(engine.dealing, written)
        engine.deal(deal)
        reshuffle = functools.partial(deal.reshuffle, shuffler=None)
        # Only the engine can reshuffle. After any move but the last, the state refuses to go on without that.
        by_state = written.moves[: 0 if deal.planned_piles else -1]
        deque(map(state.make, map(_SEAT, by_state), map(numbers.__getitem__, map(_TEXT, by_state))), maxlen=0)
        for seat, text in written.moves[len(by_state) :]:
            if not state.allows(seat, numbers[text]):
                raise ValueError("that move is not legal")
            engine.make(seat, numbers[text], reshuffle)
    if first_dealer is None:
        raise ValueError("there is no deal")
    return state.winners if state.finished else None


class _MoveNumbers(dict[str, int]):
    """By text. It keeps only a record's own spellings, of which there are only so many."""

    def __init__(self, game: str) -> None:
        self._game = GAMES[game]

    def __missing__(self, text: str) -> int:
        move = self._game.parse(text)
        if self._game.choice(move).text == text:
            self[text] = move
        return move


_move_numbers = functools.cache(_MoveNumbers)
