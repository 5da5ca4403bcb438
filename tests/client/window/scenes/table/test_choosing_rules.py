"""Choosing the rules in the lobby, and finding them afterwards."""

from unittest import mock

import pygame
import pytest

from client.locales import say
from client.window.dialogs import guide
from core.registry import GAMES
from net.protocol.room import Settings
from tests.client.window import gallery
from tests.client.window.inputs import by_gamepad, by_keyboard, click, double_click, key
from tests.client.window.reading import text_on
from tests.client.window.staging import lobby_state, match_state, new_match, sit, unseen_app

SEVENS = GAMES["sevens"]
FAN_TAN = SEVENS.traditions[2]


def lobby(options=None, game="sevens", players=4, **changes):
    return lobby_state(
        game, players, settings=Settings(game, GAMES[game].given_options(options or {})), **changes
    )


def asked_for(guest):
    return [GAMES[order.game].house_rules(order.options) for order in guest.sent]


@pytest.mark.parametrize("press", [click, by_keyboard, by_gamepad])
def test_a_tradition_is_two_presses_away_and_a_single_option_three(app, press):
    guest = sit(app, lobby())
    press(app, "rules")
    assert all(f"{say(one.title)} {say(one.note)}" in text_on(app) for one in SEVENS.traditions)
    press(app, "rules:2")
    press(app, "rules", "options", "house:ace:1")
    assert asked_for(guest) == [FAN_TAN.rules, {"ace": "high"}]
    assert "The ace comes after the king." in text_on(app)


def test_a_game_without_traditions_opens_its_options_at_once(app):
    guest = sit(app, lobby(game="sequence"))
    click(app, "rules", "house:board:1")
    assert asked_for(guest) == [{"board": "shuffled"}]
    assert "traditions" not in app.canvas.targets


def test_a_double_click_chooses_nothing_more(app):
    guest = sit(app, lobby())
    double_click(app, "rules")
    double_click(app, "options")
    double_click(app, "traditions")
    assert guest.sent == []
    double_click(app, "rules:2")
    assert (asked_for(guest), len(app.layers)) == ([FAN_TAN.rules], 1)


def test_a_refused_mix_gives_its_reason_and_is_not_sent(app):
    guest = sit(app, lobby(gallery.POT))
    click(app, "rules", "options", "house:stuck:2")
    key(app, pygame.K_DOWN)
    assert "Covering does not go with a pot" in text_on(app)
    assert guest.sent == []


def test_a_dial_steps_over_a_refused_value_and_says_why(app):
    guest = sit(app, lobby({**gallery.POT, "rounds": 10, "target": 20}))
    click(app, "option:rounds+")
    assert [order.options["rounds"] for order in guest.sent] == [1]
    assert "A pot needs a number of rounds" in text_on(app)


@pytest.mark.parametrize("change", [{"seat": 0, "leads": False}, {"game": "sequence"}])
def test_the_choice_closes_when_the_lead_or_the_game_changes(app, change):
    guest = sit(app, lobby())
    click(app, "rules")
    guest.publish(state=lobby(**change))
    app.step()
    assert len(app.layers) == 1


def test_uneven_teams_are_offered_beside_a_bot_and_not_in_the_menu(app):
    guest = sit(app, lobby(game="sequence", players=7))
    assert "fillseats" in app.canvas.targets
    double_click(app, "fitplayers")
    assert asked_for(guest) == [{"uneven": True}]
    click(app, "menu")
    assert not any(name.startswith(("fitplayers", "house", "rules")) for name in app.canvas.targets)


@pytest.mark.parametrize("size", [(800, 450), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("seat", [1, None])
def test_everyone_reads_the_longest_rules_in_the_lobby(size, seat):
    state = lobby({**gallery.EVERYTHING, "opening": "all"}, seat=seat, leads=False)
    with unseen_app(size) as app:
        sit(app, state)
        text = text_on(app)
    assert len(state.room.rules.lines) == 6
    assert all(say(line) in text for line in (state.room.rules.title, *state.room.rules.lines))


@pytest.mark.parametrize("seat", [0, None])
def test_how_to_play_lists_the_rules_of_the_match_and_then_teaches_them(app, seat):
    state = match_state(new_match("sevens", 4, gallery.LIMIT), seat)
    sit(app, state)
    click(app, "help")
    rules = state.room.rules
    pages = pages_shown(app)
    assert [page.title for page in pages] == [
        rules.title,
        *(SEVENS.lessons[one].title for one in rules.lessons),
    ]
    click(app, "sequence")
    assert len(pages_shown(app)) == len(GAMES["sequence"].lesson_keys({}))


def pages_shown(app):
    shown = []
    with mock.patch.object(guide, "page_picture", side_effect=guide.page_picture) as drawn:
        for _ in range(20):
            app.draw()
            if (page := drawn.call_args.args[0]) in shown:
                break
            shown.append(page)
            click(app, "page+")
    return shown
