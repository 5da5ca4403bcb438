"""Any bytes, as a record: they are refused in one safe line, or give a match that reads back the same."""

import json

import msgspec

from core.errors import RecordError
from core.match import TableMatch
from core.record import parse_record
from core.registry import GAMES
from core.text import printable
from tests.core.games import (
    CASES,
    HOUSE_CASES,
    house_sequence,
    house_sevens,
    played_out,
    sequence_game,
    sevens_game,
)
from tests.core.model.sequence import HOUSE_MIXES, TABLES
from tests.core.model.sevens import SOME_MIXES
from tests.core.model.styles import STYLES

CODEC = msgspec.json


def seeds():
    yield from (path.read_bytes() for path in CASES + HOUSE_CASES)
    for players in range(2, 9):
        text = json.dumps(sevens_game(players, players, rounds=2, target=30).document())
        yield text.encode(["utf-8", "utf-16", "utf-8-sig", "utf-32-be"][players % 4])
    for number, table in enumerate(TABLES):
        style = STYLES[number % len(STYLES)]
        yield CODEC.encode(sequence_game(*table, number, style, missed_draw=bool(number % 2)).document())
    for mix in SOME_MIXES:
        yield CODEC.encode(played_out(*house_sevens(mix, 0)).document())
    for number, mix in enumerate(HOUSE_MIXES):
        yield CODEC.encode(played_out(*house_sequence(mix, number + number // 2)).document())


def check(data):
    try:
        match = TableMatch.from_record(parse_record(data))
    except RecordError as error:
        message = str(error)
        assert printable(message) == message and len(message) < 500, ascii(message)
        return
    record = match.record()
    assert parse_record(CODEC.encode(record)) == record
    again = TableMatch.from_record(record, upto=len(data) % (len(match.moves) + 1))
    assert again.moves == match.moves[: len(again.moves)]
    game = GAMES[again.game]
    game.captions(again.public(), again.players)
    for seat in range(len(again.players)):
        view = again.view(seat)
        assert bool(view.hand.choices) == (seat in again.waiting)
        game.hand_captions(view, again.players)
