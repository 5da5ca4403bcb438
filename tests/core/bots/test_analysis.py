import pytest

from core.bots.analysis import review
from tests.core.positions import TABLES, finished_match, staged_sequence


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_there_is_an_assessment_for_each_position_and_the_last_is_the_result(table):
    match = finished_match(*table, seed=1)
    assessments = list(review(match.record(), playouts=12))
    assert len(assessments) == len(match.moves) + 1
    assert assessments == list(review(match.record(), playouts=12))
    for each in assessments:
        assert min(each.chances) >= 0 and sum(each.chances) <= 1 + 1e-9
        assert 0 <= each.cost <= 1 and (each.better is None) == (each.cost == 0)
    sides = match.public().teams or range(len(match.players))
    winners = {sides[seat] for seat in match.winners}
    share = 1 / max(len(winners), 1)
    assert assessments[-1].chances == tuple(share * (side in winners) for side in sorted(set(sides)))


def test_passing_up_a_win_is_marked_and_the_win_is_named():
    laps = ("2S@b1 KD@c10 TD@e10", "3S@c1 QD@d10 8D@g10", "4S@d1 AD@b10 6H@i6")
    moves = [move for lap in laps for move in enumerate(lap.split())]
    match = staged_sequence(["5S 2H", "JS", "JH"], moves)
    match.play(0, "2H@h9")
    *_, before, after = review(match.record())
    assert before.chances[0] == 1
    assert after.better == "5S@e1"
    assert after.cost > 0.05 and after.chances[0] < 0.9
