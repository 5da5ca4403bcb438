"""Drops a press that was meant for something else: half of a double click, or one that came too late."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from client.window.ui.focus import Target

DOUBLE_PRESS = 0.5  # seconds, as Windows and macOS count a double click
SETTLING = 0.7  # seconds in which a press was still meant for what was there before
WOBBLE = 24  # how far a mouse may slip within a double click

Point = tuple[float, float]


class _Press(NamedTuple):
    target: Target
    point: Point | None
    at: float


class _Gone(NamedTuple):
    target: Target
    had_focus: bool
    at: float


class PressGuard:
    """A press has a `point` if it is a click, and otherwise goes to what has the focus."""

    def __init__(self) -> None:
        self._last: _Press | None = None
        self._gone: list[_Gone] = []
        self._shortcut = "", -math.inf

    def admits(self, target: Target, point: Point | None, now: float) -> bool:
        if self._is_repeat(target, point, now) or self._is_late(target, point, now):
            return False
        self._last = _Press(target, point, now)
        return True

    def admits_shortcut(self, command: str, now: float) -> bool:
        last, at = self._shortcut
        if command == last and now - at < DOUBLE_PRESS:
            return False
        self._shortcut = command, now
        return True

    def note_steering(self) -> None:
        """Whoever moves the focus has chosen anew."""
        self._last = None
        self._gone = [gone._replace(had_focus=False) for gone in self._gone]

    def note_change(
        self, before: Iterable[Target], focus: str | None, after: Iterable[Target], now: float
    ) -> None:
        """For a change that came from outside, which the user could not foresee. `focus` is as it was."""
        kept, last = set(map(_place, after)), self._last
        if last and now - last.at < SETTLING:  # a button that went with its press led to this change
            before = (*before, last.target)
        self._gone = [gone for gone in self._gone if now - gone.at < SETTLING] + [
            _Gone(target, target.key == focus, now)
            for target in before
            if target.meaning is not None and (target.key == focus or _place(target) not in kept)
        ]

    def _is_repeat(self, target: Target, point: Point | None, now: float) -> bool:
        last = self._last
        if last is None or now - last.at >= DOUBLE_PRESS:
            return False
        if target.key == last.target.key:
            return not target.repeats
        if point and last.point:
            return math.dist(point, last.point) < WOBBLE
        return point == last.point

    def _is_late(self, target: Target, point: Point | None, now: float) -> bool:
        return any(
            now - gone.at < SETTLING
            and gone.target.meaning != target.meaning
            and (gone.target.box.collidepoint(point) if point else gone.had_focus)
            for gone in self._gone
        )


def _place(target: Target) -> Hashable:
    return target.meaning, *target.box
