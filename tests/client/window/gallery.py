"""Every scene of the window, staged with the fewest and the most players."""

import dataclasses
import os
from functools import partial

import pygame
from msgspec.structs import replace

from client.window.scenes.home import Home
from client.window.scenes.replay import Replay
from client.window.scenes.replay_list import ReplayList
from client.window.scenes.table_search import TableSearch
from core.match import Match
from core.messages import msg
from core.record import write_record
from core.registry import GAMES
from core.storage.files import home as home_folder
from net.guest import Outcome
from net.guest.profile import Profile
from net.protocol.fields import Endpoint
from net.protocol.replies import Notice, Refused
from net.protocol.room import Settings, WatcherInfo
from net.transport.discovery import Listing
from tests.client.window.inputs import click, point, post, presses_for, until
from tests.client.window.staging import (
    AWKWARD,
    NAMES,
    StagedFinder,
    advance,
    after,
    find,
    finished,
    lobby_state,
    match_state,
    new_match,
    sit,
    taken_back,
    with_movers,
    with_seats,
    with_you,
)
from tests.client.window.table_words import ALONE, HOLDS, NOTES, OUTLIVES, STOPPED
from tests.net.storage.test_saves import played, store


def listing(index, name, **changes):
    facts = {"game": "sequence", "seated": 3, "seats": 12, "wants_code": False, "phase": "lobby", **changes}
    return Listing(table=f"table{index}", name=name, address=f"192.168.1.{20 + index}", port=47700, **facts)


TABLES = [
    listing(0, "Carmen"),
    listing(1, "Dev", game="sevens", seated=8, seats=8, wants_code=True, phase="playing"),
    *(listing(2 + index, name) for index, name in enumerate(AWKWARD[:5])),
]
LIVE = dataclasses.replace(TABLES[1], table="table-live")


def home(app, tables=(), presses=(), saved=False):
    if saved:
        store(played(3, "sequence"), "solo", day=6)
        store(played(90, players=NAMES[:4]), "family", day=5)
        store(played(90, players=NAMES[:8]), "awkward", day=4, names=AWKWARD)
        store(played(40, "sequence", NAMES[:3]), "live", day=3)
        for day in range(3):
            store(played(60, "sequence", NAMES), f"twelve{day}", day=day)
    app.show(Home(app, Profile(name="Ada"), lambda: StagedFinder(*tables)))
    app.clock.now += 10
    app.step()
    click(app, *presses)


def search(app):
    app.show(TableSearch(app, Profile(role="screen"), lambda: StagedFinder(*TABLES[:2])))


def lobby(app, game, players, presses=(), **changes):
    sit(app, lobby_state(game, players, **changes))
    click(app, *presses)


def midgame(game, players, options=None):
    match = new_match(game, players, options)
    if game == "sevens":
        return advance(
            match, lambda match: match.public().round == 2 and sum(map(len, match.public().rows)) > 21
        )
    if players == 12:
        return find(game, players, lambda match: any(match.public().sequences) and len(match.moves) > 50)
    return after(match, 30)


def television(app, game, players, options=None, *, dropped=False, **changes):
    state = match_state(midgame(game, players, options), **changes)
    if dropped:
        seats, turn = list(state.room.seats), state.room.match.public.turn
        seats[turn] = replace(seats[turn], connected=False)
        seats[turn - 1] = replace(seats[turn - 1], connected=False, stand_in=True)
        state = replace(state, room=replace(state.room, seats=tuple(seats), away_left=27.0))
    sit(app, state, role="screen")


def table(app, game, players, presses=(), *, pick=False, match=None, **changes):
    match = match or midgame(game, players)
    seat = match.waiting[0]
    guest = sit(app, match_state(match, seat, leads=True, hints=True, **changes))
    if pick:
        click(app, presses_for(match.hand(seat), match.hand(seat).choices[0], game)[0])
    click(app, *presses)
    return guest


def in_motion(app, game, seconds):
    match = (
        midgame(game, 4) if game == "sevens" else find(game, 4, lambda match: any(match.public().sequences))
    )
    guest = sit(app, match_state(Match.from_record(match.record(), len(match.moves) - 1)), role="screen")
    guest.publish(state=match_state(match))
    app.step()
    app.clock.now += seconds


def going_back(app, game, players, seconds, *, with_hand=False, **changes):
    match = midgame(game, players)
    seat = match.public().recent[-3].seat if with_hand else None
    guest = sit(app, match_state(match, seat, **changes))
    guest.publish(state=taken_back(match, 3, seat, **changes))
    app.step()
    app.clock.now += seconds


def asking(app, game, players, note):
    state = match_state(midgame(game, players), 0 if note == "asked" else 1, hold=HOLDS["take_back"])
    sit(app, with_you(state, notes=(NOTES[note],)))


