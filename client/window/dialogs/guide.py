"""The How to play dialog, which shows a game's guide a page at a time."""

from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.app import App
from client.window.art.palette import PANEL
from client.window.dialogs.dialog import Dialog
from client.window.games import RENDERERS
from client.window.games.guide import page_picture
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.layout import SAFE
from client.window.ui.widgets import EDGE, Button, Pager, button, tabs
from core.registry import GAMES

PAGE = Rect(240, 78, 1440, 830)
FOOT = Rect(240, 928, 1440, 72)


class Guide(Dialog):
    def __init__(self, app: App, game: str | None) -> None:
        super().__init__(app)
        self._games = [name for name in GAMES if name in RENDERERS]
        self.game: str = game or self._games[0]
        self._pager = Pager(1)
        self.focus = "page+"

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(SAFE.inflate(-240, 0), PANEL, EDGE, radius=24)
        pages = RENDERERS[self.game].guide
        page = pages[self._pager.shown(len(pages))[0]]
        canvas.put(page_picture(page, canvas.size(PAGE), canvas.preferences.four_colour), PAGE.center)
        games = [Button(name, say(GAMES[name].title), partial(self._choose, name)) for name in self._games]
        tabs(canvas, Rect(FOOT.topleft, (min(500, 220 * len(games)), FOOT.h)), games, self.game)
        self._pager.draw(canvas, Rect(FOOT.centerx - 200, FOOT.y, 400, FOOT.h), len(pages))
        button(canvas, Rect(FOOT.right - 240, FOOT.y, 240, FOOT.h), Button("close", tr("Close"), self.close))

    def on_command(self, command: Command) -> bool:
        if command == "help":
            self.close()
        return command == "help"

    def _choose(self, game: str) -> None:
        self.game = game
        self._pager.page = 0
