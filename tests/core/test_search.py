from collections import Counter

import pytest
from msgspec.structs import replace

from core.bots.search import best_move
from core.cards import CARDS, parse_card
from core.match import Match
from core.registry import GAMES
from tests.core.positions import TABLES, new_match, staged_sequence, turns


def situations(table, seed, level="easy"):
    for match, seat in turns(*table, seed=seed, level=level):
        view = match.view(seat)
        if (situation := GAMES[match.game].situation(view)) is not None:
            yield match, view, situation


def contested(table):
    return next(found for _, _, found in situations(table, 4) if len(found.candidates) > 2)


def passed_over(match):
    """For each seat, the cards that were playable when it passed in this round."""
    record = match.record()
    earlier = len(match.moves) - len(record.rounds[-1].moves)
    replayed, lacking = Match.from_record(record, upto=earlier), {}
    if replayed.between_rounds:
        replayed.deal()
    for seat, text in record.rounds[-1].moves:
        if text == "pass":
            lacking.setdefault(seat, set()).update(replayed.public().playable)
        replayed.play(seat, text)
    return lacking


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_sampled_deal_fits_what_the_seat_knows(table):
    for match, view, situation in situations(table, 3, "random"):
        public, sevens = view.public, match.game == "sevens"
        face_up = [card for row in public.rows for card in row] if sevens else list(public.discards)
        lacking = passed_over(match) if sevens else {}
        for deal in situation.sample(seed=1, run=len(match.moves), deals=5):
            hands = [sorted(CARDS[card] for card in hand) for hand in deal]
            assert tuple(map(len, hands)) == public.hand_sizes
            assert hands[view.hand.seat] == sorted(held.card for held in view.hand.cards)
            copies = Counter(face_up + [card for hand in hands for card in hand])
            assert max(copies.values()) <= (1 if sevens else 2)
            assert all(cards.isdisjoint(hands[seat]) for seat, cards in lacking.items())


def test_sevens_deals_lean_toward_the_true_hands_of_those_who_play_normally():
    right = by_chance = 0
    for match, view, situation in situations(("sevens", 4, {"rounds": 3}), 5, "normal"):
        unplayable = set(CARDS) - set(view.public.playable)  # of which a pass says nothing
        sizes = view.public.hand_sizes
        hidden = sum(sizes) - sizes[view.hand.seat]
        for deal in situation.sample(seed=1, run=0, deals=20):
            for seat in set(range(4)) - {view.hand.seat}:
                true = {held.card for held in match.hand(seat).cards} & unplayable
                right += len(true & {CARDS[card] for card in deal[seat]})
                by_chance += len(true) * sizes[seat] / hidden
    assert right > 1.1 * by_chance


def test_a_sequence_player_who_did_not_finish_a_five_is_seldom_dealt_its_card():
    blue, green = ["KD@c10", "TD@e10", "QC@a7", "2H@h9"], ["2S@b1", "3S@c1", "4S@d1", "6H@i6"]
    match = staged_sequence(
        ["", ""], [move for pair in zip(blue, green, strict=True) for move in enumerate(pair)]
    )
    deals = GAMES["sequence"].situation(match.view(0)).sample(seed=1, run=0, deals=3000)
    dealt = Counter(card for deal in deals for card in deal[1])
    assert 0 < dealt[parse_card("5S")] < dealt[parse_card("KH")] / 2


@pytest.mark.parametrize("table", [TABLES[1], TABLES[3]], ids=str)
def test_threads_change_nothing(table):
    situation = contested(table)
    alone = [best_move(situation, 600, seed) for seed in range(8)]
    assert [best_move(situation, 600, seed, threads=3) for seed in range(8)] == alone


class Counting:
    """A situation in which the highest move is best."""

    def __init__(self, moves):
        self.candidates, self.spent = tuple(range(moves)), 0

    def try_moves(self, moves, seed, run, deals):
        self.spent += len(moves) * deals
        return [move * deals for move in moves]


@pytest.mark.parametrize("moves", range(2, 9))
def test_the_search_spends_its_budget_and_no_more(moves):
    situation = Counting(moves)
    assert best_move(situation, 2000, 0) == moves - 1
    assert 1990 <= situation.spent <= 2000


def test_with_no_time_or_budget_the_first_candidate_stands():
    situation = contested(TABLES[1])
    assert best_move(situation, 10**12, 0, seconds=0) == situation.candidates[0]
    assert best_move(situation, 1, 0) == situation.candidates[0]


def test_sevens_is_played_for_the_match():
    match = new_match("sevens", 3, {"rounds": 3}, 1)
    view = match.view(match.turn)

    def chance(own_score):
        scores = tuple(own_score if seat == match.turn else 40 for seat in range(3))
        situation = GAMES["sevens"].situation(
            replace(view, public=replace(view.public, scores=scores, round=2))
        )
        return situation.try_moves(situation.candidates, 0, 0, 200)[0] / 200

    assert chance(0) > 0.75 > 0.5 > chance(40) > 0.03 > chance(90)
