"""Asking for a move back, answering, and seeing it go back."""

from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from client.locales import say
from client.window.scenes.table.scene import TableScene
from net.guest import host
from net.guest.profile import Profile
from net.protocol import orders as ask
from net.protocol.replies import Hint
from net.protocol.room import Settings
from tests.client.window import gallery
from tests.client.window.inputs import (
    by_gamepad,
    by_keyboard,
    choice_for,
    click,
    in_step,
    key,
    presses_for,
    until,
    view_in,
)
from tests.client.window.reading import icons_on, pixels, text_on
from tests.client.window.scenes.table.test_secrecy import with_other_cards
from tests.client.window.staging import match_state, new_match, sit, taken_back, with_you
from tests.client.window.table_words import HOLDS, NOTES

GAMES = pytest.mark.parametrize("game", ["sequence", "sevens"])


def press_u(app, _):
    key(app, pygame.K_u)


@pytest.mark.parametrize("press", [click, by_keyboard, by_gamepad, press_u])
def test_it_is_asked_for_in_every_way_and_only_while_the_table_lists_it(app, press):
    match = gallery.midgame("sevens", 4)
    guest = sit(app, match_state(match, 0))
    key(app, pygame.K_u)
    assert "takeback" not in app.canvas.targets
    guest.publish(state=match_state(match, 0, take_back=7))
    app.clock.now += 1
    app.step()
    press(app, "takeback")
    assert guest.sent == [ask.TakeBack(7)]


@pytest.mark.parametrize("press", [click, by_keyboard])
@pytest.mark.parametrize(("note", "answer"), [("allow", 0), ("allow", 1), ("asked", 0)])
def test_the_question_is_answered_beside_the_table_while_nothing_can_be_played(app, press, note, answer):
    match = gallery.midgame("sequence", 4)
    state = match_state(match, match.turn, hints=True, hold=HOLDS["take_back"])
    guest = sit(app, with_you(state, notes=(NOTES[note],)))
    assert {name for name in app.canvas.targets if not name.startswith("note:")} == {"sort", "help", "menu"}
    assert "Take it back?" in text_on(app)
    assert "played" in text_on(app)
    press(app, f"note:{answer}")
    assert guest.sent == [NOTES[note].choices[answer].order]


@pytest.mark.parametrize("seat", [None, 2])
def test_those_who_are_not_asked_read_who_is(app, seat):
    sit(app, match_state(gallery.midgame("sevens", 4), seat, hold=HOLDS["take_back"]))
    assert say(HOLDS["take_back"].text) in text_on(app)


@GAMES
@pytest.mark.parametrize("seat", [None, 0])
def test_the_moves_are_seen_and_heard_going_back_once_for_each_take_back(app, heard, game, seat):
    def frames():
        seen = set()
        for _ in range(3):
            seen.add(pixels(app))
            app.clock.now += 0.2
        app.clock.now += 10
        return len(seen)

    match = gallery.midgame(game, 4)
    guest = sit(app, match_state(match, seat))
    for place, count, wanted in ((98, 2, 3), (98, 2, 1), (99, 3, 3)):
        guest.publish(state=taken_back(match, count, seat, place=place))
        assert frames() == wanted
    assert heard.count("take_back") == 2
    assert say(guest.snapshot.state.room.match.taken_back.text) in text_on(app)


@GAMES
def test_with_reduced_motion_their_places_are_marked_until_play_goes_on(app, game):
    app.remember(reduced_motion=True)
    match = gallery.midgame(game, 4)
    guest = sit(app, match_state(match))
    guest.publish(state=taken_back(match, 2))
    first = pixels(app)
    app.clock.now += 0.3
    assert pixels(app) == first
    assert [name for name, _ in icons_on(app)].count("take_back") == 2 + 1  # one is in the log
    guest.publish(state=match_state(match))
    assert "take_back" not in dict(icons_on(app))


def test_a_pick_and_a_hint_do_not_outlast_it_even_if_the_hand_is_the_same(app):
    match = gallery.midgame("sevens", 4)
    before = match_state(match, match.turn)
    guest = sit(app, before)
    guest.inbox = [Hint("prompt", before.you.hand.choices[0].text)]
    assert "Hint:" in text_on(app)
    guest.publish(state=replace(taken_back(match, 4, match.turn), you=before.you))
    assert "Hint:" not in text_on(app)
    assert "confirm" not in app.canvas.targets


@pytest.mark.parametrize("presses", [["takeback"], ["reveal", "takeback"]])
def test_behind_a_curtain_the_one_who_moved_asks_and_no_hand_is_shown(app, presses):
    def looks(change):
        match = gallery.midgame("sequence", 2)
        mover, other = 1 - match.turn, match.turn
        first = sit(app, change(match_state(match, other)), change(match_state(match, mover, take_back=7)))
        second = first.companions[0]
        assert f"Take back: {match.players[mover]}" in text_on(app)
        click(app, *presses)
        assert (first.sent, second.sent) == ([], [ask.TakeBack(7)])
        seen = [pixels(app)]
        for guest, seat in ((first, other), (second, mover)):
            guest.publish(state=change(taken_back(match, 1, seat)))
        for _ in range(3):
            seen.append(pixels(app))
            app.clock.now += 0.3
        return seen

    assert looks(lambda state: state) == looks(with_other_cards)


def test_at_one_computer_the_opponents_question_comes_before_the_askers_note(app):
    match = new_match("sevens", 2)
    asker, opponent = (
        with_you(match_state(match, seat, hold=HOLDS["take_back"]), notes=(NOTES[note],))
        for seat, note in enumerate(["asked", "allow"])
    )
    guest = sit(app, asker, opponent)
    assert "For Bo: May Ada take back" in text_on(app)
    assert "reveal" not in app.canvas.targets
    click(app, "note:0")
    assert (guest.sent, guest.companions[0].sent) == ([], [NOTES["allow"].choices[0].order])


@pytest.mark.slow
def test_two_people_at_one_computer_take_a_move_back_at_a_real_table(app):
    connect = partial(host, Settings("sequence", pace=0), seed=5)
    scene = TableScene(app, connect, Profile("Ada", bind="127.0.0.1", announce=False), back=None)

    def press(target):
        until(app, lambda: target in app.canvas.targets)
        click(app, target)

    app.show(scene)
    for target in ("add_player", "ok", "start"):
        press(target)
    model = scene.model
    until(
        app, lambda: model.room.match and model.local.curtained and in_step(model) and model.local.due.awaited
    )
    press("reveal")
    mover, hand = model.player.seat, model.player.state.you.hand
    click(app, *presses_for(hand, choice_for(view_in(model.player.state), 0), "sequence"))
    press("takeback")
    until(app, lambda: "note:1" in app.canvas.targets)
    press("note:0")
    until(app, lambda: model.room.match.taken_back and in_step(model) and model.local.due.seat == mover)
    assert (model.room.match.public.move_count, model.player) == (0, None)
    press("reveal")
    until(app, lambda: model.player and model.player.state.you.hand == hand)
