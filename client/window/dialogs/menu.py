"""A dialog that lists buttons, in columns and pages as needed."""

from collections.abc import Sequence

from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.art.palette import MUTED
from client.window.dialogs.dialog import Dialog
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.layout import SMALL, columns, rows
from client.window.ui.widgets import Button, Pager, button
from core.looks import Look

PER_COLUMN = 8
ROW, GAP, APART, PORTRAIT = 72, 12, 24, 140


class Menu(Dialog):
    def __init__(
        self, app: App, title: str, items: Sequence[Button], text: str = "", *, look: Look | None = None
    ) -> None:
        """`text` goes quietly under the title, and so does the portrait of whom the menu is about."""
        super().__init__(app)
        self._title, self._text, self._look = title, text, look
        self._items = [item for item in items if not item.danger]
        self._final = [item for item in items if item.danger]
        self._pager = Pager(2 * PER_COLUMN)

    def draw(self, canvas: Canvas) -> None:
        items = [self._items[index] for index in self._pager.shown(len(self._items))]
        across = 1 if len(self._items) <= (PER_COLUMN - 3 if self._look else PER_COLUMN) else 2
        down = -(-len(items) // across)
        final = APART + len(self._final) * (ROW + GAP) if self._final else 0
        box = self._draw_frame(canvas, 680 if across == 1 else 1160, down * (ROW + GAP) + final + GAP + ROW)
        places = [row for column in columns(box, across) for row in rows(column, down, ROW, GAP)]
        for place, item in zip(places, items, strict=False):
            button(canvas, place, self.closing(item))
        close = Rect(box.centerx - 130, box.bottom - ROW, 260, ROW)
        button(canvas, close, Button("close", tr("Close"), self.close))
        self._pager.draw(canvas, Rect(box.right - 380, close.y, 380, ROW), len(self._items))
        apart = Rect(box.centerx - 340, box.y + down * (ROW + GAP) + APART, 680, final)
        for place, item in zip(rows(apart, len(self._final), ROW, GAP), self._final, strict=True):
            button(canvas, place, self.closing(item))

    def _draw_frame(self, canvas: Canvas, width: int, height: int) -> Rect:
        """With the portrait and the text. Returns the place that is left for the buttons."""
        face = PORTRAIT + 20 if self._look else 0
        words = min(220, canvas.paragraph_height(self._text, SMALL, width) + 20) if self._text else 0
        box = self.frame(canvas, self._title, width, face + words + height)
        if self._look:
            canvas.portrait(self._look, (box.centerx, box.y + PORTRAIT // 2 - 6), PORTRAIT)
        if words:
            canvas.paragraph(
                self._text, SMALL, Rect(box.x, box.y + face - 6, width, words), MUTED, centre=True
            )
        return box.move_to(h=height, bottom=box.bottom)

    def on_command(self, command: Command) -> bool:
        if command == "menu":
            self.close()
        return command == "menu"
