"""Records as people really have them: what is forgiven, and how the rest is refused."""

import json
import re
from pathlib import Path

import pytest

from core.errors import RecordError
from core.match import Match
from core.record import parse_record, read_record, write_record
from core.storage.jsontext import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from tests.core.games import CASES, case, load, sequence_game, sevens_game
from tests.core.model.styles import peaceful

SEQUENCE = json.dumps(case("a-late-draw-is-still-in-time") | {"players": ["Zoë", "李"]}, ensure_ascii=False)
SEVENS = json.dumps(sevens_game(3, seed=1, rounds=2).document())


def played(data):
    return Match.from_record(parse_record(data)).record()


def with_field(text, field):
    return "{" + field + ", " + text[1:]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "bom"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings(encoding, mark):
    assert played((mark + SEQUENCE).encode(encoding)) == played(SEQUENCE)


FORGIVEN = {
    "CRLF, tabs and key order": lambda t: json.dumps(json.loads(t), indent="\t", sort_keys=True).replace(
        "\n", "\r\n"
    ),
    "blank lines round it": lambda t: f"\r\n\r\n {t}\r\n\r\n",
    "unknown keys": lambda t: t.replace("{", '{"note": {"a": [1.5, NaN, 1e999, "\\ud800"]}, "note": 1, '),
    "an unknown key that is a known one in other case": lambda t: with_field(t, '"Game": "Friday"'),
    "the other game's option": lambda t: t.replace(
        '"options": {', '"options": {"teams": 9, ' if "sevens" in t else '"options": {"target": "x", '
    ),
    "a key twice with one value": lambda t: with_field(t, '"format": 1'),
    "keys and words in capitals": lambda t: re.sub(r'"[a-z_]+"', lambda m: m[0].upper(), t),
    "cards in lower case": lambda t: re.sub(r'"[2-9TJQKA][SHDC]', lambda m: m[0].lower(), t),
    "spaces in capitals": lambda t: re.sub(r"@[a-j]", lambda m: m[0].upper(), t),
    "10 for T": lambda t: re.sub(r'"T([SHDC])', lambda m: f'"10{m[1].lower()}', t),
    "spaces round moves": lambda t: re.sub(r'(\[\d, ")([^"]+)', r"\1  \2 ", t),
    "spaces round cards": lambda t: re.sub(r'"([2-9TJQKA][SHDC])"', r'" \1 "', t),
    "whole numbers with a point": lambda t: re.sub(r"(?<=[ \[])(\d),", r"\1.0,", t),
    "brackets in a string": lambda t: with_field(t, '"note": "\\\\", "more": "\\"' + "[" * 200_000 + '"'),
    "nesting at the limit": lambda t: with_field(t, f'"x": {"[" * (MAX_DEPTH - 1)}{"]" * (MAX_DEPTH - 1)}'),
}


@pytest.mark.parametrize("text", [SEQUENCE, SEVENS], ids=["sequence", "sevens"])
@pytest.mark.parametrize("change", FORGIVEN.values(), ids=FORGIVEN)
def test_forgiven(change, text):
    assert played(change(text).encode()) == played(text)


def changed(text, path, value):
    document = target = json.loads(text)
    for step in path[:-1]:
        target = target[step]
    if value is ...:
        del target[path[-1]]
    else:
        target[path[-1]] = value
    return json.dumps(document)


def sevens(*path, to):
    return changed(SEVENS, path, to)


def sequence(*path, to):
    return changed(SEQUENCE, path, to)


