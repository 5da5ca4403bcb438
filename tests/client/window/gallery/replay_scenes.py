"""Replays."""

from functools import partial

from client.window.scenes.replay.scene import Replay
from tests.client.window.gallery.common import COVER, LIMIT, LONG, SCENES, SJUAN, has_stranded, just
from tests.client.window.inputs import until
from tests.client.window.staging import (
    AWKWARD,
    NAMES,
    advance,
    find,
    finished,
    new_match,
)


def replay(app, game, players, position):
    scene = Replay(
        app, finished(new_match(game, players, {"rounds": 1} if game == "sevens" else {})).record(), back=None
    )
    app.show(scene)
    scene.go_to(position)
    until(app, lambda: len(scene.chart.known) > scene.length)


def house_replay(app, players, options, condition):
    match = find("sevens", players, condition, {**options, "rounds": 1})
    scene = Replay(app, match.record(), back=None)
    app.show(scene)
    scene.go_to(scene.length)
    until(app, lambda: len(scene.chart.known) > scene.length)


def costly(app, game, players, names=NAMES):
    match = new_match(game, players, {"rounds": 1} if game == "sevens" else {}, names=names)
    app.show(scene := Replay(app, advance(match, lambda match: match.finished, "easy").record()))
    until(app, lambda: len(scene.chart.known) > scene.length)
    scene.go_to(scene.chart.costliest()[-1])


SCENES |= {
    "replay-costly": partial(costly, game="sequence", players=4),
    "replay-costly-12": partial(costly, game="sequence", players=12, names=AWKWARD),
    "replay-costly-sevens": partial(costly, game="sevens", players=4),
    "replay-costly-long": partial(costly, game="sevens", players=3, names=LONG),
    "replay": partial(replay, game="sequence", players=2, position=30),
    "replay-sequence-12": partial(replay, game="sequence", players=12, position=30),
    "replay-sevens-6": partial(replay, game="sevens", players=6, position=1),
    "replay-sevens-2": partial(replay, game="sevens", players=2, position=0),
    "replay-sevens-8": partial(replay, game="sevens", players=8, position=3),
    "replay-gift": partial(house_replay, players=8, options=SJUAN, condition=just("give", 30)),
    "replay-covered": partial(house_replay, players=3, options=COVER, condition=just("cover", 40)),
    "replay-stranded": partial(house_replay, players=6, options=LIMIT, condition=has_stranded),
}
