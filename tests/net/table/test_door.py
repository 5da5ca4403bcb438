"""What a guest asks for at the door is obeyed or refused aloud, and a dropped guest blocks nobody."""

import pytest

from core.messages import english
from net.protocol import orders
from tests.net.bench import notices
from tests.net.table.family import Family


@pytest.mark.parametrize("playing", [False, True])
def test_a_new_name_is_taken_and_the_others_are_told(playing):
    family = Family("a", "b")
    if playing:
        family.start()
    family.join("a", "Ada")
    assert (family.names, family.heard("b")) == (["host", "Ada", "b"], ["a is now called Ada."])


def test_a_name_that_is_taken_is_refused_aloud():
    family = Family("a", "b")
    family.join("a", "B")
    family.join("new", "host")
    assert family.notes("a") == ["Someone here is called B, so you are B 2."]
    assert family.notes("new") == ["Someone here is called host, so you are host 2."]


def test_a_name_that_an_absent_player_has_is_not_changed_in_silence():
    family = Family("a", "b").start()
    family.drop("a")
    family.join("new", "a", role="watcher")
    assert family.state("new").you.name == "a 2"
    assert family.notes("new")


def test_a_program_that_reconnects_by_itself_wishes_nothing():
    family = Family("a")
    family.send("a", orders.Rename("Ada"))
    family.join("a", "a", role="watcher", returning=True, table=family.room.table)
    assert family.names == ["host", "Ada"]


def test_in_the_lobby_a_player_may_come_back_to_watch_and_a_watcher_to_play():
    family = Family("a")
    family.join("a", role="watcher")
    assert (family.names, family.state("a").you.role) == (["host"], "watcher")
    family.join("a", role="player")
    assert family.names == ["host", "a"]


def test_in_a_match_a_player_who_asks_only_to_watch_is_told_why_not():
    family = Family("a").start()
    family.join("a", role="watcher")
    assert "your seat in the match was kept" in family.notes("a")[0]
    family.answer("a", "OK")
    assert (family.notes("a"), family.state("a").you.seat) == ([], 1)


def test_a_player_who_left_may_come_back_to_watch():
    family = Family("a", "b").start()
    family.bye("a", leaving=True)
    family.join("a", role="watcher")
    assert (family.hand("a"), family.names) == (None, ["host", "Cogbot", "b"])


def test_a_watcher_who_asks_to_play_at_a_full_table_is_refused_aloud():
    family = Family("a", seats=2)
    family.join("w", role="watcher")
    assert family.join("w", role="player")["w"][0].reason == "full"


def test_a_dropped_guest_does_not_count_toward_starting():
    family = Family("a")
    family.drop("a")
    assert family.state().you.allowed("start") is None
    assert list(notices(family.send("host", orders.Start()))) == ["host"]
    assert english(family.room.lobby.waiting) == "Waiting for more players"
    family.come_back("a")
    assert family.start().room.phase == "playing"


def test_a_match_starts_without_a_dropped_guest_who_is_then_a_late_arrival():
    family = Family("a", "b")
    family.drop("a")
    assert english(family.state().you.allowed("start").question) == "Start without a?"
    assert family.start().room.match.players == ("host", "b")
    family.come_back("a")
    assert "next match" in family.notes("a")[0]


def test_bots_fill_the_seats_as_if_the_dropped_were_gone():
    family = Family("a", "b", "c", game="sequence", options={"teams": 2}, seats=4)
    family.drop("a")
    family.send("host", orders.FillSeats())
    assert family.start().room.match.players == ("host", "b", "c", "Cogbot")


def test_a_dropped_guest_gives_way_only_at_a_full_table():
    family = Family("a", seats=3)
    family.drop("a")
    family.join("b")
    assert family.names == ["host", "a", "b"]
    family.join("c")
    family.come_back("a")
    assert (family.names, family.notes("a")[0].startswith("The table is full.")) == (["host", "b", "c"], True)


def keeps_asking(family, guest, name):
    """A Hello is repeated until it is answered."""
    for _ in range(10):
        if guest not in family.here:
            family.join(guest, name, frontend="page")
        family.wait(0.5)


@pytest.mark.parametrize("after", [0.5, 2, 10])
def test_a_headless_table_for_two_does_not_start_with_one_person_twice(after):
    family = Family(phones=["Mum"], headless=True, one_match=True, seats=2)
    family.here.remove("Mum")
    family.wait(after)
    keeps_asking(family, "other browser", "Mum")
    assert family.room.phase == "lobby"
    family.join("Dad")
    family.wait(0.5)
    assert (family.room.phase, set(family.table.data.seats)) == ("playing", {"other browser", "Dad"})
    assert sorted(family.names) == ["Dad", "Mum"]


def test_in_the_lobby_a_name_in_any_case_gets_the_dropped_seat():
    family = Family("Mum", "b", seats=3)
    family.drop("Mum")
    family.join("new", "mum")
    assert family.table.data.seats == ("host", "new", "b")


def test_the_old_browser_that_wakes_in_the_lobby_does_not_seat_its_owner_twice():
    family = Family(phones=["Mum"], headless=True, one_match=True, seats=2)
    family.drop("Mum")
    family.join("other browser", "Mum", frontend="page")
    family.come_back("Mum")
    family.wait(1)
    assert family.room.phase == "lobby"
