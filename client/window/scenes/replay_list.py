"""Lists the finished matches, to pick one for a replay."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from client.locales import say, tr
from client.window.app import App
from client.window.art.palette import DANGER, GOLD, MUTED, PANEL
from client.window.dialogs.question import alert
from client.window.games import renderer_for
from client.window.scenes.replay import Replay
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.layout import BODY, SAFE, SMALL, TITLE, rows
from client.window.ui.scene import Scene
from client.window.ui.widgets import EDGE, Button, Pager, button, button_body
from client.window.ui.wording import dated_title, shown_name, split_at
from core.errors import CardnightError
from core.match import read_match
from net.table.house_rules import rules_of

BOX = SAFE.inflate(-400, 0)


class Label(NamedTuple):
    title: str
    detail: str
    readable: bool
    scores: str = ""  # in place of the detail, where they fit


class ReplayList(Scene):
    def __init__(self, app: App, paths: Sequence[Path], *, back: Scene | None) -> None:
        self.app = app
        self._paths, self._back = paths, back
        self._pager = Pager(7)
        self._labels: dict[Path, Label] = {}  # read only as their page is shown

    def draw(self, canvas: Canvas) -> None:
        inner = BOX.inflate(-64, -56)
        canvas.felt()
        canvas.panel(BOX, PANEL, EDGE, radius=20)
        canvas.text(tr("Finished matches"), TITLE, (inner.x, inner.y + 32), GOLD)
        if not self._paths:
            words = tr("Each match that you play to its end is kept here.")
            canvas.text(words, BODY, inner.center, MUTED, anchor="center", bold=False)
        shown = self._pager.shown(len(self._paths))
        for box, index in zip(rows(inner.inflate(0, -180), len(shown), 96, 8), shown, strict=True):
            path = self._paths[index]
            if path not in self._labels:
                self._labels[path] = _label(path)
            title, detail, readable, scores = self._labels[path]
            if scores and canvas.measure(scores, SMALL, bold=False) <= box.w - 48:
                detail = scores
            button_body(canvas, box, Button(f"match:{index}", "", partial(self._open, path)))
            canvas.text(title, BODY, (box.x + 24, box.y + 30), width=box.w - 48)
            colour = MUTED if readable else DANGER
            canvas.text(detail, SMALL, (box.x + 24, box.bottom - 27), colour, width=box.w - 48, bold=False)
        self._pager.draw(canvas, Rect(inner.right - 440, inner.bottom - 68, 440, 68), len(self._paths))
        leave = Button("back", tr("Back") if self._back else tr("Quit"), partial(self.app.show, self._back))
        button(canvas, Rect(inner.x, inner.bottom - 68, 260, 68), leave)

    def on_command(self, command: Command) -> bool:
        if command == "back":
            self.app.show(self._back)
        return command == "back"

    def _open(self, path: Path) -> None:
        try:
            self.app.show(Replay(self.app, read_match(path).record(), back=self))
        except CardnightError as error:
            self.app.open(alert(self.app, tr("This match cannot be shown"), say(error.message)))


def _label(path: Path) -> Label:
    try:
        match = read_match(path)
        when = datetime.fromtimestamp(path.stat().st_mtime)
    except CardnightError as error:
        _, cause, _ = split_at(error.message, "cause")  # the title names the file already
        return Label(path.name, cause or say(error.message), readable=False)
    except OSError as error:
        return Label(path.name, str(error), readable=False)
    title, public, rules = dated_title(match.game, when), match.public(), rules_of(match.game, match.options)
    if rules.lines:
        title = tr("{match} · {rules}", match=title, rules=rules.title)
    names = tuple(map(shown_name, match.players))
    scores = tr("{names}", names=renderer_for(public).with_totals(names, public))
    return Label(title, tr("{names}", names=names), readable=True, scores=scores)
