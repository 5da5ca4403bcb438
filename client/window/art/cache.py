"""Keeps the pictures that were used last, within a bound on their bytes."""

import functools
from collections.abc import Callable, Hashable
from typing import ParamSpec

from cachetools import LRUCache
from pygame import Surface

P = ParamSpec("P")

BUDGET = 20 << 20
LARGE = 1 << 20
_OVERHEAD = 1024  # so that a great many tiny pictures are bounded too

# Small pictures, and large ones: apart, so that one backdrop does not push out a whole deck.
_pools: list[LRUCache[Hashable, Surface]] = []


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _OVERHEAD


def fit_caches(window: tuple[int, int]) -> None:
    """A 4K window needs more room than a small one, or each frame would push out the next one's pictures."""
    screenful = 4 * window[0] * window[1] + _OVERHEAD
    budgets = [max(BUDGET, count * screenful) for count in (2, 3)]  # a frame uses up to 1.5 and 2.2
    if budgets != [pool.maxsize for pool in _pools]:
        _pools[:] = [LRUCache(budget, _weight) for budget in budgets]


def clear_caches() -> None:
    """Forgets every picture, as after a resize."""
    for pool in _pools:
        pool.clear()


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    @functools.wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        for pool in _pools:
            try:
                return pool[key]
            except KeyError:
                continue
        surface = draw(*args, **kwargs)
        pool = _pools[_weight(surface) > LARGE]
        if _weight(surface) <= pool.maxsize:
            pool[key] = surface
        return surface

    return recall


fit_caches((0, 0))
