"""Any calls into the core, from a position in a real match.

An input is JSON: the match, then calls as [target, name, arguments] or a view for a bot. An argument such as
"$state" stands for an object of that match, "$made" for the last object that a call constructed, and
"$discards" for the last result of that name.
"""

import contextlib
import functools
import importlib
import inspect
import random
from pathlib import Path

import msgspec

import core
from core.bots.levels import choose_move
from core.cards import CARDS
from core.errors import CardnightError
from core.match import TableMatch
from core.native.rng import Rng
from core.registry import GAMES, AnyPublic
from core.sequence.layout import cards_on
from core.sevens.moves import parse_seen
from core.sevens.options import numbered
from core.view import LEVELS, Level, View
from tests.core.model.sequence import TABLES as SEQUENCE_TABLES
from tests.core.model.sevens import SOME_MIXES

CODEC = msgspec.json
TABLES = [("sevens", players, {"rounds": 2, "target": 40}) for players in range(2, 9)] + [
    ("sequence", players, {"teams": teams, "missed_draw": players % 4 == 0})
    for players, teams in SEQUENCE_TABLES
]
TABLES += [
    ("sevens", 2 + number % 7, {"rounds": 2, "target": 40} | mix) for number, mix in enumerate(SOME_MIXES)
]
TABLES += [
    ("sequence", 2, {"to_win": 3}),
    ("sequence", 3, {"board": "shuffled"}),
    ("sequence", 4, {"to_win": 1, "board": "shuffled"}),
    ("sequence", 5, {"uneven": True, "to_win": 3, "board": "shuffled", "missed_draw": True}),
    ("sequence", 7, {"uneven": True, "to_win": 3}),
    ("sequence", 11, {"uneven": True, "missed_draw": True}),
]
# Which argument says how much work to do. A large one is merely slow, so it is cut down.
WORK = {"try_moves": 3, "sample": 2, "play_matches": 4, "play_endings": 1}
MOST_WORK = 20
# What a compiled function may answer to arguments of any type.
REFUSALS = (ValueError, TypeError, OverflowError, AttributeError, LookupError)


class Calls(msgspec.Struct, tag="calls"):
    table: int
    moves: int
    calls: list[tuple[str, str, list[object]]]


class Plays(msgspec.Struct, tag="plays"):
    game: str
    players: list[str]
    options: dict[str, object]
    moves: list[tuple[object, object]]


class Advice(msgspec.Struct, tag="advice"):
    view: View[AnyPublic]
    level: Level
    seed: int
    playouts: int


def compiled():
    """The public classes and functions of every compiled module, by name."""
    package = Path(core.__file__).parent
    names = [
        ".".join(path.relative_to(package.parent).with_suffix("").parts) for path in package.rglob("*.pyx")
    ]
    return {
        name: value
        for module in map(importlib.import_module, sorted(names))
        for name, value in vars(module).items()
        if callable(value) and value.__module__ == module.__name__ and not name.startswith("_")
    }


COMPILED = compiled()


def started(table, moves=()):
    game, players, options = TABLES[table]
    return TableMatch.new(game, ["P"] * players, options, bytes([table]) * 32, moves)


@functools.cache
def whole_match(table):
    match, rng = started(table), random.Random(table)
    while not match.finished:
        if match.between_rounds:
            match.deal()
        called = match.public().may_be_called
        match.play(*((called[0], "talk") if called and rng.random() < 0.03 else rng.choice(match.legal())))
    return match.moves


def position(table, moves):
    table %= len(TABLES)
    return started(table, whole_match(table)[: moves % (len(whole_match(table)) + 1)])


def objects(match):
    seat = match.blocking[0] if match.blocking else 0
    view, state = match.view(seat), match._state
    known = {"$state": state, "$public": view.public, "$rng": Rng(1), "$seat": seat, "$made": None}
    known |= {"$bytes": bytes(range(52)), "$move": next(iter(state.legal(seat)), 0), "$view": view}
    with contextlib.suppress(ValueError):
        known["$seen"] = GAMES[match.game].seen_state(view)
    return known


def resolved(value, known):
    if isinstance(value, list):
        return [resolved(item, known) for item in value]
    return known.get(value, value) if isinstance(value, str) else value


def call(known, target, name, arguments):
    arguments = resolved(arguments, known)
    if (at := WORK.get(name, len(arguments))) < len(arguments) and isinstance(arguments[at], int | float):
        arguments[at] = min(arguments[at], MOST_WORK)
    if target == "core":
        result = COMPILED[name](*arguments)
        if isinstance(COMPILED[name], type):
            known["$made"] = result
    elif not name.startswith("_"):
        member = getattr(known[target], name)
        known[f"${name}"] = member(*arguments) if callable(member) else member


def make_calls(job):
    known = objects(position(job.table, job.moves))
    for target, name, arguments in job.calls[:40]:
        with contextlib.suppress(*REFUSALS):
            call(known, target, name, arguments)
    for value in known.values():
        if type(value) in COMPILED.values():
            with contextlib.suppress(*REFUSALS):
                inspect.getmembers(value)  # reads every property


def make_plays(job):
    match = TableMatch.new(job.game, job.players, job.options, bytes(32))
    for seat, text in job.moves:
        with contextlib.suppress(CardnightError):
            if match.between_rounds:
                match.deal()
            match.play(seat, text)
    for seat in match.waiting:
        match.check(seat, choose_move(match.view(seat), seed=0))
    assert TableMatch.from_record(match.record()).public() == match.public()


def advise(job):
    move = choose_move(job.view, job.level, seed=job.seed, playouts=min(job.playouts, 2 * MOST_WORK))
    assert move in [choice.text for choice in job.view.hand.choices]


