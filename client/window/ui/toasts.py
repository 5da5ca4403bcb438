"""Shows short notices at the top of the window for a few seconds. They take no input."""

from pygame import Rect

from client.window.art.palette import CREAM, INK
from client.window.ui.canvas import Canvas
from client.window.ui.layout import MAIN, SMALL

AT_ONCE = 3
WIDEST = 1000


class Toasts:
    def __init__(self) -> None:
        self._until: dict[str, float] = {}

    def add(self, text: str, until: float) -> None:
        self._until.pop(text[:300], None)
        self._until[text[:300]] = until
        self._until = dict(list(self._until.items())[-AT_ONCE:])

    def draw(self, canvas: Canvas, *, aside: bool) -> None:
        """`aside` shows only the newest, and above the table."""
        self._until = {text: until for text, until in self._until.items() if until > canvas.now}
        top, shown = MAIN.top - 28 * aside, list(self._until.items())
        for text, until in shown[-1:] if aside else shown:
            width = min(WIDEST, canvas.measure(text, SMALL, bold=False) + 16)
            words = Rect(
                MAIN.centerx - width // 2, top + 12, width, canvas.paragraph_height(text, SMALL, width)
            )
            box = words.inflate(48, 24)
            canvas.shadow(box)
            canvas.panel(box, CREAM, INK)
            canvas.paragraph(text, SMALL, words, INK, centre=True)
            canvas.redraw_in(until - canvas.now)
            top = box.bottom + 8
