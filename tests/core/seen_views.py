"""Gathers the views that a bot is given. It uses the public API alone, so any release can run it."""

import random

import msgspec

from core import Arena


def seen_views(game, seats, options, seed):
    """Each view of one seeded match of random moves, as plain JSON values."""
    views, rng = [], random.Random(seed)

    def bot(view):
        views.append(msgspec.json.decode(msgspec.json.encode(view)))
        return view.hand.choices[int(rng.random() * len(view.hand.choices))].text

    Arena(game, [bot] * seats, options, seed=seed).play(1)
    return views
