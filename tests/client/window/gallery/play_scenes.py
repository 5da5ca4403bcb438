"""A match under way."""

from functools import partial

from msgspec.structs import replace

from core.match import TableMatch
from core.messages import msg
from net.protocol.replies import Notice
from tests.client.window.gallery.common import (
    AWAY,
    COVER,
    CROWD,
    EVERYTHING,
    LEFT,
    LIMIT,
    LONG,
    ODD_SEQUENCE,
    POT,
    SCENES,
    SJUAN,
    WARNING,
    WATCHER_LEADS,
    changed,
    has_stranded,
    house,
    just,
    may_pass_or_play,
    midgame,
    offers,
    pressed,
    table,
    taker,
)
from tests.client.window.inputs import click, point, presses_for
from tests.client.window.staging import (
    AWKWARD,
    NAMES,
    advance,
    after,
    find,
    match_state,
    new_match,
    sit,
    taken_back,
    with_you,
)
from tests.client.window.table_words import HOLDS, NOTES


def television(app, game, players, options=None, *, dropped=False, **changes):
    state = match_state(midgame(game, players, options), **changes)
    if dropped:
        seats, turn = list(state.room.seats), state.room.match.public.turn
        seats[turn] = replace(seats[turn], connected=False)
        seats[turn - 1] = replace(seats[turn - 1], connected=False, stand_in=True)
        state = replace(state, room=replace(state.room, seats=tuple(seats), away_left=27.0))
    sit(app, state, role="screen")


def in_motion(app, game, seconds):
    match = (
        midgame(game, 4) if game == "sevens" else find(game, 4, lambda match: any(match.public().sequences))
    )
    guest = sit(app, match_state(TableMatch.from_record(match.record(), len(match.moves) - 1)), role="screen")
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


def reconnecting(app, **changes):
    table(app, "sequence", 2).publish(status="lost", **changes)


def unanswered(app):
    match = midgame("sequence", 4)
    guest = table(app, "sequence", 4, match=match)
    hand = match.hand(match.turn)
    click(app, *presses_for(hand, hand.choices[0], "sequence"))
    guest.publish(pending=guest.played[0])
    app.step()
    app.clock.now += 10


def news(app):
    guest = table(app, "sevens", 4)
    guest.publish(pending="7S")
    guest.inbox = [
        Notice(msg("{name} found no table talk.", name="Carmen")),
        Notice(msg("It is not your turn.")),
    ]


def arriving(app, players, options, condition, seconds):
    """The television, a moment after the move that led to such a position."""
    match = find("sevens", players, condition, options)
    guest = sit(app, match_state(TableMatch.from_record(match.record(), len(match.moves) - 1)), role="screen")
    guest.publish(state=match_state(match))
    app.step()
    app.clock.now += seconds


def locked_sequences(app):
    match = find("sequence", 5, lambda match: len(match.public().sequences[0]) == 2, ODD_SEQUENCE)
    table(app, "sequence", 5, match=match)


SCENES |= {
    "note": partial(changed, scene="sequence", note="played", movers=("stand_in", "player", "clock")),
    "note-12": partial(changed, scene="sequence-12", note="claim", seats={3: LEFT}),
    "note-too-long": partial(changed, scene="sequence-watcher-leads", note="late"),
    "note-code": partial(changed, scene="television-sevens-2", note="code"),
    "note-television": partial(changed, scene="television", note="late"),
    "note-television-12": partial(changed, scene="television-sequence-12", note="late"),
    "note-choices": lambda app: pressed(app, "note-television", "note:menu"),
    "marks-television": partial(changed, scene="television-sequence-2", movers=("clock", "stand_in")),
    "absent": partial(table, game="sequence", players=4, hold=HOLDS["absent"]),
    "absent-note": partial(changed, scene="absent", note="claim", seats={1: AWAY}),
    "may-have-closed": partial(reconnecting, long_lost=True),
    "sequence-watcher-leads": partial(table, game="sequence", players=12, **WATCHER_LEADS),
    "television-watcher-leads": partial(television, game="sequence", players=12, **WATCHER_LEADS),
    "television-paused": partial(television, game="sequence", players=12, leads=True, hold=HOLDS["paused"]),
    "television-absent": partial(television, game="sevens", players=8, leads=True, hold=HOLDS["absent"]),
    "television-asked": partial(television, game="sevens", players=4, hold=HOLDS["take_back"]),
    "take-back-offered": partial(table, game="sevens", players=4, take_back=7),
    "take-back-asked": partial(asking, game="sevens", players=2, note="asked"),
    "take-back-question": partial(asking, game="sequence", players=12, note="allow"),
    "chips-going-back": partial(going_back, game="sequence", players=4, seconds=0.35, with_hand=True),
    "television-cards-going-back": partial(going_back, game="sevens", players=4, seconds=0.3),
    "taken-back": partial(going_back, game="sevens", players=4, seconds=5, with_hand=True),
    "television-taken-back": partial(
        going_back, game="sequence", players=12, seconds=5, names=AWKWARD[3:] + NAMES
    ),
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
    "paused": partial(table, game="sevens", players=4, hold=HOLDS["paused"]),
    "table-talk": partial(table, game="sequence", players=4, hold=HOLDS["talk"]),
    "stranded": partial(table, game="sequence", players=4, hold=HOLDS["stranded"]),
    "reconnecting": reconnecting,
    "unanswered": unanswered,
    "news": news,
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
    "sequence-shuffled": locked_sequences,
}
