"""How to play, a picture at a time."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from client import guide
from client.art.palette import PANEL
from client.locales import say
from client.window.canvas import Canvas
from client.window.controls import Command
from client.window.dialogs.dialog import Dialog
from client.window.layout import SAFE
from client.window.widgets import EDGE, Button, Pager, button, tabs
from core.registry import GAMES

if TYPE_CHECKING:
    from client.window.app import App

PAGE = Rect(240, 78, 1440, 830)
FOOT = Rect(240, 928, 1440, 72)


class Guide(Dialog):
    def __init__(self, app: "App", game: str | None) -> None:
        super().__init__(app)
        self.game: str = game or next(iter(GAMES))
        self._pager = Pager(1)
        self.focus = "page+"

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(SAFE.inflate(-240, 0), PANEL, EDGE, radius=24)
        count = guide.page_count(self.game)
        index = self._pager.shown(count)[0]
        canvas.put(
            guide.page(self.game, index, canvas.size(PAGE), canvas.preferences.four_colour), PAGE.center
        )
        games = [Button(name, say(game.title), partial(self._choose, name)) for name, game in GAMES.items()]
        tabs(canvas, Rect(FOOT.topleft, (440, FOOT.h)), games, self.game)
        self._pager.draw(canvas, Rect(FOOT.centerx - 200, FOOT.y, 400, FOOT.h), count)
        button(canvas, Rect(FOOT.right - 240, FOOT.y, 240, FOOT.h), Button("close", "Close", self.close))

    def obey(self, command: Command) -> bool:
        if command == "help":
            self.close()
        return command == "help"

    def _choose(self, game: str) -> None:
        self.game = game
        self._pager.page = 0
