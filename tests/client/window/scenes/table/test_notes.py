"""The table's notes: where they show, and how they are answered."""

from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from client.locales import say
from client.window.scenes.table.lobby.lobby_layout import PEOPLE
from client.window.ui.layout import SAFE, SIDE
from client.window.ui.press_guard import SETTLING
from core.messages import verbatim
from net.protocol import orders as ask
from tests.client.window import gallery
from tests.client.window.inputs import by_gamepad, by_keyboard, click, key, type_text
from tests.client.window.reading import text_on, words_on
from tests.client.window.staging import match_state, new_match, sit, with_you
from tests.client.window.table_words import NOTES

PLAYED, CLAIM, LATE, CODE = (NOTES[name] for name in ("played", "claim", "late", "code"))
LEFT_OF_NOTE = {"lobby": PEOPLE.x, "waiting-room": PEOPLE.x, "results": SAFE.x}


def noted(*notes, seat=0):
    return with_you(match_state(new_match("sequence", 4), seat), notes=notes)


def show(app, guest, *notes):
    guest.publish(state=with_you(guest.snapshot.state, notes=notes))
    app.step()


@pytest.mark.parametrize(
    "scene", ["lobby", "waiting-room", "sequence", "curtain", "television", "results", "absent", "table-talk"]
)
def test_the_first_note_is_read_and_answered_beside_any_screen(app, scene):
    gallery.stage(app, scene)
    guest = app.layers[0].guest
    show(app, guest, CLAIM, PLAYED)
    app.clock.now += SETTLING
    [words] = [one for one in words_on(app) if one.text.endswith(say(CLAIM.text))]
    assert app.canvas.to_stage(words.ink.topleft)[0] > LEFT_OF_NOTE.get(scene, SIDE.x)
    assert say(PLAYED.text) not in text_on(app)
    for press in (click, by_keyboard, by_gamepad):
        press(app, "note:1")
        app.clock.now += SETTLING
    assert guest.sent == [CLAIM.choices[1].order] * 3


def test_a_note_does_not_take_the_focus_from_play(app):
    match = new_match("sevens", 2)
    guest = sit(app, match_state(match, match.turn))
    key(app, pygame.K_RETURN)
    show(app, guest, CLAIM)
    app.clock.now += SETTLING
    key(app, pygame.K_RETURN)
    assert (guest.played, guest.sent) == ([match.legal()[0][1]], [])


@pytest.mark.parametrize("press", [partial(click, pause=0.6), lambda app, _: key(app, pygame.K_RETURN)])
def test_a_second_press_does_not_land_on_the_note_that_came_next(app, press):
    guest = sit(app, noted(CLAIM, seat=None))
    by_keyboard(app, "note:0")
    show(app, guest, replace(CLAIM, key="another"))
    press(app, "note:0")
    assert len(guest.sent) == 1


def test_many_choices_are_in_a_menu_which_goes_with_its_note(app):
    guest = sit(app, noted(LATE, seat=None))
    click(app, "note:menu", "note:7")
    assert guest.sent == [LATE.choices[7].order]
    click(app, "note:menu", pause=SETTLING)
    assert len(app.layers) == 2
    show(app, guest)
    assert len(app.layers) == 1


def test_a_note_that_is_too_long_for_its_place_can_be_read_whole(app):
    gallery.stage(app, "note-too-long")
    click(app, "note:menu")
    assert [one.cut for one in words_on(app) if one.text == say(LATE.text)] == [False]


def test_a_code_is_typed_in(app):
    guest = sit(app, noted(CODE, seat=None))
    click(app, next(name for name in ("note:0", "note:menu") if name in app.canvas.targets))
    type_text(app, "hk4 7tw")
    assert guest.sent == [ask.GiveCode("hk4 7tw")]


def test_at_a_shared_window_a_note_says_whose_it_is_and_is_answered_for_them(app):
    guest = sit(app, noted(ask.Note("wait", verbatim("Wait."))), noted(PLAYED, seat=1))
    assert f"For Bo: {say(PLAYED.text)}" in text_on(app)
    click(app, "note:0")
    assert (guest.sent, guest.companions[0].sent) == ([], [PLAYED.choices[0].order])
    show(app, guest.companions[0])
    assert "For Ada: Wait." in text_on(app)


def test_a_note_cannot_be_answered_while_the_table_is_out_of_reach(app):
    sit(app, noted(CLAIM)).publish(status="lost")
    app.step()
    assert list(app.canvas.targets) == ["menu"]
