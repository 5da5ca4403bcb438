"""Keeps the felt and whatever lies still on it as one picture, from which each frame starts."""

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
        self.marks: list[Rect] = []  # where the window may differ from the picture
        self._shown: int | None = None  # `changes`, when it was last shown

    def start(self, key: Hashable, felt: Surface) -> None:
        self.key, self.painted, self.signs = key, {}, {}
        self.picture, self._shown = felt.copy(), None

    def show(self, window: Surface) -> None:
        """While only time passes, the window holds the last frame, and only its marks need covering."""
        marked = sum(mark.w * mark.h for mark in self.marks)
        if self._shown == self.changes and marked < window.width * window.height:
            window.blits([(self.picture, mark, mark) for mark in self.marks], False)
        else:
            window.blit(self.picture, (0, 0))
        self._shown = self.changes
        self.marks.clear()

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
            if new and not (old and old.pixels == new[0]):
                changing.append(new[0])
        for index in reversed(outdated):
            gone = self.painted.pop(index)
            self.picture.blit(gone.under, gone.pixels)
        self.marks += changing
