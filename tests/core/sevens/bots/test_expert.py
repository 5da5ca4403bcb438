from msgspec.structs import replace

from core.registry import GAMES
from tests.core.positions import new_match


def test_sevens_is_played_for_the_match():
    match = new_match("sevens", 3, {"rounds": 3}, 1)
    view = match.view(match.turn)

    def chance(own_score):
        scores = tuple(own_score if seat == match.turn else 40 for seat in range(3))
        position = GAMES["sevens"].search_position(
            replace(view, public=replace(view.public, scores=scores, round=2))
        )
        return position.try_moves(position.candidates, 0, 0, 200)[0] / 200

    assert chance(0) > 0.75 > 0.5 > chance(40) > 0.03 > chance(90)
