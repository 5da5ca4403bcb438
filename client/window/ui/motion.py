"""Animations. They only ever decorate the latest state, so none can hold up a move."""

import math
import random

import pygame
from pygame import Rect, Vector2

from client.window.art.palette import CREAM, GOLD, TEAM_COLOURS
from client.window.ui.canvas import Canvas
from client.window.ui.layout import STAGE

FLIGHT = 0.38  # seconds for a card to cross the table
RETURN = 0.7  # and to come back, which nobody expects and so takes longer to see
HANDING = 0.8  # for a card face down, where the way is all that there is to see
CONFETTI = 5.0


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def fly(canvas: Canvas, card: str | None, start: Rect, end: Rect, progress: float) -> None:
    """A card on its way. It swells and turns a little, as if tossed."""
    eased = ease_out(progress)
    arc = math.sin(math.pi * eased)
    height = start.h + (end.h - start.h) * eased + 50 * arc
    picture = pygame.transform.rotozoom(canvas.face(card, 240), 12 * arc, height / 240)
    centre = Vector2(start.center).lerp(end.center, eased)
    canvas.put(picture, (centre.x, centre.y))


def confetti(canvas: Canvas, start: float) -> None:
    if canvas.progress(start, CONFETTI) == 1:
        return
    scatter = random.Random(0)  # the same pieces in every frame
    for _ in range(140):
        age = canvas.now - start - scatter.uniform(0, 1.6)
        x = scatter.uniform(0, STAGE.w) + 40 * math.sin(age * scatter.uniform(1, 4))
        y = age * scatter.uniform(360, 560) - 80
        spin = age * scatter.uniform(-420, 420)
        flat = abs(math.cos(math.radians(spin)))
        corners = [Vector2(dx, dy * flat).rotate(spin) for dx, dy in ((-12, -7), (12, -7), (12, 7), (-12, 7))]
        colour = scatter.choice((GOLD, CREAM, *TEAM_COLOURS))
        pygame.draw.polygon(
            canvas.surface, colour, [canvas.to_window((x + at.x, y + at.y)) for at in corners]
        )
