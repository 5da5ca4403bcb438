"""What a shared screen has in place of buttons: a line on who leads, and a strip of tools at its edge."""

from collections.abc import Sequence

from pygame import Rect

from client.locales import tr
from client.window.art.palette import CREAM, PANEL
from client.window.scenes.table import people
from client.window.scenes.table.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import ACTION, BODY, SAFE, SMALL, TOOLS
from client.window.ui.widgets import EDGE, Button, button, status_box, status_line
from core.messages import Message

STRIP = Rect(SAFE.x, SAFE.bottom + 6, SAFE.w, 42)
STATUS = ACTION.union(TOOLS)


def draw_tools(canvas: Canvas, model: TableModel, buttons: Sequence[Button]) -> None:
    """From the right, where the focus rests on the first. Any that would not fit are left out."""
    right = STRIP.right
    for what in buttons:
        width = max(130, canvas.measure(what.label, SMALL) + 24)
        if right - width >= STRIP.x:
            place = Rect(right - width, STRIP.y, width, STRIP.h)
            button(canvas, place, what._replace(discreet=model.unattended), SMALL)
            right -= width + 10


def draw_status(canvas: Canvas, model: TableModel, waiting: Message) -> None:
    """Who leads, over what the table waits for."""
    if model.room.settings.one_match:  # such a table runs itself
        status_box(canvas, STATUS, waiting)
        return
    canvas.panel(STATUS, PANEL, EDGE)
    inner = STATUS.inflate(-40, -32)
    if model.room.leader is None:
        words = tr("The first person to sit down leads the table, and chooses the game.")
        inner.h = min(inner.h, canvas.paragraph_height(words, BODY, inner.w))
        canvas.paragraph(words, BODY, inner.move_to(centery=STATUS.centery), CREAM, centre=True)
        return
    people.draw_leader(canvas, inner.move_to(h=56), model.room, BODY + 4, centre=True)
    status_line(canvas, inner.move_to(h=56, bottom=inner.bottom), waiting)
