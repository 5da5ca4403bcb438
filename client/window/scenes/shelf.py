"""Finished matches, to pick one for a replay."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from client.art.palette import DANGER, GOLD, MUTED, PANEL
from client.locales import say
from client.window.app import App
from client.window.canvas import Canvas
from client.window.controls import Command
from client.window.dialogs.question import message
from client.window.layout import BODY, SAFE, SMALL, TITLE, rows
from client.window.scene import Scene
from client.window.scenes.replay import Replay
from client.window.widgets import EDGE, Button, Pager, button, plate
from client.window.wording import listed
from core.errors import CardnightError
from core.match import read_match
from core.registry import GAMES

BOX = SAFE.inflate(-400, 0)


class Label(NamedTuple):
    title: str
    detail: str
    readable: bool


class Shelf(Scene):
    def __init__(self, app: App, paths: Sequence[Path], *, back: Scene | None) -> None:
        super().__init__(app)
        self._paths, self._back = paths, back
        self._pager = Pager(7)
        self._labels: dict[Path, Label] = {}  # read only as their page is shown

    def draw(self, canvas: Canvas) -> None:
        inner = BOX.inflate(-64, -56)
        canvas.felt()
        canvas.panel(BOX, PANEL, EDGE, radius=20)
        canvas.text("Finished matches", TITLE, (inner.x, inner.y + 32), GOLD)
        if not self._paths:
            words = "Each match that you play to its end is kept here."
            canvas.text(words, BODY, inner.center, MUTED, anchor="center", bold=False)
        shown = self._pager.shown(len(self._paths))
        for box, index in zip(rows(inner.inflate(0, -180), len(shown), 96, 8), shown, strict=True):
            path = self._paths[index]
            if path not in self._labels:
                self._labels[path] = _label(path)
            title, detail, readable = self._labels[path]
            plate(canvas, f"match:{index}", box, partial(self._open, path))
            canvas.text(title, BODY, (box.x + 24, box.y + 30), width=box.w - 48)
            colour = MUTED if readable else DANGER
            canvas.text(detail, SMALL, (box.x + 24, box.bottom - 27), colour, width=box.w - 48, bold=False)
        self._pager.draw(canvas, Rect(inner.right - 440, inner.bottom - 68, 440, 68), len(self._paths))
        leave = Button("back", "Back" if self._back else "Quit", partial(self.app.show, self._back))
        button(canvas, Rect(inner.x, inner.bottom - 68, 260, 68), leave)

    def obey(self, command: Command) -> bool:
        if command == "back":
            self.app.show(self._back)
        return command == "back"

    def _open(self, path: Path) -> None:
        try:
            self.app.show(Replay(self.app, read_match(path).record(), back=self))
        except CardnightError as error:
            self.app.open(message(self.app, "This match cannot be shown", str(error)))


def _label(path: Path) -> Label:
    try:
        record = read_match(path).record()
        when = time.strftime("%d %B %Y, %H:%M", time.localtime(path.stat().st_mtime))
    except (CardnightError, OSError) as error:
        return Label(path.name, str(error).removeprefix(f"{path}: "), readable=False)
    return Label(f"{say(GAMES[record.game].title)} · {when}", listed(record.players), readable=True)
