from collections import Counter

import pytest

from core.bots.search import best_move
from core.cards import CARDS
from core.match import TableMatch
from tests.core.positions import TABLES, search_positions


def contested(table):
    return next(found for _, _, found in search_positions(table, 4) if len(found.candidates) > 2)


def passed_over(match):
    """For each seat, the cards that were playable when it passed in this round."""
    record = match.record()
    earlier = len(match.moves) - len(record.rounds[-1].moves)
    replayed, lacking = TableMatch.from_record(record, upto=earlier), {}
    if replayed.between_rounds:
        replayed.deal()
    for seat, text in record.rounds[-1].moves:
        if text == "pass":
            lacking.setdefault(seat, set()).update(replayed.public().playable)
        replayed.play(seat, text)
    return lacking


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_sampled_deal_fits_what_the_seat_knows(table):
    for match, view, position in search_positions(table, 3, "random"):
        public, sevens = view.public, match.game == "sevens"
        face_up = [card for row in public.rows for card in row] if sevens else list(public.discards)
        lacking = passed_over(match) if sevens else {}
        for deal in position.sample(seed=1, run=len(match.moves), deals=5):
            hands = [sorted(CARDS[card] for card in hand) for hand in deal]
            assert tuple(map(len, hands)) == public.hand_sizes
            assert hands[view.hand.seat] == sorted(held.card for held in view.hand.cards)
            copies = Counter(face_up + [card for hand in hands for card in hand])
            assert max(copies.values()) <= (1 if sevens else 2)
            assert all(cards.isdisjoint(hands[seat]) for seat, cards in lacking.items())


@pytest.mark.parametrize("table", [TABLES[1], TABLES[3]], ids=str)
def test_threads_change_nothing(table):
    position = contested(table)
    alone = [best_move(position, 600, seed) for seed in range(8)]
    assert [best_move(position, 600, seed, threads=3) for seed in range(8)] == alone


class Counting:
    """A position in which the highest move is best."""

    def __init__(self, moves, cost):
        self.candidates, self.cost, self.spent = tuple(range(moves)), cost, 0
        self.head_starts = {}

    def try_moves(self, moves, seed, run, deals):
        self.spent += len(moves) * deals * self.cost
        return [move * deals for move in moves]


@pytest.mark.parametrize("cost", [1, 2])
@pytest.mark.parametrize("moves", range(2, 9))
def test_the_search_spends_its_budget_and_no_more(moves, cost):
    position = Counting(moves, cost)
    assert best_move(position, 2000, 0) == moves - 1
    assert 1990 <= position.spent <= 2000


def test_a_head_start_stands_until_enough_playouts_outweigh_it():
    position = Counting(2, 1)
    position.head_starts = {0: 20}
    assert [best_move(position, playouts, 0) for playouts in (38, 42)] == [0, 1]


def test_with_no_time_or_budget_the_first_candidate_stands():
    position = contested(TABLES[1])
    assert best_move(position, 10**12, 0, seconds=0) == position.candidates[0]
    assert best_move(position, 1, 0) == position.candidates[0]
