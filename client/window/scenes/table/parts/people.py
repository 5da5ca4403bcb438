"""How the screens of a table show who is there: a seat's icons, the leader, and those who have no seat."""

from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, DANGER, GOLD, MUTED, Colour
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SMALL
from client.window.ui.widgets import name_list
from client.window.ui.wording import shown_name
from core.messages import Message, msg
from net.protocol.room import Room, SeatInfo

LINE = 34


def seat_icons(info: SeatInfo) -> list[tuple[str, Colour]]:
    """How a seat is played and connected, and whether its player leads."""
    crown = [("crown", GOLD)] if info.leads else []
    if not info.connected:
        return [("offline", DANGER), *([("bot", MUTED)] if info.stand_in else []), *crown]
    return [({"program": "bot", "page": "phone", "window": "computer"}[info.frontend], MUTED), *crown]


def leader_watches(room: Room) -> bool:
    return room.leader is not None and not any(seat.leads for seat in room.seats)


def draw_leader(canvas: Canvas, box: Rect, room: Room, size: int = SMALL, *, centre: bool = False) -> None:
    sentence = msg("{name} leads the table", name=shown_name(room.leader or ""))
    draw_crowned(canvas, box, sentence, size, centre=centre)


def draw_crowned(canvas: Canvas, box: Rect, sentence: Message, size: int, *, centre: bool = False) -> None:
    """A sentence about the leader, after their crown."""
    crown = size + 14
    if centre:
        box = box.inflate(min(0, crown + canvas.measure(say(sentence), size) + 8 - box.w), 0)
    canvas.icon("crown", (box.x + size // 2, box.centery), size + 2, GOLD)
    canvas.sentence(sentence, size, Rect(box.x + crown, box.y, box.w - crown, box.h), CREAM, bold=False)


def draw_watchers(canvas: Canvas, area: Rect, room: Room, *, only_waiting: bool = False) -> int:
    """At the foot of `area`. Returns the height that they take. A shared screen is nobody."""
    waiting = [shown_name(one.name) for one in room.watchers if one.role == "player"]
    watching = [shown_name(one.name) for one in room.watchers if one.role == "watcher" and not only_waiting]
    taken = 0
    for sentence, names in (
        (msg("Watching: {names}"), watching),
        (msg("Waiting for a seat: {names}"), waiting),
    ):
        if names:
            taken += LINE
            name_list(canvas, Rect(area.x, area.bottom - taken, area.w, LINE), sentence, names)
    if leader_watches(room) and not only_waiting:
        taken += LINE
        draw_leader(canvas, Rect(area.x, area.bottom - taken, area.w, LINE), room)
    return taken
