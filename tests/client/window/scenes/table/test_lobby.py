"""What the lobby shows of its people, its address and its settings, and how the menus are laid out."""

import math

import pygame
import pytest

from client.locales import say
from client.window.scenes.table.lobby.lobby_layout import PEOPLE
from client.window.scenes.table.lobby.lobby_settings import READING
from core.registry import GAMES
from net.protocol.fields import Endpoint
from net.protocol.replies import Reaction
from net.protocol.room import Settings
from tests.client.window import gallery
from tests.client.window.gallery.lobby_scenes import CROWD
from tests.client.window.inputs import click, look, point
from tests.client.window.reading import pixels, text_on, words_on
from tests.client.window.staging import NAMES, lobby_state, sit, unseen_app, with_seats, with_you
from tests.client.window.table_words import NOTES

HOUSE = Settings("sevens", GAMES["sevens"].given_options(gallery.EVERYTHING))


def notes_of(state):
    return {line.key: say(line.note) for line in state.room.lobby.settings}


@pytest.mark.parametrize(("players", "teams"), [(2, 2), (4, 2), (9, 3), (12, 2), (12, 3)])
def test_each_team_stands_under_its_own_name(app, players, teams):
    state = lobby_state("sequence", players, settings=Settings("sequence", {"teams": teams}))
    sit(app, state)
    middles = {one.text: one.ink.centerx for one in words_on(app)}
    headings = [middles[name] for name in ("Blue", "Green", "Red")[:teams]]
    for seat in state.room.seats[1:]:
        distances = [abs(middles[seat.name] - heading) for heading in headings]
        assert distances.index(min(distances)) == seat.team


@pytest.mark.parametrize("players", range(1, 13))
@pytest.mark.parametrize("note", [None, "played", "claim"])
def test_every_name_is_whole_however_crowded_the_lobby_is(app, players, note):
    state = lobby_state("sequence", players, **CROWD)
    sit(app, with_you(state, notes=(NOTES[note],) if note else ()))
    whole = [one.text for one in words_on(app) if not one.cut]
    assert [name for name in NAMES[:players] if name not in whole] == []
    assert all(PEOPLE.contains(app.canvas.targets[f"seat:{seat}"].box) for seat in range(players))


@pytest.mark.parametrize("scene", ["lobby-8", "waiting-room"])
def test_a_reaction_rises_from_its_players_card(app, scene):
    gallery.stage(app, scene)
    before = pygame.image.frombytes(pixels(app), app.display.surface.size, "RGB")
    [name] = [one.ink for one in words_on(app) if one.text == "Carmen"]
    app.layers[0].guest.inbox.append(Reaction(reaction="clap", name="Carmen", seat=2))
    look(app, 0.5)
    after = pygame.image.frombytes(pixels(app), app.display.surface.size, "RGB")
    changed = pygame.mask.from_threshold(after, 0, (1, 1, 1, 255), before)
    changed.invert()
    assert math.dist(app.canvas.to_stage(changed.centroid()), app.canvas.to_stage(name.center)) < 220


def test_a_bot_is_called_one_with_its_level(app):
    sit(app, with_seats(lobby_state("sevens", 4), {3: {"level": "expert"}}))
    assert "Dev Expert bot" in text_on(app)


@pytest.mark.parametrize(("players", "seats", "free"), [(0, None, 4), (1, None, 3), (1, 2, 1), (8, None, 0)])
def test_no_more_free_seats_are_shown_than_there_are(app, players, seats, free):
    sit(app, lobby_state("sevens", players, seat=None, settings=Settings("sevens", seats=seats)))
    assert text_on(app).count("Free seat") == free


@pytest.mark.parametrize("seat", [0, None])
def test_there_is_one_address_and_the_others_are_a_press_away(app, seat):
    sit(app, lobby_state("sevens", 3, seat=seat))
    assert [one.text for one in words_on(app) if "192.168" in one.text] == ["192.168.1.20:8077"]
    click(app, "addresses")
    assert "computer 192.168.1.20:47700" in text_on(app)
    assert "television's browser 192.168.1.20:8077/screen" in text_on(app)


def test_without_a_page_the_address_is_the_one_for_computers(app):
    sit(app, lobby_state("sevens", 3, address=Endpoint("10.0.0.7", 47700)))
    assert "10.0.0.7:47700" in text_on(app)
    assert "addresses" not in app.canvas.targets


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_every_setting_is_explained_at_once_under_the_printed_rules(size, game):
    state = lobby_state(game, 4, seat=None)
    with unseen_app(size) as app:
        sit(app, state)
        text = text_on(app)
    assert [note for note in notes_of(state).values() if note not in text] == []


def test_with_less_room_the_setting_that_is_pointed_at_is_explained(app):
    state = lobby_state("sevens", 4, settings=HOUSE)
    sit(app, state)
    for key in ("setpace", "sethints"):
        point(app, f"{key}+")
        assert [one for one, note in notes_of(state).items() if note in text_on(app)] == [key]


def test_with_less_room_a_television_explains_what_was_changed_and_then_each_in_turn(app):
    guest = sit(app, lobby_state("sevens", 4, seat=None, settings=HOUSE))
    state = lobby_state("sevens", 4, seat=None, settings=Settings("sevens", HOUSE.options, turn_time=30))
    guest.publish(state=state)
    told = []
    for _ in notes_of(state):
        text = text_on(app)
        told += [key for key, note in notes_of(state).items() if note in text]
        app.clock.now += READING
    assert (told[0], sorted(told)) == ("setturntime", sorted(notes_of(state)))


def test_what_cannot_be_undone_stands_below_all_else_in_the_menu(app):
    gallery.stage(app, "menu-fullest")
    boxes = {key: target.box for key, target in app.canvas.targets.items() if key != "close"}
    final = [boxes.pop(key) for key in ("endmatch", "stopfortonight", "leave")]
    [heading] = [
        app.canvas.to_stage(one.ink.center) for one in words_on(app) if one.text == "Cannot be undone"
    ]
    assert max(box.bottom for box in boxes.values()) < heading[1] < min(box.top for box in final)
    assert boxes["allowhints"].midtop == (boxes["sethints"].centerx, boxes["sethints"].bottom + 8)


def test_removing_a_person_is_the_last_entry_of_their_menu(app):
    sit(app, lobby_state("sevens", 4))
    click(app, "seat:1")
    boxes = {key: target.box for key, target in app.canvas.targets.items() if key != "close"}
    assert boxes.pop("remove").top > max(box.bottom for box in boxes.values()) + 24
