"""Asks for a line of text, with keys on the screen for a gamepad or a mouse."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.art.palette import CREAM, INK, MUTED
from client.window.art.runs import clusters
from client.window.dialogs.dialog import Dialog
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.layout import LARGE, SMALL, columns, rows
from client.window.ui.widgets import Button, button, button_row
from core.text import NAME_LIMIT

KEYS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:'")


class TextInput(Dialog):
    typing = True

    def __init__(
        self, app: App, title: str, note: str, done: Callable[[str], object], *, text: str = "", limit: int
    ) -> None:
        super().__init__(app)
        self.text = _within(text, limit)
        self._title, self._note, self._done, self._limit = title, note, done, limit
        self._selected = bool(text)  # the first key replaces what was offered
        self._capitals = False

    def draw(self, canvas: Canvas) -> None:
        box = self.frame(canvas, self._title, 1000, 640)
        canvas.text(
            self._note, SMALL, (box.centerx, box.y + 8), MUTED, anchor="center", width=box.w, bold=False
        )
        self._draw_field(canvas, Rect(box.x, box.y + 44, box.w, 84))
        *letters, extras = rows(Rect(box.x, box.y + 150, box.w, 390), len(KEYS) + 1, 70, 8)
        for row, keys in zip(letters, KEYS, strict=True):
            for place, key in zip(columns(row, len(keys), 8), keys, strict=True):
                letter = key.upper() if self._capitals else key
                button(
                    canvas, place, Button(f"key:{key}", letter, partial(self.on_text, letter), repeats=True)
                )
        shift = Button("capitals", tr("abc") if self._capitals else tr("ABC"), self._shift)
        space = Button("key: ", tr("Space"), partial(self.on_text, " "))
        button_row(canvas, extras, [shift, space, Button("erase", tr("Erase"), self._erase, repeats=True)])
        answers = [Button("cancel", tr("Cancel"), self.close), Button("ok", tr("OK"), self._finish, True)]
        button_row(canvas, Rect(box.x, box.bottom - 76, box.w, 76), answers)

    def _draw_field(self, canvas: Canvas, box: Rect) -> None:
        canvas.panel(box, CREAM, radius=12)
        room = box.w - 60
        if self._selected:
            width = min(room, canvas.measure(self.text, LARGE))
            canvas.panel(Rect(box.x + 18, box.y + 14, width + 12, box.h - 28), MUTED, radius=6)
        right = (
            box.x + 28 + canvas.text(self.text, LARGE, (box.x + 24, box.centery), INK, width=room, least=20)
        )
        canvas.line([(right, box.y + 18), (right, box.bottom - 18)], INK, 3)

    def on_text(self, text: str) -> None:
        kept = "" if self._selected else self.text
        self.text = _within(kept + text, self._limit)
        self._selected = False

    def on_command(self, command: Command) -> bool:
        if command in ("erase", "sort"):  # "sort" is the gamepad's X
            self._erase()
        elif command == "menu":
            self._finish()
        return command in ("erase", "sort", "menu")

    def _erase(self) -> None:
        self.text = "" if self._selected else "".join(clusters(self.text)[:-1])
        self._selected = False

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _finish(self) -> None:
        if self.text.strip():
            self.close()
            self._done(self.text.strip())
        else:
            self.app.sounds.play("error")


def _within(text: str, limit: int) -> str:
    """As many whole characters as fit in `limit` code points. One emoji may be several of those."""
    characters = clusters(text)
    ends = accumulate(map(len, characters))
    return "".join(one for one, end in zip(characters, ends, strict=True) if end <= limit)


def name_input(app: App, name: str, done: Callable[[str], object]) -> TextInput:
    return TextInput(app, tr("Your name"), tr("As the others see it."), done, text=name, limit=NAME_LIMIT)
