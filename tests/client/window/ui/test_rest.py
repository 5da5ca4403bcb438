"""The window rests between frames, but never through something that is due."""

import threading
from unittest import mock

import pygame
import pytest

from client.window.app import AT_REST, IDLE_FRAME
from client.window.ui.rest import Rest
from tests.client.window import gallery
from tests.client.window.inputs import key_event
from tests.client.window.staging import match_state, sit


@pytest.mark.parametrize("by", ["input", "another thread"])
def test_a_rest_is_cut_short(app, by):
    pygame.event.clear()
    rest, event = Rest(), key_event(pygame.K_a)
    disturb = threading.Timer(0.05, rest.end if by == "another thread" else lambda: pygame.event.post(event))
    with mock.patch("time.monotonic", side_effect=[0.0] * 1000):  # so its time never runs out
        disturb.start()
        rest.take(60)
    disturb.join()
    assert pygame.event.get(pygame.KEYDOWN) == ([event] if by == "input" else [])


def next_rest(app):
    app.step()
    with mock.patch.object(Rest, "take") as take:
        app.run_frame()
    return take.call_args.args[0]


def test_a_table_rests_until_its_guest_has_news(app):
    guest = sit(app, match_state(gallery.midgame("sevens", 4), 0))
    assert next_rest(app) == AT_REST
    with mock.patch.object(Rest, "end") as end:
        guest.on_change()
    assert end.called


def test_a_rest_ends_as_the_clock_turns(app):
    sit(app, match_state(gallery.midgame("sevens", 4), 0, turn_left=30.25))
    assert next_rest(app) == pytest.approx(0.25)


def test_there_is_no_rest_during_a_call_out(app):
    gallery.stage(app, "called-out")
    app.clock.now += 0.5
    assert next_rest(app) == pytest.approx(IDLE_FRAME)
    app.clock.now += 10
    assert next_rest(app) == AT_REST


def test_there_is_no_rest_while_a_key_repeats(app):
    gallery.stage(app, "sevens")
    pygame.event.post(key_event(pygame.K_LEFT))
    assert next_rest(app) == pytest.approx(IDLE_FRAME)
