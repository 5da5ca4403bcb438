"""The How to play dialog, which shows a game's guide a page at a time."""

from functools import lru_cache, partial

from pygame import Rect

from client.locales import say, tr
from client.window.app import App
from client.window.dialogs.dialog import Dialog, draw_box
from client.window.games import RENDERERS
from client.window.games.guide import MIDDLE, GuideCanvas, GuidePage, page_picture
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.layout import SAFE
from client.window.ui.scene import Rules
from client.window.ui.widgets import Button, Pager, button, tabs
from core.messages import msg
from core.registry import GAMES

PAGE = Rect(240, 78, 1440, 830)
FOOT = Rect(240, 928, 1440, 72)


@lru_cache(maxsize=4)  # a page's picture is kept for as long as the page is the same one
def pages_of(name: str, rules: Rules | None = None) -> tuple[GuidePage, ...]:
    """Under house rules, the first lists how they differ. Without `rules` it is the printed game."""
    game, renderer = GAMES[name], RENDERERS[name]
    keys = tuple(key for key in (rules.lessons if rules else game.lesson_keys({})) if key in game.lessons)

    def emblem(canvas: GuideCanvas) -> None:
        canvas.hand(renderer.emblem, (MIDDLE, 420), 400)

    pages = [
        GuidePage(game.lessons[key].title, game.lessons[key].text, renderer.pictures.get(key, emblem), keys)
        for key in keys
    ] or [GuidePage(game.title, game.blurb, emblem)]
    if rules and (lines := rules.lines):
        caption = msg("This is how the table differs from the printed game.\nThe next pages teach it all.")
        pages.insert(0, GuidePage(rules.title, caption, lambda canvas: canvas.lines([*map(say, lines)])))
    return tuple(pages)


class Guide(Dialog):
    def __init__(self, app: App, game: str | None) -> None:
        super().__init__(app)
        self._games = [name for name in GAMES if name in RENDERERS]
        self.game: str = game or self._games[0]
        self._pager = Pager(1)
        self.focus = "page+"

    def draw(self, canvas: Canvas) -> None:
        draw_box(canvas, SAFE.inflate(-240, 0))
        scene = self.app.layers[0]
        pages = pages_of(self.game, scene.rules if scene.game == self.game else None)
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
