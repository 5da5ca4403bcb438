"""Things that can be pressed, and how a pointer or a direction finds one."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from pygame import Rect

Action = Callable[[], object]
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Target(NamedTuple):
    key: str  # the same from frame to frame
    box: Rect
    action: Action
    meaning: Hashable  # differs whenever a press would do something else; None if it would do nothing
    focusable: bool = True  # False: for the mouse alone, since keys have another way
    default: bool = False
    ring: bool = True  # False: it shows by itself that it has the focus
    repeats: bool = False  # a quick second press counts too


def under(targets: Iterable[Target], point: tuple[float, float]) -> Target | None:
    """The topmost target at a point."""
    return next((target for target in reversed(list(targets)) if target.box.collidepoint(point)), None)


def resting_place(targets: dict[str, Target], key: str | None) -> str | None:
    """Where the focus is: on `key` while that exists, or else on the default."""
    if key in targets and targets[key].focusable:
        return key
    focusable = [target for target in targets.values() if target.focusable]
    return max(focusable, key=lambda target: target.default).key if focusable else None


def step(targets: dict[str, Target], key: str, command: str) -> str:
    """Where a direction, "next" or "previous" takes the focus from `key`."""
    keys = [target.key for target in targets.values() if target.focusable]
    if command not in DIRECTIONS:
        return keys[(keys.index(key) + (1 if command == "next" else -1)) % len(keys)]
    efforts = {other: _effort(targets[key].box, targets[other].box, command) for other in keys}
    ahead = {other: effort for other, effort in efforts.items() if effort is not None}
    return min(ahead, key=ahead.__getitem__, default=key)


def _effort(start: Rect, end: Rect, direction: str) -> float | None:
    """How far `end` feels in that direction: straight ahead is nearer than to one side. None if behind."""
    dx, dy = DIRECTIONS[direction]
    along = (end.centerx - start.centerx) * dx + (end.centery - start.centery) * dy
    gap_x = max(end.left - start.right, start.left - end.right)
    gap_y = max(end.top - start.bottom, start.top - end.bottom)
    gap_along, gap_aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
    if along <= 0 or (gap_aside >= 0 and gap_along < 0):
        return None
    drift = abs(end.centery - start.centery if dx else end.centerx - start.centerx)
    return max(gap_along, 0) + along / 10 + drift / 20 + (3 * gap_aside + 200 if gap_aside >= 0 else 0)
