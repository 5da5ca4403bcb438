"""Draws the call-out that is due beside the table, and frames the table and the mover's seat."""

import math
from functools import partial

import pygame
from pygame import Rect, Vector2

from client.locales import say
from client.window.art.palette import CREAM, GOLD, INK, SECRET, TEAM_COLOURS, WHITE, Colour
from client.window.scenes.table.match import seats
from client.window.scenes.table.match.places import Places, SharedPlaces
from client.window.scenes.table.state.model import TableModel
from client.window.ui.backdrop import Still
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, STAGE
from client.window.ui.motion import POP, overshoot, popping
from client.window.ui.widgets import raised_panel
from core.looks import Look
from core.moments import CallOut

PAD, HEADING, LINE = 12, 56, 34
SPIKES = 16
FLASHING = 0.8  # seconds in which the frame round the mover's seat swells twice


def draw(canvas: Canvas, box: Rect, at: Places, model: TableModel) -> None:
    """`box` lies to the right of the table."""
    if model.timeline.call_out is None:
        return
    call_out, began = model.timeline.call_out
    fill = TEAM_COLOURS[call_out.team] if call_out.team is not None else SECRET
    seat = at.players[call_out.seat]
    if isinstance(at, SharedPlaces):
        seat = seats.parts(seat, model).plate
    canvas.outline(at.table.inflate(22, 22), CREAM, 11, radius=28)
    canvas.outline(at.table.inflate(18, 18), fill, 9, radius=26)
    swell = round(10 * math.sin(2 * math.pi * canvas.progress(began, FLASHING)) ** 2)
    canvas.outline(seat.inflate(10 + swell, 10 + swell), CREAM, 7, radius=20)
    canvas.outline(seat.inflate(6 + swell, 6 + swell), fill, 5, radius=18)
    with popping(canvas, box, began, "midleft"):
        look = model.room.seats[call_out.seat].look
        canvas.sign("call-out", box, partial(_draw_panel, canvas, box, call_out, look, fill))


def burst(canvas: Canvas, at: Places, model: TableModel) -> list[Still]:
    """What lies behind a call-out on the shared screen."""
    if model.timeline.call_out is None or not isinstance(at, SharedPlaces):
        return []
    reach = at.latest.inflate(400, 300).move_to(left=at.latest.left)
    return [Still(reach, partial(_draw_burst, canvas, at.latest, model.timeline.call_out.at))]


def _draw_panel(canvas: Canvas, box: Rect, call_out: CallOut, look: Look, fill: Colour) -> None:
    ink = WHITE if _is_dark(fill) else INK
    inner = raised_panel(canvas, box, fill, radius=20).inflate(-2 * PAD, -6)
    canvas.outline(box, CREAM, 4, radius=20)
    words = _draw_face(canvas, inner, look)
    lines = (words.h - 48) // LINE
    detail = canvas.shortened(call_out.detail, SMALL, words.w, lines) if call_out.detail else ""
    under = min(canvas.paragraph_height(detail, SMALL, words.w), lines * LINE) if detail else 0
    heading = words.move_to(h=min(HEADING, words.h - under)).move(0, max(0, words.h - HEADING - under) // 2)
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


def _draw_burst(canvas: Canvas, box: Rect, began: float) -> None:
    """Behind `box`, in the margins above it and to its right."""
    corner, grown = (canvas.to_window(box.topleft)[0], 0), overshoot(canvas.progress(began, POP))
    for colour, reach in ((CREAM, 1.0), (GOLD, 0.93)):
        points = []
        for index in range(2 * SPIKES):
            way = Vector2(grown * reach * (0.72 if index % 2 else 1), 0).rotate(180 * index / SPIKES)
            points.append(canvas.to_window((box.centerx + 240 * way.x, box.centery + 190 * way.y)))
        for clip in (
            Rect(corner, canvas.to_window((STAGE.right, box.centery))),
            Rect(canvas.to_window((box.right, 0)), canvas.surface.get_size()),
        ):
            canvas.surface.set_clip(clip)
            pygame.draw.polygon(canvas.surface, colour, points)
            pygame.draw.aalines(canvas.surface, colour, True, points)
    canvas.surface.set_clip(None)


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
