"""Play on from here, and the guided games, through the window."""

import random

import pygame
import pytest
from pygame import Rect

from client.locales import say
from client.window.games import TUTORIALS
from client.window.scenes.guided import GuidedGame
from client.window.scenes.practice import pointers, speech
from client.window.scenes.practice.scene import PracticeScene
from client.window.scenes.replay.scene import Replay
from client.window.ui.layout import HAND, TABLE_ABOVE_HAND
from core.match import TableMatch
from net.guest import Outcome
from net.storage.archive import finished_games
from tests.client.window import gallery
from tests.client.window.inputs import by_gamepad, by_keyboard, click, key, type_text, until
from tests.client.window.practising import as_told, guided, make, my_turn
from tests.client.window.reading import text_on, words_on
from tests.client.window.staging import after, finished, match_state, new_match, sit


def replay_at(app, match, position):
    app.show(scene := Replay(app, match.record()))
    scene.go_to(position)
    return scene


def play_out(app):
    while my_turn(app):
        if app.scene.model.room.match.public.between_rounds:
            click(app, "ready")
        else:
            make(app, app.scene.model.state.you.hand.choices[0])


def test_the_seat_on_turn_is_offered_first_and_leaving_leads_back_to_the_same_position(app):
    match = finished(new_match("sequence", 4))
    replay, position = replay_at(app, match, 21), TableMatch.from_record(match.record(), 21)
    click(app, "playon")
    app.clock.now += 1
    key(app, pygame.K_RETURN)
    assert app.scene.model.state.you.hand == position.hand(position.turn)
    assert "Your turn" in text_on(app)
    click(app, "menu", "leave")
    assert (app.layers, replay.position) == ([replay], 21)


def test_it_is_played_over_the_rounds_to_a_finale_and_is_not_kept(app):
    match = finished(new_match("sevens", 6, {"rounds": 2}))
    replay = replay_at(app, match, 40)
    click(app, "playon", "seat:2")
    play_out(app)
    assert "Practice is not kept." in text_on(app)
    assert not finished_games()
    click(app, "start")
    assert app.scene.guest.snapshot.state.room.match.public.move_count == 40
    assert [type(layer) for layer in app.layers] == [Replay, PracticeScene]
    play_out(app)
    click(app, "tolobby")
    assert app.layers == [replay]


def test_a_costly_move_can_be_tried_again(app):
    gallery.stage(app, "replay-costly")
    position, mistake = app.scene.position, app.scene.mistake
    click(app, "retry")
    state = app.scene.guest.snapshot.state
    assert state.room.match.public.move_count == position - 1
    assert mistake.better in state.you.hand.choices


def test_a_finished_match_cannot_be_played_on(app):
    match = finished(new_match("sequence", 2))
    replay_at(app, match, len(match.moves))
    app.draw()
    assert "playon" not in app.canvas.targets


def test_over_a_table_the_seat_is_kept_and_the_next_match_takes_the_screen(app):
    match = finished(new_match("sequence", 2))
    guest = sit(app, match_state(match, 1))
    guest.publish(outcome=Outcome("match", match.record(), fair=True))
    table = app.scene
    click(app, "replay", "playon", "seat:0")
    practice = app.scene.guest
    key(app, pygame.K_ESCAPE)
    assert len(app.layers) == 4
    guest.publish(state=match_state(after(new_match("sequence", 2), 1), 1))
    app.step()
    assert (app.layers, guest.goodbye, practice.snapshot.status) == ([table], None, "ended")


@pytest.mark.parametrize("game", TUTORIALS)
@pytest.mark.parametrize("press", [click, by_keyboard, by_gamepad])
def test_a_guided_game_ends_by_offering_a_real_match(app, game, press):
    asked = []
    guided(app, game, play=lambda: asked.append(True))
    as_told(app, press=press)
    assert app.preferences.guided == (game,)
    assert "Ready for a real match?" in text_on(app)
    assert not finished_games()
    press(app, "start")
    assert asked


@pytest.mark.parametrize("game", TUTORIALS)
def test_played_at_random_the_bubble_is_whole_and_covers_nothing(app, game, monkeypatch):
    boxes, draw, chance = [], speech.draw_beside, random.Random(3)
    monkeypatch.setattr(speech, "draw_beside", lambda *given: (boxes.append(given[1]), draw(*given)))
    scene = guided(app, game)
    while my_turn(app):
        words = words_on(app)
        assert say(scene.coach.advice.task) in [one.text for one in words]
        assert not any(one.cut for one in words)
        others = [one.box for one in app.canvas.targets.values() if one.key != "skip"]
        assert boxes[-1].collidelist([TABLE_ABOVE_HAND, HAND, *others]) < 0
        told, choice = scene.coach.advice.choice, chance.choice(scene.model.state.you.hand.choices)
        make(app, choice)
        if not scene.model.state.you.prompt and scene.model.room.phase == "playing":
            assert ("Well done!" if choice == told else "That is allowed too.") in text_on(app)
    assert "Play a real match" in text_on(app)


def test_the_coach_points_at_the_card_and_the_space(app, monkeypatch):
    marks = []
    monkeypatch.setattr(pointers, "draw_arrow", lambda canvas, tip: marks.append(Rect(tip, (1, 1))))
    monkeypatch.setattr(pointers, "draw_ring", lambda canvas, box: marks.append(Rect(box.center, (1, 1))))
    scene = guided(app, "sequence")
    marks.clear()
    app.draw()
    card = [held.card for held in scene.model.state.you.hand.cards].index("2S")
    assert {key for key, one in app.canvas.targets.items() if one.box.collidelist(marks) >= 0} == {
        f"card:{card}",
        "spot:1",
    }


@pytest.mark.parametrize("presses", [("skip",), ("menu", "leave")])
def test_a_guided_game_can_be_left_while_a_bot_thinks(app, presses):
    back = Replay(app, new_match("sevens", 2).record())
    scene = guided(app, "sevens", back=back)
    make(app, scene.coach.advice.choice)
    click(app, *presses)
    assert app.layers == [back]
    assert app.preferences.guided == ()


def test_a_computer_with_no_name_is_asked_for_one(app):
    app.show(GuidedGame(app, "sevens", back=None, play=lambda: None))
    assert "What is your name?" in text_on(app)
    type_text(app, "Mina")
    until(app, lambda: app.scene.model)
    assert (app.preferences.name, app.scene.model.names[0], len(app.layers)) == ("Mina", "Mina", 1)
