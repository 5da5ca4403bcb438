"""A resumed match waits for its players, and says who is back."""

import pytest
from msgspec.structs import replace

from core.messages import english
from net.protocol import orders
from net.protocol.fields import Endpoint
from net.protocol.replies import Lost, State
from net.protocol.requests import Play
from tests.net.bench import notices
from tests.net.table.family import Family


def stopped(**settings):
    return Family("a", phones=["b"], **settings).start().play_moves(4)


def test_it_shows_the_address_and_who_is_back():
    family = stopped().resume()
    family.come_back("a")
    assert (family.hold, family.room.address.host) == ("gathering", "10.0.0.1")
    assert [seat.connected for seat in family.room.seats] == [True, True, False]
    assert english(family.room.hold.text).endswith("Waiting for b.")


def test_play_goes_on_with_the_same_hands_once_all_are_back():
    family = stopped()
    hands = {guest: family.hand(guest) for guest in family.here}
    family.resume()
    family.come_back("a")
    family.come_back("b")
    assert (family.hold, {guest: family.hand(guest) for guest in family.here}) == (None, hands)
    assert family.play_moves(1).public.move_count == 5


def test_a_program_that_was_started_afresh_gets_its_seat_too():
    family = stopped().resume()
    family.join("a")
    family.join("b")
    assert (family.hold, family.names) == (None, ["host", "a", "b"])


@pytest.mark.parametrize("settings", [{}, {"away": 1, "away_was_given": True}, {"turn_time": 1}], ids=str)
def test_under_a_leader_it_waits_for_ever_with_no_hand_no_countdown_and_no_bot(settings):
    family = stopped(bots=1, **settings).turn_to("b").resume()
    family.come_back("a")
    family.wait(120)
    assert (family.hold, family.room.away_left, family.tasks) == ("gathering", None, [])
    for guest in ("host", "a"):
        state = family.state(guest)
        assert (state.you.hand, state.you.prompt, state.tail) == (None, None, None)


def test_a_move_from_last_night_is_not_made_while_it_waits():
    family = stopped().turn_to("a")
    play, journal = family.move("a"), family.saved.journal
    family.resume().come_back("a")
    family.send("a", play)
    family.send("a", Play("other", play.prompt, play.text))
    assert family.saved.journal == journal


def test_only_the_leader_can_go_on_and_a_bot_then_plays_at_once():
    family = stopped().turn_to("b").resume()
    family.come_back("a")
    assert notices(family.send("a", orders.GoOn())) == {"a": "Only the leader can do that."}
    family.send("host", family.state().you.allowed("goon").order)
    family.run_bots()
    assert (family.hold, [move.seat for move in family.made_by("stand_in")]) == (None, [2])


def test_nobody_waits_for_a_player_who_left_or_for_a_bot():
    family = stopped(bots=1)
    family.bye("b", leaving=True)
    family.resume().come_back("a")
    assert family.hold is None


def test_a_player_whose_program_was_closed_is_waited_for():
    family = stopped()
    family.bye("b")
    family.resume().come_back("a")
    family.wait(10)
    assert family.hold == "gathering"


def headless():
    family = Family("a", "b", headless=True, one_match=True, seats=2)
    return family.play_moves(4).resume(headless=True, away=10)


def test_with_no_window_it_goes_on_away_seconds_after_the_first_is_back():
    family = headless()
    family.wait(60)
    family.come_back("a")
    family.wait(9.5)
    assert family.hold == "gathering"
    family.wait(0.5)
    assert (family.hold, family.room.seats[1].stand_in) == (None, True)


def test_with_no_window_a_television_alone_does_not_start_the_countdown():
    family = headless()
    family.join("tv", role="screen")
    family.wait(60)
    assert family.hold == "gathering"


def test_a_match_that_was_stopped_in_a_pause_does_not_stay_paused_where_nobody_leads():
    family = Family("a", "b")
    family.send("host", orders.BecomeScreen())
    family.start().send("host", orders.Pause(on=True))
    family.resume(headless=True)
    family.come_back("a")
    family.come_back("b")
    family.wait(3)
    assert family.hold is None


