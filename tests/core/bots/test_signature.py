"""Fixed runs. A change that is meant only to be faster must leave these numbers as they are."""

import pytest

from core import Arena


@pytest.mark.parametrize(
    ("game", "seats", "options", "level", "games", "signature"),
    [
        ("sevens", 2, {"rounds": 1}, "random", 2000, (104042, 0, 992)),
        ("sevens", 4, {"rounds": 2}, "random", 2000, (207622, 0, 511)),
        ("sevens", 7, {"target": 40}, "random", 2000, (231661, 0, 318)),
        ("sevens", 4, {"rounds": 2}, "normal", 200, (21281, 0, 43)),
        ("sequence", 2, {}, "random", 2000, (164840, 26, 969)),
        ("sequence", 3, {}, "random", 2000, (186498, 310, 601)),
        ("sequence", 4, {"missed_draw": True}, "random", 2000, (327740, 14, 991)),
        ("sequence", 12, {"teams": 3}, "random", 2000, (195881, 298, 589)),
        ("sequence", 2, {}, "normal", 200, (11901, 6, 100)),
        ("sequence", 3, {}, "normal", 200, (20510, 121, 33)),
    ],
)
def test_the_moves_draws_and_wins_of_a_seeded_run(game, seats, options, level, games, signature):
    standings = Arena(game, [level] * seats, options, seed=1).play(games)
    assert (standings.moves, standings.draws, standings.wins[0]) == signature
