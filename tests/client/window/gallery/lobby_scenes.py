"""Joining, the lobby, the waiting room and the menus."""

from functools import partial

from client.window.scenes.table.scene import TableScene
from core.messages import msg
from core.registry import GAMES
from net.guest.profile import Profile
from net.protocol.fields import Endpoint
from net.protocol.orders import AllowedOrder, Sit
from net.protocol.replies import Refused
from net.protocol.room import Settings, WatcherInfo
from tests.client.window.gallery.common import (
    AWAY,
    CROWD,
    EVERYTHING,
    LEFT,
    ODD_SEQUENCE,
    SCENES,
    SJUAN,
    WARNING,
    WATCHER_LEADS,
    changed,
    closing,
    midgame,
    table,
)
from tests.client.window.inputs import click
from tests.client.window.staging import (
    AWKWARD,
    StagedGuest,
    lobby_state,
    match_state,
    sit,
    with_seats,
    with_you,
)
from tests.client.window.table_words import ALONE, HOLDS, OUTLIVES, STOPPED


def lobby(app, game, players, presses=(), **changes):
    sit(app, lobby_state(game, players, **changes))
    click(app, *presses)


def choice_made(app):
    guest = sit(app, lobby_state("sequence", 4, seat=None))
    guest.publish(state=lobby_state("sequence", 5, seat=None, settings=Settings("sequence", turn_time=30)))


def waiting_room(app, game, players, seat=0, **changes):
    state = match_state(midgame(game, players), seat, leads=seat == 0, hold=HOLDS["gathering"], **changes)
    sit(app, with_seats(state, {1: AWAY, 4: LEFT, 6: AWAY}))


def refused(app, reason, text, role="player"):
    guest = sit(app, None, role=role)
    guest.publish(status="ended", refusal=Refused("", reason, text))


def house_lobby(app, game, players, options, presses=(), **changes):
    lobby(app, game, players, presses, settings=Settings(game, GAMES[game].given_options(options)), **changes)


def first_table(app, game="sevens", players=3, **changes):
    """A computer that has never been given a name. Returns its guest."""
    guest = StagedGuest(lobby_state(game, players, **changes))
    app.show(TableScene(app, lambda profile: guest, Profile(name=""), back=None))
    app.step()
    return guest


def fullest_menu(app):
    """That of a host who watches a match without leading it, with a second player at the computer."""
    match, changes = midgame("sequence", 12), {**CROWD, "succession": OUTLIVES, "leader": "Bo"}
    state = with_seats(match_state(match, 0, hosts=True, **changes), {2: AWAY})
    labels = {"rename": "Change name", "sit": "Play in the next match", "claimseat": "Take my seat back"}
    extra = [AllowedOrder(key, msg(label), Sit()) for key, label in labels.items()]
    sit(app, with_you(state, orders=(*state.you.orders, *extra)), match_state(match, 4, **changes))
    click(app, "menu")


