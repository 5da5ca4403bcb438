"""Draws the evening's wins, and what the family record adds to them."""

from collections.abc import Sequence

from pygame import Rect

from client.locales import tr, tr_n
from client.window.art.palette import CREAM, GOLD, MUTED
from client.window.scenes.table.endings.stage import PLATE
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, SMALL, rows

PAD, HEAD = 16, 66
ROW, LEAST_ROW = 76, 52


def draw(
    canvas: Canvas, area: Rect, model: TableModel, winners: Sequence[int], record: Sequence[str]
) -> None:
    """From the top of `area`. The lines of the `record` are left out where there is no room."""
    seats, width = model.room.seats, area.w - 2 * PAD
    words = "\n".join(record)
    below = canvas.paragraph_height(words, SMALL, width) + HEAD + PAD + 10 if record else 0
    if area.h - below < HEAD + LEAST_ROW * len(seats) + 10:
        below = 0
    boxes = rows(Rect(area.x + PAD, area.y + HEAD, width, area.h - below - HEAD - 10), len(seats), ROW, 0)
    panel = area.move_to(h=HEAD + sum(box.h for box in boxes) + 10)
    _draw_panel(canvas, panel, tr("This evening"))
    for box, seat in zip(boxes, sorted(range(len(seats)), key=lambda seat: -seats[seat].wins), strict=True):
        _draw_wins(canvas, box, model, seat, won=seat in winners)
    if below:
        panel = Rect(area.x, panel.bottom + 10, area.w, below - 10)
        _draw_panel(canvas, panel, tr("Family record"))
        canvas.paragraph(words, SMALL, Rect(panel.x + PAD, panel.y + HEAD, width, panel.h - HEAD))


def _draw_panel(canvas: Canvas, box: Rect, title: str) -> None:
    canvas.panel(box, PLATE, radius=22)
    canvas.text(title, LARGE, (box.x + PAD, box.y + 36), GOLD, width=box.w - 2 * PAD, display=True)


def _draw_wins(canvas: Canvas, box: Rect, model: TableModel, seat: int, *, won: bool) -> None:
    info, side = model.room.seats[seat], box.h - 8
    canvas.portrait(info.look, (box.x + side // 2, box.centery), side)
    if info.team is not None:
        canvas.chip(info.team, (box.x + side - 4, box.bottom - 16), 26)
    left, wins = box.x + side + 16, tr_n("{count} win", "{count} wins", info.wins)
    right = box.right - canvas.text(
        wins, SMALL, box.midright, GOLD if won else MUTED, anchor="midright", width=160
    )
    if info.has_left:
        right -= 12 + canvas.text(
            tr("Left"), SMALL, (right - 12, box.centery), MUTED, anchor="midright", bold=False
        )
    canvas.text(
        model.name(seat),
        BODY,
        (left, box.centery),
        GOLD if won else CREAM,
        width=right - left - 10,
        least=SMALL,
    )