def test_a_page_that_has_seen_further_keeps_the_room_waiting_for_a_copy():
    family = Family(phones=["b"]).start().play_moves(2)
    family.join("tv", role="screen")
    early = family.saved
    family.play_moves(6)
    seen, copy = family.room.match.mark, family.copy("tv")
    family.resume(early).come_back("b", seen=seen)
    family.wait(10)
    assert english(family.room.hold.text).startswith("b saw the match get further")
    family.come_back("tv", copy)
    assert (family.hold, family.public.move_count, family.notes("b")) == (None, 8, [])


def test_a_page_is_told_if_the_leader_goes_on_without_what_it_saw():
    family = Family(phones=["b"]).start().play_moves(2)
    early = family.saved
    seen = family.play_moves(6).room.match.mark
    family.resume(early).come_back("b", seen=seen)
    family.send("host", orders.GoOn())
    assert "gone on without some moves that you saw" in family.notes("b")[0]


def test_a_page_that_has_seen_less_holds_nothing_up():
    family = Family(phones=["b"]).start().play_moves(2)
    seen = family.room.match.mark
    family.play_moves(6).resume().come_back("b", seen=seen)
    assert (family.hold, family.notes("b")) == (None, [])


def test_a_waiting_room_is_not_handed_over():
    """Its journal would outrank the later copy that it waits for."""
    family = stopped().resume()
    family.come_back("a")
    family.join("tv", role="screen")
    family.could_host("a", "tv").wait(2)
    assert (family.room.succession.outlives, family.room.succession.successor) == (False, None)
    family.bye("host")
    family.wait(2)
    assert family.table.closing.closed
    states = [reply for guest in ("a", "tv") for reply in family.mail[guest] if isinstance(reply, State)]
    assert not any(state.share or state.handover for state in states)


def test_a_table_that_was_handed_over_lets_in_those_who_knew_its_later_hosts():
    family = stopped().could_host("a")
    family.bye("host")
    family.wait(2)
    assert family.saved.plan.heir == "a"
    family.resume().wait(10)
    assert family.hold == "gathering"
    family.come_back("a", epoch=3)
    family.come_back("b", epoch=3)
    family.wait(2.5)
    assert (family.hold, family.room.epoch > 3) == (None, True)
    assert family.play_moves(1).public.move_count == 5


def test_a_waiting_room_that_crashes_is_still_a_waiting_room():
    family = stopped().resume().crash()
    family.come_back("host")
    family.wait(10)
    assert family.hold == "gathering"


@pytest.mark.parametrize(
    ("theirs", "gives_way"),
    [({"place": 6}, True), ({"place": 4}, False), ({"place": 4, "gathering": False}, True)],
    ids=["further on", "behind", "playing"],
)
def test_of_two_computers_that_resume_one_match_one_sends_its_guests_to_the_other(theirs, gives_way):
    family, there = stopped().resume(), Endpoint("10.0.0.9", 7770)
    [own] = family.send("rival", family.table.probe())["rival"]
    family.table.probe_answered(there, replace(own, host="rival", **theirs), family.now)
    family.wait(0.5)
    last = family.mail["host"][-1]
    assert (isinstance(last, Lost) and last.moved_to == there) == gives_way


@pytest.mark.parametrize(("finished", "gives_way"), [(True, True), (False, False)])
def test_only_a_table_that_is_between_matches_gives_way_to_another_match(finished, gives_way):
    family, there = Family("a").start(), Endpoint("10.0.0.9", 7770)
    if finished:
        family.end()
    [own] = family.send("rival", family.table.probe())["rival"]
    family.table.probe_answered(
        there, replace(own, epoch=own.epoch + 1, match="later", matches=2), family.now
    )
    assert family.table.closing.superseded == gives_way
