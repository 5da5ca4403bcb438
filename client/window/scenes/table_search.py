"""The scene for `join` and `screen` with no address. It joins the only table, or lists several."""

from collections.abc import Callable

from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.scenes.cast import draw_banner
from client.window.scenes.table_list import ROW, TableList, address_of
from client.window.ui.canvas import Canvas
from client.window.ui.layout import STAGE, centred
from client.window.ui.scene import Scene
from client.window.ui.widgets import Button, button
from net.guest.profile import Profile
from net.transport.discovery import Finder

PER_PAGE = 4


class TableSearch(Scene):
    def __init__(self, app: App, profile: Profile, make_finder: Callable[[], Finder]) -> None:
        self.app = app
        self._table_list = TableList(app, self, profile, make_finder, per_page=PER_PAGE)
        self._may_choose = True  # not again after leaving, or the table could never be left

    def enter(self) -> None:
        self._table_list.start()

    def exit(self) -> None:
        self._may_choose = False
        self._table_list.stop()

    def tick(self) -> bool:
        table_list = self._table_list
        changed = table_list.tick()
        if len(table_list.tables) > 1:
            self._may_choose = False
        if self._may_choose and table_list.searched and table_list.tables and len(self.app.layers) == 1:
            table_list.join(address_of(table_list.tables[0]))
        return changed

    def draw(self, canvas: Canvas) -> None:
        draw_banner(canvas)
        rows = min(max(len(self._table_list.tables), 2), PER_PAGE)
        box = centred((1000, 170 + rows * (ROW + 8)), (STAGE.centerx, 560))
        self._table_list.draw(canvas, box)
        leave = Button("quit", tr("Quit"), self.app.quit)
        button(canvas, Rect(STAGE.centerx - 130, box.bottom + 24, 260, 68), leave)
