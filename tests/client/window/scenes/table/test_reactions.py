"""Sending a reaction, and seeing one rise."""

from unittest import mock

import pygame
import pytest

from client.window.scenes.table.match import places
from core.looks import REACTIONS
from core.moments import REACTION_LASTS
from net.protocol.orders import React
from net.protocol.replies import Reaction
from tests.client.window.gallery.moment_scenes import WATCHERS, round_ended
from tests.client.window.inputs import by_gamepad, by_keyboard, click, key, look, pad
from tests.client.window.reading import pixels, pixels_in, text_on
from tests.client.window.staging import finished, lobby_state, match_state, new_match, sit, with_you

STATES = {
    "hand": lambda: match_state(new_match("sevens", 4), 0),
    "watcher": lambda: with_you(
        match_state(new_match("sevens", 4), 0), name="Grandma", seat=None, hand=None, role="watcher"
    ),
    "lobby": lambda: lobby_state("sevens", 4),
    "round": lambda: match_state(round_ended(2), 0),
    "results": lambda: match_state(finished(new_match("sevens", 2, {"rounds": 1})), 0),
}


def watched(players=4, seat=None):
    return match_state(new_match("sevens", players), seat, watchers=WATCHERS)


@pytest.mark.parametrize("press", [click, by_keyboard, by_gamepad])
@pytest.mark.parametrize("screen", STATES)
def test_each_reaction_can_be_sent_in_every_way(app, screen, press):
    guest = sit(app, STATES[screen]())
    press(app, *(f"react:{name}" for name in REACTIONS))
    assert guest.sent == list(map(React, REACTIONS))


def test_the_digits_send_them_and_the_right_stick_leads_to_their_buttons(app):
    guest = sit(app, STATES["hand"]())
    for code in (pygame.K_1, pygame.K_KP_6):
        key(app, code)
    look(app)
    for button in ("RIGHTSTICK", "DPAD_RIGHT", "A"):
        pad(app, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert guest.sent == [React("clap"), React("heart"), React("laugh")]


def test_there_are_none_unless_the_table_lists_the_order(app):
    guest = sit(app, match_state(new_match("sequence", 4), 0))
    key(app, pygame.K_1)
    assert ("react:clap" in app.canvas.targets, guest.sent) == (False, [])


def test_of_several_at_one_computer_it_is_the_open_hand_that_reacts(app):
    match = new_match("sevens", 2)
    guest = sit(app, match_state(match, 1 - match.turn), match_state(match, match.turn))
    key(app, pygame.K_1)
    click(app, "reveal", "react:wow")
    assert (guest.sent, guest.companions[0].sent) == ([], [React("wow")])


def test_one_that_reaches_every_guest_at_a_computer_is_heard_once(app, heard):
    guest = sit(app, watched(seat=0), watched(seat=1))
    for one in (guest, *guest.companions):
        one.inbox = [Reaction("Carmen", "wow", 2)]
    app.step()
    assert heard.count("reaction") == 1


@pytest.mark.parametrize("players", [2, 5, 8])
def test_it_rises_from_its_seat_clear_of_the_table_and_is_then_gone(app, players):
    guest = sit(app, watched(players))
    at = places.round_table(players, inviting=True, leader=False, watchers=True, note=0)
    at_rest, table = pixels(app), pixels_in(app, at.table)
    for seat, box in enumerate(at.players):
        guest.inbox = [Reaction("Someone", "heart", seat)]
        look(app, 0.3)
        with mock.patch("client.window.ui.canvas.Canvas.put") as put:
            app.draw()
            first = put.call_args.args[1]
            app.clock.now += 1
            app.draw()
        assert box.collidepoint(first)
        assert put.call_args.args[1][1] < first[1]
        assert pixels_in(app, at.table) == table
        app.clock.now += REACTION_LASTS
        assert [app.step(), app.step()] == [True, False]
        assert pixels(app) == at_rest


@pytest.mark.parametrize("seat", [0, None])
def test_a_watchers_comes_with_their_name(app, seat):
    guest = sit(app, watched(seat=seat))
    assert "Grandma" not in text_on(app)
    guest.inbox = [Reaction("Grandma", "clap")]
    assert "Grandma" in text_on(app)


def test_with_reduced_motion_it_stands_still(app):
    app.remember(reduced_motion=True)
    guest = sit(app, watched())
    at_rest = pixels(app)
    guest.inbox = [Reaction("Bo", "clap", 1), Reaction("Grandma", "wow")]
    first = pixels(app)
    app.clock.now += REACTION_LASTS - 0.1
    assert not app.step()
    assert pixels(app) == first != at_rest


@pytest.mark.parametrize(
    "nonsense",
    [
        Reaction("Bo", "clap", 4),
        Reaction("Bo", "clap", -1),
        Reaction("Bo", "fox", 1),
        Reaction("Nobody", "clap"),
    ],
)
def test_one_that_makes_no_sense_is_dropped(app, heard, nonsense):
    guest = sit(app, watched())
    at_rest = pixels(app)
    guest.inbox = [nonsense]
    look(app, 0.5)
    assert (pixels(app), "reaction" in heard, guest.goodbye) == (at_rest, False, None)
