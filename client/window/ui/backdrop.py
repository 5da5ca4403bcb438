"""Keeps the felt and whatever lies still on it as one picture, so that a frame starts with one blit."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from client.window.ui.focus import Action, Target


class Still(NamedTuple):
    """A part of a screen that seldom changes. It is painted again when it has asked for a frame."""

    box: Rect  # beyond which nothing of it shows
    paint: Action
    key: object = None  # all that it is drawn from; without one, any input or news may change it


class Painted(NamedTuple):
    """A `Still` as it lies in the picture."""

    pixels: Rect
    key: object
    under: Surface
    targets: dict[str, Target]
    until: float


class Backdrop:
    def __init__(self) -> None:
        self.key: Hashable = None  # of the felt
        self.picture = Surface((0, 0))
        self.painted: dict[int, Painted] = {}  # by their order, from the lowest
        self.signs: dict[str, tuple[object, Surface]] = {}  # by name, each with its key
        self.changes = 0  # counts the frames that were drawn for more than the passing of time

    def start(self, key: Hashable, felt: Surface) -> None:
        self.key, self.painted, self.signs = key, {}, {}
        self.picture = felt.copy()

    def wipe_outdated(self, wanted: Sequence[tuple[Rect, object]], now: float) -> None:
        """`wanted` has the pixels and the key of each part. What lies over an outdated one goes with it."""
        outdated: list[int] = []
        changing: list[Rect] = []
        for index in range(max(len(wanted), len(self.painted))):
            old, new = self.painted.get(index), wanted[index] if index < len(wanted) else None
            if (
                old
                and (old.pixels, old.key) == new
                and now < old.until
                and old.pixels.collidelist(changing) < 0
            ):
                continue
            if old:
                outdated.append(index)
                changing.append(old.pixels)
            if new:
                changing.append(new[0])
        for index in reversed(outdated):
            gone = self.painted.pop(index)
            self.picture.blit(gone.under, gone.pixels)
