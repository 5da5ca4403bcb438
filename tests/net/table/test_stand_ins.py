"""A bot plays for someone only when people would want it to."""

import pytest

from core.messages import english
from net.protocol import orders
from tests.net.table.family import Family

PHONES = ["a", "b", "c"]


def bots_moves(family):
    return len(family.made_by("stand_in") + family.made_by("clock"))


@pytest.mark.parametrize("turn_time", [None, 5])
def test_an_outage_between_two_computers_costs_the_guest_no_move(turn_time):
    family = Family("a", turn_time=turn_time).start().turn_to("a")
    family.drop("a")
    family.wait(45, bots=True)
    assert (bots_moves(family), family.hold, family.room.away_left) == (0, "absent", None)
    assert english(family.room.hold.text).endswith("Play waits for a.")
    family.come_back("a")
    assert family.hold is None
    assert "a" in family.play("a")


def test_three_phones_that_vanish_together_are_the_network():
    family = Family(phones=PHONES, bots=1).start().turn_to("a")
    moves = family.public.move_count
    family.drop(*PHONES)
    family.wait(120, bots=True)
    assert (family.public.move_count, family.hold) == (moves, "absent")
    assert "network" in english(family.room.hold.heading)
    for phone in PHONES:
        family.come_back(phone)
    assert (family.hold, any(seat.stand_in for seat in family.room.seats)) == (None, False)


def test_those_who_are_slower_to_come_back_from_an_outage_get_their_full_time():
    family = Family(phones=PHONES).start().turn_to("a")
    family.drop(*PHONES)
    family.wait(60)
    family.come_back("b")
    assert (family.hold, family.room.away_left) == (None, 30)


def test_the_leader_may_let_bots_play_through_an_outage():
    family = Family(phones=PHONES).start().turn_to("a")
    family.drop(*PHONES)
    family.send("host", family.state().you.allowed("goon").order)
    family.play_moves(8)
    assert (family.hold, bots_moves(family)) == (None, 6)


def test_the_leaders_word_is_for_that_outage_only():
    family = Family(phones=PHONES).start().turn_to("a")
    family.drop(*PHONES)
    family.send("host", orders.GoOn())
    for phone in PHONES:
        family.come_back(phone)
    family.drop(*PHONES)
    assert family.hold == "absent"


def test_going_on_without_one_player_does_not_let_bots_play_through_a_later_outage():
    family = Family(phones=PHONES).start().turn_to("a").resume()
    family.come_back("a")
    family.come_back("b")
    family.send("host", orders.GoOn())
    family.drop("a", "b")
    family.wait(60, bots=True)
    assert (family.hold, bots_moves(family)) == ("absent", 0)


def test_one_phone_that_drops_among_others_gets_a_bot_after_the_usual_time():
    family = Family(phones=PHONES).start().turn_to("a")
    family.drop("a")
    family.wait(29, bots=True)
    assert (family.hold, bots_moves(family)) == (None, 0)
    family.wait(1.5, bots=True)
    assert bots_moves(family) == 1


def watched(**settings):
    family = Family(phones=["a", "b"], headless=True, one_match=True, seats=3, bots=1, **settings)
    family.join("tv", role="screen")
    return family


@pytest.mark.parametrize("turn_time", [None, 5])
@pytest.mark.parametrize("going", ["drop", "close", "leave"])
def test_a_television_does_not_play_on_alone(going, turn_time):
    family = watched(turn_time=turn_time)
    family.wait(4)
    for phone in "ab":
        family.drop(phone) if going == "drop" else family.bye(phone, leaving=going == "leave")
    moves = family.public.move_count
    family.wait(120, bots=True)
    assert (family.public.move_count, family.hold) == (moves, "absent")


def test_a_stand_in_stops_when_the_last_player_goes():
    family = watched().turn_to("a")
    family.drop("a")
    family.wait(31, bots=True)
    family.turn_to("a")
    assert family.tasks
    family.bye("b")
    moves = family.public.move_count
    family.wait(60, bots=True)
    assert family.public.move_count == moves


def test_an_away_time_that_was_typed_is_obeyed_with_nobody_there():
    family = watched(away=5, away_was_given=True).turn_to("a")
    family.drop("a", "b")
    family.wait(4.5, bots=True)
    assert (family.hold, bots_moves(family)) == (None, 0)
    family.wait(20, bots=True)
    assert {move.seat for move in family.made_by("stand_in")} == {0, 1}


@pytest.mark.parametrize("others", [[], ["b"]])
def test_a_player_who_leaves_is_replaced_at_once_and_the_others_read_it(others):
    family = Family("a", *others).start().turn_to("a")
    family.bye("a", leaving=True)
    family.run_bots()
    assert (bots_moves(family), family.hold, family.room.seats[1].has_left) == (1, None, True)
    for guest in ("host", *others):
        assert family.heard(guest) == ["a has left. A bot plays their seat."]


def test_a_closed_program_is_not_leave_and_keeps_its_seat():
    family = Family("a", "b").start().turn_to("a")
    hand = family.hand("a")
    family.bye("a")
    family.wait(20, bots=True)
    assert (bots_moves(family), family.room.seats[1].has_left, family.heard("b")) == (0, False, [])
    family.join("a")
    assert family.hand("a") == hand


def test_a_player_who_left_and_thinks_again_has_the_seat_back():
    family = Family("a", "b").start()
    family.bye("a", leaving=True)
    family.join("a")
    assert (family.room.seats[1].has_left, family.room.seats[1].stand_in) == (False, False)
    assert family.end().start().names == ["host", "a", "b"]


@pytest.mark.parametrize("order", [orders.Start(), orders.ToLobby()], ids=str)
@pytest.mark.parametrize("at_results", [False, True])
def test_a_player_who_left_is_not_in_the_next_match_and_one_who_closed_is(order, at_results):
    family = Family("a", "b", "c").start()
    if at_results:
        family.end()
    family.bye("a", leaving=True)
    family.bye("b")
    family.end().send("host", order)
    assert family.names == ["host", "b", "c"]


def test_a_bot_takes_a_leavers_place_where_the_teams_need_it():
    family = Family("a", "b", "c", game="sequence", options={"teams": 2}).start()
    family.bye("a", leaving=True)
    assert family.end().start().room.match.players == ("host", "Cogbot", "b", "c")
