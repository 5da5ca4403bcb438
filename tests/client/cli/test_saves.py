"""`cardnight saves`, and what `cardnight host` asks of a table."""

import json
from datetime import datetime

import pytest

from client.cli import console
from client.cli.dispatch import build_parser
from core.errors import CardnightError
from net import guest
from tests.net.storage.test_saves import played, store


def run(*words):
    args = build_parser().parse_args(words)
    return args.run(args)


@pytest.fixture
def family():
    match = played(80, players=("Ada", "Bo", "Cy"))
    store(match, "family")
    store(played(3, "sequence"), "solo", day=1)
    return match


@pytest.fixture
def asked(monkeypatch):
    """The save's id, if any, and whether `away_was_given` was set."""
    calls = []

    def resume(profile, save, **settings):
        calls.append((save and save.id, settings.get("away_was_given")))

    monkeypatch.setattr(guest, "resume", resume)
    monkeypatch.setattr(
        guest, "host", lambda settings, *_, **__: calls.append((None, settings.away_was_given))
    )
    monkeypatch.setattr(console, "follow_match", lambda *_, **__: 0)
    return calls


def test_each_match_is_listed_with_its_players_date_and_score(family, capsys):
    run("saves")
    when, (ada, bo, cy) = datetime.fromtimestamp(1_790_000_000), family.scores
    solo, line = capsys.readouterr().out.splitlines()
    assert solo.endswith("Sequence  Ada, Bo. Sequences: Blue 0, Green 0.")
    assert (
        line == f"family  {when:%Y-%m-%d %H:%M}  Sevens    Ada ({ada}), Bo ({bo}), Cy ({cy}). Round 2 of 5."
    )


def test_one_is_deleted_and_the_rest_are_given_as_json(family, capsys):
    run("saves", "--delete", "solo", "--json")
    [found] = json.loads(capsys.readouterr().out)
    assert datetime.fromisoformat(found.pop("saved")).timestamp() == 1_790_000_000
    assert found == {
        "id": "family",
        "game": "sevens",
        "players": ["Ada", "Bo", "Cy"],
        "moves": 80,
        "scores": list(family.scores),
        "standing": "Round 2 of 5",
        "running": False,
        "table": "table-family",
    }


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("", (None, False)),
        ("--away 30", (None, True)),
        ("--resume", (None, None)),
        ("--resume --away 0 --save family", ("family", True)),
    ],
)
def test_the_table_is_told_which_save_and_whether_away_was_typed(family, asked, words, wanted):
    run("host", "--headless", *words.split())
    assert asked == [wanted]


def test_save_needs_resume_and_an_id_that_is_there(family, asked):
    with pytest.raises(SystemExit, match="2"):
        run("host", "--headless", "--save", "family")
    with pytest.raises(CardnightError, match="has the id famly"):
        run("host", "--headless", "--resume", "--save", "famly")
    assert asked == []
