"""Keeps the pictures that were used last, within a bound on their bytes."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

BUDGET = 24 << 20
LARGE = 1 << 20
_OVERHEAD = 1024  # so that a great many tiny pictures are bounded too


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _OVERHEAD


class _Pool:
    def __init__(self, screenfuls: int) -> None:
        self.screenfuls = screenfuls
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.held = 0
        self.budget = BUDGET

    def add(self, key: Hashable, surface: Surface) -> None:
        self.pictures[key] = surface
        self.held += _weight(surface)
        while self.held > self.budget:
            self.held -= _weight(self.pictures.popitem(last=False)[1])

    def allow_for(self, surface: Surface) -> None:
        """A 4K screen needs more than a small one, or each frame would push out the next one's pictures."""
        self.budget = max(self.budget, self.screenfuls * _weight(surface))

    def clear(self) -> None:
        self.pictures.clear()
        self.held = 0
        self.budget = BUDGET


# Apart, so that one backdrop does not push out a whole deck.
_small, _large = _Pool(screenfuls=2), _Pool(screenfuls=4)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    @functools.wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        for pool in (_small, _large):
            if (surface := pool.pictures.get(key)) is not None:
                pool.pictures.move_to_end(key)
                return surface
        surface = draw(*args, **kwargs)
        _small.allow_for(surface)
        _large.allow_for(surface)
        (_large if _weight(surface) > LARGE else _small).add(key, surface)
        return surface

    return recall


def clear_caches() -> None:
    """Forget every picture, as after a resize."""
    _small.clear()
    _large.clear()
