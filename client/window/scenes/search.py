"""`join` and `screen` with no address: the only table is joined, and of several the user picks one."""

from collections.abc import Callable

from pygame import Rect

from client.art.marks import logo
from client.window.app import App
from client.window.canvas import Canvas
from client.window.layout import STAGE
from client.window.scene import Scene
from client.window.scenes.listings import Listings, address_of
from client.window.widgets import Button, button
from net.guest.profile import Profile
from net.transport.discovery import Finder


class Search(Scene):
    def __init__(self, app: App, profile: Profile, make_finder: Callable[[], Finder]) -> None:
        super().__init__(app)
        self._listings = Listings(self, profile, make_finder)
        self._may_choose = True  # not again after leaving, or the table could never be left

    def enter(self) -> None:
        self._listings.start()

    def exit(self) -> None:
        self._may_choose = False
        self._listings.stop()

    def tick(self) -> bool:
        listings = self._listings
        changed = listings.tick()
        if len(listings.tables) > 1:
            self._may_choose = False
        if self._may_choose and listings.settled and listings.tables and len(self.app.layers) == 1:
            listings.join(address_of(listings.tables[0]))
        return changed

    def draw(self, canvas: Canvas) -> None:
        canvas.felt()
        canvas.put(logo(canvas.px(150)), (STAGE.centerx, 140))
        self._listings.draw(canvas, Rect(460, 240, 1000, 690))
        button(canvas, Rect(STAGE.centerx - 130, 958, 260, 68), Button("quit", "Quit", self.app.quit))
