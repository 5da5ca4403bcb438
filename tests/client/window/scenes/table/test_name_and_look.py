"""Being asked for a name at a first table, and choosing a character."""

from functools import partial

import pygame
import pytest

from client.settings import SettingsFile
from client.window.scenes.table.scene import TableScene
from core.looks import Look
from net.guest import host
from net.guest.profile import Profile
from net.protocol import orders as ask
from net.protocol.room import Settings, WatcherInfo
from tests.client.window.inputs import by_gamepad, by_keyboard, click, key, look, type_text, until
from tests.client.window.reading import text_on
from tests.client.window.staging import (
    StagedGuest,
    lobby_state,
    match_state,
    new_match,
    sit,
    with_seats,
    with_you,
)

QUESTION = "What is your name?"
UNNAMED = Profile(name="")


def arrive(app, state, profile=UNNAMED, **how):
    guest = StagedGuest(state)
    app.show(TableScene(app, lambda profile: guest, profile, back=None, **how))
    look(app)
    return guest


def playing(seat=0):
    return match_state(new_match("sevens", 3), seat)


def test_the_name_is_asked_for_once_sent_and_remembered(app):
    guest = arrive(app, lobby_state("sevens", 3))
    assert QUESTION in text_on(app)
    type_text(app, "Zoë")
    assert (guest.sent, SettingsFile().preferences.name) == ([ask.Rename("Zoë")], "Zoë")
    arrive(app, lobby_state("sevens", 3))
    assert QUESTION not in text_on(app)


@pytest.mark.parametrize(
    ("profile", "seat"), [(Profile(name="Ada"), 0), (Profile(name="", role="screen"), None)]
)
def test_one_who_gave_a_name_is_not_asked_nor_is_a_screen(app, profile, seat):
    arrive(app, lobby_state("sevens", 3, seat=seat), profile)
    assert len(app.layers) == 1


def test_dismissed_it_does_not_come_back_at_that_table(app):
    guest = arrive(app, lobby_state("sevens", 3))
    key(app, pygame.K_ESCAPE)
    for state in (lobby_state("sevens", 4), playing(), lobby_state("sevens", 3)):
        guest.publish(state=state)
        assert QUESTION not in text_on(app)
    assert (guest.sent, app.preferences.name) == ([], "")


def test_someone_who_is_dealt_in_is_asked_at_the_next_lobby(app):
    guest = arrive(app, playing())
    asked = [QUESTION in text_on(app)]
    for state in (lobby_state("sevens", 3), playing(), lobby_state("sevens", 3)):
        guest.publish(state=state)
        asked.append(QUESTION in text_on(app))
    assert asked == [False, True, False, True]


def test_a_latecomer_is_asked_during_the_match(app):
    rename = ask.button(ask.Rename("Lena"), lobby_state("sevens", 1).room.lobby.waiting)
    arrive(app, with_you(playing(None), name="Lena", role="player", orders=(rename,)))
    assert QUESTION in text_on(app)


@pytest.mark.parametrize(("answer", "before"), [("ok", [ask.Rename("Ada")]), ("cancel", [])])
def test_a_solo_match_starts_once_the_question_is_answered(app, answer, before):
    guest = arrive(app, lobby_state("sevens", 3), start_at_once=True)
    assert guest.sent == []
    click(app, answer)
    assert guest.sent == [*before, ask.Start()]


def test_a_real_table_deals_in_the_name_and_character_that_were_chosen(app):
    profile = Profile("", bind="127.0.0.1", announce=False)
    scene = TableScene(app, partial(host, Settings("sevens"), bots=2), profile, back=None, start_at_once=True)
    app.show(scene)
    until(app, lambda: "changelook" in app.canvas.targets)
    click(app, "changelook", "character:duck", "colour:pink", "close")
    look(app)
    type_text(app, "Zoë")
    until(app, lambda: scene.model.room.phase == "playing")
    seat = scene.model.room.seats[scene.model.state.you.seat]
    assert (seat.name, seat.look) == ("Zoë", Look("duck", "pink"))
    assert "Zoë" in scene.model.room.match.players


@pytest.mark.parametrize("press", [click, by_keyboard, by_gamepad])
@pytest.mark.parametrize(("state", "way"), [(partial(lobby_state, "sevens", 3), "seat:0"), (playing, "menu")])
def test_a_character_and_a_colour_are_sent_and_remembered(app, press, state, way):
    guest = sit(app, state())
    press(app, way, "changelook", "character:duck", "colour:pink")
    assert guest.sent == [ask.ChangeLook(Look("duck", "sky")), ask.ChangeLook(Look("duck", "pink"))]
    assert SettingsFile().preferences.look == Look("duck", "pink")


def test_the_characters_of_players_and_watchers_are_taken(app):
    sit(
        app, lobby_state("sevens", 2, watchers=(WatcherInfo("Gran", "watcher", "page", Look("pig", "lime")),))
    )
    click(app, "menu", "changelook")
    assert {"character:fox", "character:owl", "character:pig"} & set(app.canvas.targets) == {"character:fox"}
    assert "Taken Bo" in text_on(app)
    assert "Taken Gran" in text_on(app)


def test_a_character_that_another_got_first_is_not_asked_for_again(app):
    guest = sit(app, lobby_state("sevens", 2))
    click(app, "menu", "changelook", "character:duck")
    guest.publish(state=with_seats(lobby_state("sevens", 2), {1: {"look": Look("duck", "coral")}}))
    click(app, "colour:pink")
    assert guest.sent[-1] == ask.ChangeLook(Look("fox", "pink"))


@pytest.mark.parametrize("presses", [["seat:1", "changelook"], ["menu", "changelook", "person:1"]])
def test_a_second_player_here_chooses_their_own_which_is_not_remembered(app, presses):
    guest = sit(app, lobby_state("sevens", 3), lobby_state("sevens", 3, seat=1, leads=False))
    click(app, *presses, "character:duck")
    assert (guest.sent, guest.companions[0].sent) == ([], [ask.ChangeLook(Look("duck", "coral"))])
    assert app.preferences.look is None
