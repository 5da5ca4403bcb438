"""The usual scene of a table, at a table for practice."""

from collections.abc import Callable

from client.window.app import App
from client.window.scenes.table.parts.notes import Notes
from client.window.scenes.table.scene import TableScene
from client.window.ui.focus import Action
from core.messages import Message
from net.guest.practice import PracticeGuest, Sequel
from net.guest.profile import Profile
from net.protocol.orders import Start, ToLobby, button


class PracticeScene(TableScene):
    """It may lie over another table's scene, whose player then stays seated."""

    opaque = True

    def __init__(
        self, app: App, make_guest: Callable[[], PracticeGuest], away: Action, notes: Notes | None = None
    ) -> None:
        super().__init__(app, lambda _: make_guest(), Profile(app.player_name), back=None, notes=notes)
        self._away = away

    def tick(self) -> bool:
        if isinstance(self.guest, PracticeGuest):
            self.guest.poll()
        return super().tick()

    def exit(self) -> None:
        super().exit()
        under = self.app.layers[0]
        self.app.display.keep_awake(isinstance(under, TableScene) and under.model is not None)

    def _leave(self) -> None:
        self._away()


def sequels(onward: Message, go_on: Action, back: Message, go_back: Action) -> tuple[Sequel, Sequel]:
    """In the places that the results have for playing again and for the lobby."""
    return Sequel(button(Start(), onward), go_on), Sequel(button(ToLobby(), back), go_back)