def choice_made(app):
    guest = sit(app, lobby_state("sequence", 4, seat=None))
    guest.publish(state=lobby_state("sequence", 5, seat=None, settings=Settings("sequence", turn_time=30)))


def jacks(app):
    def awkward_hand(match):
        cards = match.hand(match.turn).cards if match.turn is not None else ()
        return any(held.dead for held in cards) and any(held.card in ("JS", "JH") for held in cards)

    match = find("sequence", 2, awkward_hand, level="random")
    table(app, "sequence", 2, match=match)
    cards = [held.card for held in match.hand(match.turn).cards]
    point(app, f"card:{next(index for index, card in enumerate(cards) if card in ('JS', 'JH'))}")


def owed_draw(app):
    match = after(new_match("sequence", 4, {"missed_draw": True}), 21)
    advance(match, lambda match: match.public().owed_draws)
    sit(app, match_state(match, match.public().owed_draws[0]))


def penalty(app):
    match = after(new_match("sequence", 6), 20)
    match.play(0, "talk")
    table(app, "sequence", 6, pick=True, match=match)


def must_pass(app):
    match = advance(
        new_match("sevens", 8), lambda match: match.legal()[0][1] == "pass" and len(match.moves) > 8
    )
    table(app, "sevens", 8, match=match)


def curtain(app, game, players):
    match = midgame(game, players)
    sit(app, match_state(match, match.turn), match_state(match, (match.turn - 1) % players, take_back=7))


def between_rounds(app, players, seat, rounds, **changes):
    match = new_match("sevens", players, {"rounds": 20})
    advance(match, lambda match: match.between_rounds and match.public().round == rounds)
    sit(app, match_state(match, seat, leads=True, **changes))


def results(app, game, players, *, seconds=10, seat=0, **changes):
    sit(
        app, match_state(finished(new_match(game, players)), seat, **{"leads": True, **changes}), settle=False
    )
    app.clock.now += seconds


def reconnecting(app, **changes):
    table(app, "sequence", 2).publish(status="lost", **changes)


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


def waiting_room(app, game, players, seat=0, **changes):
    state = match_state(midgame(game, players), seat, leads=seat == 0, hold=HOLDS["gathering"], **changes)
    sit(app, with_seats(state, {1: AWAY, 4: LEFT, 6: AWAY}))


def news(app):
    guest = table(app, "sevens", 4)
    guest.publish(pending="7S")
    guest.inbox = [
        Notice(msg("{name} found no table talk.", name="Carmen")),
        Notice(msg("It is not your turn.")),
    ]


def refused(app, reason, text, role="player"):
    guest = sit(app, None, role=role)
    guest.publish(status="ended", refusal=Refused("", reason, text))


def replay(app, game, players, position):
    scene = Replay(
        app, finished(new_match(game, players, {"rounds": 1} if game == "sevens" else {})).record(), back=None
    )
    app.show(scene)
    scene.go_to(position)
    until(app, lambda: len(scene.chart.known) > scene.length)


def replay_list(app):
    paths = [home_folder() / f"{number}.json" for number in range(9)]
    for path, (game, players) in zip(
        paths, [("sevens", 4), ("sequence", 12), ("sequence", 2)] * 3, strict=True
    ):
        write_record(new_match(game, players).record(), path)
        os.utime(path, (1_790_000_000, 1_790_000_000))
    paths[3].write_text("{")
    app.show(ReplayList(app, paths, back=None))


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

