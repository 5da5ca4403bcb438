from core import Match, choose_move
from core.registry import GAMES


def goes_out(match, seat):
    """Whether the seat can win by some choices of its own, against `normal`."""
    while not match.finished and match.to_move != seat:
        match.play(choose_move(match.view(), "normal"))
    if match.finished:
        return seat in match.winners
    return any(goes_out(after(match, move), seat) for move in match.legal_moves())


def after(match, move):
    twin = match.copy()
    twin.play(move)
    return twin


def test_a_playout_credits_just_the_ways_out_that_an_ending_has():
    """With two players no card is hidden."""
    searched = lost = 0
    for seed in range(150):
        match = Match("sevens", 2, {"rounds": 1}, seed=seed)
        while not match.finished:
            view = match.view()
            if len(view.hand.cards) <= 5 and len(view.hand.choices) > 1:
                position = GAMES["sevens"].search_position(view)
                for move, total in zip(
                    position.candidates, position.try_moves(position.candidates, 0, 0, 16), strict=True
                ):
                    wins = goes_out(after(match, GAMES["sevens"].choice(move).text), view.hand.seat)
                    assert (total > 0) == wins
                    searched += 0 < total < 15.9
                    lost += not wins
            match.play(choose_move(view, "random", seed=seed))
    assert searched >= 3 and lost >= 3
