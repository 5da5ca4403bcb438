"""What a new game has to give the window, and that nothing else in the window knows the games."""

import re
from pathlib import Path

import pytest

import client.window
from client.window.games import RENDERERS
from client.window.games.renderer import Renderer, Scores
from core.registry import GAMES
from tests.client.window import gallery
from tests.client.window.inputs import click, presses_for
from tests.client.window.reading import text_on, words_on
from tests.client.window.staging import finished, match_state, new_match, sit

WINDOW = Path(client.window.__file__).parent


class Least(Renderer):
    """All that a renderer must have."""

    emblem = ("2C", "3C", "4C")

    def is_valid(self, public, seats):
        return True

    def draw_table(self, canvas, area, public, new_moves, highlights):
        canvas.text("A bare table", 30, area.center)


@pytest.fixture
def least(monkeypatch):
    monkeypatch.setitem(RENDERERS, "sevens", renderer := Least())
    return renderer


def test_every_game_has_a_renderer():
    assert set(RENDERERS) == set(GAMES)


@pytest.mark.parametrize("game", RENDERERS)
def test_only_its_own_folder_and_the_list_name_a_game(game):
    named = re.compile(rf"""(?<!kind == )["'.]{game}\b|\b{game.title()}(Public|Renderer)""")  # a call-out
    files = {path for path in WINDOW.rglob("*.py") if named.search(path.read_text("utf-8"))}
    assert {path for path in files if path.parent != WINDOW / "games" / game} == {
        WINDOW / "games" / "__init__.py"
    }


@pytest.mark.parametrize(
    "scene", ["sevens", "television-sevens-2", "card-in-flight", "round-2", "results", "replay-sevens-2"]
)
def test_the_least_renderer_serves_every_scene(app, least, scene):
    gallery.stage(app, scene)
    if "view:board" in app.canvas.targets:
        click(app, "view:board")
    assert "A bare table" in text_on(app)


def test_a_move_can_be_made_with_the_least_renderer(app, least):
    match = new_match("sevens", 2)
    guest, hand = sit(app, match_state(match, match.turn)), match.hand(match.turn)
    click(app, *presses_for(hand, hand.choices[0], "sevens"), "help")
    assert guest.played == [hand.choices[0].text]
    assert "close" in app.canvas.targets


def test_three_games_fit_on_the_home_screen(app, monkeypatch):
    monkeypatch.setitem(RENDERERS, "third", Least())
    monkeypatch.setitem(GAMES, "third", GAMES["sevens"])
    gallery.home(app)
    boxes = [app.canvas.targets[f"bots:{game}"].box for game in RENDERERS]
    assert not any(words.cut for words in words_on(app))
    assert [box.collidelistall(boxes) for box in boxes] == [[0], [1], [2]]


@pytest.mark.parametrize(
    ("lowest_wins", "order"), [(True, ["Bo", "Ada", "Carmen"]), (False, ["Carmen", "Ada", "Bo"])]
)
def test_the_score_sheet_ranks_as_the_game_says(app, least, lowest_wins, order):
    least.scores = lambda public: Scores([(5, 1, 9)], lowest_wins)
    sit(app, match_state(finished(new_match("sevens", 3, {"rounds": 1}))))
    click(app, "view:scores")
    assert [one.text for one in words_on(app) if one.text in order][:3] == order
