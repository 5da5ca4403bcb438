from collections import Counter

from core.cards import parse_card
from core.registry import GAMES
from tests.core.positions import staged_sequence


def test_a_sequence_player_who_did_not_finish_a_five_is_seldom_dealt_its_card():
    blue, green = ["KD@c10", "TD@e10", "QC@a7", "2H@h9"], ["2S@b1", "3S@c1", "4S@d1", "6H@i6"]
    match = staged_sequence(
        ["", ""], [move for pair in zip(blue, green, strict=True) for move in enumerate(pair)]
    )
    deals = GAMES["sequence"].search_position(match.view(0)).sample(seed=1, run=0, deals=3000)
    dealt = Counter(card for deal in deals for card in deal[1])
    assert 0 < dealt[parse_card("5S")] < dealt[parse_card("KH")] / 2
