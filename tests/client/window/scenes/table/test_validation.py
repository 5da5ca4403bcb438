"""A host can send a State of the right types that makes no sense. The window says so, or draws it."""

import itertools
import random
from functools import partial

import msgspec
import pytest
from msgspec.structs import replace

from client.window.scenes.table.state.validation import is_valid
from core.captions import Captions
from core.errors import SetupError
from core.looks import Look
from core.messages import verbatim
from core.moments import ENDING_AT, CallOut
from core.sevens.options import HOUSE_RULES
from core.view import Secret
from net.protocol.replies import State
from tests.client.window import gallery
from tests.client.window.gallery.moment_scenes import (
    WATCHERS,
    before_last_move,
    called_out,
    round_ended,
    with_match,
)
from tests.client.window.inputs import click
from tests.client.window.reading import text_on
from tests.client.window.staging import (
    advance,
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
from tests.client.window.table_words import HOLDS, NOTES, OUTLIVES

ODD = {
    int: [-1, 0, 3, 12, 100, 2**62],
    float: [-1.0, float("nan"), float("inf"), 1e300],
    str: ["", "**", "JS", "\x00", "9" * 100, "²" * 100, "x" * 5000, "results", "lobby"],
}


def spoiled(value, dice):
    """The same tree, with one leaf or one length changed."""
    if isinstance(value, dict) and value:
        weights = [1 + len(str(part)) ** 0.5 for part in value.values()]
        (name,) = dice.choices(list(value), weights)
        return {**value, name: spoiled(value[name], dice)}
    if isinstance(value, list | tuple) and value:
        at = dice.randrange(len(value))
        changed = [*value[:at], spoiled(value[at], dice), *value[at + 1 :]]
        return dice.choice([changed, changed, changed, [], value[:-1], [*value, value[at]], [*value] * 9])
    if isinstance(value, bool):
        return not value
    return dice.choice([*ODD.get(type(value), ODD[int]), None])


def house_state(options, condition):
    match = find("sevens", 4, condition, options)
    return match_state(match, match.turn or 0)


HOUSE_STATES = {
    "giving": partial(house_state, gallery.EVERYTHING, gallery.offers("give", 30)),
    "stranded": partial(house_state, gallery.LIMIT, gallery.has_stranded),
    "covered": partial(house_state, gallery.COVER, gallery.round_over),
}


def states():
    sequence, sevens = gallery.midgame("sequence", 12), gallery.midgame("sevens", 3)
    between = advance(new_match("sevens", 3), lambda match: match.between_rounds)
    clocks = {"turn_left": 9.0, "away_left": 3.0}
    return {
        "lobby": lobby_state("sequence", 5),
        "sequence": match_state(sequence, sequence.turn, leads=True, **clocks),
        "sevens": with_movers(match_state(sevens, sevens.turn, **clocks), "clock"),
        "between rounds": match_state(between, 0),
        "talk": with_you(match_state(sequence, None, hold=HOLDS["talk"]), notes=(NOTES["late"],)),
        "gathering": match_state(sevens, 0, leads=True, hold=HOLDS["gathering"], succession=OUTLIVES),
        "taken back": taken_back(sequence, 3, sequence.turn),
        "results": match_state(finished(new_match("sequence", 4)), 0),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "lobby",
        "sequence",
        "sevens",
        "between rounds",
        "talk",
        "gathering",
        "taken back",
        "results",
        *HOUSE_STATES,
    ],
)
def test_no_well_typed_state_crashes_the_window(app, name):
    sound = HOUSE_STATES[name]() if name in HOUSE_STATES else states()[name]
    dice, verdicts = random.Random(name), []
    while len(verdicts) < 150:
        try:
            state = msgspec.convert(spoiled(msgspec.to_builtins(sound), dice), State)
        except msgspec.ValidationError:
            continue
        if not verdicts or verdicts[-1]:
            guest = sit(app, sound)
        guest.publish(state=state)
        for seconds in (0, 0.5):
            app.clock.now += seconds
            app.step()
        verdicts.append(guest.goodbye is not None)
    assert set(verdicts) == {True, False}


def test_nonsense_gives_a_message_and_leaves_the_table(app):
    state = match_state(new_match("sevens", 3), 0)
    guest = sit(app, replace(state, room=replace(state.room, seats=state.room.seats[:2])))
    assert "makes no sense" in text_on(app)
    assert guest.goodbye == "close"
    click(app, "leave")
    assert app.status == 1


@pytest.mark.parametrize(
    ("game", "space", "valid"), [("sequence", 99, True), ("sequence", 100, False), ("sevens", 0, False)]
)
def test_a_move_must_lie_on_the_board_of_its_own_game(game, space, valid):
    match = new_match(game, 2)
    state = match_state(match, match.turn)
    hand = replace(state.you.hand, choices=(replace(state.you.hand.choices[0], space=space),))
    assert is_valid(replace(state, you=replace(state.you, hand=hand))) == valid


@pytest.mark.parametrize(
    "spoilt", [{}, {"seat": 3}, {"card": "XX"}, {"space": 100}, {"taker": 3}, {"laid": ("XX",)}]
)
def test_earlier_moves_and_those_taken_back_must_fit_the_table_too(spoilt):
    state = taken_back(gallery.midgame("sequence", 3), 2)
    match = state.room.match
    events = (replace(match.events[0], **spoilt),)
    for changes in ({"earlier": events}, {"taken_back": replace(match.taken_back, events=events)}):
        assert is_valid(replace(state, room=replace(state.room, match=replace(match, **changes)))) != bool(
            spoilt
        )


