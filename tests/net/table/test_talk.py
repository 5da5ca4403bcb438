"""An open call of table talk holds play for all, and everyone reads who rules on it."""

import pytest

from core.messages import english
from net.protocol import orders
from net.protocol.replies import Rejected
from tests.net.bench import notices
from tests.net.table.family import Family


def called(caller, seat, **settings):
    family = Family("a", phones=["b", "c"], game="sequence", **settings).start()
    family.send(caller, orders.CallTalk(seat))
    return family


def referees(family):
    return [guest for guest in sorted(family.here) if family.state(guest).you.allowed("ruleontalk")]


def test_no_move_is_made_and_the_clock_stands_until_the_ruling():
    family = Family("a", phones=["b", "c"], game="sequence", turn_time=5).start().turn_to("b")
    family.wait(2)
    family.send("c", orders.CallTalk(2))
    [reply] = family.play("b")["b"]
    assert (type(reply), reply.reason) == (Rejected, "held")
    family.wait(60)
    assert family.tasks == []
    family.send("host", orders.RuleOnTalk(upheld=False))
    assert (family.hold, family.room.turn_left) == (None, 3)
    assert family.heard("c") == ["host found no table talk."]


def test_a_bot_that_was_thinking_waits_too_and_moves_afterwards():
    family = Family("a", "b", game="sequence", bots=1).start()
    family.play_until(lambda: family.tasks)
    moves = family.public.move_count
    family.send("a", orders.CallTalk(0))
    family.run_bots()
    assert (family.public.move_count, family.tasks) == (moves, [])
    family.send(*referees(family), orders.RuleOnTalk(upheld=False))
    family.run_bots()
    assert family.public.move_count == moves + 1


def test_everyone_reads_that_the_leader_rules():
    family = called("b", 1)
    family.join("tv", role="screen")
    texts = {english(family.state(guest).room.hold.text) for guest in family.here}
    assert (texts, referees(family)) == ({"b says that a coached the team. host decides."}, ["host"])


def test_an_accused_leader_does_not_rule_nor_does_the_caller_when_someone_else_can():
    family = called("a", 0)
    [referee] = referees(family)
    assert referee in ("b", "c")
    assert english(family.room.hold.text).endswith(f"{referee} decides.")
    refusal = notices(family.send("host", orders.RuleOnTalk(upheld=False)))
    assert (refusal, family.hold) == ({"host": "Someone else rules on this call."}, "talk")


def test_the_ruling_passes_on_as_people_drop_and_to_the_accused_last():
    family = called("a", 0)
    family.join("tv", role="screen")
    family.drop("b", "c")
    assert referees(family) == ["a"]
    family.drop("a")
    assert referees(family) == ["host"]


def test_a_table_with_no_leader_has_a_referee():
    family = Family(phones="abcd", headless=True, one_match=True, seats=4, game="sequence")
    family.send("b", orders.CallTalk(0))
    family.send(*referees(family), orders.RuleOnTalk(upheld=True))
    assert (family.hold, family.public.blocking) == (None, (0, 2))


def test_a_second_call_waits_for_the_first():
    family = called("b", 1)
    refusal = notices(family.send("c", orders.CallTalk(0)))
    assert refusal == {"c": "Another call is waiting for its ruling."}


@pytest.mark.parametrize("upheld", [False, True])
def test_a_ruling_does_not_end_a_pause(upheld):
    family = Family("a", "b", "c", game="sequence").start()
    family.send("host", orders.Pause(on=True))
    family.send("b", orders.CallTalk(1))
    family.send("host", orders.RuleOnTalk(upheld))
    assert (family.hold, len(family.made_by("referee"))) == ("paused", upheld)


def test_a_call_ends_with_its_match():
    family = called("b", 1).end()
    assert (family.hold, family.start().hold) == (None, None)
