"""The first screen: host, join, or play against bots, each in one click."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from client.art.marks import logo
from client.art.palette import GOLD, INK, MUTED
from client.locales import say
from client.window.app import App
from client.window.canvas import Canvas
from client.window.dialogs.entry import Entry
from client.window.dialogs.preferences import PreferencesDialog
from client.window.layout import LARGE, SAFE, SMALL, STAGE, TITLE, columns
from client.window.scene import Scene
from client.window.scenes.games import SCENES
from client.window.scenes.listings import Listings
from client.window.scenes.shelf import Shelf
from client.window.scenes.table.visit import Connect, Visit
from client.window.widgets import Button, button, button_row, plate, switch
from client.window.wording import counted
from core.registry import GAMES
from core.text import NAME_LIMIT, clean_name
from net.guest import host, resume
from net.guest.profile import Profile
from net.protocol.codes import new_code
from net.protocol.requests import AddBot, Request, Start
from net.protocol.room import Settings
from net.storage.archive import finished_games
from net.storage.saves import SaveSummary, last_unfinished
from net.transport.discovery import Finder

PLAY = Rect(SAFE.x, 240, 800, 690)
JOIN = Rect(PLAY.right + 24, PLAY.y, SAFE.right - PLAY.right - 24, PLAY.h)
FOOT = Rect(SAFE.x, SAFE.bottom - 68, SAFE.w, 68)


class Home(Scene):
    def __init__(self, app: App, profile: Profile, make_finder: Callable[[], Finder]) -> None:
        super().__init__(app)
        self._profile = profile
        self._listings = Listings(self, profile, make_finder)
        self.unfinished: SaveSummary | None = None

    def enter(self) -> None:
        self.unfinished = last_unfinished()
        self._listings.start()

    def exit(self) -> None:
        self._listings.stop()

    def tick(self) -> bool:
        return self._listings.tick()

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        canvas.felt()
        canvas.put(logo(canvas.px(150)), (STAGE.centerx, 134))
        self._draw_hosting(canvas)
        top = PLAY.y + 236
        if saved := self.unfinished:
            title = say(GAMES[saved.game].title) if saved.game in GAMES else "the match"
            label = f"Resume {title}: {counted(len(saved.players), 'player')}, {counted(saved.moves, 'move')}"
            button(canvas, Rect(PLAY.x, top, PLAY.w, 76), Button("resume", label, self._resume))
            top += 92
        for box, game in zip(
            columns(Rect(PLAY.x, top, PLAY.w, PLAY.bottom - top), len(SCENES), 16), SCENES, strict=True
        ):
            self._draw_game(canvas, box, game)
        self._listings.draw(canvas, JOIN)
        button(
            canvas, Rect(FOOT.topleft, (520, FOOT.h)), Button("name", f"Name: {self._name}", self._ask_name)
        )
        others = [
            Button("help", "How to play", app.show_guide),
            Button("replays", "Finished matches", lambda: app.show(Shelf(app, finished_games(), back=self))),
            Button("settings", "Settings", lambda: app.open(PreferencesDialog(app))),
            Button("quit", "Quit", app.quit),
        ]
        button_row(canvas, Rect(FOOT.x + 532, FOOT.y, FOOT.w - 532, FOOT.h), others)

    def _draw_hosting(self, canvas: Canvas) -> None:
        box, ask = Rect(PLAY.topleft, (PLAY.w, 144)), self.app.preferences.ask_code
        plate(canvas, "host", box, self._host, primary=True)
        canvas.text("Host a table", TITLE, (box.centerx, box.y + 54), INK, anchor="center")
        words = "Friends join from phones and computers"
        canvas.text(words, SMALL, (box.centerx, box.y + 108), INK, anchor="center", bold=False)
        toggle = Button("ask_code", "Ask guests for a code", partial(self.app.remember, ask_code=not ask))
        switch(canvas, Rect(box.x, box.bottom + 12, box.w, 64), toggle, ask)

    def _draw_game(self, canvas: Canvas, box: Rect, game: str) -> None:
        plate(canvas, f"bots:{game}", box, partial(self._play_bots, game))
        centre = (box.y + box.bottom - 110) // 2
        canvas.fan(SCENES[game].emblem, (box.centerx, centre), min(220, box.h - 176))
        canvas.text(say(GAMES[game].title), LARGE, (box.centerx, box.bottom - 86), GOLD, anchor="center")
        canvas.text(
            "Play against bots", SMALL, (box.centerx, box.bottom - 40), MUTED, anchor="center", bold=False
        )

    @property
    def _name(self) -> str:
        return self._profile.name or self.app.player_name

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.app.remember(name=clean_name(name))
            self._profile = self._listings.profile = replace(self._profile, name="")

        self.app.open(
            Entry(self.app, "Your name", "As the others see it.", rename, text=self._name, limit=NAME_LIMIT)
        )

    def _host(self) -> None:
        code = self._profile.code or (new_code() if self.app.preferences.ask_code else "")
        self._visit(self._opener(next(iter(SCENES))), replace(self._profile, code=code))

    def _play_bots(self, game: str) -> None:
        private = replace(self._profile, bind="127.0.0.1", announce=False, page=None)
        self._visit(self._opener(game), private, [*[AddBot()] * SCENES[game].bots, Start()])

    def _resume(self) -> None:
        self._visit(resume, self._profile)

    def _opener(self, game: str) -> Connect:
        return partial(host, Settings(game, level=self.app.preferences.level))

    def _visit(self, connect: Connect, profile: Profile, orders: Sequence[Request] = ()) -> None:
        self.app.show(Visit(self.app, connect, replace(profile, name=self._name), back=self, orders=orders))
