"""Shows short notices for a few seconds, in the place that is left for them. They take no input."""

from typing import NamedTuple

from pygame import Rect

from client.window.art.palette import CREAM, INK
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SMALL

AT_ONCE = 3
LONGEST = 300  # characters
PAD_X, PAD_Y, GAP = 14, 6, 6
LINE = 34
PAGE = 2.5  # seconds for each part of a notice that is too long for its place


class _Times(NamedTuple):
    since: float
    until: float


class Toasts:
    def __init__(self) -> None:
        self._times: dict[str, _Times] = {}

    def add(self, text: str, now: float, seconds: float) -> None:
        self._times.pop(text[:LONGEST], None)
        self._times[text[:LONGEST]] = _Times(now, now + seconds)
        self._times = dict(list(self._times.items())[-AT_ONCE:])

    def draw(self, canvas: Canvas) -> None:
        """The newest at the foot of the place, and above it as many others as fit whole."""
        area = canvas.toast_area.copy()
        for text, (since, until) in reversed(list(self._times.items())):
            lines = range(canvas.line_count(text, SMALL, area.w - 2 * PAD_X))
            fitting = max(0, (area.h - 2 * PAD_Y) // LINE)
            pages = [lines[at : at + fitting] for at in lines[::fitting]] if fitting else []
            until = max(until, since + PAGE * len(pages)) if len(pages) > 1 else until
            if canvas.now >= until:
                del self._times[text]
            elif len(pages) == 1 or (pages and area == canvas.toast_area):
                step = (until - since) / len(pages)
                page, shown_for = divmod(canvas.now - since, step)
                area.h -= _draw_page(canvas, area, text, pages[min(int(page), len(pages) - 1)]) + GAP
                canvas.redraw_in(step - shown_for)


def _draw_page(canvas: Canvas, area: Rect, text: str, lines: range) -> int:
    """At the foot of `area`. Returns the height that it takes."""
    width = min(area.w, canvas.measure(text, SMALL, bold=False) + 4 * PAD_X)
    box = Rect(0, 0, width, LINE * len(lines) + 2 * PAD_Y).move_to(midbottom=area.midbottom)
    canvas.panel(box, CREAM, INK)
    canvas.paragraph_part(text, SMALL, box.inflate(-2 * PAD_X, 0), INK, lines)
    return box.h
