"""Leave gives the seat up, closing the window keeps it, and a host says what becomes of the table."""

import pygame
import pytest

from client.locales import say
from client.window.scenes.table.scene import STOPPING
from net.protocol import orders as ask
from net.protocol.room import WatcherInfo
from tests.client.window import gallery
from tests.client.window.inputs import click, key, post
from tests.client.window.reading import text_on
from tests.client.window.staging import finished, lobby_state, match_state, new_match, sit, with_seats
from tests.client.window.table_words import ALONE, OUTLIVES, STOPPED

BOT = {"level": "normal", "frontend": "program"}


def playing(**changes):
    return match_state(new_match("sevens", 2), 0, **changes)


def leave(app):
    click(app, "menu", "leave")


def close(app):
    post(app, pygame.QUIT)


def goodbye(app, guest):
    """What the table was told, once the window has gone."""
    assert app.status == 0
    app.layers[0].exit()
    return guest.goodbye


@pytest.mark.parametrize(
    ("go", "words", "told"),
    [(leave, "A bot takes over your seat", "leave"), (close, "Your seat is kept", "close")],
)
def test_a_player_is_asked_first_and_the_safe_answer_has_the_focus(app, go, words, told):
    guest = sit(app, playing())
    go(app)
    assert words in text_on(app)
    key(app, pygame.K_RETURN)
    assert app.status is None
    go(app)
    click(app, "yes")
    assert goodbye(app, guest) == told


@pytest.mark.parametrize("leads", [True, False])
def test_closing_twice_is_an_answer_and_keeps_the_seat(app, leads):
    guest = sit(app, playing(leads=leads))
    close(app)
    assert app.status is None
    close(app)
    assert goodbye(app, guest) == "close"


@pytest.mark.parametrize(("go", "told"), [(leave, "leave, play on"), (close, "close, play on")])
@pytest.mark.parametrize(("succession", "words"), [(OUTLIVES, "Elif’s computer"), (ALONE, "must stay on")])
def test_a_host_may_let_the_others_play_on(app, go, told, succession, words):
    guest = sit(app, playing(leads=True, succession=succession))
    go(app)
    assert words in text_on(app)
    click(app, "playon")
    assert (goodbye(app, guest), guest.sent) == (told, [])


@pytest.mark.parametrize("go", [leave, close])
@pytest.mark.parametrize("answers", [True, False])
def test_a_host_who_stops_for_tonight_waits_a_moment_for_the_table_and_keeps_the_seat(app, go, answers):
    guest = sit(app, playing(leads=True))
    go(app)
    click(app, "stop")
    assert (guest.sent, app.status) == ([ask.StopForTonight()], None)
    if answers:
        guest.publish(status="ended", refusal=STOPPED)
    else:
        app.clock.now += STOPPING
    app.step()
    assert goodbye(app, guest) == "close"


def test_a_host_who_has_come_back_to_a_table_in_the_background_has_the_same_choice(app):
    sit(app, playing(leads=True)).publish(hosting=False)
    app.step()
    close(app)
    assert set(app.canvas.targets) == {"no", "stop", "playon"}


@pytest.mark.parametrize(
    ("other", "watchers"), [(gallery.AWAY, ()), (BOT, (WatcherInfo("Screen", "screen", "window"),))]
)
def test_with_nobody_there_to_play_on_that_is_not_offered(app, other, watchers):
    sit(app, with_seats(playing(leads=True, watchers=watchers), {1: other}))
    close(app)
    assert set(app.canvas.targets) == {"no", "stop"}


@pytest.mark.parametrize("go", [leave, close])
@pytest.mark.parametrize("other", ["bot", "left", "here"])
def test_a_match_at_one_computer_is_just_saved(app, go, other):
    seats = {"bot": {1: BOT}, "left": {1: gallery.LEFT}, "here": {}}[other]
    companions = [match_state(new_match("sevens", 2), 1)] if other == "here" else []
    guest = sit(app, with_seats(playing(leads=True), seats), *companions)
    go(app)
    assert goodbye(app, guest) == "close"


def test_a_solo_host_is_warned_if_the_match_is_not_saved(app):
    sit(app, with_seats(playing(leads=True, warning=gallery.WARNING), {1: BOT}))
    close(app)
    assert (app.status, "yes" in app.canvas.targets) == (None, True)
    assert say(gallery.WARNING) in text_on(app)


@pytest.mark.parametrize(("go", "told"), [(leave, "leave"), (close, "close")])
def test_between_matches_only_a_host_with_guests_is_asked(app, go, told):
    results = match_state(finished(new_match("sevens", 2, {"rounds": 1})), 0, leads=True)
    for state in (lobby_state("sevens", 2), results):
        guest = sit(app, state)
        go(app)
        assert (app.status, "closes for all your guests" in text_on(app)) == (None, True)
        click(app, "yes")
        assert goodbye(app, guest) == told
        app.status = None
    for state in (lobby_state("sevens", 1), lobby_state("sevens", 2, seat=1, leads=False)):
        guest = sit(app, state)
        go(app)
        assert goodbye(app, guest) == told
        app.status = None


@pytest.mark.parametrize("presses", [["go"], ["menu", "leave", "yes"]])
def test_going_from_a_table_that_may_have_closed_keeps_the_seat(app, presses):
    guest = sit(app, playing())
    guest.publish(status="lost", long_lost=True)
    click(app, *presses)
    assert goodbye(app, guest) == "close"


@pytest.mark.parametrize(
    ("leads", "words"), [(True, "start Cardnight again and choose Resume"), (False, say(STOPPED.message))]
)
def test_a_table_that_stops_for_tonight_is_no_error(app, leads, words):
    guest = sit(app, playing(leads=leads))
    guest.publish(status="ended", refusal=STOPPED)
    assert text_on(app).startswith("Stopped for tonight")
    assert words in text_on(app)
    click(app, "leave")
    assert goodbye(app, guest) == "close"
