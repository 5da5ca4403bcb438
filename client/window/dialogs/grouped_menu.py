"""A menu whose buttons stand in groups, with those that cannot be undone in a strip of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.art.palette import DANGER, GOLD, PANEL, Colour, mix
from client.window.dialogs.menu import Menu
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SMALL, columns
from client.window.ui.widgets import BIG, RED, Button, button, display_size

WIDEST, COLUMN, BETWEEN = 1648, 440, 24
HEADING, STEP, PER_COLUMN = 42, BIG + 8, 7
STRIP, CLOSE = HEADING + BIG + 18, 240


class Group(NamedTuple):
    heading: str
    items: Sequence[Button]


class GroupedMenu(Menu):
    def __init__(self, app: App, title: str, groups: Sequence[Group], final: Group, text: str = "") -> None:
        super().__init__(app, title, (), text)
        self._columns, self._apart = _in_columns(groups), final

    def draw(self, canvas: Canvas) -> None:
        across = len(self._columns)
        width = min(WIDEST, max(across, len(self._apart.items), 2) * (COLUMN + BETWEEN) - BETWEEN)
        box = self._draw_frame(canvas, width, max(map(_height, self._columns)) + 10 + STRIP)
        for place, groups in zip(columns(box, across, BETWEEN), self._columns, strict=True):
            top = place.y
            for group in groups:
                _draw_heading(canvas, Rect(place.x, top, place.w, HEADING), group.heading, GOLD)
                top += HEADING
                for item in group.items:
                    button(canvas, Rect(place.x, top, place.w, BIG), self.closing(item), SMALL + 2)
                    top += STEP
        close = Rect(box.right - CLOSE, box.bottom - BIG - 14, CLOSE, BIG)
        button(canvas, close, Button("close", tr("Close"), self.close))
        items = self._apart.items
        strip = Rect(box.x, box.bottom - STRIP, min(box.w - CLOSE - BETWEEN, len(items) * 400 + 16), STRIP)
        canvas.panel(strip, mix(PANEL, RED, 0.22), radius=20)
        _draw_heading(
            canvas, Rect(strip.x + 14, strip.y + 4, strip.w - 28, HEADING), self._apart.heading, DANGER
        )
        for place, item in zip(
            columns(close.move_to(x=strip.x + 14, w=strip.w - 28), len(items)), items, strict=True
        ):
            button(canvas, place, self.closing(item._replace(danger=True)), SMALL + 2)


def _in_columns(groups: Sequence[Group]) -> list[list[Group]]:
    """Short groups share a column, and a long one is split evenly over several."""
    found: list[list[Group]] = []
    for heading, items in (group for group in groups if group.items):
        parts = -(-len(items) // PER_COLUMN)
        each = -(-len(items) // parts)
        if found and _height([*found[-1], Group(heading, items)]) <= HEADING + STEP * PER_COLUMN:
            found[-1].append(Group(heading, items))
        else:
            found += [
                [Group("" if at else heading, items[at : at + each])] for at in range(0, len(items), each)
            ]
    return found


def _height(groups: Sequence[Group]) -> int:
    return sum(HEADING + STEP * len(group.items) for group in groups)


def _draw_heading(canvas: Canvas, box: Rect, words: str, ink: Colour) -> None:
    canvas.text(words, display_size(SMALL), (box.x + 6, box.centery), ink, width=box.w - 6, display=True)
