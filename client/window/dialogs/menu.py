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

PER_COLUMN = 8
ROW, GAP = 72, 12


class Menu(Dialog):
    def __init__(self, app: App, title: str, items: Sequence[Button], text: str = "") -> None:
        """`text` goes quietly under the title."""
        super().__init__(app)
        self._title, self._items, self._text = title, items, text
        self._pager = Pager(2 * PER_COLUMN)

    def draw(self, canvas: Canvas) -> None:
        items = [self._items[index] for index in self._pager.shown(len(self._items))]
        across = 1 if len(self._items) <= PER_COLUMN else 2
        down = -(-len(items) // across)
        width = 680 if across == 1 else 1160
        above = min(220, canvas.paragraph_height(self._text, SMALL, width) + 20) if self._text else 0
        box = self.frame(canvas, self._title, width, above + down * (ROW + GAP) + GAP + ROW)
        if above:
            canvas.paragraph(self._text, SMALL, Rect(box.x, box.y - 6, width, above), MUTED, centre=True)
            box = Rect(box.x, box.y + above, width, box.h - above)
        places = [row for column in columns(box, across) for row in rows(column, down, ROW, GAP)]
        for place, item in zip(places, items, strict=False):
            button(canvas, place, self.closing(item))
        button(
            canvas,
            Rect(box.centerx - 130, box.bottom - ROW, 260, ROW),
            Button("close", tr("Close"), self.close),
        )
        self._pager.draw(canvas, Rect(box.right - 380, box.bottom - ROW, 380, ROW), len(self._items))

    def on_command(self, command: Command) -> bool:
        if command == "menu":
            self.close()
        return command == "menu"
