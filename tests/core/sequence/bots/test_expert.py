import random
from collections import Counter

import pytest

from core import Match, choose_move
from core.cards import CARDS
from core.registry import GAMES
from tests.core.positions import HOUSE_TABLES, TABLES, staged_sequence, turns


def dealt_to_green(blue, green):
    """How often each card is in green's hand, in deals from blue's view after those moves."""
    moves = [move for pair in zip(blue, green, strict=True) for move in enumerate(pair)]
    position = GAMES["sequence"].search_position(staged_sequence(["", ""], moves).view(0))
    return Counter(CARDS[card] for deal in position.sample(seed=1, run=0, deals=3000) for card in deal[1])


def test_a_sequence_player_who_did_not_finish_a_five_is_seldom_dealt_its_card():
    dealt = dealt_to_green(["KD@c10", "TD@e10", "QC@a7", "2H@h9"], ["2S@b1", "3S@c1", "4S@d1", "6H@i6"])
    assert 0 < dealt["5S"] < dealt.total() / len(CARDS) / 4


def test_a_player_who_let_a_four_stand_is_seldom_dealt_a_jack():
    green = ["KD@c10", "TD@e10", "QC@a7", "2H@h9"]
    calm = dealt_to_green(["2S@b1", "6H@i6", "4S@d1", "9S@i1"], green)
    threatened = dealt_to_green(["2S@b1", "3S@c1", "4S@d1", "9S@i1"], green)
    assert all(0 < threatened[jack] < calm[jack] / 2 for jack in ("JS", "JH", "JD", "JC"))


@pytest.mark.parametrize("table", [*TABLES[3:], HOUSE_TABLES[-1]], ids=str)
def test_the_expert_never_misses_a_move_that_wins(table):
    """The network is shown only some of a jack's moves."""
    game, seats, options = table
    chance, taken = random.Random(1), 0
    for seed in range(6):
        match = Match(game, seats, options, seed=seed)
        while not match.finished:
            winning = [move for move in match.legal_moves() if match.to_move in winners_after(match, move)]
            if winning and "draw" not in match.legal_moves():
                assert choose_move(match.view(), "expert", seed=seed, playouts=1) in winning
                taken += 1
            others = [move for move in match.legal_moves() if move not in winning]
            match.play(chance.choice([move for move in others if move[0] != "J"] or others or winning))
    assert taken >= 10


def test_at_a_large_table_a_few_playouts_seldom_overrule_the_network():
    """They are mostly luck there, and following them loses games."""
    views = [
        match.view(seat) for seed in range(3) for match, seat in turns("sequence", 11, {"uneven": True}, seed)
    ]
    overruled = [
        choose_move(view, "expert", seed=1, playouts=100) != choose_move(view, "expert", seed=1, playouts=1)
        for view in views
    ]
    assert 0 < sum(overruled) < len(views) / 5


def winners_after(match, move):
    after = match.copy()
    after.play(move)
    return after.winners
