"""Buttons and the other controls that the scenes are built from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.art.palette import CREAM, GOLD, INK, MUTED, PANEL, PANEL_LIGHT
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, SMALL, columns
from core.messages import Message

T = TypeVar("T")

EDGE = (74, 112, 92)
RAISED = (46, 86, 67)
BRIGHT_GOLD = (255, 218, 122)


class Button(NamedTuple):
    key: str
    label: str
    action: Action
    primary: bool = False


class Dial(NamedTuple):
    """A setting that steps through its values."""

    key: str
    label: str
    value: str
    turn: Callable[[int], object] | None  # by one step, forward or back; None if it may not be changed


def stepped(values: Sequence[T], current: T | None, steps: int) -> T:
    """The value so many steps from `current`, round and round."""
    at = next((index for index, value in enumerate(values) if value == current), None)
    return values[0 if at is None else (at + steps) % len(values)]


def button_body(canvas: Canvas, key: str, box: Rect, action: Action, *, primary: bool = False) -> None:
    """The body of a button, for the caller to write on."""
    pointed = canvas.pointed == key
    if primary:
        canvas.panel(box, BRIGHT_GOLD if pointed else GOLD, radius=14)
    else:
        canvas.panel(box, RAISED if pointed else PANEL_LIGHT, MUTED if pointed else EDGE, radius=14)
    canvas.target(key, box, action, default=primary)


def button(canvas: Canvas, box: Rect, what: Button, size: int = BODY) -> None:
    button_body(canvas, what.key, box, what.action, primary=what.primary)
    colour = INK if what.primary else CREAM
    canvas.text(what.label, size, box.center, colour, anchor="center", width=box.w - 20, least=SMALL)


def button_row(canvas: Canvas, box: Rect, buttons: Sequence[Button], size: int = BODY) -> None:
    """Side by side, each as wide as its label needs and a share of what is left."""
    needs = [canvas.measure(what.label, size) + 24 for what in buttons]
    spare = (box.w - sum(needs) - 12 * (len(buttons) - 1)) // max(len(buttons), 1)
    left = box.x
    for what, need in zip(buttons, needs, strict=True):
        button(canvas, Rect(left, box.y, need + spare, box.h), what, size)
        left += need + spare + 12


def name_list(canvas: Canvas, box: Rect, sentence: Message, names: Sequence[str]) -> None:
    """A quiet line with `{names}` in it. Those that do not fit are counted."""
    words = say(sentence.given(names=tuple(names)))
    for shown in range(min(len(names) - 1, 12), 0, -1):
        if canvas.measure(words, SMALL, bold=False) <= box.w:
            break
        rest = tr_n("{count} more", "{count} more", len(names) - shown)
        words = say(sentence.given(names=(*names[:shown], rest)))
    canvas.text(words, SMALL, box.midleft, MUTED, width=box.w, bold=False)


def switch(canvas: Canvas, box: Rect, what: Button, on: bool) -> None:
    button_body(canvas, what.key, box, what.action)
    canvas.text(what.label, SMALL, (box.x + 22, box.centery), width=box.w - 96)
    tick = Rect(box.right - 58, box.centery - 19, 38, 38)
    canvas.panel(tick, GOLD if on else PANEL, None if on else MUTED, radius=8)
    if on:
        canvas.icon("check", tick.center, 28, INK)


def dial(canvas: Canvas, box: Rect, what: Dial) -> None:
    """The label, then the value between two arrows. One who may not change it sees no arrows."""
    knob = Rect(box.right - 280, box.y, 280, box.h)
    canvas.text(what.label, SMALL, box.midleft, MUTED, width=box.w - knob.w - 8, least=20, bold=False)
    if what.turn is None:
        canvas.text(what.value, SMALL, box.midright, anchor="midright", width=knob.w)
        return
    less, more = Rect(knob.topleft, (52, box.h)), Rect(knob.right - 52, knob.y, 52, box.h)
    button(canvas, less, Button(f"{what.key}-", "‹", partial(what.turn, -1)))
    button(canvas, more, Button(f"{what.key}+", "›", partial(what.turn, 1)))
    canvas.text(what.value, SMALL, knob.center, anchor="center", width=knob.w - 110, least=20)


def tabs(canvas: Canvas, box: Rect, choices: Sequence[Button], chosen: str) -> None:
    """One of a few. The chosen one is underlined as well as lit."""
    for place, what in zip(columns(box, len(choices)), choices, strict=True):
        button_body(canvas, what.key, place, what.action)
        colour = GOLD if what.key == chosen else MUTED
        canvas.text(what.label, BODY, place.center, colour, anchor="center", width=place.w - 20, least=20)
        if what.key == chosen:
            canvas.outline(place, GOLD, 3, radius=14)
            canvas.panel(Rect(place.x + 40, place.bottom - 14, place.w - 80, 6), GOLD, radius=3)


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self, per_page: int) -> None:
        self.per_page = per_page
        self.page = 0

    def shown(self, count: int) -> range:
        self.page %= self._pages(count)
        return range(self.page * self.per_page, min(count, (self.page + 1) * self.per_page))

    def draw(self, canvas: Canvas, box: Rect, count: int) -> None:
        if self._pages(count) > 1:
            before, middle, after = columns(box, 3)
            button(canvas, before, Button("page-", "‹", lambda: self.turn(-1)))
            words = tr("{number} of {total}", number=self.page + 1, total=self._pages(count))
            canvas.text(words, SMALL, middle.center, MUTED, anchor="center", width=middle.w + 20, bold=False)
            button(canvas, after, Button("page+", "›", lambda: self.turn(1)))

    def turn(self, pages: int) -> None:
        self.page += pages

    def _pages(self, count: int) -> int:
        return max(1, -(-count // self.per_page))
