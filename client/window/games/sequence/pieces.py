"""Draws the chips and the lines of five. A chip lands first, and then any line that it made is drawn."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from client.window.art import chips
from client.window.art.palette import CREAM, GOLD, INK, WHITE, Colour
from client.window.games.renderer import TimedEvent
from client.window.games.sequence.spaces import taken_space, threaded_space
from client.window.ui.canvas import Canvas
from client.window.ui.layout import centred
from client.window.ui.motion import ease_out
from core.moments import LANDS_AT, LINE_DRAWN_AT
from core.sequence.view import OPEN, SequencePublic
from core.view import Event

DROP, BURST, SHINE = 0.2, 0.3, 1.4  # seconds

_Line = tuple[int, ...]


def in_flight(canvas: Canvas, new_moves: Sequence[TimedEvent]) -> list[Event]:
    return [move.event for move in new_moves if not canvas.is_over(move.at, LANDS_AT)]


def draw_chips(
    canvas: Canvas, boxes: list[Rect], public: SequencePublic, new_moves: Sequence[TimedEvent]
) -> None:
    """A sequence lies on a deep shade of its team's colour, threaded by a gold line."""
    unfinished = _unfinished_lines(canvas, public, new_moves)
    owners = list(public.chips)
    for event in reversed(in_flight(canvas, new_moves)):
        if event.space is not None:
            owners[event.space] = _owner_before(public, event)
    fives = [line for team in public.sequences for line in team]
    lines = {line: progress for line in fives if (progress := unfinished.get(line, 1)) > 0}
    locked = _locked(public, [line for line in fives if line not in unfinished])
    reached = {at for line, progress in lines.items() for at in sorted(line)[: 1 + int(4 * progress)]}
    threaded = {at for at in reached | locked if owners[at].isdigit()}

    size, teams = canvas.size(boxes[0]), range(len(public.sequences))
    taken = {str(team): taken_space(team, size) for team in teams}
    canvas.put_all(
        (threaded_space(int(owner), size) if at in threaded else taken[owner], boxes[at].topleft)
        for at, owner in enumerate(owners)
        if owner in taken
    )
    ends = [_ends(boxes, line, progress) for line, progress in lines.items()]
    for colour, width in ((INK, 24), (GOLD, 17)):
        for start, end in ends:
            _draw_bar(canvas, start, end, colour, width)
    for at in threaded.union(*lines):
        if not owners[at].isdigit():
            _draw_star(canvas, Vector2(boxes[at].center), boxes[at].h * 0.7)
        else:
            canvas.chip(int(owners[at]), boxes[at].center, min(boxes[at].size), locked=at in locked)
    for (_, end), progress in zip(ends, lines.values(), strict=True):
        if progress < 1:
            _draw_star(canvas, end, boxes[0].h * 0.8, WHITE)


def draw_motion(canvas: Canvas, boxes: list[Rect], public: SequencePublic, move: TimedEvent) -> None:
    """A chip falls as its card arrives, or a ring bursts from where one was. A new five then shines."""
    event = move.event
    if event.space is None:
        return
    box = boxes[event.space]
    if event.kind == "remove":
        if 0 < (progress := canvas.progress(move.at + LANDS_AT, BURST)) < 1:
            draw_ring(canvas, box, progress)
    elif 0 < (progress := canvas.progress(move.at + LANDS_AT - DROP, DROP)) < 1:
        draw_raised_chip(canvas, box, public.teams[event.seat], 1 - progress**2)
    if event.completed and 0 < (progress := canvas.progress(move.at + move.wait + LINE_DRAWN_AT, SHINE)) < 1:
        for order, at in enumerate(event.completed):
            swell = round(9 * (1 + math.sin(4 * math.pi * progress - order)))
            canvas.outline(boxes[at].inflate(swell, swell), GOLD if swell < 9 else WHITE, 7, radius=16)


def draw_ring(canvas: Canvas, box: Rect, progress: float) -> None:
    ring = centred((box.h, box.h), box.center).inflate([round(70 * ease_out(progress))] * 2)
    canvas.outline(ring.inflate(6, 6), INK, 12, radius=ring.h)
    canvas.outline(ring, CREAM, 6, radius=ring.h)


def draw_raised_chip(canvas: Canvas, box: Rect, team: int, height: float, opacity: float = 1) -> None:
    chip = pygame.transform.smoothscale_by(chips.chip(team, canvas.px(min(box.size))), 1 + 0.8 * height)
    chip.set_alpha(round(255 * opacity))
    canvas.put(chip, (box.centerx, box.centery - 30 * height))


def _unfinished_lines(
    canvas: Canvas, public: SequencePublic, new_moves: Sequence[TimedEvent]
) -> dict[_Line, float]:
    """The lines that are not yet drawn, each with how far it has come."""
    return {
        line: progress
        for event, at, wait in new_moves
        if event.completed
        and (progress := canvas.progress(at + wait + LANDS_AT, LINE_DRAWN_AT - LANDS_AT)) < 1
        for team in public.sequences
        for line in team
        if event.space in line and set(line) <= set(event.completed)
    }


def _locked(public: SequencePublic, drawn: list[_Line]) -> set[int]:
    """A five is not locked until its line has been drawn."""
    if not public.locked:
        return {at for team in public.sequences for line in team[:1] if line in drawn for at in line}
    counted = {at for team in public.sequences for line in team for at in line}
    return set(public.locked) - counted.difference(*drawn)


def _owner_before(public: SequencePublic, event: Event) -> str:
    """A move does not say whose chip it took, so with three teams that chip goes at once."""
    return (
        str(1 - public.teams[event.seat]) if event.kind == "remove" and len(public.sequences) == 2 else OPEN
    )


def _ends(boxes: list[Rect], line: _Line, progress: float) -> tuple[Vector2, Vector2]:
    start = Vector2(boxes[min(line)].center)
    return start, start.lerp(boxes[max(line)].center, progress)


def _draw_bar(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour, width: int) -> None:
    """A thick line with smooth edges."""
    aside = Vector2(0, width / 2).rotate((end - start).as_polar()[1])
    corners = [
        canvas.to_window((at.x, at.y)) for at in (start + aside, end + aside, end - aside, start - aside)
    ]
    pygame.draw.polygon(canvas.surface, colour, corners)
    pygame.draw.aalines(canvas.surface, colour, True, corners)


def _draw_star(canvas: Canvas, centre: Vector2, side: float, colour: Colour = GOLD) -> None:
    canvas.icon("star", (centre.x, centre.y), round(side) + 12, INK)
    canvas.icon("star", (centre.x, centre.y), round(side), colour)
