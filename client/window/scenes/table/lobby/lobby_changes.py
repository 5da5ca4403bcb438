"""Points out each choice that is made in the lobby, to a room that did not see it being made."""

import math

from pygame import Rect

from client.window.art.palette import GOLD
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from core.options import TRADITION
from net.protocol.room import LobbyInfo

FRESH = 2.5  # seconds for which a shared screen points out what has just been chosen


class LobbyChanges:
    def __init__(self) -> None:
        self._shown: dict[str, object] = {}
        self._changed_at: dict[str, float] = {}
        self._lobby_since: float | None = None

    def update(self, model: TableModel, lobby: LobbyInfo) -> list[str]:
        """Returns the keys of the lines that have changed."""
        room, before = model.room, self._shown
        self._shown = {
            "game": room.settings.game,
            **{f"seat:{at}": (one.name, one.level, one.leads, one.look) for at, one in enumerate(room.seats)},
            **{setting.key: setting.value for setting in lobby.settings},
            TRADITION: room.rules and (room.rules.title, room.rules.lines),  # two mixes may share a title
        }
        if self._lobby_since != model.shown_since:
            self._lobby_since, before = model.shown_since, self._shown
        changed = [key for key, value in self._shown.items() if before.get(key) != value]
        self._changed_at |= dict.fromkeys(changed if model.shared else (), model.app.clock())
        return changed

    def point_out(self, canvas: Canvas, key: str, box: Rect) -> None:
        if (left := self._changed_at.get(key, -math.inf) + FRESH - canvas.now) > 0:
            canvas.outline(box, GOLD, 4, radius=14)
            canvas.redraw_in(left)