SCENES = {
    "home": partial(home, tables=TABLES[:2]),
    "home-empty": home,
    "home-crowded": partial(home, tables=TABLES, saved=True),
    "unfinished-matches": partial(home, tables=[LIVE], saved=True, presses=["saves"]),
    "deleting": partial(home, saved=True, presses=["saves", "delete:family"]),
    "name": partial(home, presses=["name"]),
    "settings": partial(home, presses=["settings"]),
    "how-to-play": partial(home, presses=["help", "page+"]),
    "search": search,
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
    "note": partial(changed, scene="sequence", note="played", movers=("stand_in", "player", "clock")),
    "note-12": partial(changed, scene="sequence-12", note="claim", seats={3: LEFT}),
    "note-too-long": partial(changed, scene="results-sequence-12", note="late"),
    "note-code": partial(changed, scene="television-sevens-2", note="code"),
    "note-television": partial(changed, scene="television", note="late"),
    "note-television-12": partial(changed, scene="television-sequence-12", note="late"),
    "note-choices": lambda app: pressed(app, "note-television", "note:menu"),
    "marks-television": partial(changed, scene="television-sequence-2", movers=("clock", "stand_in")),
    "absent": partial(table, game="sequence", players=4, hold=HOLDS["absent"]),
    "absent-note": partial(changed, scene="absent", note="claim", seats={1: AWAY}),
    "may-have-closed": partial(reconnecting, long_lost=True),
    "stopped": partial(refused, reason="stopped", text=STOPPED.message),
    "closing": partial(closing, scene="sevens"),
    "menu-leader": partial(table, game="sevens", players=4, presses=["menu"], succession=OUTLIVES),
    "results-note": partial(changed, scene="results-waiting", note="played", seats={1: LEFT}),
    "results-waiting": partial(results, game="sevens", players=4, watchers=CROWD["watchers"][8:]),
    "results-lost-moves": partial(
        changed,
        scene="results-sequence-12",
        note="played",
        outcome=Outcome("match", None, True, lost_moves=26),
    ),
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
    "sequence-watcher-leads": partial(table, game="sequence", players=12, **WATCHER_LEADS),
    "television-watcher-leads": partial(television, game="sequence", players=12, **WATCHER_LEADS),
    "results-watcher-leads": partial(results, game="sevens", players=8, leads=False, **WATCHER_LEADS),
    "television-paused": partial(television, game="sequence", players=12, leads=True, hold=HOLDS["paused"]),
    "television-absent": partial(television, game="sevens", players=8, leads=True, hold=HOLDS["absent"]),
    "television-asked": partial(television, game="sevens", players=4, hold=HOLDS["take_back"]),
    "television-stopped": partial(refused, reason="stopped", text=STOPPED.message, role="screen"),
    "take-back-offered": partial(table, game="sevens", players=4, take_back=7),
    "take-back-asked": partial(asking, game="sevens", players=2, note="asked"),
    "take-back-question": partial(asking, game="sequence", players=12, note="allow"),
    "chips-going-back": partial(going_back, game="sequence", players=4, seconds=0.35, with_hand=True),
    "television-cards-going-back": partial(going_back, game="sevens", players=4, seconds=0.3),
    "taken-back": partial(going_back, game="sevens", players=4, seconds=5, with_hand=True),
    "television-taken-back": partial(
        going_back, game="sequence", players=12, seconds=5, names=AWKWARD[3:] + NAMES
    ),
    "seat-menu": partial(lobby, game="sequence", players=12, presses=["seat:3"], **CROWD),
    "swap-menu": partial(lobby, game="sequence", players=12, names=AWKWARD, presses=["seat:3", "swapseats"]),
    "television": partial(television, game="sequence", players=6),
    "television-sequence-2": partial(television, game="sequence", players=2),
    "television-sequence-12": partial(television, game="sequence", players=12, turn_left=40.0),
    "television-awkward": partial(
        television,
        game="sequence",
        players=12,
        names=AWKWARD,
        dropped=True,
        turn_left=40.0,
        warning=WARNING,
        **CROWD,
    ),
    "television-three-teams": partial(television, game="sequence", players=9),
    "television-sevens-2": partial(television, game="sevens", players=2),
    "television-sevens-8": partial(television, game="sevens", players=8, names=AWKWARD, dropped=True),
    "sequence": partial(table, game="sequence", players=4, pick=True),
    "sequence-2": jacks,
    "sequence-12": partial(table, game="sequence", players=12, turn_left=14.0),
    "sequence-draw": owed_draw,
    "sequence-penalty": penalty,
    "sevens": partial(table, game="sevens", players=4, pick=True),
    "sevens-2": lambda app: table(app, "sevens", 2, match=new_match("sevens", 2)),
    "sevens-8": must_pass,
    "card-in-flight": partial(in_motion, game="sevens", seconds=0.08),
    "chip-dropping": partial(in_motion, game="sequence", seconds=0.45),
    "sequence-lighting-up": partial(in_motion, game="sequence", seconds=1.0),
    "curtain": partial(curtain, game="sequence", players=4),
    "curtain-sevens": partial(curtain, game="sevens", players=8),
    "round-2": partial(between_rounds, players=2, seat=0, rounds=1),
    "round-8": partial(between_rounds, players=8, seat=1, rounds=14, names=AWKWARD),
    "round-television": partial(between_rounds, players=5, seat=None, rounds=3),
    "menu": partial(table, game="sequence", players=4, presses=["menu"], **CROWD),
    "players-menu": partial(
        table, game="sequence", players=4, presses=["menu", "players"], watchers=CROWD["watchers"][8:]
    ),
    "ending": partial(table, game="sevens", players=4, presses=["menu", "endmatch"]),
    "leaving": partial(table, game="sevens", players=4, presses=["menu", "leave"], succession=OUTLIVES),
    "paused": partial(table, game="sevens", players=4, hold=HOLDS["paused"]),
    "table-talk": partial(table, game="sequence", players=4, hold=HOLDS["talk"]),
    "stranded": partial(table, game="sequence", players=4, hold=HOLDS["stranded"]),
    "reconnecting": reconnecting,
    "news": news,
    "results": partial(results, game="sevens", players=4, seconds=2.2),
    "results-sevens-8": partial(results, game="sevens", players=8, names=AWKWARD, leads=False),
    "results-television": partial(results, game="sequence", players=3, seat=None),
    "results-sequence-2": partial(results, game="sequence", players=2),
    "results-sequence-12": partial(results, game="sequence", players=12),
    "finished-matches": replay_list,
    "replay": partial(replay, game="sequence", players=2, position=30),
    "replay-sequence-12": partial(replay, game="sequence", players=12, position=30),
    "replay-sevens-6": partial(replay, game="sevens", players=6, position=1),
    "replay-sevens-2": partial(replay, game="sevens", players=2, position=0),
    "replay-sevens-8": partial(replay, game="sevens", players=8, position=3),
}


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