SCENES |= {
    "first-name": first_table,
    "characters": partial(lobby, game="sevens", players=3, presses=["seat:0", "changelook"]),
    "characters-12": partial(
        lobby, game="sequence", players=12, names=AWKWARD, presses=["menu", "changelook"]
    ),
    "addresses": partial(lobby, game="sevens", players=3, presses=["addresses"], **CROWD),
    "menu-fullest": fullest_menu,
    "menu-guest": partial(lobby, game="sevens", players=3, seat=1, leads=False, presses=["menu"]),
    "hints-menu": partial(lobby, game="sequence", players=12, presses=["menu", "allowhints"]),
    "own-seat-menu": partial(lobby, game="sevens", players=3, presses=["seat:0"]),
    "lobby-2": partial(lobby, game="sequence", players=2),
    "lobby-8": partial(lobby, game="sevens", players=8),
    "lobby-television-teams": partial(
        lobby, game="sequence", players=12, seat=None, settings=Settings("sequence", {"teams": 3})
    ),
    "lobby-television-1": partial(lobby, game="sevens", players=1, seat=None),
    "lobby-12-note": partial(changed, scene="lobby-12", note="played", seats={2: {**AWAY, "team": None}}),
    "joining": lambda app: sit(app, None),
    "under-way": partial(refused, reason="under_way", text=msg("A match is under way at this table.")),
    "code": partial(refused, reason="code", text=msg("This table asks for a code.")),
    "lobby": partial(lobby, game="sequence", players=6),
    "lobby-dropped": partial(changed, scene="lobby-leader", seats={2: AWAY}, note="played"),
    "lobby-leader": partial(lobby, game="sevens", players=5, succession=OUTLIVES),
    "lobby-closing": partial(closing, scene="lobby-leader"),
    "waiting-room": partial(waiting_room, game="sevens", players=5, succession=ALONE),
    "waiting-room-12": partial(waiting_room, game="sequence", players=12, names=AWKWARD, **CROWD),
    "waiting-room-television": partial(waiting_room, game="sequence", players=6, seat=None),
    "waiting-room-private": partial(
        waiting_room, game="sevens", players=2, address=Endpoint("127.0.0.1", 47700)
    ),
    "waiting-room-late": partial(changed, scene="waiting-room-television", note="late"),
    "stopped": partial(refused, reason="stopped", text=STOPPED.message),
    "closing": partial(closing, scene="sevens"),
    "menu-leader": partial(table, game="sevens", players=4, presses=["menu"], succession=OUTLIVES),
    "lobby-1": partial(lobby, game="sevens", players=1),
    "lobby-5": partial(lobby, game="sequence", players=5, warning=WARNING, seeded=True),
    "lobby-12": partial(lobby, game="sequence", players=12, names=AWKWARD, **CROWD),
    "lobby-guest": partial(
        lobby, game="sevens", players=8, seat=1, leads=False, address=Endpoint("10.0.0.7", 47700)
    ),
    "lobby-private": partial(lobby, game="sevens", players=2, address=Endpoint("127.0.0.1", 47700), code=""),
    "lobby-screen": partial(
        lobby,
        game="sequence",
        players=4,
        seat=None,
        leads=False,
        settings=Settings("sequence", seats=6),
        watchers=(WatcherInfo("Screen", "screen", "window"),),
    ),
    "lobby-television-empty": partial(lobby, game="sevens", players=0, seat=None, host_name="Screen"),
    "lobby-television": choice_made,
    "lobby-television-12": partial(lobby, game="sequence", players=12, seat=None, names=AWKWARD, **CROWD),
    "lobby-guest-leads": partial(lobby, game="sevens", players=4, seat=1, hosts=False, host_name="Table"),
    "lobby-watcher-leads": partial(lobby, game="sevens", players=8, **WATCHER_LEADS),
    "lobby-menu": partial(lobby, game="sevens", players=4, leader="Bo", presses=["menu"]),
    "television-stopped": partial(refused, reason="stopped", text=STOPPED.message, role="screen"),
    "seat-menu": partial(lobby, game="sequence", players=12, presses=["seat:3"], **CROWD),
    "swap-menu": partial(lobby, game="sequence", players=12, names=AWKWARD, presses=["seat:3", "swapseats"]),
    "menu": partial(table, game="sequence", players=4, presses=["menu"], **CROWD),
    "players-menu": partial(
        table, game="sequence", players=4, presses=["menu", "players"], watchers=CROWD["watchers"][8:]
    ),
    "ending": partial(table, game="sevens", players=4, presses=["menu", "endmatch"]),
    "leaving": partial(table, game="sevens", players=4, presses=["menu", "leave"], succession=OUTLIVES),
    "lobby-tradition": partial(house_lobby, game="sevens", players=4, options={"rules": "ristiseiska"}),
    "lobby-house-note": partial(changed, scene="lobby-tradition", note="played"),
    "lobby-television-house": partial(house_lobby, game="sevens", players=8, options=EVERYTHING, seat=None),
    "lobby-uneven": partial(
        house_lobby, game="sequence", players=7, options=ODD_SEQUENCE, seat=1, leads=False
    ),
    "lobby-television-5": partial(
        house_lobby, game="sequence", players=5, options={"to_win": 3, "board": "shuffled"}, seat=None
    ),
    "traditions": partial(house_lobby, game="sevens", players=4, options=SJUAN, presses=["rules"]),
    "single-options": partial(
        house_lobby, game="sevens", players=4, options=SJUAN, presses=["rules", "options", "house:stuck:2"]
    ),
    "single-options-sequence": partial(
        house_lobby, game="sequence", players=5, options={}, presses=["rules"]
    ),
    "rules-in-force": partial(house_lobby, game="sevens", players=2, options=EVERYTHING, presses=["help"]),
}
