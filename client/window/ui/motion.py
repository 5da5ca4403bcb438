"""Animations. They only ever decorate the latest state, so none can hold up a move."""

import contextlib
import math
from collections.abc import Iterator

import pygame
from pygame import Rect, Vector2

from client.window.ui.canvas import Canvas
from core.moments import LANDS_AT

FLIGHT = LANDS_AT  # seconds for a card to cross the table
RETURN = 0.7  # and to come back, which nobody expects and so takes longer to see
HANDING = 0.8  # for a card face down, where the way is all that there is to see
POP = 0.3  # for something to spring up


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    """From 0 to 1, by way of a little more."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


@contextlib.contextmanager
def popping(canvas: Canvas, box: Rect, start: float, anchor: str, *, least: float = 0.4) -> Iterator[None]:
    """What is drawn in `box` meanwhile springs up from `least` of its size. That `anchor` of it stays put."""
    progress = canvas.progress(start, POP)
    part = canvas.part(box) if progress < 1 else None
    under = part.copy() if part else None
    yield
    if part and under:
        scale = least + (1 - least) * overshoot(progress)
        picture = pygame.transform.smoothscale_by(part, scale)
        part.blit(under, (0, 0))
        canvas.put(picture, getattr(box, anchor), anchor)


def fly(canvas: Canvas, card: str | None, start: Rect, end: Rect, progress: float) -> None:
    """A card on its way. It swells and turns a little, as if tossed."""
    eased = (1 - math.cos(math.pi * progress)) / 2  # slow enough at first to see whose it is
    arc = math.sin(math.pi * eased)
    height = start.h + (end.h - start.h) * eased + 50 * arc
    picture = pygame.transform.rotozoom(canvas.face(card, 240), 12 * arc, height / 240)
    centre = Vector2(start.center).lerp(end.center, eased)
    canvas.put(picture, (centre.x, centre.y))