def house_lobby(app, game, players, options, presses=(), **changes):
    lobby(app, game, players, presses, settings=Settings(game, GAMES[game].given_options(options)), **changes)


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


def arriving(app, players, options, condition, seconds):
    """The television, a moment after the move that led to such a position."""
    match = find("sevens", players, condition, options)
    guest = sit(app, match_state(Match.from_record(match.record(), len(match.moves) - 1)), role="screen")
    guest.publish(state=match_state(match))
    app.step()
    app.clock.now += seconds


def house_results(app, game, players, options, **changes):
    sit(app, match_state(finished(new_match(game, players, options)), 0, leads=True, **changes))


def won_short(app):
    """Three were needed, and play ran out."""
    matches = (finished(new_match("sequence", 11, ODD_SEQUENCE, seed=seed)) for seed in range(200))
    match = next(one for one in matches if GAMES["sequence"].captions(one.public(), one.players))
    sit(app, match_state(match), role="screen")


def locked_sequences(app):
    match = find("sequence", 5, lambda match: len(match.public().sequences[0]) == 2, ODD_SEQUENCE)
    table(app, "sequence", 5, match=match)


def house_replay(app, players, options, condition):
    match = find("sevens", players, condition, {**options, "rounds": 1})
    scene = Replay(app, match.record(), back=None)
    app.show(scene)
    scene.go_to(scene.length)
    until(app, lambda: len(scene.chart.known) > scene.length)


SCENES |= {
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
    "giving": partial(house, players=4, options=SJUAN, condition=offers("give", 14), presses=["card:1"]),
    "giving-8": partial(house, players=8, options=SJUAN, condition=offers("give", 14), names=LONG),
    "given-2": partial(house, players=2, options=EVERYTHING, condition=just("give"), seat=taker),
    "television-giving": partial(
        house, players=8, options=SJUAN, condition=offers("give", 70), seat=None, names=LONG
    ),
    "television-gift-in-flight": partial(
        arriving, players=4, options=SJUAN, condition=just("give", 14), seconds=0.15
    ),
    "playing-again": partial(house, players=4, options=EVERYTHING, condition=offers("stop")),
    "covering": partial(house, players=3, options=COVER, condition=offers("cover", 40), presses=["card:0"]),
    "passing-by-choice": partial(
        house, players=8, options=LIMIT, condition=may_pass_or_play, presses=["pass"]
    ),
    "stranded-cards": partial(house, players=5, options=LIMIT, condition=has_stranded),
    "stranded-8": partial(house, players=8, options=LIMIT, condition=has_stranded, names=LONG),
    "stranded-note": partial(changed, scene="stranded-8", note="claim"),
    "television-stranded": partial(house, players=5, options=LIMIT, condition=has_stranded, seat=None),
    "television-pot": partial(
        house, players=8, options=POT, condition=lambda match: len(match.moves) > 150, seat=None
    ),
    "round-pot": partial(house, players=4, options=POT, condition=round_over),
    "round-covered-8": partial(house, players=8, options=COVER, condition=round_over, names=LONG),
    "round-covered-2": partial(house, players=2, options=COVER, condition=round_over),
    "results-pot": partial(house_results, game="sevens", players=8, options=POT, names=LONG),
    "results-places": partial(house_results, game="sevens", players=4, options=LIMIT),
    "results-television-won-short": won_short,
    "sequence-shuffled": locked_sequences,
    "replay-gift": partial(house_replay, players=8, options=SJUAN, condition=just("give", 30)),
    "replay-covered": partial(house_replay, players=3, options=COVER, condition=just("cover", 40)),
    "replay-stranded": partial(house_replay, players=6, options=LIMIT, condition=has_stranded),
}


def stage(app, name):
    SCENES[name](app)
    app.step()
    app.draw()
