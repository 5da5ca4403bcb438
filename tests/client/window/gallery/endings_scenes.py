"""The end of a round, and of a match."""

from functools import partial

from msgspec.structs import replace

from core.registry import GAMES
from net.guest import Outcome
from tests.client.window.gallery.common import (
    COVER,
    CROWD,
    LEFT,
    LIMIT,
    LONG,
    ODD_SEQUENCE,
    POT,
    SCENES,
    WATCHER_LEADS,
    changed,
    house,
    pressed,
    round_over,
)
from tests.client.window.staging import (
    AWKWARD,
    NAMES,
    advance,
    finished,
    match_state,
    new_match,
    sit,
    with_seats,
)
from tests.support.endings import ended_early, ending, with_a_whole_hand_left


def between_rounds(app, players, seat, rounds, **changes):
    match = new_match("sevens", players, {"rounds": 20})
    advance(match, lambda match: match.between_rounds and match.public().round == rounds)
    sit(app, match_state(match, seat, leads=True, **changes))


def results(app, game, players, *, seconds=10, seat=0, **changes):
    sit(
        app, match_state(finished(new_match(game, players)), seat, **{"leads": True, **changes}), settle=False
    )
    app.clock.now += seconds


def house_results(app, game, players, options, **changes):
    sit(app, match_state(finished(new_match(game, players, options)), 0, leads=True, **changes))


def won_short(app):
    """Three were needed, and play ran out."""
    matches = (finished(new_match("sequence", 11, ODD_SEQUENCE, seed=seed)) for seed in range(200))
    match = next(one for one in matches if GAMES["sequence"].captions(one.public(), one.players))
    sit(app, match_state(match), role="screen")


def shown(app, name, seat=0, change=lambda room: room, seats=None, names=NAMES):
    """With no seat, on a television."""
    state = with_seats(match_state(ending(name), seat, leads=seat == 0, names=names), seats or {})
    sit(app, replace(state, room=change(state.room)), role="screen" if seat is None else "player")


def stopped(app, name, seat=0):
    shown(app, name, seat, partial(ended_early, match=ending(name)))


SCENES |= {
    "round": partial(shown, name="four", seats={1: {"ready": True}, 2: {"connected": False}}),
    "round-3": partial(shown, name="three"),
    "round-whole-hand": partial(shown, name="two", change=with_a_whole_hand_left),
    "round-places-television": partial(shown, name="places", seat=None, names=LONG),
    "round-note": partial(changed, scene="round-8", note="played"),
    "round-scores": lambda app: pressed(app, "round-8", "view:scores"),
    "results-tie": partial(shown, name="tie", seat=None),
    "results-draw": partial(shown, name="draw"),
    "results-three-teams-television": partial(shown, name="three-teams", seat=None, names=LONG),
    "results-two-teams-television": partial(shown, name="sequence-12", seat=None),
    "results-ended-at-once": partial(stopped, name="barely-begun"),
    "results-ended-early-television": partial(stopped, name="half-way", seat=None),
    "results-board": lambda app: pressed(app, "results-sequence-12", "view:board"),
    "results-hands": lambda app: pressed(app, "results-sevens-8", "view:hands"),
    "results-scores": lambda app: pressed(app, "results-pot", "view:scores"),
    "results-note": partial(changed, scene="results-waiting", note="played", seats={1: LEFT}),
    "results-waiting": partial(results, game="sevens", players=4, watchers=CROWD["watchers"][8:]),
    "results-lost-moves": partial(
        changed,
        scene="results-sequence-12",
        note="played",
        outcome=Outcome("match", None, True, lost_moves=26),
    ),
    "results-watcher-leads": partial(results, game="sevens", players=8, leads=False, **WATCHER_LEADS),
    "round-2": partial(between_rounds, players=2, seat=0, rounds=1),
    "round-8": partial(between_rounds, players=8, seat=1, rounds=14, names=AWKWARD),
    "round-television": partial(between_rounds, players=5, seat=None, rounds=3),
    "results": partial(results, game="sevens", players=4),
    "results-sevens-8": partial(results, game="sevens", players=8, names=AWKWARD, leads=False),
    "results-television": partial(results, game="sequence", players=3, seat=None),
    "results-sequence-2": partial(results, game="sequence", players=2),
    "results-sequence-12": partial(results, game="sequence", players=12),
    "round-pot": partial(house, players=4, options=POT, condition=round_over),
    "round-covered-8": partial(house, players=8, options=COVER, condition=round_over, names=LONG),
    "round-covered-2": partial(house, players=2, options=COVER, condition=round_over),
    "results-pot": partial(house_results, game="sevens", players=8, options=POT, names=LONG),
    "results-places": partial(house_results, game="sevens", players=4, options=LIMIT),
    "results-television-won-short": won_short,
}
