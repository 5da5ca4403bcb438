from core.cards import CARDS
from tests.core.positions import search_positions


def test_sevens_deals_lean_toward_the_true_hands_of_those_who_play_normally():
    right = by_chance = 0
    for match, view, position in search_positions(("sevens", 4, {"rounds": 3}), 5, "normal"):
        unplayable = set(CARDS) - set(view.public.playable)  # of which a pass says nothing
        sizes = view.public.hand_sizes
        hidden = sum(sizes) - sizes[view.hand.seat]
        for deal in position.sample(seed=1, run=0, deals=20):
            for seat in set(range(4)) - {view.hand.seat}:
                true = {held.card for held in match.hand(seat).cards} & unplayable
                right += len(true & {CARDS[card] for card in deal[seat]})
                by_chance += len(true) * sizes[seat] / hidden
    assert right > 1.1 * by_chance
