"""Matches that end in each way that the screens have to show. They are shared, so make no move in them."""

import functools

from msgspec.structs import replace

from core import story
from tests.web.states import played


def _round_over(match):
    return match.between_rounds


def _finished(match):
    return match.finished


def _held_up(match):
    reveal = match.between_rounds and story.reveal(match, match.players)
    return reveal and any(left.held_up for hand in reveal.hands for left in hand.cards)


_ENDINGS = {
    "two": ("sevens", 2, _round_over, {}),
    "three": ("sevens", 3, _held_up, {}),
    "four": ("sevens", 4, _held_up, {}),
    "five": ("sevens", 5, _held_up, {}),
    "eight": ("sevens", 8, lambda match: match.public().round > 8 and _held_up(match), {"rounds": 20}),
    "pot": ("sevens", 4, _round_over, {"rules": "fan-tan"}),
    "places": ("sevens", 8, _round_over, {"rules": "shichi-narabe"}),
    "covered": ("sevens", 8, _round_over, {"rules": "pai-qi"}),
    "sevens-2": ("sevens", 2, _finished, {}),
    "sevens-4": ("sevens", 4, _finished, {}),
    "sevens-8": ("sevens", 8, _finished, {}),
    "chips": ("sevens", 8, _finished, {"rules": "fan-tan"}),
    "tie": ("sevens", 4, lambda match: len(match.winners) == 2, {"rounds": 2, "score": "cards"}),
    "sequence-2": ("sequence", 2, lambda match: match.winners, {}),
    "sequence-4": ("sequence", 4, lambda match: match.winners, {}),
    "sequence-12": ("sequence", 12, lambda match: match.winners, {"teams": 2}),
    "three-teams": ("sequence", 12, lambda match: match.winners, {"teams": 3}),
    "draw": (
        "sequence",
        2,
        lambda match: match.finished and not match.winners,
        {"to_win": 3, "aimless": True},
    ),
    "barely-begun": ("sevens", 8, lambda match: len(match.moves) > 3, {}),
    "half-way": ("sevens", 3, lambda match: match.public().round == 3, {}),
}


@functools.cache
def ending(name):
    game, players, until, options = _ENDINGS[name]
    return played(game, players, until, **options)


def ended_early(room, match):
    finale = story.finale(match, [seat.name for seat in room.seats])
    return replace(room, phase="results", match=replace(room.match, ended_early=True, finale=finale))


def with_a_whole_hand_left(room):
    """The most that one of two players can be caught with."""
    reveal = room.match.reveal
    loser = max(reveal.hands, key=lambda hand: len(hand.cards))
    cards = [
        replace(loser.cards[0], card=rank + suit, held_up=False) for suit in "SH" for rank in "A23456789TJQK"
    ]
    cards[7] = replace(cards[7], held_up=True)
    hands = tuple(replace(hand, cards=tuple(cards)) if hand is loser else hand for hand in reveal.hands)
    return replace(room, match=replace(room.match, reveal=replace(reveal, hands=hands)))
