"""A third game, with 144 spaces and a highest score that wins, needs no change to what the games share."""

import json
import os
import re

import pytest

from tests.support.processes import LOCAL, all_moves, free_port, until
from tests.third_game import steps
from tests.web.browser import Phone, chromium
from tests.web.shared_screen.television import Television
from tests.web.test_real_tables import LOOPBACK, play, room


@pytest.fixture(scope="module")
def built_copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("with-pegs")
    steps.copy_with_pegs(copy)
    return copy


@pytest.fixture
def copy(built_copy, monkeypatch):
    """Every program that the test starts is the copy's."""
    monkeypatch.chdir(built_copy)
    monkeypatch.setenv("PYTHONPATH", str(built_copy), prepend=os.pathsep)
    return built_copy


def test_the_steps_touch_just_what_the_architecture_page_names():
    page = (steps.ROOT / "docs" / "architecture.md").read_text("utf-8")
    section = page.partition("## Adding a game")[2].partition("\n## ")[0]
    numbered = "".join(re.findall(r"^(?:\d\.|  ) .*\n", section, re.MULTILINE))
    named = set(re.findall(r"(?:core|client|net|scripts)/[\w/.]*\w", numbered))
    folders = [folder.replace("pegs", "NAME") for folder in steps.FOLDERS.values()]
    assert named == {*folders, *steps.LISTS, *steps.SCRIPTS}


@pytest.mark.slow
def test_it_is_hosted_played_by_bots_saved_resumed_and_replayed(copy, programs):
    port = free_port()
    headless = ["--headless", "--record", "{record}", *LOCAL]
    game = ["pegs", "--rounds", 3, "--far-bonus", "--players", 3, "--bots", 2, "--level", "expert"]
    host = programs.start("host", "host", *game, "--pace", 100, "--seed", 1, "--port", port, *headless)
    guest = programs.start("guest", "bot", f"127.0.0.1:{port}", "--pace", 0, "--record", "{record}", *LOCAL)
    until(lambda: len(host.moves) > 14)
    host.kill()
    resumed = programs.start("host", "host", "--resume", "--pace", 0, *headless)
    resumed.finish()
    guest.finish()

    record = resumed.record
    assert record == guest.record and record["options"] == {"rounds": 3, "far_bonus": True}
    assert len(host.moves) < len(all_moves(record)) == 3 * 3 * 4
    assert all_moves(record)[: len(host.moves)] == host.moves
    scores = [0, 0, 0]
    for seat, text in all_moves(record):
        scores[seat] += "A23456789TJQK".index(text[0]) + 1 + (int(text[3:]) >= 52)
    winners = [seat for seat in range(3) if scores[seat] == max(scores)]
    replayed = json.loads(steps.run(copy, "-m", "client", "replay", "--json", resumed.record_path))
    assert replayed == {"finished": True, "winners": winners, "scores": scores, "legal": []}


@pytest.mark.slow
def test_it_is_played_in_the_arena(copy):
    words = ["arena", "pegs", "--levels", "random,normal,expert", "--games", 30, "--seed", 1, "--json"]
    standings = json.loads(steps.run(copy, "-m", "client", *words))
    assert standings["games"] == 30 and sum(standings["wins"]) >= 30


@pytest.mark.slow
def test_it_is_played_in_a_public_match(copy, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", f"{copy}:{steps.ROOT}")
    assert "Pegs cannot be dealt from a view" in steps.run(copy, "-m", "tests.third_game.in_a_match")


@pytest.mark.slow
def test_it_is_played_and_replayed_in_the_window(copy, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", f"{copy}:{steps.ROOT}")
    shown = json.loads(steps.run(copy, "-m", "tests.third_game.in_the_window").splitlines()[-1])
    assert shown["fair"] and len(shown["made"]) == 4
    assert shown["totals"] == sorted(shown["scores"], reverse=True)
    assert "Lowest" not in shown["results"]
    assert "pegged" in shown["replay"]


@pytest.mark.slow
def test_it_is_played_on_a_phone_and_shown_on_a_television(copy, programs):
    port = free_port()
    game = ["pegs", "--players", 3, "--bots", 1, "--far-bonus", "--pace", 0]
    host = programs.start("host", "host", *game, "--headless", "--port", 0, "--web-port", port, *LOOPBACK)
    host.says("Phones:")
    with chromium() as browser:
        television = Television(browser)
        television.open(port)
        television.sees("Far bonus")
        phones = [Phone(browser), Phone(browser, "sideways")]
        for phone, name in zip(phones, ["Ada", "Bo"], strict=True):
            phone.open(port)
            phone.join(name)
            phone.sees("Far bonus" if name == "Ada" else "Ada")
        play(phones, lambda: phones[0].state and room(phones[0])["phase"] == "results")
        phones[0].page.wait_for_selector(".results[data-deal=kept]")
        television.sees("This evening")
        assert television.page.locator(".stage .pegged").count() == 3 * 4
        host.finish()
    assert [each.faults for each in (*phones, television)] == [[], [], []]
    assert len(host.moves) == 3 * 4
