from typing import get_args

import pytest

from net.table.state.phases import TRANSITIONS, Hold, Phases, Trigger


def after(*events):
    phases = Phases("lobby", paused=False)
    for event in events:
        phases.fire(event)
    return phases.phase, set(phases.holds)


def test_every_event_has_a_transition_and_every_hold_but_closing_can_end():
    assert set(TRANSITIONS) == set(get_args(Trigger))
    assert {hold for each in TRANSITIONS.values() for hold in each.holds} == set(get_args(Hold))
    assert {hold for each in TRANSITIONS.values() for hold in each.releases} == set(get_args(Hold)) - {
        "closing"
    }


def test_a_pause_ends_with_its_match_and_a_doubt_does_not():
    assert after("start", "pause", "withdraw_plan", "finish") == ("results", {"in_doubt"})
    assert after("start", "pause", "withdraw_plan", "trustees_silent", "drop_plan") == ("playing", {"paused"})


@pytest.mark.parametrize("events", [["pause"], ["finish"], ["to_lobby"], ["start", "start"]])
def test_an_event_out_of_its_phase_is_a_fault(events):
    with pytest.raises(AssertionError):
        after(*events)
