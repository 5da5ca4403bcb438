"""The panel that lists the tables open on the LAN, and joins one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.app import App
from client.window.art.palette import GOLD, MUTED, PANEL
from client.window.dialogs.text_input import TextInput
from client.window.scenes.table.scene import TableScene
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, SMALL, rows
from client.window.ui.scene import Scene
from client.window.ui.widgets import EDGE, Button, Pager, button, button_body
from client.window.ui.wording import shown_name
from core.errors import CardnightError
from core.registry import GAMES
from net.guest import join
from net.guest.profile import Profile
from net.protocol.room import SCREEN_NAME, table_title
from net.transport.discovery import NOTHING_FOUND, Finder, Listing

SEARCH_TIME = 1.5  # seconds of looking, before it says that there is nothing
ROW = 104


class TableList:
    """A panel of a scene. It looks for tables only between `start` and `stop`, since looking broadcasts."""

    def __init__(self, app: App, scene: Scene, profile: Profile, make_finder: Callable[[], Finder]) -> None:
        self.tables: list[Listing] = []
        self.searched = False  # it has looked for long enough
        self._scene, self._app, self.profile, self._make_finder = scene, app, profile, make_finder
        self._finder: Finder | None = None
        self._began = 0.0
        self._pager = Pager(4)

    def start(self) -> None:
        self.tables, self.searched, self._began = [], False, self._app.clock()
        finder = self._make_finder()
        try:
            finder.start()
        except (CardnightError, OSError) as error:
            cause = error.message if isinstance(error, CardnightError) else str(error)
            self._app.toast(tr("Tables cannot be looked for: {cause}", cause=cause))
        else:
            self._finder = finder

    def stop(self) -> None:
        finder, self._finder = self._finder, None
        if finder:
            finder.stop()

    def tick(self) -> bool:
        before = self.tables, self.searched
        self.tables = list(self._finder.tables) if self._finder else []
        self.searched = self._app.clock() >= self._began + SEARCH_TIME
        return before != (self.tables, self.searched)

    def join(self, address: str, *, as_screen: bool = False) -> None:
        profile = replace(self.profile, name=self.profile.name or self._app.player_name)
        if as_screen:
            profile = replace(profile, role="screen", name=SCREEN_NAME)
        self._app.show(TableScene(self._app, partial(join, address), profile, back=self._scene))

    def draw(self, canvas: Canvas, box: Rect) -> None:
        inner = box.inflate(-56, -48)
        canvas.panel(box, PANEL, EDGE, radius=20)
        canvas.text(tr("Join a table"), LARGE, (inner.x, inner.y + 26), GOLD)
        self._pager.draw(canvas, Rect(inner.right - 360, inner.y, 360, 52), len(self.tables))
        middle = Rect(inner.x, inner.y + 72, inner.w, inner.h - 160)
        shown = self._pager.shown(len(self.tables))
        for place, index in zip(rows(middle, len(shown), ROW), shown, strict=True):
            self._draw_listing(canvas, place, self.tables[index])
        if not self.tables:
            words = tr("Still looking…") if self.searched else tr("Looking for tables…")
            canvas.text(words, BODY, (middle.centerx, middle.y + 90), anchor="center")
            if self.searched:
                canvas.paragraph(
                    say(NOTHING_FOUND), SMALL, middle.inflate(-60, -140).move(0, 70), MUTED, centre=True
                )
        button(
            canvas,
            Rect(inner.x, inner.bottom - 68, inner.w, 68),
            Button("address", tr("Type an address"), self._ask_address),
        )

    def _draw_listing(self, canvas: Canvas, box: Rect, table: Listing) -> None:
        address = address_of(table)
        if self.profile.role != "screen":
            box = Rect(box.topleft, (box.w - 122, box.h))
            screen = Button(f"screen:{address}", tr("TV"), partial(self.join, address, as_screen=True))
            button(canvas, Rect(box.right + 12, box.y, 110, box.h), screen)
        button_body(canvas, box, Button(f"table:{address}", "", partial(self.join, address)))
        canvas.sentence(
            table_title(shown_name(table.name)),
            36,
            Rect(box.x + 24, box.y + 10, box.w - 100, 48),
        )
        facts = [
            say(GAMES[table.game].title) if table.game in GAMES else table.game,
            tr_n("{seated} of {count} seat", "{seated} of {count} seats", table.seats, seated=table.seated),
            tr("under way") if table.phase == "playing" else "",
            tr("needs a code") if table.wants_code else "",
        ]
        at = (box.x + 24, box.bottom - 28)
        canvas.text(" · ".join(filter(None, facts)), SMALL, at, MUTED, width=box.w - 40, least=22, bold=False)
        if table.wants_code:
            canvas.icon("lock", (box.right - 40, box.y + 34), 34, GOLD)

    def _ask_address(self) -> None:
        def go(address: str) -> None:
            self._app.remember(address=address)
            self.join(address)

        note = tr("It is in the table's lobby, and looks like 192.168.1.20.")
        self._app.open(
            TextInput(
                self._app, tr("The table's address"), note, go, text=self._app.preferences.address, limit=260
            )
        )


def address_of(table: Listing) -> str:
    return f"{table.address}:{table.port}"
