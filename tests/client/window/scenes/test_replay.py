import threading

import pygame
import pytest
from msgspec.structs import replace

from client.locales import say
from client.window import open_replay
from client.window.games import renderer_for
from client.window.scenes.practice import pointers
from client.window.scenes.replay.replay_hands import HANDS
from client.window.scenes.replay.scene import TABLE, Replay
from client.window.scenes.replay_list import ReplayList
from client.window.ui.canvas import Canvas
from core import story
from core.cards import card_label
from core.errors import CardnightError
from core.looks import Look
from core.match import TableMatch
from core.moments import LINE_DRAWN_AT
from core.record import write_record
from core.registry import GAMES
from tests.client.window import gallery, staging
from tests.client.window.inputs import click, key, pad, until
from tests.client.window.reading import pixels, text_on
from tests.client.window.staging import after, find, finished, new_match


def show(app, match):
    scene = Replay(app, match.record(), back=None)
    app.show(scene)
    return scene


def test_it_steps_forward_and_back_over_the_rounds(app):
    match = finished(new_match("sevens", 3, {"rounds": 2}))
    scene = show(app, match)
    key(app, pygame.K_LEFT)
    assert scene.position == 0
    pad(app, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert f"1 of {len(match.moves)}: {match.players[match.moves[0][0]]} played 7♥" in text_on(app)
    key(app, pygame.K_END)
    assert f"Won by {match.players[match.winners[0]]}" in text_on(app)
    click(app, "forward", "backward")
    assert scene.position == len(match.moves) - 1
    click(app, "first")
    assert "Round 1 of 2" in text_on(app)


@pytest.mark.parametrize(
    ("game", "players"), [(name, count) for name, game in GAMES.items() for count in game.seat_counts]
)
def test_every_hand_is_open_and_inside_its_panel(app, monkeypatch, game, players):
    drawn = []
    for way in ("card", "small_card"):
        monkeypatch.setattr(Canvas, way, lambda canvas, card, box: card and drawn.append((card, box)))
    match = new_match(game, players, {"uneven": True} if game == "sequence" else {})
    show(app, match)
    app.draw()
    held = [held.card for seat in range(players) for held in match.hand(seat).cards]
    assert sorted(card for card, _ in drawn) == sorted(held)
    assert all(HANDS.contains(box) for _, box in drawn)


@pytest.mark.parametrize(("options", "kind"), [(gallery.SJUAN, "give"), (gallery.COVER, "cover")])
def test_a_secret_move_is_told_in_full(app, options, kind):
    match = find("sevens", 3, gallery.just(kind), options)
    show(app, match).go_to(len(match.moves))
    (seat, text), taker = match.moves[-1], match.last_event.taker
    card = card_label(text.split()[1])
    told = f"covered {card}." if taker is None else f"gave {card} to {match.players[taker]}."
    assert f"{match.players[seat]} {told}" in text_on(app)


def test_in_a_small_window_no_card_without_an_index_is_overlapped(app, monkeypatch):
    drawn = []
    for way in ("card", "small_card"):
        monkeypatch.setattr(Canvas, way, lambda canvas, card, box: HANDS.contains(box) and drawn.append(box))
    show(app, new_match("sevens", 4))
    app.draw()
    assert len(drawn) == 52
    assert all(len(box.collidelistall(drawn)) == 1 for box in drawn)


def test_a_hand_that_gifts_have_swollen_stays_in_its_row(app, monkeypatch):
    match = find("sevens", 8, lambda match: max(match.public().hand_sizes) > 8, gallery.SJUAN, "random")
    show(app, match).go_to(len(match.moves))
    drawn = []
    for way in ("card", "small_card"):
        monkeypatch.setattr(Canvas, way, lambda canvas, card, box: HANDS.contains(box) and drawn.append(box))
    app.draw()
    assert len(drawn) == sum(match.public().hand_sizes)
    assert all(len(box.collidelistall(drawn)) == 1 for box in drawn)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        *(
            ("sevens", 4, {**one, "rounds": 1})
            for one in (gallery.EVERYTHING, gallery.LIMIT, gallery.POT, gallery.COVER)
        ),
        ("sequence", 5, {**gallery.ODD_SEQUENCE, "to_win": 1}),
    ],
)
def test_the_chart_reaches_the_winner_under_house_rules(app, game, players, options):
    match = finished(new_match(game, players, options))
    scene = show(app, match)
    until(app, lambda: len(scene.chart.known) > scene.length)
    chances, sides = scene.chart.known[-1].chances, match.public().teams or range(players)
    assert {side for side, chance in enumerate(chances) if chance} == {sides[seat] for seat in match.winners}
    for position in (*scene.chart.costliest(), scene.length):
        scene.go_to(position)
        assert f"{position} of {scene.length}" in text_on(app)


