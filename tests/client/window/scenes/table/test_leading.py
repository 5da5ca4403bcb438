"""The leader wears the crown, and need not be the host."""

import pygame
import pytest

from net.protocol import orders as ask
from tests.client.window import gallery
from tests.client.window.inputs import click, post
from tests.client.window.reading import icons_on, text_on, words_on
from tests.client.window.staging import advance, finished, lobby_state, match_state, new_match, sit
from tests.client.window.table_words import HOLDS, STOPPED


def state_of(screen, seat, **changes):
    match = new_match("sevens", 4, {"rounds": 2})
    if screen == "lobby":
        return lobby_state("sevens", 4, seat=seat, leads=False, **changes)
    if screen == "waiting room":
        changes["hold"] = HOLDS["gathering"]
    elif screen == "scores":
        advance(match, lambda match: match.between_rounds)
    elif screen == "results":
        finished(match)
    return match_state(match, seat, **changes)


@pytest.mark.parametrize("leader", [{"leader": "Carmen"}, gallery.WATCHER_LEADS], ids=["player", "watcher"])
@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("screen", ["lobby", "waiting room", "match", "scores", "results"])
def test_every_screen_has_a_crown_and_only_beside_the_leaders_name(app, screen, seat, leader):
    sit(app, state_of(screen, seat, **leader))
    crowns = [app.canvas.to_window(at) for name, at in icons_on(app) if name == "crown"]
    names = [one.ink for one in words_on(app) if one.text == leader["leader"]]
    assert crowns
    assert all(any(abs(name.centery - y) < 6 for name in names) for _, y in crowns)


def test_the_results_say_who_chooses_what_is_next(app):
    sit(app, state_of("results", 0, leader="Carmen"))
    assert "Carmen chooses what is next" in text_on(app)
    assert "host" not in text_on(app)


def test_a_guest_who_leads_leaves_as_any_player_does_and_stops_the_table_from_the_menu(app):
    guest = sit(app, state_of("match", 1, leads=True, hosts=False))
    post(app, pygame.QUIT)
    assert "Your seat is kept" in text_on(app)
    click(app, "no", "menu", "stopfortonight", "yes")
    assert guest.sent == [ask.StopForTonight()]
    guest.publish(status="ended", refusal=STOPPED)
    assert "Resume" not in text_on(app)
    guest = sit(app, lobby_state("sevens", 4, seat=1, hosts=False))
    click(app, "leave")
    assert app.status == 0


def test_a_host_who_does_not_lead_gives_orders_takes_the_lead_and_is_asked_about_the_table(app):
    guest = sit(app, state_of("match", 0, hosts=True))
    click(app, "menu", "pause", "menu", "takelead", "menu", "leave")
    assert guest.sent == [ask.Pause(True), ask.TakeLead()]
    assert set(app.canvas.targets) == {"no", "stop", "playon"}


@pytest.mark.parametrize(("led", "undoing"), [(True, [ask.TakeLead()]), (False, [])])
def test_going_back_to_the_hand_takes_back_only_a_lead_that_was_given_up_with_it(app, led, undoing):
    guest = sit(app, state_of("match", 0, leads=led, hosts=True))
    click(app, "menu", "screen")
    guest.publish(state=state_of("match", 0, hosts=True))
    click(app, "menu", "screen")
    assert guest.sent == [ask.BecomeScreen(), *undoing]
    assert "card:0" in app.canvas.targets
