"""The core and the plain model agree after every move of seeded games."""

import functools
import itertools
import random
from collections import Counter

import pytest

from core.bots.levels import choose_move
from core.errors import RecordError
from tests.core.comparing import compare, in_step
from tests.core.games import house_sequence, house_sevens, load, sevens_game
from tests.core.model import normal
from tests.core.model.sequence import HOUSE_MIXES, TABLES, Sequence
from tests.core.model.sevens import HOUSE_RULES, MIXES, REFUSED_MIXES, Sevens
from tests.core.model.styles import STYLES, anything, builder, careless

SEEDS = range(3)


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
            seen += compare(game, style)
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


@functools.cache
def compare_house_sevens(opening, stuck):
    seen = Counter()
    for mix in MIXES:
        if (mix["opening"], mix["stuck"]) == (opening, stuck):
            seen += compare(*house_sevens(mix, seed=0))
    return seen


OPENINGS_AND_STUCK = list(itertools.product(HOUSE_RULES["opening"], HOUSE_RULES["stuck"]))


@pytest.mark.parametrize(("opening", "stuck"), OPENINGS_AND_STUCK)
def test_sevens_under_every_mix_of_house_rules(opening, stuck):
    assert compare_house_sevens(opening, stuck)


@pytest.mark.slow
def test_the_compared_matches_reach_every_rare_house_rule_of_sevens():
    seen = sum(itertools.starmap(compare_house_sevens, OPENINGS_AND_STUCK), Counter())
    rare = [
        "starts with nothing to play",
        *(f"a pass before the first seven, under {stuck}" for stuck in HOUSE_RULES["stuck"]),
        "a playable card is given",
        "a card is given on",
        "a gift from beyond an empty hand",
        "no gift of a last card",
        "the last gift before the limit",
        "no gift after too many passes",
        "the last card is covered",
        "the only player with cards goes on",
        "a pass by choice",
        "a second player is put out",
        "a chain of stranded cards",
        "a stranded eight lets in a stranded five",
        "a stranded card opens the player's own",
        "a stranded card ends a row",
        "a card counts though it joined its row",
        *(f"won as the only player left in, under {score}" for score in HOUSE_RULES["score"]),
        "stop",
        "again in a chain",
        "again with no passes left",
        "out by playing again",
        "the last card ends a row",
        "a target reached",
    ]
    assert [rule for rule in rare if not seen[rule]] == []


def test_a_record_of_a_mix_that_makes_no_game_is_refused():
    document = sevens_game(4, 0, rounds=1).document() | {"format": 2}
    document["rounds"][0]["moves"] = []
    for options in [{"target": 20, "score": "pot"}, *({"rounds": 1} | mix for mix in REFUSED_MIXES)]:
        with pytest.raises(RecordError, match=r"does not go with|needs a number of rounds"):
            load(document | {"options": options})


@functools.cache
def compare_house_sequence(to_win, board):
    """Three to win has the most rules of its own, so it gets the most games."""
    seen = Counter()
    for seed in range(14) if to_win == 3 else range(4) if board == "printed" else range(4, 7):
        seen += compare(*house_sequence({"to_win": to_win, "board": board}, seed))
    return seen


@pytest.mark.parametrize("mix", HOUSE_MIXES, ids=str)
def test_sequence_under_every_mix_of_house_rules(mix):
    assert compare_house_sequence(**mix)["won"]


@pytest.mark.slow
def test_the_compared_games_reach_every_rare_house_rule_of_sequence():
    seen = sum((compare_house_sequence(**mix) for mix in HOUSE_MIXES), Counter())
    rare = [
        *(f"won with {count}" for count in (1, 2, 3)),
        "two sequences locked at once",
        "a choice of second sets",
        "a second set without the locked five",
        "chip taken beside a locked five",
        *(
            f"{how}, with {standing}"
            for how in ("full board", "drawn by passes")
            for standing in ("a team ahead, at 3 to win", "the teams level, at 3 to win", "uneven teams")
        ),
        "drawn by passes, with a team ahead, at 2 to win",
        "draw lost out of the seats' order",
        "talk",
        "dead card",
        "reshuffle",
    ]
    assert [rule for rule in rare if not seen[rule]] == []


def check_normal(game, style, choices):
    def observe(game):
        return choices(game) if game.legal() and not getattr(game, "owed_discards", None) else None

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
