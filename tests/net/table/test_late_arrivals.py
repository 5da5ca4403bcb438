"""Someone who comes during a match reads what will happen, and then it happens."""

import pytest

from net.protocol import orders
from tests.net.table.family import Family

NEXT_MATCH = "You can watch for now, and will be dealt into the next match."


@pytest.mark.parametrize("order", [orders.Start(), orders.ToLobby()], ids=str)
@pytest.mark.parametrize("at_results", [False, True])
def test_a_late_arrival_is_seated_for_the_next_match(order, at_results):
    family = Family("a").start()
    if at_results:
        family.end()
    family.join("late", frontend="page")
    family.join("watcher", role="watcher")
    assert (family.notes("late"), family.hand("late"), family.notes("watcher")) == ([NEXT_MATCH], None, [])
    family.end().send("host", order)
    assert (family.names, family.notes("late")) == (["host", "a", "late"], [])


@pytest.mark.parametrize(
    ("people", "bots", "late", "options", "bots_then"),
    [
        (4, 0, 1, {}, 1),
        (2, 2, 1, {}, 1),
        (2, 0, 1, {"teams": 2}, 1),
        (3, 0, 1, {"teams": 3}, 2),
        (6, 0, 5, {}, 1),
        (1, 11, 2, {}, 9),
    ],
)
def test_play_again_makes_up_numbers_that_make_no_game(people, bots, late, options, bots_then):
    family = Family(*"abcde"[: people - 1], game="sequence", options=options, bots=bots).start()
    for number in range(late):
        family.join(f"late {number}")
    assert family.end().start().room.phase == "playing"
    assert all(family.hand(guest) for guest in family.here)
    assert sum(bool(seat.level) for seat in family.room.seats) == bots_then


@pytest.mark.parametrize("bots", [0, 1])
def test_the_note_tells_the_truth_about_a_table_that_fills_up(bots):
    family = Family("a", seats=3, bots=bots).start()
    family.join("first")
    family.join("second")
    assert family.notes("first") == [NEXT_MATCH]
    assert family.notes("second")[0].startswith("The table is full.")
    assert family.end().start().names == ["host", "a", "first"]


def test_a_leavers_seat_goes_to_whoever_waits():
    family = Family("a", "b", seats=3).start()
    family.join("late")
    family.bye("a", leaving=True)
    assert family.notes("late")[0].startswith(NEXT_MATCH)
    assert family.end().start().names == ["host", "late", "b"]


def test_a_table_for_one_match_promises_no_next():
    family = Family("a", "b", headless=True, one_match=True, seats=2)
    family.join("late")
    assert family.notes("late") == ["This table closes after this match. You can watch it."]


def test_a_late_arrival_who_has_gone_or_only_watches_is_not_dealt_in():
    family = Family("a").start()
    for guest in ("dropped", "closed", "watching"):
        family.join(guest)
    family.drop("dropped")
    family.bye("closed")
    family.send("watching", orders.Stand())
    assert family.end().start().names == ["host", "a"]


def test_a_watcher_can_ask_to_play_in_the_next_match():
    family = Family("a").start()
    family.join("watcher", role="watcher")
    family.send("watcher", orders.Sit())
    assert family.notes("watcher") == [NEXT_MATCH]
    assert family.end().start().names == ["host", "a", "watcher"]


def test_the_leader_is_offered_to_give_them_a_bots_seat_now():
    family = Family("a", bots=1).start().play_moves(3)
    family.join("late")
    assert (family.notes("a"), list(family.answers("host"))) == ([], ["Give Cogbot’s seat", "Not now"])
    family.answer("host", "Give Cogbot’s seat")
    assert (family.names, len(family.hand("late"))) == (["host", "a", "late"], family.public.hand_sizes[2])
    assert (family.heard("a"), family.notes("host")) == (["host gave Cogbot’s seat to late."], [])


def test_a_bot_that_was_thinking_does_not_move_for_its_successor():
    family = Family("a", bots=1).start()
    family.play_until(lambda: family.tasks).join("late")
    moves = family.public.move_count
    family.answer("host", "Give Cogbot’s seat")
    family.run_bots()
    assert family.public.move_count == moves


def test_an_offer_that_was_declined_stays_away_and_the_next_match_still_seats_them():
    family = Family("a", bots=1).start()
    family.join("late")
    family.answer("host", "Not now")
    family.answer("late", "OK")
    family.play_moves(3).come_back("late")
    assert (family.notes("host"), family.notes("late")) == ([], [])
    assert "late" in family.end().start().names


def test_with_no_bot_there_is_no_offer():
    family = Family("a").start()
    family.join("late")
    assert family.notes("host") == []


def test_a_bot_that_comes_late_is_refused():
    assert Family("a").start().join("bot", frontend="program")["bot"][0].reason == "under_way"


def test_an_absent_player_who_came_on_another_device_and_only_waited_is_dealt_in_once():
    family = Family("Mum", "b").start()
    family.drop("Mum")
    family.join("new", "mum", frontend="page")
    assert family.end().start().names == ["host", "Mum", "b"]
    assert family.state("new").you.seat == 1


def test_a_second_person_of_the_same_name_is_not_taken_for_the_first():
    family = Family("Ada", "b").start()
    family.join("other", "Ada", frontend="page")
    family.end().drop("Ada")
    family.start().come_back("Ada")
    assert (family.state("Ada").you.seat, family.state("other").you.seat) == (1, 3)
