"""A resumed match, while its players come back."""

import pygame
import pytest

from client.locales import say
from core.match import TableMatch
from net.protocol import orders as ask
from tests.client.window import gallery
from tests.client.window.inputs import click, key, look
from tests.client.window.reading import text_on
from tests.client.window.staging import after, match_state, new_match, sit, with_seats
from tests.client.window.table_words import HOLDS

GATHERING = HOLDS["gathering"]


def test_it_says_how_to_join_who_is_back_and_the_score_and_the_leader_may_go_on(app):
    gallery.stage(app, "waiting-room")
    model, text = app.layers[0].model, text_on(app)
    points = model.room.match.public.scores[1]
    wanted = [
        "192.168.1.20:8077",
        "2 of 3",
        f"Bo Not back yet {points} pts",
        "Elif Left",
        "Sevens",
        "Round 2 of 5",
    ]
    assert [words for words in [*wanted, say(GATHERING.text)] if words not in text] == []
    key(app, pygame.K_RETURN)
    key(app, pygame.K_ESCAPE)
    assert model.guest.sent == []
    click(app, "goon")
    if "yes" in app.canvas.targets:
        click(app, "yes")
    assert model.guest.sent == [ask.GoOn()]


def test_there_is_no_hand_and_no_sound_until_play_goes_on(app, heard):
    match = after(new_match("sevens", 3), 6)
    guest = sit(app, match_state(match, match.turn, hold=GATHERING, turn_left=3.0))
    after(match, 30)
    guest.publish(state=match_state(match, match.turn, hold=GATHERING, turn_left=3.0))
    app.step()
    controls = {key for key in app.canvas.targets if not key.startswith("react:")}
    assert (heard, controls) == ([], {"help", "menu", "addresses"})
    after(match, 33)
    guest.publish(state=match_state(match, match.turn))
    app.step()
    assert (heard, "card:0" in app.canvas.targets) == (["deal", "turn"], True)


@pytest.mark.parametrize(
    ("seats", "shown"), [({}, [False, False, True]), ({1: gallery.AWAY}, [False, True, True])]
)
def test_it_does_not_flash_where_nobody_is_missing(app, seats, shown):
    sit(app, with_seats(match_state(new_match("sevens", 2), 0, hold=GATHERING), seats), settle=False)
    seen = []
    for seconds in (0.3, 1, 2):
        app.clock.now += seconds
        app.step()
        seen.append("menu" in app.canvas.targets)
    assert seen == shown


@pytest.mark.parametrize(("moves", "sounds"), [(40, 1), (4, 0)])
def test_a_jump_in_the_journal_is_no_flood_of_sounds(app, heard, moves, sounds):
    record = after(new_match("sequence", 4), 40).record()
    guest = sit(app, match_state(TableMatch.from_record(record, 20)), role="screen")
    guest.publish(state=match_state(TableMatch.from_record(record, moves)))
    for _ in range(30):
        look(app, 0.1)
    assert len([sound for sound in heard if sound != "turn"]) == sounds
