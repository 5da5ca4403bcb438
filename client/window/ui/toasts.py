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
        self._until[text[:300]] = until
        self._until = dict(list(self._until.items())[-AT_ONCE:])

    def draw(self, canvas: Canvas) -> None:
        self._until = {text: until for text, until in self._until.items() if until > canvas.now}
        top = MAIN.top
        for text, until in self._until.items():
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
