"""Draws the podium as its steps rise and its scores count up, and those who did not reach it."""

import math
from collections.abc import Sequence

from pygame import Rect

from client.locales import say
from client.window.art.palette import BLACK, CREAM, GOLD, INK, MUTED, TEAM_COLOURS, WHITE, Colour, mix
from client.window.scenes.table.endings.stage import PLATE, Portraits, draw_face
from client.window.scenes.table.endings.timing import Timing
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, centred, columns, rows
from client.window.ui.motion import ease_out
from core.moments import PODIUM_AT, Standing

METALS: tuple[Colour, ...] = (GOLD, (0xD5, 0xDD, 0xE3), (0xE0, 0x9F, 0x68))
STEPS, ROW = len(METALS), 58
LOWEST_STEP = 130
RISING = 0.6  # seconds, for one step


def draw(
    canvas: Canvas, area: Rect, model: TableModel, podium: Sequence[Standing], timing: Timing, *, won: bool
) -> Portraits:
    """Unless somebody has `won`, nobody gets a star or a medal."""
    # Of those who tie, all have a step or none has.
    placed = [one for one in podium[:STEPS] if len(podium) <= STEPS or one.place < podium[STEPS].place]
    others, counted = podium[len(placed) :], timing.progress(canvas, 0, PODIUM_AT)
    portraits: Portraits = {}
    if others:
        across = 2 if placed and len(others) > 2 else 1
        lines = math.ceil(len(others) / across)
        below = area.move_to(h=min(area.h, lines * ((ROW if placed else 96) + 8) + 8), bottom=area.bottom)
        boxes = [
            box
            for line in rows(below.move_to(h=below.h - 16).move(0, 8), lines, 96, 8)
            for box in columns(line, across, 8)
        ]
        for standing, box in zip(others, boxes, strict=False):
            portraits |= _draw_row(canvas, box, model, standing, counted)
        area = area.move_to(h=area.h - below.h)
    # The winner is in the middle, or of two on the left.
    placed = [placed[1], placed[0], placed[2]] if len(placed) == STEPS else placed
    width = min(area.w, 360 * len(placed))
    canvas.surface.set_clip(Rect((0, 0), (canvas.surface.width, canvas.to_window(area.bottomleft)[1])))
    for standing, column in zip(
        placed, columns(area.inflate(width - area.w, 0), len(placed) or 1, 8), strict=False
    ):
        start = (STEPS - min(standing.place, STEPS)) * (PODIUM_AT - RISING) / (STEPS - 1)
        if risen := ease_out(timing.progress(canvas, start, RISING)):
            portraits |= _draw_step(
                canvas, column.move(0, (1 - risen) * column.h), model, standing, counted, won=won
            )
    canvas.surface.set_clip(None)
    return portraits


def _score(standing: Standing, counted: float) -> str:
    return say(standing.score_text.given(count=round(standing.score * counted)))


def _draw_step(
    canvas: Canvas, column: Rect, model: TableModel, standing: Standing, counted: float, *, won: bool
) -> Portraits:
    place = min(standing.place, STEPS)
    spare = max(0, column.h - 260 - LOWEST_STEP) // (1 if won else 3)
    step = column.move_to(
        h=LOWEST_STEP + min(spare // 2, 90) * (STEPS - place) + spare // 8, bottom=column.bottom
    )
    metal = METALS[place - 1] if won else METALS[1]
    canvas.panel(step.move_to(h=step.h + 30), metal, radius=20)
    canvas.panel(step.move_to(h=26), mix(metal, WHITE, 0.45), radius=13)
    name = say(standing.name)
    chip = 0 if standing.team is None else 48
    at = (step.centerx + chip // 2, step.y + 58)
    width = canvas.text(
        name, 50, at, INK, anchor="center", width=step.w - 20 - chip, least=BODY, display=True
    )
    if standing.team is not None:
        canvas.chip(standing.team, (at[0] - width // 2 - 26, at[1]), 42)
    at = (step.centerx, step.y + 104)
    canvas.text(_score(standing, counted), BODY, at, INK, anchor="center", width=step.w - 16, least=SMALL)
    if won and step.h >= LOWEST_STEP + 60:
        at, size = (step.centerx, (step.y + 120 + step.bottom) // 2), min(step.h - LOWEST_STEP, 130)
        canvas.text(str(standing.place), size, at, mix(metal, BLACK, 0.45), anchor="center", display=True)
    above = Rect(column.x, column.y + 44, column.w, step.y - column.y - 48)
    portraits = _draw_players(canvas, above, model, standing)
    if won and standing.place == 1:
        top = min(face.top for face in portraits.values())
        for aside, size in ((-58, 36), (0, 54), (58, 36)):
            canvas.icon("star", (column.centerx + aside, top - 30 + abs(aside) // 4), size, GOLD)
    return portraits


def _draw_players(canvas: Canvas, area: Rect, model: TableModel, standing: Standing) -> Portraits:
    """At the foot of `area`."""
    seats = standing.seats
    if len(seats) == 1:
        side = min(area.h, area.w - 24, 230 if standing.place == 1 else 170)
        return draw_face(canvas, model, seats[0], (area.centerx, area.bottom - side // 2), side)
    across = 3 if len(seats) > 4 or (len(seats) == 3 and area.w > 300) else 2
    lines, wide = math.ceil(len(seats) / across), area.w // across
    side = min(wide - 16, area.h // lines - 36, 150)
    top = area.bottom - lines * (side + 36)
    portraits: Portraits = {}
    for at, seat in enumerate(seats):
        line, place = divmod(at, across)
        in_line = min(across, len(seats) - line * across)
        centre = (
            area.centerx + round((place - (in_line - 1) / 2) * wide),
            top + line * (side + 36) + side // 2,
        )
        if standing.team is not None:
            ring = centred((side, side), centre)
            canvas.panel(
                ring, TEAM_COLOURS[standing.team], radius=side // (4 if model.room.seats[seat].level else 2)
            )
        portraits |= draw_face(canvas, model, seat, centre, side - 12)
        below = (centre[0], centre[1] + side // 2 + 17)
        canvas.text(model.name(seat), BODY, below, anchor="center", width=wide - 6, display=True)
    return portraits


def _draw_row(canvas: Canvas, box: Rect, model: TableModel, standing: Standing, counted: float) -> Portraits:
    canvas.panel(box, PLATE, radius=box.h // 2)
    canvas.text(str(standing.place), BODY, (box.x + 26, box.centery), MUTED, anchor="center", display=True)
    side = box.h - 8
    left, right = box.x + side + 52, box.right - 16
    canvas.text(
        _score(standing, counted),
        SMALL,
        (right, box.centery),
        MUTED,
        anchor="midright",
        bold=False,
        width=box.w // 2,
    )
    room = right - left - min(box.w // 2, canvas.measure(_score(standing, 1), SMALL, bold=False)) - 8
    canvas.text(
        say(standing.name), side * 2 // 3, (left, box.centery), CREAM, width=room, least=BODY, display=True
    )
    return draw_face(canvas, model, standing.seats[0], (box.x + 44 + side // 2, box.centery), side)
