"""The tables that are open on the LAN, live."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from client.art.palette import GOLD, MUTED, PANEL
from client.locales import say
from client.window.canvas import Canvas
from client.window.dialogs.entry import Entry
from client.window.layout import BODY, LARGE, SMALL, rows
from client.window.scene import Scene
from client.window.scenes.table.visit import Visit
from client.window.widgets import EDGE, Button, Pager, button, plate
from core.errors import CardnightError
from core.registry import GAMES
from core.text import clean_name
from net.guest import join
from net.guest.profile import Profile
from net.transport.discovery import NOTHING_FOUND, Finder, Listing

PATIENCE = 1.5  # seconds of looking, before it says that there is nothing
ROW = 104


class Listings:
    """A panel of a scene. It looks for tables only between `start` and `stop`, since looking broadcasts."""

    def __init__(self, scene: Scene, profile: Profile, make_finder: Callable[[], Finder]) -> None:
        self.tables: list[Listing] = []
        self.settled = False  # it has looked for long enough
        self._scene, self._app, self.profile, self._make_finder = scene, scene.app, profile, make_finder
        self._finder: Finder | None = None
        self._began = 0.0
        self._pager = Pager(4)

    def start(self) -> None:
        self.tables, self.settled, self._began = [], False, self._app.clock()
        finder = self._make_finder()
        try:
            finder.start()
        except (CardnightError, OSError) as error:
            self._app.toast(f"Tables cannot be looked for: {error}")
        else:
            self._finder = finder

    def stop(self) -> None:
        finder, self._finder = self._finder, None
        if finder:
            finder.stop()

    def tick(self) -> bool:
        before = self.tables, self.settled
        self.tables = list(self._finder.tables) if self._finder else []
        self.settled = self._app.clock() >= self._began + PATIENCE
        return before != (self.tables, self.settled)

    def join(self, address: str, *, as_screen: bool = False) -> None:
        profile = replace(self.profile, name=self.profile.name or self._app.player_name)
        if as_screen:
            profile = replace(profile, kind="screen", name="Screen")
        self._app.show(Visit(self._app, partial(join, address), profile, back=self._scene))

    def draw(self, canvas: Canvas, box: Rect) -> None:
        inner = box.inflate(-56, -48)
        canvas.panel(box, PANEL, EDGE, radius=20)
        canvas.text("Join a table", LARGE, (inner.x, inner.y + 26), GOLD)
        self._pager.draw(canvas, Rect(inner.right - 360, inner.y, 360, 52), len(self.tables))
        middle = Rect(inner.x, inner.y + 72, inner.w, inner.h - 160)
        shown = self._pager.shown(len(self.tables))
        for place, index in zip(rows(middle, len(shown), ROW), shown, strict=True):
            self._draw_listing(canvas, place, self.tables[index])
        if not self.tables:
            words = "Still looking…" if self.settled else "Looking for tables…"
            canvas.text(words, BODY, (middle.centerx, middle.y + 90), anchor="center")
            if self.settled:
                canvas.paragraph(
                    NOTHING_FOUND, SMALL, middle.inflate(-60, -140).move(0, 70), MUTED, centre=True
                )
        button(
            canvas,
            Rect(inner.x, inner.bottom - 68, inner.w, 68),
            Button("address", "Type an address", self._ask),
        )

    def _draw_listing(self, canvas: Canvas, box: Rect, table: Listing) -> None:
        address = address_of(table)
        if self.profile.kind != "screen":
            box = Rect(box.topleft, (box.w - 122, box.h))
            screen = Button(f"screen:{address}", "TV", partial(self.join, address, as_screen=True))
            button(canvas, Rect(box.right + 12, box.y, 110, box.h), screen)
        plate(canvas, f"table:{address}", box, partial(self.join, address))
        canvas.about(clean_name(table.name), "’s table", 36, Rect(box.x + 24, box.y + 10, box.w - 100, 48))
        facts = [
            say(GAMES[table.game].title) if table.game in GAMES else table.game,
            f"{table.seated} of {table.seats} seats",
            "under way" if table.phase == "playing" else "",
            "needs a code" if table.wants_code else "",
        ]
        at = (box.x + 24, box.bottom - 28)
        canvas.text(" · ".join(filter(None, facts)), SMALL, at, MUTED, width=box.w - 40, least=22, bold=False)
        if table.wants_code:
            canvas.mark("lock", (box.right - 40, box.y + 34), 34, GOLD)

    def _ask(self) -> None:
        def go(address: str) -> None:
            self._app.remember(address=address)
            self.join(address)

        note = "It is in the host's lobby, and looks like 192.168.1.20."
        self._app.open(
            Entry(self._app, "The table's address", note, go, text=self._app.preferences.address, limit=260)
        )


def address_of(table: Listing) -> str:
    return f"{table.address}:{table.port}"
