"""No setting changes by itself."""

import pytest

from core.messages import english
from net.protocol import orders
from tests.net.table.family import Family


def lines(family):
    return {english(line.label): english(line.value) for line in family.room.lobby.settings}


@pytest.mark.parametrize("presses", [["Sevens"], ["Sequence", "Sevens"], ["Sequence", "Sequence", "Sevens"]])
def test_a_games_options_are_kept_whichever_tabs_are_pressed(presses):
    family = Family("a")
    family.choose("option:rounds", "3")
    for game in presses:
        family.choose("choosegame", game)
    assert family.start().public.options["rounds"] == 3


def test_each_game_keeps_its_own_options():
    family = Family("a", game="sequence", options={"missed_draw": True})
    family.choose("choosegame", "Sevens")
    family.choose("option:rounds", "3")
    family.choose("choosegame", "Sequence")
    assert family.start().public.options["missed_draw"] is True


@pytest.mark.parametrize("options", [{}, {"rounds": None, "target": None}], ids=str)
@pytest.mark.parametrize("after_a_match", [False, True])
def test_a_score_limit_of_500_does_not_stop_after_five_rounds(options, after_a_match):
    family = Family("a", options=options)
    if after_a_match:
        family.start().end().send("host", orders.ToLobby())
    family.choose("choosegame", "Sevens")
    family.choose("option:target", "500")
    assert lines(family)["Rounds"] == "No limit"
    assert family.start().public.options == {"rounds": None, "target": 500}


def test_rounds_that_were_chosen_stay_beside_a_score_limit():
    family = Family("a")
    family.choose("option:rounds", "7")
    family.choose("option:target", "500")
    assert family.start().public.options == {"rounds": 7, "target": 500}


@pytest.mark.parametrize("settings", [{}, {"bots": 2}, {"hints": True}, {"bots": 2, "hints": False}], ids=str)
def test_hints_stay_as_they_are_whoever_comes_and_goes(settings):
    family = Family(**settings)
    before = lines(family)["Hints"]
    family.join("a")
    assert lines(family)["Hints"] == before
    family.bye("a")
    family.send("host", orders.AddBot())
    assert lines(family)["Hints"] == before
    assert family.start().resume().room.settings.hints == (before == "On")


def test_twelve_seats_become_eight_for_sevens_and_twelve_again():
    family = Family(game="sequence", seats=12)
    family.choose("choosegame", "Sevens")
    answers = [family.join(f"g{number}")[f"g{number}"][0] for number in range(8)]
    assert (family.room.settings.seats, len(family.names), answers[-1].reason) == (8, 8, "full")
    assert family.start().room.phase == "playing"
    family.end().send("host", orders.ToLobby())
    family.choose("choosegame", "Sequence")
    assert family.room.settings.seats == 12


def test_twelve_seats_full_of_bots_can_start_sevens():
    family = Family("a", game="sequence", seats=12, bots=10)
    family.choose("choosegame", "Sevens")
    assert family.start().room.phase == "playing"
    assert family.names[:2] == ["host", "a"]
