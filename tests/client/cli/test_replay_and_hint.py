"""The commands that read records, run as a script would run them."""

import json
import random
import subprocess
import sys

import pytest

from client.cli import main
from core.storage.documents import MAX_BYTES
from tests.core.games import CASES, case, load, sevens_game
from tests.core.model import normal
from tests.core.model.sequence import Sequence
from tests.core.model.sevens import Sevens

COMMAND = [sys.executable, "-m", "client"]


def cardnight(*arguments, stdin=b""):
    done = subprocess.run([*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, timeout=120)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def saved(folder, document, name="game.json"):
    (folder / name).write_text(json.dumps(document))
    return folder / name


def opening():
    return Sevens(3, random.Random(0), rounds=2).document()


def test_replay_gives_each_case_its_result_in_order():
    status, lines, _ = cardnight("replay", "--json", *CASES)
    assert status == 0
    for path, line in zip(CASES, lines, strict=True):
        result, expect = json.loads(line), case(path.stem)["expect"]
        assert result | {"legal": sorted(result["legal"])} == expect | {"legal": sorted(expect["legal"])}


def test_the_trace_runs_over_all_rounds(tmp_path):
    game, trace = Sevens(4, random.Random(0), rounds=3), []
    while not game.finished:
        trace.append(sorted(map(list, game.legal())))
        game.play(*game.legal()[0])
    files = saved(tmp_path, game.document()), saved(tmp_path, opening(), "new.json")
    _, lines, _ = cardnight("replay", "--json", "--trace", *files)
    played, new = map(json.loads, lines)
    assert list(map(sorted, played["trace"])) == trace
    assert (played["scores"], new["trace"]) == (game.scores, [])


def test_one_bad_file_does_not_stop_the_others(tmp_path):
    illegal = sevens_game(3, seed=0, rounds=2).document()
    illegal["rounds"][1]["moves"][2][1] = "7H"
    bad = [saved(tmp_path, illegal), tmp_path / "gone.json", tmp_path]
    status, lines, complaints = cardnight("replay", "--json", "--trace", *bad, CASES[0])
    *refused, good = map(json.loads, lines)
    assert status == 1
    for path, result in zip(bad, refused, strict=True):
        assert list(result) == ["error"]
        assert str(path) in result["error"]
    assert "round 2, move 3" in refused[0]["error"]
    assert len(complaints.splitlines()) == 3
    assert good["finished"] is False


def test_replay_without_json_opens_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr("client.window.open_replay", lambda *a, **k: opened.append((a, k)) or 0)
    assert main(["replay", "--windowed", str(CASES[0])]) == 0
    assert opened == [(([CASES[0]],), {"fullscreen": False, "display": None})]


def test_hint_is_the_bots_move(tmp_path):
    game = Sequence(2, 2, random.Random(0))
    for _ in range(21):
        game.play(*game.rng.choice(game.legal()))
    status, (move,), _ = cardnight("hint", saved(tmp_path, game.document()), "--level", "normal")
    assert status == 0
    assert move in normal.sequence_choices(game)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert"])
def test_a_seeded_hint_is_repeatable_and_legal(level):
    document = case("corner-counts-as-a-chip")
    arguments = ["hint", "-", "--level", level, "--seed", 5, "--playouts", 50]
    _, moves, _ = cardnight(*arguments, stdin=f"{json.dumps(document)}\n".encode() * 4)
    assert moves == moves[:1] * 4
    assert moves[0] in [text for _, text in load(document).legal()]


def test_which_seat_is_asked():
    game, lines, expected = Sequence(4, 2, random.Random(0), missed_draw=True), [], []

    def ask(seat):
        lines.append(json.dumps(game.document()))
        expected.append([text for mover, text in game.legal() if mover == seat])

    first = game.turn
    game.play(*game.legal()[0])
    ask(game.turn)  # not the seat that owes a draw
    game.play(first, "talk")
    ask(game.owed_discards[0])  # the seat on turn has no move
    while game.owed_discards or game.turn != first:
        game.play(*game.legal()[0])
    lines.append(json.dumps(game.document()))
    expected.append(["draw"])
    status, moves, _ = cardnight("hint", "-", stdin="\n".join(lines).encode())
    assert status == 0
    assert [move in legal for move, legal in zip(moves, expected, strict=True)] == [True] * 3


def test_no_hint_when_nobody_is_to_move(tmp_path):
    document = sevens_game(3, seed=0, rounds=2).document()
    between = document | {"rounds": document["rounds"][:1]}
    for stopped, cause in [(document, "the match is over"), (between, "the round is over")]:
        status, lines, complaint = cardnight("hint", saved(tmp_path, stopped))
        assert (status, lines) == (1, [])
        assert f"game.json: {cause}" in complaint


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_keeps_the_answers_in_step(encoding):
    good = json.dumps(opening())
    lines = [good, "{oops", "", "x" * (MAX_BYTES + 50_000), good]
    status, answers, complaints = cardnight("hint", "-", stdin="\r\n".join(lines).encode(encoding))
    assert (status, answers) == (1, ["7H", "error", "error", "7H"])
    assert "line 2: " in complaints
    assert "line 4: it is larger" in complaints


def test_files_joined_into_one_stream_may_each_have_a_byte_order_mark():
    line = (json.dumps(opening()) + "\n").encode("utf-8-sig")
    assert cardnight("hint", "-", stdin=line * 2)[:2] == (0, ["7H", "7H"])


def test_each_line_is_answered_before_the_next_is_sent():
    with subprocess.Popen([*COMMAND, "hint", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(2):
            process.stdin.write(json.dumps(opening()).encode() + b"\n")
            process.stdin.flush()
            assert process.stdout.readline().strip() == b"7H"
    assert process.returncode == 0
