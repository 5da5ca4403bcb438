"""Draws what points at a good move, for the coach and for the replay."""

import pygame
from pygame import Rect

from client.window.art.palette import WHITE, Colour
from client.window.ui.canvas import Canvas, Point

POINTER: Colour = (0x7A, 0x3F, 0xF2)  # no team's colour, and not the gold of a pick
_ARROW = ((0, 0), (-24, -21), (-10, -21), (-10, -32), (10, -32), (10, -21), (24, -21))


def draw_ring(canvas: Canvas, box: Rect, width: int = 8) -> None:
    canvas.outline(box.inflate(width + 8, width + 8), WHITE, width + 5, radius=16)
    canvas.outline(box.inflate(width + 3, width + 3), POINTER, width, radius=14)


def draw_arrow(canvas: Canvas, tip: Point) -> None:
    points = [canvas.to_window((tip[0] + x, tip[1] + y)) for x, y in _ARROW]
    pygame.draw.polygon(canvas.surface, POINTER, points)
    pygame.draw.aalines(canvas.surface, WHITE, True, points)
    pygame.draw.polygon(canvas.surface, WHITE, points, canvas.px(3))


def draw_badge(canvas: Canvas, icon: str, centre: tuple[int, int], side: int) -> None:
    canvas.panel(Rect(0, 0, side, side).move_to(center=centre), POINTER, WHITE, radius=side // 2)
    canvas.icon(icon, centre, side * 2 // 3, WHITE)
