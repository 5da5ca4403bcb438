"""Play on from here, and the guided first games."""

from functools import partial

from client.window.games import TUTORIALS
from client.window.scenes.replay.scene import Replay
from tests.client.window.gallery.common import LONG, SCENES
from tests.client.window.inputs import click
from tests.client.window.practising import as_told, guided, make, my_turn
from tests.client.window.staging import AWKWARD, NAMES, after, new_match


def lesson(app, game, topic):
    guided(app, game)
    as_told(app, lambda advice: advice.topic == topic)
    app.clock.now += 5


def bots_turn(app):
    lesson(app, "sequence", "blocking")
    make(app, app.scene.coach.advice.choice)
    app.clock.now += 1.5


def guided_ending(app, game, seconds):
    guided(app, game)
    as_told(app)
    app.draw()
    app.clock.now += seconds


def seat_choice(app, game, players, names=NAMES):
    app.show(scene := Replay(app, after(new_match(game, players, names=names), 20).record()))
    scene.go_to(20)
    click(app, "playon")


def playing_on(app, game, players):
    seat_choice(app, game, players)
    click(app, "seat:0")
    my_turn(app)


SCENES |= {
    **{
        f"guided-{game}-{topic}": partial(lesson, game=game, topic=topic)
        for game, tutorial in TUTORIALS.items()
        for topic in tutorial.topics
    },
    "guided-bots-turn": bots_turn,
    "guided-sevens-hands": partial(guided_ending, game="sevens", seconds=4),
    "guided-sevens-end": partial(guided_ending, game="sevens", seconds=15),
    "guided-sequence-end": partial(guided_ending, game="sequence", seconds=15),
    "play-on-seats-2": partial(seat_choice, game="sequence", players=2),
    "play-on-seats-7": partial(seat_choice, game="sevens", players=7, names=LONG),
    "play-on-seats-12": partial(seat_choice, game="sequence", players=12, names=AWKWARD),
    "play-on-12": partial(playing_on, game="sequence", players=12),
    "play-on-sevens": partial(playing_on, game="sevens", players=3),
}
