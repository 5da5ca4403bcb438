"""Matches under house rules, each in a position that shows one of them to seat 0."""

import functools

from tests.web.states import played

EVERY_SEVENS_RULE = {
    "opening": "all",
    "ace": "high",
    "order": "six_first",
    "stuck": "take",
    "again": True,
    "score": "places",
}
EVERY_SEQUENCE_RULE = {"to_win": 3, "board": "shuffled", "uneven": True}


def _offers(*kinds):
    return lambda match: {choice.kind for choice in match.hand(0).choices} == set(kinds)


def _gives_from_a_big_hand(match):
    return _offers("give")(match) and len(match.hand(0).cards) > 21


def _was_given_a_card(match):
    secrets = match.hand(0).secrets
    given = secrets and secrets[-1].taker == 0 and len(match.hand(0).cards) > 21
    return given and match.turn == 0 and match.public().taker is None


def _covers_again(match):
    return _offers("cover")(match) and len(match.hand(0).secrets) > 1 and len(match.hand(0).cards) > 4


def _watches_after_being_put_out(match):
    return 0 in match.public().put_out and match.turn is not None and len(match.public().stranded) > 2


def _may_pass_among_stranded_cards(match):
    return (
        _offers("play", "pass")(match) and len(match.public().stranded) > 4 and len(match.hand(0).cards) > 3
    )


def _is_won_short_of_three(match):
    return match.winners and max(map(len, match.public().sequences)) < 3


def _round_is_over(match):
    return match.between_rounds


_POSITIONS = {
    "give": ("sevens", 2, _gives_from_a_big_hand, {"rules": "sjuan"}),
    "being-given": ("sevens", 8, lambda match: match.public().taker == 2, {"rules": "ristiseiska"}),
    "received": (
        "sevens",
        2,
        _was_given_a_card,
        {"stuck": "take", "score": "pot", "rounds": 5, "target": 20},
    ),
    "again": ("sevens", 4, _offers("play", "stop"), EVERY_SEVENS_RULE),
    "cover": ("sevens", 4, _covers_again, {"rules": "pai-qi"}),
    "sevens-laid": ("sevens", 2, _offers("play", "pass"), {"rules": "shichi-narabe", "ace": "high"}),
    "stranded-cards": ("sevens", 8, _may_pass_among_stranded_cards, {"rules": "shichi-narabe"}),
    "put-out": ("sevens", 8, _watches_after_being_put_out, {"stuck": "limit", "score": "pot"}),
    "covered-shown": ("sevens", 8, _round_is_over, {"rules": "pai-qi"}),
    "places": ("sevens", 8, _round_is_over, {"rules": "shichi-narabe"}),
    "pot-taken": ("sevens", 2, _round_is_over, {"rules": "fan-tan"}),
    "chips-won": ("sevens", 8, lambda match: match.finished, {"rules": "fan-tan"}),
    "more-sequences": ("sequence", 2, _is_won_short_of_three, {"to_win": 3, "aimless": True}),
    "uneven": (
        "sequence",
        5,
        lambda match: match.turn == 4 and match.public().next == 1 and any(match.public().sequences),
        EVERY_SEQUENCE_RULE,
    ),
    "uneven-eleven": (
        "sequence",
        11,
        lambda match: len(match.moves) > 20 and match.turn == 0,
        EVERY_SEQUENCE_RULE,
    ),
}
POSITIONS = tuple(_POSITIONS)


@functools.cache
def position(name):
    """It is shared between tests, so make no move in it."""
    game, players, until, options = _POSITIONS[name]
    return played(game, players, until, **options)
