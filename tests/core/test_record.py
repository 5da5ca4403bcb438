"""Records as people really have them: what is forgiven, and how the rest is refused."""

import json
import re
from pathlib import Path

import pytest

from core.errors import RecordError
from core.match import TableMatch
from core.record import parse_record, read_record, write_record
from core.storage.documents import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from tests.core.games import CASES, case, load, sequence_game, sevens_game
from tests.core.model.styles import peaceful

SEQUENCE = json.dumps(case("a-late-draw-is-still-in-time") | {"players": ["Zoë", "李"]}, ensure_ascii=False)
SEVENS = json.dumps(sevens_game(3, seed=1, rounds=2).document())


def played(data):
    return TableMatch.from_record(parse_record(data)).record()


def with_field(text, field):
    return "{" + field + ", " + text[1:]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "bom"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings(encoding, mark):
    assert played((mark + SEQUENCE).encode(encoding)) == played(SEQUENCE)


def test_letters_whose_bytes_are_brackets_are_not_nesting():
    assert played(with_field(SEVENS, f'"∀": "{"字" * 200}"').encode("utf-16")) == played(SEVENS)


def test_many_strings_of_brackets_neither_count_as_nesting_nor_hide_it():
    strings = json.dumps(['["{', "\\", "]]"] * 5000)
    assert played(with_field(SEVENS, f'"x": {strings}')) == played(SEVENS)
    with pytest.raises(RecordError, match="nested deeper"):
        parse_record(with_field(SEVENS, f'"x": [{strings}, {"[" * MAX_DEPTH}{"]" * MAX_DEPTH}]'))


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
    "a huge number under an unknown key": lambda t: with_field(t, '"note": ' + "9" * 5000),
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


TOO_DEEP = with_field(SEVENS, f'"x": {"[" * MAX_DEPTH}{"]" * MAX_DEPTH}')
REFUSED = [
    (b"", "it is empty"),
    (b"\xef\xbb\xbf \r\n", "it is empty"),
    (b'{"game": "\xe9 "}', "not Unicode text at byte 11; save it as UTF-8"),
    (SEVENS.encode("utf-16")[:-1], f"not Unicode text at byte {2 * len(SEVENS) + 1}"),
    (SEVENS + SEVENS, f"at line 1, column {len(SEVENS) + 1}: Extra data"),
    ("{\n'format': 1}", "at line 2, column 1: Expecting property name enclosed in double quotes"),
    ("null", "Expected `object`, got `null`"),
    (sevens("format", to=3), "format 3"),
    ('{"format": 3, "rounds": "in a new way"}', "needs a newer Cardnight"),
    (sevens("format", to=0), "there is no format 0"),
    (sevens("format", to=...), "missing required field `format`"),
    (sevens("format", to=True), "Expected `int`, got `bool` - at `$.format`"),
    (sevens("game", to="chess\x1b"), "\"game\" cannot be 'chess\\x1b': the games are sevens, sequence"),
    (with_field(SEVENS, '"game": "sequence"'), "got `two different values` - at `$.game`"),
    (with_field(SEVENS, '"format": true'), "got `two different values` - at `$.format`"),
    (with_field(sevens("game", to=...), '"Game": "sevens", "GAME": "x"'), "values` - at `$.game`"),
    (with_field(SEVENS, '"format": 1, "format": 3, "format": 1'), "two different values"),
    (sevens("players", 1, to=7), "Expected `str`, got `int` - at `$.players[1]`"),
    (sevens("players", to=["P"] * 101), "no game has 101 players"),
    (sevens("options", to={"rounds": None}), 'Sevens needs a number for "rounds" / "target"'),
    (sevens("options", "rounds", to=True), "Expected `int | null`, got `bool` - at `$.options.rounds`"),
    (sevens("options", "target", to=2.5), "Expected `int | null`, got `float` - at `$.options.target`"),
    (sevens("options", "target", to=float("inf")), "got `NaN or Infinity` - at `$.options.target`"),
    (sequence("options", "teams", to=...), 'Sequence needs a number for "teams" in "options"'),
    (sequence("options", "teams", to=None), 'needs a number for "teams"'),
    (sequence("options", "missed_draw", to=1), "Expected `bool`, got `int` - at `$.options.missed_draw`"),
    (sequence("options", "missed_draw", to=None), "Expected `bool`, got `null`"),
    (sevens("rounds", 1, to=3), "round 2: Expected `object`"),
    (sevens("rounds", 1, "moves", to=...), "round 2: Object missing required field `moves`"),
    (sevens("rounds", 1, "dealer", to=2**64), "round 2: Expected `int`, got `too large a number`"),
    (SEVENS.replace('"dealer": ', '"dealer": ' + "9" * 50_000), "too large a number` - at `$.dealer`"),
    (sevens("rounds", 1, "hands", 2, 0, to=None), "round 2: Expected `str`, got `null` - at `$.hands[2][0]`"),
    (sevens("rounds", 1, "moves", 4, to="7H"), "round 2, move 5: Expected `array`"),
    (sevens("rounds", 1, "moves", 4, to=[0]), "round 2, move 5: Expected `array` of length 2"),
    (sevens("rounds", 1, "moves", 4, 0, to="0"), "round 2, move 5: Expected `int`, got `str`"),
    (" " * (MAX_BYTES + 1), "larger than the limit of 16 MB"),
    ("[" + "0," * MAX_VALUES + "0]", "more than the limit of 1,500,000"),
    (TOO_DEEP, "deeper than the limit of 64"),
    (with_field(TOO_DEEP, '"∀": "小"').encode("utf-16"), "nested deeper"),
    ('{"]":' * 100_000, "deeper than the limit of 64"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_refused_for_its_shape(data, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        parse_record(data)


def test_cut_off_anywhere():
    text = with_field(SEQUENCE, '"note": ["\\u00e9", -1.5e3, null]').encode()
    for length in range(1, len(text)):
        with pytest.raises(RecordError, match=r"JSON.*line 1, column \d+|not Unicode text at byte \d+"):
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
        TableMatch.from_record(record)


def test_a_refusal_names_the_file(tmp_path):
    path = tmp_path / "friday.json"
    path.write_text(SEVENS[:-1])
    with pytest.raises(RecordError, match=r"friday\.json: the JSON is cut off at line 1, column"):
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
    write_record(TableMatch.from_record(read_record(sample)).record(), tmp_path / "copy.json")
    assert (tmp_path / "copy.json").read_text("utf-8") == sample.read_text("utf-8")
