import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from client.cli import main
from core.record import read_record


def test_the_command_prints_json_and_never_overwrites_a_record(tmp_path, capsys):
    folder = tmp_path / "new" / "folder"
    command = ["arena", "sequence", "--levels", "normal,random,easy", "--games", "4", "--seed", "1", "--json"]
    for more in ([], ["--records", str(folder)], ["--records", str(folder), "--jobs", "2"]):
        assert main([*command, *more]) == 0
    first, *others = map(json.loads, capsys.readouterr().out.splitlines())
    assert others == [first, first]
    assert set(first) == {"games", "moves", "draws", "wins"}
    assert sum(first["wins"]) + first["draws"] == first["games"] == 4
    records = [read_record(path) for path in sorted(folder.iterdir())]
    assert records[:4] == records[4:]
    assert sum(len(record.rounds[0].moves) for record in records[:4]) == first["moves"]


def test_the_command_ends_with_a_table(capsys):
    assert main(["arena", "sevens", "--levels", "normal,random", "--games", "200", "--target", "50"]) == 0
    assert re.search(r"normal +\d+ +[\d.]+% +[\d.]+% to [\d.]+%", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sequence --levels easy,easy,easy,easy,easy", "5 cannot play"),
        ("sequence --levels easy,easy --teams 3", "equal teams"),
        ("sevens --levels easy", "2 to 8"),
        ("sevens --rounds 0", "rounds"),
        ("sevens --rules pai-qi --score pot", "Covering does not go with a pot"),
        ("sevens --rules fan-tan --target 20", "needs a number of rounds"),
        (f"sevens --records {Path(__file__).name}", "Cannot make the folder"),
    ],
)
def test_the_command_refuses_in_a_line(arguments, cause, capsys, monkeypatch):
    monkeypatch.chdir(Path(__file__).parent)
    assert main(["arena", *arguments.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        ("sevens --rules standard", {}),
        (
            "sevens --no-again --rules Sjuan --opening 7d",
            {"opening": "7D", "stuck": "take", "score": "places"},
        ),
        ("sevens --order six-first --again --ace high", {"ace": "high", "order": "six_first", "again": True}),
        ("sequence --to-win 1 --board shuffled --uneven", {"to_win": 1, "board": "shuffled"}),
    ],
)
def test_flags_choose_the_house_rules(arguments, rules, tmp_path):
    words = ["--levels", "easy,easy", "--games", "1", "--records", str(tmp_path / "records")]
    assert main(["arena", *arguments.split(), *words]) == 0
    [record] = map(read_record, (tmp_path / "records").iterdir())
    assert (record.format, dict(list(record.options.items())[2:])) == (2 if rules else 1, rules)


@pytest.mark.parametrize("command", ["arena", "host"])
def test_an_option_of_the_other_game_is_wrong_usage(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([command, "sequence", "--rounds", "2"])
    assert "--rounds is an option of Sevens" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_prints_the_results_so_far(tmp_path):
    arguments = [
        "--levels",
        "easy,easy",
        "--games",
        "1000000",
        "--jobs",
        "2",
        "--json",
        "--records",
        tmp_path / "r",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "client", "arena", "sevens", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            deadline = time.monotonic() + 60
            while len(list(tmp_path.glob("r/*.json"))) < 3 and time.monotonic() < deadline:
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert 2 <= json.loads(out)["games"] < 1_000_000
    assert process.returncode == 130
    assert "Traceback" not in err