def test_every_mix_of_house_rules_is_valid_from_the_deal_to_the_end():
    mixes = itertools.product(("7C", "any", "all"), *(option.values for option in HOUSE_RULES[1:]))
    played = 0
    for number, values in enumerate(mixes):
        options = {option.key: value for option, value in zip(HOUSE_RULES, values, strict=True)}
        try:
            match = new_match("sevens", 2 + number % 7, {**options, "rounds": 1}, seed=number)
        except SetupError:
            continue
        for moves in (0, 20 + number % 25, 10_000):
            advance(match, lambda match, moves=moves: match.finished or len(match.moves) >= moves, "random")
            assert is_valid(match_state(match, match.turn or 0)), options
        played += 1
    assert played == 3 * 2 * 2 * 2 * (4 * 4 - 2)


@pytest.mark.parametrize(
    ("game", "nonsense"),
    [
        *(("sevens", {name: (1, 1)}) for name in ("passes", "passes_left", "covered", "places")),
        *(("sevens", {name: (1, 1, -1)}) for name in ("passes", "passes_left", "covered", "places")),
        *(("sevens", {name: (3,)}) for name in ("put_out", "round_winners")),
        ("sevens", {"stranded": ("??",)}),
        ("sevens", {"stranded": ("2C",) * 53}),
        ("sevens", {"taker": 3}),
        ("sevens", {"pot": -1}),
        ("sevens", {"counted": (("2C",),)}),
        ("sevens", {"counted": ((), (), ("XX",))}),
        ("sequence", {"locked": (100,)}),
        ("sequence", {"sequences_to_win": 4}),
    ],
)
def test_the_fields_of_house_rules_must_fit_the_table(game, nonsense):
    state = match_state(new_match(game, 3), 0)
    assert is_valid(state)
    assert not is_valid(with_match(state, public=replace(state.room.match.public, **nonsense)))


def test_so_must_captions_and_secrets():
    state = match_state(new_match("sevens", 3), 0)
    assert not is_valid(with_match(state, captions=Captions(seats=(None,))))
    for card, taker, valid in (("2C", 2, True), ("??", 2, False), ("2C", 3, False)):
        hand = replace(state.you.hand, secrets=(Secret(0, 0, "give", card, taker),))
        assert is_valid(with_you(state, hand=hand)) == valid


def test_there_is_a_mover_for_each_recent_move_or_for_none():
    state = match_state(gallery.midgame("sevens", 3))
    assert is_valid(with_movers(state, "clock"))
    assert not is_valid(with_movers(state, *["clock"] * 99))
    longer = replace(state.room.match, earlier=state.room.match.events[:2])
    assert is_valid(with_movers(replace(state, room=replace(state.room, match=longer)), "clock"))


@pytest.mark.parametrize(
    ("count", "fields", "valid"),
    [
        (3, {}, True),
        (9, {}, False),
        (1, {"seat": 3}, False),
        (1, {"seat": -1}, False),
        (1, {"team": 3}, False),
    ],
)
def test_call_outs_must_fit_the_table(count, fields, valid):
    call_out = replace(CallOut("jack", 1, 2, verbatim("Jack!"), team=2), **fields)
    assert is_valid(with_match(match_state(new_match("sequence", 3)), call_outs=(call_out,) * count)) == valid


def test_so_must_the_hands_that_were_left_and_the_podium():
    state = match_state(finished(new_match("sevens", 3, {"rounds": 1})))
    reveal, finale = state.room.match.reveal, state.room.match.finale
    assert is_valid(state)
    assert not is_valid(with_match(state, reveal=replace(reveal, hands=reveal.hands[:2])))
    assert not is_valid(
        with_match(state, finale=replace(finale, podium=(replace(finale.podium[0], seats=(3,)),)))
    )


@pytest.mark.parametrize("seat", [0, None])
def test_a_look_from_a_later_release_is_drawn_plain(app, seat):
    odd = Look("dragon", "")
    state = match_state(new_match("sevens", 2), seat, watchers=(replace(WATCHERS[0], look=odd),))
    guest = sit(app, with_seats(state, {0: {"look": odd}, 1: {"look": odd}}))
    assert ("Ada" in text_on(app), guest.goodbye) == (True, None)


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(
    "make",
    [partial(called_out, "block"), partial(round_ended, 3), lambda: finished(new_match("sequence", 4))],
)
def test_nor_does_nonsense_in_the_moments_of_a_move_that_arrives_crash_it(app, make, seat):
    match, dice, verdicts = make(), random.Random(0), []
    earlier = match_state(before_last_move(match), seat)
    tree = msgspec.to_builtins(match_state(match, seat))
    sent = tree["room"]["match"]
    moments = {name: sent[name] for name in ("call_outs", "reveal", "finale") if name in sent}
    while len(verdicts) < 60:
        sent |= spoiled(moments, dice)
        try:
            state = msgspec.convert(tree, State)
        except msgspec.ValidationError:
            continue
        guest = sit(app, earlier, settle=False)
        guest.publish(state=state)
        for seconds in (0, 0.6, 1, ENDING_AT, 10):
            app.clock.now += seconds
            app.step()
        verdicts.append(guest.goodbye is not None)
    assert set(verdicts) == {True, False}
