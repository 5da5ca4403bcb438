"""Draws the call-out that is due beside the table, which gets a frame of the same colour."""

from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, INK, SECRET, TEAM_COLOURS, WHITE, Colour
from client.window.scenes.table.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL
from client.window.ui.motion import popping
from client.window.ui.widgets import raised_panel
from core.looks import Look

PAD, HEADING, LINE = 12, 56, 34


def draw(canvas: Canvas, box: Rect, table: Rect, model: TableModel) -> None:
    """`box` lies to the right of `table`."""
    if model.timeline.call_out is None:
        return
    call_out, began = model.timeline.call_out
    fill = TEAM_COLOURS[call_out.team] if call_out.team is not None else SECRET
    ink = WHITE if _is_dark(fill) else INK
    canvas.outline(table.inflate(22, 22), CREAM, 11, radius=28)
    canvas.outline(table.inflate(18, 18), fill, 9, radius=26)
    with popping(canvas, box, began, "midleft"):
        inner = raised_panel(canvas, box, fill, radius=20).inflate(-2 * PAD, -6)
        canvas.outline(box, CREAM, 4, radius=20)
        words = _draw_face(canvas, inner, model.room.seats[call_out.seat].look)
        lines = (words.h - 48) // LINE
        detail = canvas.shortened(call_out.detail, SMALL, words.w, lines) if call_out.detail else ""
        under = min(canvas.paragraph_height(detail, SMALL, words.w), lines * LINE) if detail else 0
        heading = words.move_to(h=min(HEADING, words.h - under)).move(
            0, max(0, words.h - HEADING - under) // 2
        )
        canvas.text(
            say(call_out.text),
            58,
            heading.center,
            ink,
            anchor="center",
            width=words.w,
            least=BODY,
            display=True,
        )
        if detail:
            canvas.paragraph(detail, SMALL, Rect(heading.bottomleft, (words.w, under)), ink, centre=True)


def _draw_face(canvas: Canvas, box: Rect, look: Look) -> Rect:
    """At the left of a wide box, and at the top of a tall one. Returns what is left for words."""
    if box.w > 2 * box.h:
        side = min(80, box.h)
        canvas.portrait(look, (box.x + side / 2, box.centery), side)
        return box.move_to(w=box.w - side - PAD, right=box.right)
    words = box.move_to(h=HEADING + 2 * LINE, bottom=box.bottom)
    canvas.portrait(look, (box.centerx, (box.y + words.y) / 2 + 5), words.y - box.y - 4)
    return words


def _is_dark(colour: Colour) -> bool:
    return 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2] < 128
