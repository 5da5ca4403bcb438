"""The home screen: host, join, or play against bots, each in one click."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.app import App
from client.window.art.icons import logo
from client.window.art.palette import GOLD, INK, MUTED
from client.window.dialogs.preferences import PreferencesDialog
from client.window.dialogs.text_input import name_input
from client.window.games import RENDERERS
from client.window.scenes.replay_list import ReplayList
from client.window.scenes.saved_matches import SavedMatches
from client.window.scenes.table.scene import Connect, TableScene
from client.window.scenes.table_list import TableList
from client.window.ui.canvas import Canvas
from client.window.ui.layout import LARGE, SAFE, SMALL, STAGE, columns
from client.window.ui.scene import Scene
from client.window.ui.widgets import Button, button, button_body, button_row, switch
from client.window.ui.wording import shown_name
from core.registry import GAMES
from net.guest import host, resume
from net.guest.profile import Profile
from net.protocol.codes import new_code
from net.protocol.fields import Role
from net.protocol.room import Settings
from net.storage import saves
from net.storage.archive import finished_games
from net.storage.saves import SaveSummary
from net.transport.discovery import Finder

PLAY = Rect(SAFE.x, 240, 800, 690)
JOIN = Rect(PLAY.right + 24, PLAY.y, SAFE.right - PLAY.right - 24, PLAY.h)
FOOT = Rect(SAFE.x, SAFE.bottom - 68, SAFE.w, 68)


class Home(Scene):
    def __init__(self, app: App, profile: Profile, make_finder: Callable[[], Finder]) -> None:
        self.app = app
        self._profile = profile
        self._table_list = TableList(app, self, profile, make_finder)
        self._saved = SavedMatches(app, self._resume)

    def enter(self) -> None:
        self._saved.load()
        self._table_list.start()

    def exit(self) -> None:
        self._table_list.stop()

    def tick(self) -> bool:
        changed = self._table_list.tick()
        self._saved.note_tables(self._table_list.tables)
        return changed

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        canvas.felt()
        canvas.put(logo(canvas.px(150)), (STAGE.centerx, 134))
        self._draw_hosting(canvas)
        top = PLAY.y + 236
        if self._saved.all:
            self._saved.draw(canvas, Rect(PLAY.x, top, PLAY.w, 92))
            top += 108
        for box, game in zip(
            columns(Rect(PLAY.x, top, PLAY.w, PLAY.bottom - top), len(RENDERERS), 16), RENDERERS, strict=True
        ):
            self._draw_game(canvas, box, game)
        self._table_list.draw(canvas, JOIN)
        button(
            canvas,
            Rect(FOOT.topleft, (520, FOOT.h)),
            Button("name", tr("Name: {name}", name=self._name), self._ask_name),
        )
        others = [
            Button("help", tr("How to play"), app.show_guide),
            Button(
                "replays",
                tr("Finished matches"),
                lambda: app.show(ReplayList(app, finished_games(), back=self)),
            ),
            Button("settings", tr("Settings"), lambda: app.open(PreferencesDialog(app))),
            Button("quit", tr("Quit"), app.quit),
        ]
        button_row(canvas, Rect(FOOT.x + 532, FOOT.y, FOOT.w - 532, FOOT.h), others)

    def _draw_hosting(self, canvas: Canvas) -> None:
        box, ask = Rect(PLAY.topleft, (PLAY.w, 144)), self.app.preferences.ask_code
        table, television = columns(box, 2, 16)
        for place, what, words in (
            (table, Button("host", tr("Host a table"), self._host, True), tr("Play at this computer")),
            (
                television,
                Button("television", tr("Host on a TV"), self._host_as_screen, True),
                tr("Everyone plays by phone"),
            ),
        ):
            button_body(canvas, place, what)
            fitted = partial(canvas.text, colour=INK, anchor="center", width=place.w - 24, least=20)
            fitted(what.label, LARGE + 8, (place.centerx, place.y + 54))
            fitted(words, SMALL, (place.centerx, place.y + 106), bold=False)
        toggle = Button("ask_code", tr("Ask guests for a code"), partial(self.app.remember, ask_code=not ask))
        switch(canvas, Rect(box.x, box.bottom + 12, box.w, 64), toggle, ask)

    def _draw_game(self, canvas: Canvas, box: Rect, game: str) -> None:
        button_body(canvas, box, Button(f"bots:{game}", "", partial(self._play_bots, game)))
        centre = (box.y + box.bottom - 110) // 2
        canvas.fan(RENDERERS[game].emblem, (box.centerx, centre), min(220, box.h - 176, box.w * 4 // 7))
        canvas.text(
            say(GAMES[game].title),
            LARGE,
            (box.centerx, box.bottom - 86),
            GOLD,
            anchor="center",
            width=box.w - 20,
            least=SMALL,
        )
        canvas.text(
            tr("Play against bots"),
            SMALL,
            (box.centerx, box.bottom - 40),
            MUTED,
            anchor="center",
            width=box.w - 20,
            least=20,
            bold=False,
        )

    @property
    def _name(self) -> str:
        return self._profile.name or self.app.player_name

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.app.remember(name=shown_name(name))
            self._profile = self._table_list.profile = replace(self._profile, name="")

        self.app.open(name_input(self.app, self._name, rename))

    def _host(self, role: Role = "player") -> None:
        code = self._profile.code or (new_code() if self.app.preferences.ask_code else "")
        self._open_table(self._hosting(next(iter(RENDERERS))), replace(self._profile, code=code, role=role))

    def _host_as_screen(self) -> None:
        self._host("screen")
        self.app.suggest_fullscreen()

    def _play_bots(self, game: str) -> None:
        private = replace(self._profile, bind="127.0.0.1", announce=False, page=None)
        bots = RENDERERS[game].bots or GAMES[game].seat_counts[0] - 1
        self._open_table(self._hosting(game, bots), private, start_at_once=True)

    def _resume(self, saved: SaveSummary) -> None:
        # Read again, as the list may have been on the screen for hours.
        self._open_table(lambda profile: resume(profile, saves.find(saved.id)), self._profile)

    def _hosting(self, game: str, bots: int = 0) -> Connect:
        return partial(host, Settings(game, level=self.app.preferences.level), bots=bots)

    def _open_table(self, connect: Connect, profile: Profile, *, start_at_once: bool = False) -> None:
        self.app.show(
            TableScene(
                self.app, connect, replace(profile, name=self._name), back=self, start_at_once=start_at_once
            )
        )
