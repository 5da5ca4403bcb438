"""Run in the copy: plays Pegs by mouse from the home screen, replays it, and prints what was shown."""

import json

from client.window.scenes.replay.scene import Replay
from tests.client.window import gallery
from tests.client.window.inputs import click, play_match, until
from tests.client.window.reading import text_on, words_on
from tests.client.window.staging import unseen_app

with unseen_app() as app:
    app.remember(reduced_motion=True)
    gallery.home(app, presses=["bots:pegs"])
    made = play_match(app, click)
    model = app.layers[0].model
    until(app, lambda: model.guest.snapshot.outcome)
    app.clock.now += 10
    click(app, "view:scores")
    words = words_on(app)
    column = next(one.ink.right for one in words if one.text == "Total")
    totals = [int(one.text) for one in words if one.text.isdigit() and abs(one.ink.right - column) < 5]
    results, outcome, public = text_on(app), model.guest.snapshot.outcome, model.room.match.public

    replay = Replay(app, outcome.record, back=None)
    app.show(replay)
    until(app, lambda: len(replay.chart.known) > replay.length)
    replay.go_to(replay.length - 1)
    app.draw()
    shown = {"results": results, "replay": text_on(app), "totals": totals, "scores": public.round_scores[0]}
    print(json.dumps({**shown, "made": made, "fair": outcome.fair}))