REFUSED = [
    (b"", "it is empty"),
    (b"\xef\xbb\xbf \r\n", "it is empty"),
    (b'{"game": "\xe9 "}', "not UTF-8 text (at byte 11); save it as UTF-8"),
    (SEVENS.encode("utf-16")[:-1], "cut off in the middle of a UTF-16 character"),
    (SEVENS + SEVENS, "more follows the end of the JSON"),
    ("{\n'format': 1}", "not valid JSON at line 2, column 1"),
    ("null", "it should be an object, not null"),
    (sevens("format", to=2), "format 2"),
    ('{"format": 2, "rounds": "in a new way"}', "needs a newer Cardnight"),
    (sevens("format", to=0), "there is no format 0"),
    (sevens("format", to=...), 'it has no "format"'),
    (sevens("format", to=True), '"format" should be a whole number, not true'),
    (sevens("game", to="chess\x1b"), '"game" should be sevens or sequence, not "chess\\u001b"'),
    (with_field(SEVENS, '"game": "sequence"'), '"game" is given twice'),
    (with_field(SEVENS, '"format": true'), '"format" is given twice'),
    (sevens("players", 1, to=7), "player 2 should be text in quotes, not 7"),
    (sevens("players", to=["P"] * 101), "no game has 101 players"),
    (sevens("options", to={"rounds": None}), 'needs a number for "rounds" or for "target"'),
    (sevens("options", "rounds", to=True), '"rounds" should be a whole number or null, not true'),
    (sevens("options", "target", to=2.5), '"target" should be a whole number or null, not 2.5'),
    (sevens("options", "target", to=float("inf")), '"target" is NaN or Infinity'),
    (sequence("options", "teams", to=...), '"options" has no "teams"'),
    (sequence("options", "missed_draw", to=1), '"missed_draw" should be true or false, not 1'),
    (sevens("rounds", 1, "moves", to=...), 'round 2 has no "moves"'),
    (sevens("rounds", 1, "dealer", to=2**64), 'round 2, "dealer" is too large'),
    (SEVENS.replace('"dealer": ', '"dealer": ' + "9" * 50_000), 'round 1, "dealer" is too large'),
    (sevens("rounds", 1, "hands", 2, 0, to=None), "round 2, hand 3, item 1 should be text"),
    (sevens("rounds", 1, "moves", 4, to="7H"), "round 2, move 5 should be a list"),
    (sevens("rounds", 1, "moves", 4, to=[0]), "round 2, move 5 should be a list of 2 items"),
    (sevens("rounds", 1, "moves", 4, 0, to="0"), 'round 2, move 5, item 1 should be a whole number, not "0"'),
    (" " * (MAX_BYTES + 1), "larger than the limit of 16 MB"),
    ("[" + "0," * MAX_VALUES + "0]", "more than the limit of 1,500,000"),
    (with_field(SEVENS, f'"x": {"[" * MAX_DEPTH}{"]" * MAX_DEPTH}'), "deeper than the limit of 64"),
    ('{"]":' * 100_000, "deeper than the limit of 64"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_refused_for_its_shape(data, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        parse_record(data)


def test_cut_off_anywhere():
    text = with_field(SEQUENCE, '"note": ["\\u00e9", -1.5e3, null]').encode()
    for length in range(1, len(text)):
        with pytest.raises(RecordError, match="cut off"):
            parse_record(text[:length])


def reshuffled():
    game = sequence_game(2, 2, seed=3, style=peaceful)
    assert len(game.piles) > 1
    return game


def unplayable():
    first, second = json.loads(SEVENS)["rounds"]
    last = len(second["moves"])
    yield sevens("rounds", 1, "hands", 0, 0, to=second["hands"][1][0]), "round 2"
    yield sevens("rounds", 1, "hands", 0, 0, to="1X"), "round 2.*1X"
    yield sevens("rounds", 1, "hands", 0, 0, to=...), "round 2"
    yield sevens("rounds", 1, "hands", 0, to=...), "round 2"
    yield sevens("rounds", 1, "dealer", to=first["dealer"]), "round 2"
    yield sevens("rounds", 0, "dealer", to=2**40), "round 1"
    yield sevens("rounds", 1, "moves", 0, 1, to="pass"), r"round 2, move 1\b"
    yield sevens("rounds", 1, "moves", 2, 1, to="\ud800"), r"round 2, move 3\b"
    yield sevens("rounds", 1, "moves", 2, 0, to=-(2**40)), r"round 2, move 3\b"
    yield sevens("rounds", 1, "moves", to=[*second["moves"], [0, "pass"]]), f"round 2, move {last + 1}"
    yield sevens("rounds", 0, "moves", -1, to=...), "round [12]"
    yield sevens("options", "rounds", to=1), "round 2"
    yield sevens("options", "rounds", to=0), "round"
    yield sevens("players", to=["Solo"]), "1"
    yield sequence("options", "teams", to=3), "team"
    yield sequence("rounds", 0, "draw_piles", to=...), "pile"
    yield sequence("rounds", 0, "draw_piles", to=[]), "pile"
    yield sequence("rounds", 0, "draw_piles", 0, 0, to=...), "round 1"
    yield sequence("rounds", 0, "moves", 0, 1, to="2S@k11"), r"round 1, move 1\b"
    yield sequence("rounds", to=json.loads(SEQUENCE)["rounds"] * 2), "round"
    game = reshuffled()
    text = json.dumps(game.document())
    other = "2S" if game.piles[1][0] != "2S" else "3S"
    yield changed(text, ("rounds", 0, "draw_piles", 1, 0), other), r"round 1, move \d+.*discard"
    yield changed(text, ("rounds", 0, "draw_piles"), game.piles[:1]), r"round 1, move \d+"


@pytest.mark.parametrize(("text", "place"), list(unplayable()), ids=lambda value: value[:20])
def test_refused_for_its_play(text, place):
    record = parse_record(text)
    with pytest.raises(RecordError, match=f"(?i){place}"):
        Match.from_record(record)


def test_a_refusal_names_the_file(tmp_path):
    path = tmp_path / "friday.json"
    path.write_text(SEVENS[:-1])
    with pytest.raises(RecordError, match=r"friday\.json: the JSON is cut off at line 1"):
        read_record(path)


def test_names_cannot_act_on_a_terminal():
    record = parse_record(sevens("players", to=["\x1b[2JA\nB", "\ud800", "x" * 9999]))
    assert record.players == ("[2JA B", "Player 2", "x" * 96)


@pytest.mark.parametrize("source", CASES, ids=lambda path: path.stem)
def test_a_written_record_reads_back(source, tmp_path):
    record = read_record(source)
    write_record(record, tmp_path / "copy.json")
    assert read_record(tmp_path / "copy.json") == record


def test_a_record_is_written_for_people_to_read(tmp_path):
    document = json.loads(SEQUENCE)
    write_record(load(document).record(), tmp_path / "game.json")
    lines = [line.strip(" ,") for line in (tmp_path / "game.json").read_text("utf-8").splitlines()]
    assert '"players": ["Zoë", "李"]' in lines
    assert json.dumps(document["rounds"][0]["hands"][0]) in lines
    assert len(lines) < 25


def test_the_sample_of_format_1_is_still_read_and_written_alike(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "record.json"
    write_record(Match.from_record(read_record(sample)).record(), tmp_path / "copy.json")
    assert (tmp_path / "copy.json").read_text("utf-8") == sample.read_text("utf-8")