def test_the_list_names_the_rules_and_gives_chips_won(app, tmp_path):
    match = finished(new_match("sevens", 3, gallery.POT))
    write_record(match.record(), tmp_path / "game.json")
    app.show(ReplayList(app, [tmp_path / "game.json"], back=None))
    winner = match.winners[0]
    assert "Fan Tan" in text_on(app)
    assert f"{match.players[winner]} (+{-match.scores[winner]} chips)" in text_on(app)


def test_chances_are_drawn_and_the_costliest_move_is_marked(app):
    match = staging.advance(new_match("sequence", 2), lambda match: len(match.moves) == 40, "random")
    scene = show(app, match)
    app.draw()
    blank = pygame.image.tobytes(app.display.surface, "RGB")
    until(app, lambda: len(scene.chart.known) == 41)
    assert pixels(app) != blank
    costs = [one.cost for one in scene.chart.known]
    assert costs.index(max(costs)) in scene.chart.costliest()
    click(app, "costly")
    assert f"It cost {costs[scene.position]:.0%}." in text_on(app)
    assert "Better: " in text_on(app)
    click(app, "move:20")
    assert scene.position == 20


@pytest.mark.parametrize("name", ["replay-costly", "replay-costly-sevens"])
def test_the_better_move_is_marked_on_the_table_with_its_reason(app, monkeypatch, name):
    gallery.stage(app, name)
    scene, rings = app.scene, []
    monkeypatch.setattr(pointers, "draw_ring", lambda canvas, box: rings.append(box))
    before = TableMatch.from_record(scene._record, scene.position - 1)
    better = scene.chart.known[scene.position].better
    assert say(story.hint_reason(before.view(before.turn), better, before.players)) in text_on(app)
    before.play(before.turn, better)
    public = before.public()
    assert renderer_for(public).landing(TABLE, public, before.last_event).collidepoint(rings[-1].center)
    rings.clear()
    scene.go_to(0)
    app.draw()
    assert not rings


def test_it_plays_by_itself_until_paused_or_over(app, heard):
    match = after(new_match("sequence", 2), 6)
    scene = show(app, match)
    click(app, "play")
    assert (scene.position, app.canvas.redraw_at) == (1, app.clock.now)  # the card is on its way
    until(app, lambda: scene.position == 3)
    key(app, pygame.K_p)
    app.clock.now += 60
    app.step()
    assert (scene.position, scene.playing) == (3, False)
    click(app, "play")
    until(app, lambda: not scene.playing)
    assert scene.position == 6
    assert "chip" in heard
    click(app, "play")
    assert (scene.position, scene.playing) == (0, True)
    key(app, pygame.K_RIGHT)
    assert not scene.playing


def test_the_winner_is_named_only_once_the_line_is_drawn(app):
    match = finished(new_match("sequence", 2))
    show(app, match).go_to(len(match.moves) - 1)
    key(app, pygame.K_RIGHT)
    assert "Won by" not in text_on(app)
    app.clock.now += LINE_DRAWN_AT
    assert "Won by" in text_on(app)


def test_it_shows_the_looks_that_were_kept(app, monkeypatch):
    looks, drawn = (Look("owl", "lime"), Look("cat", "pink")), set()
    monkeypatch.setattr(Canvas, "portrait", lambda canvas, look, *_: drawn.add(look))
    app.show(Replay(app, replace(new_match("sevens", 2).record(), looks=looks)))
    app.draw()
    assert drawn == set(looks)


def test_closing_stops_the_review(app):
    show(app, finished(new_match("sevens", 4)))
    gallery.search(app)
    assert "review" not in [thread.name for thread in threading.enumerate()]


def test_the_list_opens_a_match_and_explains_a_damaged_one(app):
    gallery.stage(app, "finished-matches-given")
    click(app, "match:3")
    assert "3.json" in text_on(app)
    click(app, "ok", "match:1")
    assert "Lena" in text_on(app)
    key(app, pygame.K_ESCAPE)
    assert "match:0" in app.canvas.targets


def test_an_illegal_record_is_refused_before_a_window_opens(tmp_path):
    write_record(after(new_match("sevens", 2), 3).record(), path := tmp_path / "game.json")
    path.write_text(path.read_text().replace('"7H"]', '"pass"]'))
    with pytest.raises(CardnightError, match=r"game\.json.*move 1"):
        open_replay([path], fullscreen=False)
