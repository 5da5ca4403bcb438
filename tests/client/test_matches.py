"""Whole matches at a real table on loopback, each by one kind of input alone."""

from functools import partial

import pytest

from client.window.scenes.table.visit import Visit
from net.guest import host
from net.guest.profile import Profile
from net.protocol.room import Settings
from net.storage.archive import finished_games
from tests.client.hands import by_gamepad, by_keyboard, click, play_match, until


def open_lobby(app, game, options):
    connect = partial(host, Settings(game, options, pace=0), seed=5)
    visit = Visit(app, connect, Profile("Ada", bind="127.0.0.1", announce=False), back=None)
    app.show(visit)
    until(app, lambda: visit.sitting)
    return visit.sitting


def start(app, sitting, press, presses, seats):
    press(app, *presses)
    until(app, lambda: len(sitting.room.seats) == seats)
    press(app, "start")


def recorded_moves(app, sitting, seats):
    until(app, lambda: sitting.guest.outcome and finished_games())
    rounds = sitting.guest.outcome.record.rounds
    return [tuple(move) for one in rounds for move in one.moves if move[0] in seats]


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
@pytest.mark.parametrize(("game", "options"), [("sevens", {"rounds": 2}), ("sequence", {})])
def test_a_whole_match(app, press, game, options):
    app.remember(reduced_motion=True)
    sitting = open_lobby(app, game, options)
    start(app, sitting, press, ["add_bot", "add_bot"], 3)
    made = play_match(app, press)
    assert sitting.room.match.public.finished
    assert made == recorded_moves(app, sitting, {0})
    press(app, "lobby")
    until(app, lambda: "start" in app.canvas.targets)


@pytest.mark.parametrize(
    ("game", "options", "bots"), [("sevens", {"rounds": 2}, 1), ("sequence", {"missed_draw": True}, 0)]
)
def test_two_people_at_one_computer(app, game, options, bots):
    app.remember(reduced_motion=True)
    sitting = open_lobby(app, game, options)
    click(app, "add_player", "ok")
    until(app, lambda: sitting.party.curtained)
    start(app, sitting, click, ["add_bot"] * bots, 2 + bots)
    made = play_match(app, click)
    assert {seat for seat, _ in made} == {0, 1}
    assert made == recorded_moves(app, sitting, {0, 1})