def check(data):
    try:
        job = CODEC.decode(data, type=Calls | Plays | Advice)
    except (ValueError, RecursionError):
        return
    with contextlib.suppress(CardnightError):
        {Calls: make_calls, Plays: make_plays, Advice: advise}[type(job)](job)


def sevens_calls(match, hand):
    public = match.public()
    made = [(seat, GAMES["sevens"].parse(text)) for seat, text in public.round_moves]
    table = ("core", "SevensState", [len(match.players), 2, 40])
    return [
        table,
        ("$made", "carry_over", [public.scores, public.round - 1]),
        ("$made", "deal", [0, list(range(52))]),
        table,
        ("$made", "arrange", ["$seat", hand, match._state.tableau, public.scores, public.round - 1]),
        ("$made", "choose", ["$seat", 1, "$rng"]),
        ("core", "SevensSearchPosition", ["$made", public.hand_sizes, made]),
    ]


def house_calls(match, hand):
    public, secrets = match.public(), match.hand(match.turn).secrets
    known = {secret.number: f"{secret.kind} {secret.card}" for secret in secrets}
    made = [(seat, parse_seen(known.get(at, text))) for at, (seat, text) in enumerate(public.round_moves)]
    covered = [secret.card for secret in secrets if secret.kind == "cover"]
    table = ("core", "HouseState", [len(match.players), 2, 40, numbered(match.options)])
    return [
        table,
        (
            "core",
            "fitting_round",
            ["$made", "$seat", [CARDS[card] for card in hand], made, "$public", "$rng"],
        ),
        ("$made", "carry_over", [public.scores, public.round - 1]),
        ("$made", "deal", [0, list(range(52))]),
        table,
        ("$made", "arrange", ["$seat", [CARDS[card] for card in hand], covered, "$public"]),
        ("$made", "counted", [0]),
        ("$made", "choose", ["$seat", 1, "$rng"]),
        ("core", "HouseSearchPosition", ["$made", public.hand_sizes, made]),
    ]


def sequence_calls(match, hand):
    public, discards = match.public(), list(match._state.discards)
    shuffled, uneven = match._state.shuffled, "uneven" in match.options
    rules = [public.options["teams"], True, public.sequences_to_win, shuffled, uneven]
    placed = [GAMES["sequence"].parse(text) for _, text in match.legal() if "@" in text]
    return [
        ("core", "SequenceState", [len(match.players), *rules]),
        ("$made", "deal", [0, list(range(52)) * 2, list(cards_on(public.layout)) if shuffled else None]),
        ("$made", "arrange", ["$seat", hand, discards, "$public"]),
        ("$public", "recent", []),
        ("core", "deal_hidden", ["$made", "$seat", public.hand_sizes, "$recent", "$rng"]),
        ("core", "patterns", []),
        ("$made", "is_dead", [3]),
        ("$made", "choose", ["$seat", 1, "$rng"]),
        (
            "core",
            "SequenceSearchPosition",
            ["$made", public.hand_sizes, [("$seen", move) for move in placed[:2]]],
        ),
    ]


def public_match_calls(match):
    return [
        ("core", "Match", [match.game, len(match.players), match.options]),
        ("$made", "record", []),
        ("$made", "from_view", ["$view"]),
        ("$from_view", "legal_moves", ["$seat"]),
        ("$from_view", "copy", []),
        ("$copy", "play", [match.hand(match.blocking[0]).choices[0].text, "$seat"]),
        ("$copy", "view", ["$seat"]),
    ]


def sound_calls(match):
    """Calls of every entry point, nearly all of which the core accepts, for the fuzzer to spoil."""
    hand = match._state.hand(match.blocking[0])
    own_calls = {"SevensState": sevens_calls, "HouseState": house_calls, "SequenceState": sequence_calls}
    return [
        ("core", "Rng", [5, 1]),
        ("$made", "below", [52]),
        ("$made", "shuffled", ["$bytes"]),
        ("$made", "next_seed", []),
        ("core", "GameState", []),
        ("core", "SearchPosition", []),
        *public_match_calls(match),
        *own_calls[type(match._state).__name__](match, hand),
        ("$made", "candidates", []),
        ("$made", "try_moves", ["$candidates", 1, 0, 2]),
        ("$made", "sample", [1, 0, 2]),
        ("core", "play_matches", ["$state", [seat % 3 for seat in range(len(match.players))], 1, 0, 1, True]),
        ("core", "play_endings", ["$state", 2, 1]),
        ("$state", "hand", [0]),
        ("$state", "legal", ["$seat"]),
        ("$state", "allows", ["$seat", "$move"]),
        ("$state", "make", ["$seat", "$move"]),
        ("$state", "discards", []),
        ("$state", "restock", ["$discards"]),
        ("$seen", "make", ["$seat", "$move"]),
        ("core", "play_endings", ["$seen", 1, 1]),
    ]


def seeds():
    for table, (game, players, options) in enumerate(TABLES):
        moves = whole_match(table)
        yield CODEC.encode(Plays(game, ["P"] * players, options, moves))
        counts = [1, len(moves) // 3, 2 * len(moves) // 3, len(moves) - 2]
        counts += [count for count, (_, text) in enumerate(moves) if text.startswith(("give", "stop"))][-2:]
        if game == "sequence":
            counts += [count for count in range(len(moves)) if not position(table, count).public().pile][-1:]
        for step, count in enumerate(counts):
            match = position(table, count)
            if match.waiting:
                yield CODEC.encode(Calls(table, count, sound_calls(match)))
                for level in (LEVELS[(table + step) % 3], "expert"):
                    yield CODEC.encode(Advice(match.view(match.waiting[-1]), level, step, MOST_WORK))
