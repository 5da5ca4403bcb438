"""Whole matches at a real table on loopback, each by one kind of input alone."""

from functools import partial

import pytest

from client.window.scenes.table.scene import TableScene
from core.registry import GAMES
from core.sequence.layout import LAYOUT
from core.sevens.options import TRADITIONS
from net.guest import host
from net.guest.profile import Profile
from net.protocol.room import Settings
from net.storage.archive import finished_games
from tests.client.window.inputs import by_gamepad, by_keyboard, click, play_match, until

pytestmark = pytest.mark.slow


def open_lobby(app, game, options):
    connect = partial(host, Settings(game, options, pace=0), seed=5)
    scene = TableScene(app, connect, Profile("Ada", bind="127.0.0.1", announce=False), back=None)
    app.show(scene)
    until(app, lambda: scene.model)
    return scene.model


def start(app, model, press, presses, seats):
    press(app, *presses)
    until(app, lambda: len(model.room.seats) == seats)
    press(app, "start")


def recorded_moves(app, model, seats):
    until(app, lambda: model.guest.snapshot.outcome and finished_games())
    rounds = model.guest.snapshot.outcome.record.rounds
    return [tuple(move) for one in rounds for move in one.moves if move[0] in seats]


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
@pytest.mark.parametrize(("game", "options"), [("sevens", {"rounds": 2}), ("sequence", {})])
def test_a_whole_match(app, press, game, options):
    app.remember(reduced_motion=True)
    model = open_lobby(app, game, options)
    start(app, model, press, ["addbot", "addbot"], 3)
    made = play_match(app, press)
    assert model.room.match.public.finished
    assert made == recorded_moves(app, model, {0})
    press(app, "tolobby")
    until(app, lambda: "addbot" in app.canvas.targets)


@pytest.mark.parametrize(
    ("game", "options", "bots"), [("sevens", {"rounds": 2}, 1), ("sequence", {"missed_draw": True}, 0)]
)
def test_two_people_at_one_computer(app, game, options, bots):
    app.remember(reduced_motion=True)
    model = open_lobby(app, game, options)
    click(app, "add_player", "ok")
    until(app, lambda: model.local.curtained)
    start(app, model, click, ["addbot"] * bots, 2 + bots)
    made = play_match(app, click)
    assert {seat for seat, _ in made} == {0, 1}
    assert made == recorded_moves(app, model, {0, 1})


def choose(app, model, *presses):
    """Each changes the rules, and is seen to before the next."""
    for press in presses:
        before = model.room.settings
        click(app, press)
        until(app, lambda before=before: model.room.settings != before)


@pytest.mark.parametrize("index", range(len(TRADITIONS)), ids=[one.name for one in TRADITIONS])
def test_each_tradition_is_chosen_in_the_lobby_and_played_out(app, index):
    app.remember(reduced_motion=True)
    model = open_lobby(app, "sevens", {"rounds": 1, "ace": "high"})
    click(app, "rules")
    choose(app, model, f"rules:{index}")
    click(app, "add_player", "ok")
    until(app, lambda: model.local.curtained)
    start(app, model, click, ["addbot", "addbot"], 4)
    made = play_match(app, click)
    public = model.room.match.public
    assert public.finished
    assert GAMES["sevens"].house_rules(public.options) == TRADITIONS[index].rules
    assert made == recorded_moves(app, model, {0, 1})
    secret = {"take": "give", "cover": "cover"}.get(public.options.get("stuck"))
    assert secret is None or any(text.startswith(secret) for _, text in made)


def test_five_play_sequence_twice_on_shuffled_boards_to_three_and_then_to_one(app):
    app.remember(reduced_motion=True)
    model = open_lobby(app, "sequence", {})
    click(app, *["addbot"] * 4)
    until(app, lambda: len(model.room.seats) == 5)
    choose(app, model, "fitplayers")
    layouts = {LAYOUT}
    for to_win, presses in ((3, ["house:board:1", "house:to_win:3"]), (1, ["house:to_win:1"])):
        click(app, "rules")
        choose(app, model, *presses)
        click(app, "close", "start")
        made = play_match(app, click)
        public = model.room.match.public
        assert (public.finished, public.sequences_to_win, public.teams) == (True, to_win, (0, 1, 0, 1, 0))
        until(app, lambda: (ended := model.snapshot.outcome) and ended.match == model.room.match.id)
        assert made == recorded_moves(app, model, {0})
        layouts.add(public.layout)
        click(app, "tolobby")
        until(app, lambda: "addbot" in app.canvas.targets)
    assert len(layouts) == 3
