"""The quick way to a result agrees with the careful one, and a record's extras can do it no harm."""

import copy
import json
import random
from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from core import results
from core.errors import RecordError
from core.looks import BOTS, Look
from core.match import TableMatch
from core.record import looks_of, parse_plain_record, parse_record, read_record, write_record
from core.results import result_in
from tests.support.kept import record_of

TESTS = Path(__file__).parents[1]
CASES = sorted((TESTS / "core" / "cases").rglob("*.json"))
KEPT = TESTS / "samples" / "record-kept.json"
TWELVE = tuple("ABCDEFGHIJKL")
PLAYED = [
    ("sevens", TWELVE[:4], {}),
    ("sevens", TWELVE[:3], {"rules": "pai-qi"}),
    ("sevens", TWELVE[:3], {"moves": 70}),
    ("sequence", TWELVE[:2], {"board": "shuffled"}),
    ("sequence", TWELVE, {"to_win": 3}),
]


def careful(data):
    try:
        match = TableMatch.from_record(parse_record(data))
    except RecordError as error:
        return str(error)
    return match.players, match.finished, match.winners


def quick(data):
    try:
        result = result_in(data)
    except RecordError as error:
        return str(error)
    return result.players, result.finished, result.winners


def written(record, folder):
    write_record(record, folder / "record.json")
    return (folder / "record.json").read_bytes()


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_each_case_has_the_same_result(path):
    assert quick(path.read_bytes()) == careful(path.read_bytes())


@pytest.mark.parametrize(("game", "names", "options"), PLAYED)
def test_what_cardnight_writes_goes_the_quick_way(game, names, options, tmp_path, monkeypatch):
    looks = (Look("fox", "sky"), *[None] * (len(names) - 1))
    record = replace(record_of(game, names, **options), ended=datetime.now(UTC), looks=looks)
    data = written(record, tmp_path)
    assert parse_plain_record(data) == parse_record(data) == record
    assert len(names) < 12 or len(record.rounds[0].draw_piles) > 1
    monkeypatch.setattr(results, "TableMatch", None)
    assert quick(data) == careful(data)


def spoil(document, rng):
    rounds = document["rounds"]
    deal = rng.choice(rounds)
    moves, at = deal["moves"], rng.randrange(len(deal["moves"]))
    rng.choice(
        [
            lambda: moves.pop(at),
            lambda: moves.pop(),
            lambda: moves.append(moves[at]),
            lambda: moves.__delitem__(slice(at, None)),
            lambda: moves[at].__setitem__(0, rng.choice([-1, 0, 1, 99, 2**70, True])),
            lambda: moves[-1].__setitem__(0, rng.choice([-1, 99, 2**70])),
            lambda: moves[at].__setitem__(1, rng.choice(["pass", "", moves[at][1].lower(), "JD@e5"])),
            lambda: deal.update(dealer=deal["dealer"] + rng.choice([1, len(deal["hands"])])),
            lambda: deal["hands"][0].__setitem__(0, deal["hands"][1][0]),
            lambda: deal.get("draw_piles", [0]).pop(),
            lambda: deal.get("draw_piles", [[]])[-1].reverse(),
            lambda: rounds.append(rounds[0]),
            lambda: rounds.remove(deal),
            lambda: document.update(format=rng.choice([0, 1, 2, 3])),
            lambda: document["options"].update(rng.choice([{"rounds": True}, {"rounds": 1}, {"teams": 3}])),
            lambda: document["players"].pop(),
        ]
    )()


@pytest.mark.parametrize(("game", "names", "options"), PLAYED)
def test_a_spoiled_record_is_refused_or_accepted_alike(game, names, options, tmp_path):
    whole, rng = json.loads(written(record_of(game, names, **options), tmp_path)), random.Random(1)
    for _ in range(200):
        spoil(document := copy.deepcopy(whole), rng)
        data = json.dumps(document).encode()
        assert quick(data) == careful(data)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"dealer"', b'"dealer" : 7, "dealer"'),
        (b'"game"', b'"deep": ' + b"[" * 5000 + b"]" * 5000 + b', "game"'),
        (b'"Ada"', b'"\xff"'),
    ],
    ids=["a key given twice", "deep nesting", "not UTF-8"],
)
def test_what_msgspec_would_let_pass_or_choke_on_is_refused(old, new):
    data = KEPT.read_bytes().replace(old, new)
    assert isinstance(quick(data), str)
    assert quick(data) == careful(data)


def test_the_sample_of_a_kept_record_is_read():
    record = read_record(KEPT)
    assert record.ended == datetime(2026, 9, 4, 18, 30, tzinfo=UTC)
    assert record.looks == (Look("owl", "lime"), None, Look("cogbot", "sky"))
    ada, other, bot = looks_of(record)
    assert (ada, bot) == record.looks[::2]
    assert other.character not in (*BOTS, "owl")


@pytest.mark.parametrize("key", ["ended", "looks"])
@pytest.mark.parametrize(
    "value",
    [
        *(
            "null",
            "7",
            "1e999",
            "NaN",
            "{}",
            "[]",
            '"soon"',
            '"\\ud800"',
            '["sky fox"]',
            '[[], {}, "no one"]',
        ),
        *('"2026-09-04T19:30:00"', '"0001-01-01T00:00:00+14:00"', '1, "{key}": 2'),
    ],
)
def test_nothing_under_the_new_keys_has_a_record_refused(key, value):
    document = json.loads(KEPT.read_bytes())
    del document[key]
    data = json.dumps(document).replace("{", f'{{"{key}": {value.replace("{key}", key)}, ', 1).encode()
    record = parse_record(data)
    assert not (record.ended if key == "ended" else any(record.looks))
    assert len(result_in(data).looks) == 3


@pytest.mark.parametrize(
    ("name", "kept", "is_bot"),
    [
        *((name, None, True) for name in ("Cogbot", "Cogbot 2", "Bot", "Bot 11", "expert 1")),
        *((name, None, False) for name in ("Abbot", "Bot Ann", "expert", "Ada 2")),
        ("Cogbot", Look("fox", "sky"), False),
        ("Deep Thought", Look("jetbot", "sky"), True),
    ],
)
def test_a_bot_is_told_by_its_kept_look_or_else_by_its_name(name, kept, is_bot):
    record = replace(record_of("sequence", (name, "Bo"), moves=0), looks=(kept, None))
    assert (looks_of(record)[0].character in BOTS) == is_bot
