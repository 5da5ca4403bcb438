from collections import Counter

import pytest

from core.match import TableMatch
from core.registry import GAMES
from tests.core.positions import TABLES, finished_match, new_match

SEED = bytes(range(32))


SEED = bytes(range(32))


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_seed_and_its_moves_give_the_match_back(table):
    game, _, options = table
    match = TableMatch.new(game, "a" * table[1], options, SEED)
    while not match.finished:
        if match.between_rounds:
            match.deal()
        match.play(*match.legal()[0])
    assert TableMatch.new(game, match.players, options, SEED, match.moves).record() == match.record()


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_record_can_be_stopped_and_played_on(table):
    whole = finished_match(*table, seed=0, level="random")
    match = TableMatch.from_record(whole.record(), upto=9)
    assert match.moves == whole.moves[:9]
    for move in whole.moves[9:]:
        if match.between_rounds:
            match.deal()
        match.play(*move)
    assert match.record() == whole.record()


@pytest.mark.parametrize("game", GAMES)
def test_any_seat_may_deal_first(game):
    dealers = Counter(new_match(game, 4, {}, seed).public().dealer for seed in range(400))
    assert min(dealers[seat] for seat in range(4)) > 70


def test_only_a_game_that_keeps_score_has_scores():
    sevens = finished_match("sevens", 3, {"rounds": 2}, seed=0)
    assert sevens.scores == sevens.public().scores != (0, 0, 0)
    assert new_match("sequence", 2, {}, 0).scores is None
