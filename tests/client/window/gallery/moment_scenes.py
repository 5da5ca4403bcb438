"""What follows a move or a reaction. Each is staged at its first instant, to be rendered as a strip."""

from functools import partial

from msgspec.structs import replace

from core import story
from core.looks import REACTIONS
from core.match import TableMatch
from core.messages import msg
from core.moments import LINE_DRAWN_AT
from net.protocol.replies import Hint, Notice, Reaction
from net.protocol.room import Settings, WatcherInfo
from tests.client.window.gallery.common import LONG, SCENES, STRIPS, midgame, table
from tests.client.window.staging import advance, find, finished, match_state, new_match, sit
from tests.support.looks import look_at

WATCHERS = tuple(
    WatcherInfo(name, "watcher", "page", look_at(9 + at)) for at, name in enumerate(("Grandma", "W" * 24))
)


def before_last_move(match):
    return TableMatch.from_record(match.record(), len(match.moves) - 1)


def with_match(state, **changes):
    return replace(state, room=replace(state.room, match=replace(state.room.match, **changes)))


def called_out(kind, players=4):
    """A match whose last move earns that call-out."""

    def earns(match):
        return kind in [one.kind for one in story.call_outs(match.public(), match.players)]

    return find("sevens" if kind == "last_card" else "sequence", players, earns)


def round_ended(players):
    return advance(new_match("sevens", players), lambda match: match.between_rounds)


def arrive(app, match, seat=None, **changes):
    """The window has just been told of the match's last move."""
    guest = sit(app, match_state(before_last_move(match), seat, **changes))
    guest.publish(state=match_state(match, seat, **changes))
    app.step()
    return guest


def arriving(app, make, seat=None, seconds=0, **changes):
    arrive(app, make(), seat, **changes)
    app.clock.now += seconds


def reacting(app, game, players, seat=None, seconds=0):
    state = match_state(
        midgame(game, players), seat, watchers=WATCHERS, settings=Settings(game, team_reactions=True)
    )
    guest, keys = sit(app, state), list(REACTIONS)
    senders = [(state.room.seats[at].name, at) for at in {0, players // 2, players - 1}]
    senders += [(one.name, None) for one in WATCHERS]
    guest.inbox = [Reaction(name, keys[index], at) for index, (name, at) in enumerate(senders)]
    app.step()
    app.clock.now += seconds


def hinted(app):
    guest = table(app, "sequence", 4)
    why = msg("It gets in the way of a line that {side} has begun.", side=msg("Green"))
    guest.inbox = [Hint("prompt", guest.snapshot.state.you.hand.choices[0].text, why)]


def noticed(app):
    guest = sit(app, match_state(midgame("sevens", 4)))
    guest.inbox = [Notice(msg("The discards were shuffled into a new draw pile."))]


MOVE, ENDING, RISING = (0.1, 0.25, 0.4, 0.55, 0.8, 1.5), (0.2, 0.5, 0.9, 1.6, 2.5, 3.2), (0.1, 0.3, 0.8, 2.3)
MOMENTS = {
    "moment-block": (partial(arriving, make=partial(called_out, "block")), MOVE),
    "moment-jack-12": (partial(arriving, make=partial(called_out, "jack", 12), seat=0), MOVE),
    "moment-last-card": (partial(arriving, make=partial(called_out, "last_card", 2)), MOVE),
    "moment-win": (partial(arriving, make=lambda: finished(new_match("sequence", 4))), ENDING),
    "moment-round-over": (partial(arriving, make=partial(round_ended, 4), seat=1), ENDING),
    "moment-reactions": (partial(reacting, game="sevens", players=4), RISING),
}
SCENES |= {name: scene for name, (scene, _) in MOMENTS.items()}
STRIPS |= {name: times for name, (_, times) in MOMENTS.items()}
SCENES |= {
    "called-out": partial(arriving, make=partial(called_out, "block"), seat=0, seconds=1),
    "called-out-12": partial(arriving, make=partial(called_out, "block", 12), seat=0, seconds=1, names=LONG),
    "television-called-out": partial(
        arriving, make=partial(called_out, "sequence", 6), seconds=LINE_DRAWN_AT + 1
    ),
    "television-called-out-12": partial(
        arriving, make=partial(called_out, "block", 12), seconds=1, names=LONG
    ),
    "reactions-12": partial(reacting, game="sequence", players=12, seat=1, seconds=1),
    "television-reactions-12": partial(reacting, game="sequence", players=12, seconds=1),
    "television-private": partial(arriving, make=partial(called_out, "jack"), seconds=1, address=None),
    "hint": hinted,
    "television-notice": noticed,
}
