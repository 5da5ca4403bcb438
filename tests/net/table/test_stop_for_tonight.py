"""Stopping closes the table for everyone, and is not an ending."""

import pytest

from net.protocol import orders
from net.protocol.replies import Lost, Refused, State
from tests.net.bench import notices
from tests.net.table.family import Family


def stop(family):
    family.send("host", family.state().you.allowed("stopfortonight").order)
    family.wait(2)


def evening():
    return Family("a", "b", phones=["c"]).could_host("a", "b").start().play_moves(4)


def test_everyone_is_sent_home_and_nobody_takes_over():
    family = evening()
    assert family.state("a").share
    stop(family)
    for guest in ("host", "a", "b", "c"):
        last, state = family.mail[guest][-1], family.state(guest)
        assert (type(last), last.reason, state.share, state.handover) == (Refused, "stopped", None, None)
        assert not any(isinstance(reply, Lost) for reply in family.mail[guest])


def test_no_seed_is_shown_and_the_save_can_be_resumed():
    family = evening()
    before, hand = family.saved, family.hand("a")
    stop(family)
    assert not any(before.seed.encode() in frame for frames in family.frames.values() for frame in frames)
    states = [reply for replies in family.mail.values() for reply in replies if isinstance(reply, State)]
    assert "results" not in {state.room.phase for state in states}
    assert (family.saved.data.phase, family.saved.journal) == ("playing", before.journal)
    assert (family.saved.plan, family.table.closing.outdated) == (None, False)
    family.resume()
    for guest in "abc":
        family.join(guest)
    assert (family.hold, family.hand("a")) == (None, hand)


def test_a_move_on_its_way_to_the_disk_is_kept():
    family = evening()
    family.disk = "stalled"
    family.play()
    family.send("host", orders.StopForTonight())
    family.finish_writes()
    family.wait(2)
    assert (family.table.closing.closed, len(family.saved.journal)) == (True, 6)


@pytest.mark.parametrize("silent", [{"a"}, {"a", "b"}, {"a", "b", "c"}], ids=len)
def test_guests_who_do_not_answer_cannot_keep_it_open(silent):
    family = evening()
    family.here -= silent
    stop(family)
    assert family.mail["host"][-1].reason == "stopped"


def test_a_guest_who_calls_just_afterwards_is_told_too():
    family = evening()
    family.drop("c")
    stop(family)
    assert family.come_back("c")["c"][0].reason == "stopped"


def test_a_waiting_room_can_be_stopped_again():
    family = evening().resume()
    stop(family)
    assert (family.mail["host"][-1].reason, family.saved.data.epoch) == ("stopped", 1)


def test_only_the_leader_stops_and_only_a_match():
    family = Family("a")
    assert notices(family.send("host", orders.StopForTonight())) == {"host": "No match is under way."}
    assert notices(family.start().send("a", orders.StopForTonight())) == {"a": "Only the leader can do that."}
