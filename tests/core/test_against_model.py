"""The core and the plain model agree after every move of seeded games."""

import functools
import json
import random
from collections import Counter

import pytest

from core.bots.levels import choose_move
from core.record import parse_record
from tests.core.games import load
from tests.core.model import normal
from tests.core.model.sequence import CARD_AT, CORNERS, TABLES, Sequence
from tests.core.model.sevens import Sevens
from tests.core.model.styles import STYLES, builder, careless

SEEDS = range(3)


def anything(game):
    return game.rng.choice(game.legal())


def in_step(game, style, observe):
    """Plays the model to its end, then yields the core beside what `observe` saw at each position."""
    seen, moves = [observe(game)], []
    while not game.finished:
        moves.append(style(game))
        game.play(*moves[-1])
        seen.append(observe(game))
    match = load(game.document(), upto=0)
    for move, expected in zip(moves, seen, strict=False):
        yield match, expected
        match.play(*move)
        if match.between_rounds:
            match.deal()
    yield match, seen[-1]
    assert match.record().rounds == parse_record(json.dumps(game.document())).rounds
    assert load(game.document()).public() == match.public()


def model_position(game):
    position = {
        "legal": sorted(game.legal()),
        "finished": game.finished,
        "winners": game.winners,
        "turn": None if game.finished else game.turn,
        "hands": [sorted(hand) for hand in game.hands],
    }
    if isinstance(game, Sevens):
        return position | {"scores": list(game.scores), "table": sorted(game.table)}
    position["chips"] = "".join("*" if s in CORNERS else str(game.chips.get(s, ".")) for s in CARD_AT)
    position["chips_left"] = [game.chips_left(team) for team in range(game.teams)]
    position["may_be_called"] = game.may_be_called()
    if not game.finished:
        position["locked"] = [[10 * row + column for row, column in line] for line in game.locked]
        position["cards"] = (len(game.pile), sorted(game.discards))
        position["owed"] = (sorted(game.owed_draws), list(game.owed_discards))
    return position


def core_position(match):
    public = match.public()
    position = {
        "legal": sorted(match.legal()),
        "finished": match.finished,
        "winners": list(match.winners),
        "turn": match.turn,
        "hands": [sorted(held.card for held in match.hand(s).cards) for s in range(len(match.players))],
    }
    if match.game == "sevens":
        table = sorted(card for row in public.rows for card in row)
        return position | {"scores": list(public.scores), "table": table}
    position["chips"] = public.chips
    position["chips_left"] = list(public.chips_left)
    position["may_be_called"] = list(public.may_be_called)
    if not match.finished:
        position["locked"] = [sorted(lines[0]) if lines else [] for lines in public.sequences]
        position["cards"] = (public.pile, sorted(public.discards))
        position["owed"] = (sorted(public.owed_draws), sorted(public.owed_discards))
    return position


def compare(game, style):
    for match, expected in in_step(game, style, model_position):
        assert core_position(match) == expected, f"after {len(match.moves)} moves"


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("options", [{"rounds": 3}, {"target": 60}, {"rounds": 4, "target": 40}], ids=str)
def test_sevens(players, options):
    for seed in SEEDS:
        compare(Sevens(players, random.Random(f"{players} {options} {seed}"), **options), anything)


@functools.cache
def compare_sequence(players, teams, missed_draw):
    seen = Counter()
    for style in STYLES:
        for seed in SEEDS:
            rng = random.Random(f"{players} {teams} {missed_draw} {style.__name__} {seed}")
            game = Sequence(players, teams, rng, missed_draw)
            compare(game, style)
            seen += game.seen
    return seen


@pytest.mark.parametrize(
    ("players", "teams"),
    [pytest.param(*table, marks=() if table[0] == 4 else pytest.mark.slow) for table in TABLES],
)
@pytest.mark.parametrize("missed_draw", [False, True])
def test_sequence(players, teams, missed_draw):
    assert compare_sequence(players, teams, missed_draw)["won"]


@pytest.mark.slow
def test_the_compared_games_reach_every_rare_rule():
    seen = sum((compare_sequence(*table, missed) for table in TABLES for missed in (False, True)), Counter())
    rare = [
        "talk",
        "talk with an empty hand",
        "talk while a draw is owed",
        "late draw in time",
        "draw lost to a later player",
        "draw lost by moving",
        "dead card",
        "pass after a trade",
        "reshuffle",
        "team 0 out of chips",
        "team 1 out of chips",
        "team 2 out of chips",
        "full board",
        "drawn by passes",
        "first sequence longer than five",
        "chip taken beside a locked five",
        "nine in a line",
    ]
    assert [rule for rule in rare if seen[rule] < 3] == []


def check_normal(game, style, choices):
    def observe(game):
        return None if game.finished or getattr(game, "owed_discards", None) else choices(game)

    for match, expected in in_step(game, style, observe):
        if expected:
            move = choose_move(match.view(match.turn), "normal", seed=len(match.moves))
            assert move in expected, f"after {len(match.moves)} moves"


@pytest.mark.parametrize("players", range(2, 9))
def test_normal_at_sevens(players):
    check_normal(Sevens(players, random.Random(players), rounds=10), anything, normal.sevens_choices)


@pytest.mark.parametrize(("players", "teams"), TABLES)
@pytest.mark.parametrize(("style", "missed_draw"), [(careless, False), (careless, True), (builder, False)])
def test_normal_at_sequence(players, teams, style, missed_draw):
    game = Sequence(players, teams, random.Random(f"{players} {teams}"), missed_draw)
    check_normal(game, style, normal.sequence_choices)


def test_normal_breaks_a_tie_at_random():
    openings = (Sequence(2, 2, random.Random(seed)) for seed in range(100))
    game = next(game for game in openings if len(normal.sequence_choices(game)) > 1)
    view = load(game.document()).view(game.turn)
    assert {choose_move(view, "normal", seed=seed) for seed in range(200)} == set(
        normal.sequence_choices(game)
    )
