"""How the screens of a table show who is there: a seat's icons, and those who have no seat."""

from pygame import Rect

from client.window.art.palette import DANGER, GOLD, MUTED, Colour
from client.window.ui.canvas import Canvas
from client.window.ui.widgets import name_list
from client.window.ui.wording import shown_name
from core.messages import msg
from net.protocol.room import Room, SeatInfo

LINE = 34


def seat_icons(info: SeatInfo, *, devices: bool) -> list[tuple[str, Colour]]:
    """How a seat is played and connected. Without `devices`, only what is out of the ordinary."""
    if not info.connected:
        return [("offline", DANGER), *([("bot", MUTED)] if info.stand_in else [])]
    if info.frontend == "program":
        return [("bot", MUTED)]
    device = ("phone" if info.frontend == "page" else "computer", MUTED)
    return [device, *([("crown", GOLD)] if info.leads and devices else [])]


def draw_watchers(canvas: Canvas, area: Rect, room: Room, *, only_waiting: bool = False) -> int:
    """At the foot of `area`. Returns the height that they take."""
    waiting = [shown_name(one.name) for one in room.watchers if one.role == "player"]
    watching = [shown_name(one.name) for one in room.watchers if one.role != "player" and not only_waiting]
    taken = 0
    for sentence, names in (
        (msg("Watching: {names}"), watching),
        (msg("Waiting for a seat: {names}"), waiting),
    ):
        if names:
            taken += LINE
            name_list(canvas, Rect(area.x, area.bottom - taken, area.w, LINE), sentence, names)
    return taken
