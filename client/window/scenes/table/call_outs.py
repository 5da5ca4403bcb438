"""Draws the call-out that is due, beside the table."""

from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, DANGER, GOLD, INK, SECRET, TEAM_COLOURS, WHITE, Colour
from client.window.scenes.table.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL
from client.window.ui.motion import popping
from client.window.ui.widgets import raised_panel

FILLS = {"jack": SECRET, "block": DANGER}
PAD = 12


def draw(canvas: Canvas, box: Rect, model: TableModel, *, away_from: str) -> None:
    """`away_from` is the side of `box` at which the table lies."""
    if model.timeline.call_out is None:
        return
    call_out, began = model.timeline.call_out
    fill = FILLS.get(call_out.kind, GOLD) if call_out.team is None else TEAM_COLOURS[call_out.team]
    ink = WHITE if _is_dark(fill) else INK
    detail = say(call_out.detail) if call_out.detail else ""
    with popping(canvas, box, began, away_from):
        inner = raised_panel(canvas, box, fill, radius=20).inflate(-2 * PAD, -8)
        canvas.outline(box, CREAM, 4, radius=20)
        look = model.room.seats[call_out.seat].look
        if box.w > 2 * box.h:
            side = min(80, inner.h)
            canvas.portrait(look, (inner.x + side / 2, inner.centery), side)
            inner = Rect(inner.x + side + PAD, inner.y, inner.w - side - PAD, inner.h)
        elif (spare := inner.h - 56 - _height(canvas, detail, inner.w)) >= 52:
            canvas.portrait(look, (inner.centerx, inner.y + 6 + (spare - 4) / 2), min(spare - 4, 96))
            inner = Rect(inner.x, inner.y + spare, inner.w, inner.h - spare)
        lines = min(_height(canvas, detail, inner.w), inner.h - 50)
        heading = inner.move_to(h=min(56, inner.h - lines)).move(0, max(0, inner.h - 56 - lines) // 2)
        canvas.text(
            say(call_out.text),
            58,
            heading.center,
            ink,
            anchor="center",
            width=inner.w,
            least=BODY,
            display=True,
        )
        if detail:
            canvas.paragraph(detail, SMALL, Rect(heading.bottomleft, (inner.w, lines)), ink, centre=True)


def _height(canvas: Canvas, detail: str, width: int) -> int:
    return canvas.paragraph_height(detail, SMALL, width) if detail else 0


def _is_dark(colour: Colour) -> bool:
    return 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2] < 128
