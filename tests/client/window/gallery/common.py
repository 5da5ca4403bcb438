"""Positions, and ways to stage them, that several kinds of scene use."""

import pygame

from core.messages import msg
from net.protocol.fields import Endpoint
from net.protocol.room import WatcherInfo
from tests.client.window.inputs import click, post, presses_for
from tests.client.window.staging import (
    NAMES,
    advance,
    after,
    find,
    match_state,
    new_match,
    sit,
    with_movers,
    with_seats,
    with_you,
)
from tests.client.window.table_words import NOTES

SCENES = {}  # each module of the gallery adds its own
STRIPS = {}  # for the scenes that move, the seconds at which their frames are rendered


def midgame(game, players, options=None):
    match = new_match(game, players, options)
    if game == "sevens":
        return advance(
            match, lambda match: match.public().round == 2 and sum(map(len, match.public().rows)) > 21
        )
    if players == 12:
        return find(game, players, lambda match: any(match.public().sequences) and len(match.moves) > 50)
    return after(match, 30)


def table(app, game, players, presses=(), *, pick=False, match=None, **changes):
    match = match or midgame(game, players)
    seat = match.waiting[0]
    guest = sit(app, match_state(match, seat, leads=True, hints=True, **changes))
    if pick:
        click(app, presses_for(match.hand(seat), match.hand(seat).choices[0], game)[0])
    click(app, *presses)
    return guest


def changed(app, scene, note=None, seats=None, movers=None, **snapshot):
    """Another scene, with a note, with other seats, or with moves that bots made."""
    SCENES[scene](app)
    guest = app.layers[0].guest
    state = with_seats(guest.snapshot.state, seats or {})
    state = with_you(state, notes=(NOTES[note],)) if note else state
    guest.publish(state=with_movers(state, *movers) if movers else state, **snapshot)
    app.step()
    app.clock.now += 10


def pressed(app, scene, *presses):
    SCENES[scene](app)
    click(app, *presses)


def closing(app, scene):
    SCENES[scene](app)
    post(app, pygame.QUIT)


CROWD = {
    "watchers": tuple(
        WatcherInfo(name, ("player", "watcher")[at % 2], "page") for at, name in enumerate(NAMES)
    ),
    "addresses": ("192.168.100.200", "10.8.0.2"),
    "address": Endpoint("192.168.100.200", 47700, 48077),
    "seeded": True,
}


WATCHER_LEADS = {"watchers": (WatcherInfo("Grandma", "watcher", "page"),), "leader": "Grandma"}


AWAY = {"connected": False}


LEFT = {"connected": False, "has_left": True, "stand_in": True}


WARNING = msg("The host cannot save this game: its disk may be full or read-only. Play goes on.")


SJUAN, LIMIT, POT, COVER = ({"rules": name} for name in ("sjuan", "shichi-narabe", "fan-tan", "pai-qi"))


EVERYTHING = {
    "opening": "any",
    "ace": "high",
    "order": "six_first",
    "stuck": "take",
    "again": True,
    "score": "places",
}


ODD_SEQUENCE = {"to_win": 3, "board": "shuffled", "uneven": True}


LONG = tuple(name.ljust(24, "w") for name in NAMES)


def offers(kind, moves=0):
    """A condition: the seat on turn has such a move."""
    return lambda match: (
        match.turn is not None
        and len(match.moves) >= moves
        and any(choice.kind == kind for choice in match.hand(match.turn).choices)
    )


def just(kind, moves=0):
    return lambda match: len(match.moves) > moves and match.moves[-1][1].startswith(kind)


def has_stranded(match):
    return match.turn is not None and len(match.public().stranded) > 3


def may_pass_or_play(match):
    return offers("pass", 12)(match) and offers("play")(match)


def round_over(match):
    return match.between_rounds and match.public().round == 4


def house(app, players, options, condition, presses=(), seat=lambda match: match.turn or 0, **changes):
    """Sevens under house rules. `seat` says whose window it is, or is None for the television."""
    match = find("sevens", players, condition, options)
    if seat is None:
        sit(app, match_state(match, **changes), role="screen")
    else:
        sit(app, match_state(match, seat(match), **changes))
    click(app, *presses)


def taker(match):
    return match.last_event.taker


def stage(app, name):
    SCENES[name](app)
    app.step()
    app.draw()
