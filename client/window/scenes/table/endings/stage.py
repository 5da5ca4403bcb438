"""What the parts of an ending share: where they lie, the cloth behind them, and a player's face."""

import math
import random

import pygame
from pygame import Rect, Surface, Vector2

from client.locales import say
from client.window.art import vector
from client.window.art.palette import BLACK, CREAM, FELT, GOLD, PANEL, WOOD, WOOD_LIGHT, Colour, mix
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SAFE, STAGE, centred
from client.window.ui.wording import with_short_names
from core.messages import Message
from core.moments import CONFETTI_LASTS

Portraits = dict[int, Rect]  # by seat, where its reactions rise from

FLOOR = 840  # what is shown ends here, and the buttons lie below
SHOW = SAFE.move_to(h=FLOOR - 16 - SAFE.y)
PLATE: Colour = mix(PANEL, FELT, 0.18)
LONGEST_NAME = 24
RAYS, LAMP = 14, (STAGE.centerx, 430)


def draw_backdrop(canvas: Canvas, *, rays: bool = False) -> None:
    """The felt, down to the table's wooden edge."""

    def paint() -> None:
        if rays:
            light = pygame.transform.smoothscale(_rays(), (canvas.px(1500), canvas.px(1500)))
            canvas.put(light, LAMP)
        width, height = canvas.surface.get_size()
        top = canvas.to_window((0, FLOOR))[1]
        for colour, down in ((PANEL, 0), (mix(PANEL, BLACK, 0.5), 20), (WOOD, 16), (WOOD_LIGHT, 6)):
            canvas.surface.fill(colour, (0, top, width, canvas.px(down) if down else height))

    canvas.felt(("ending", rays), paint)


def _rays() -> Surface:
    light = (
        '<defs><radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        '<stop offset="0" stop-color="#ffe9a0" stop-opacity="0.22"/>'
        '<stop offset="1" stop-color="#ffe9a0" stop-opacity="0"/></radialGradient></defs>'
    )
    ends = [Vector2(50, 50) + Vector2(0, -60).rotate(180 * (at - 0.5) / RAYS) for at in range(2 * RAYS)]
    wedges = "".join(f"M50 50L{a.x} {a.y}L{b.x} {b.y}Z" for a, b in zip(ends[::2], ends[1::2], strict=True))
    paint = 'fill="url(#light)"'
    return vector.render(light + vector.path(wedges, paint), (750, 750), (100, 100))


def draw_confetti(canvas: Canvas, began: float, colours: list[Colour], spared: Rect) -> None:
    """Call it before anything else is drawn, so that it covers nothing. None falls through `spared`."""
    if canvas.progress(began, CONFETTI_LASTS) == 1:
        return
    scatter = random.Random(0)  # the same pieces in every frame
    for _ in range(150):
        age = canvas.now - began - scatter.uniform(0, CONFETTI_LASTS / 2)
        x = scatter.triangular(0, STAGE.w) + 40 * math.sin(age * scatter.uniform(1, 4))
        y = age * scatter.uniform(1, 1.5) * FLOOR / (CONFETTI_LASTS / 2)
        spin, colour = age * scatter.uniform(-420, 420), scatter.choice((GOLD, CREAM, *colours))
        if 0 < y < FLOOR - 14 and not spared.collidepoint(x, y):
            flat = abs(math.cos(math.radians(spin)))
            corners = [
                Vector2(12 * dx, 7 * dy * flat).rotate(spin)
                for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
            ]
            pygame.draw.polygon(
                canvas.surface, colour, [canvas.to_window((x + at.x, y + at.y)) for at in corners]
            )


def draw_face(canvas: Canvas, model: TableModel, seat: int, centre: tuple[int, int], side: int) -> Portraits:
    canvas.portrait(model.room.seats[seat].look, centre, side)
    return {seat: centred((side, side), centre)}


def draw_title(
    canvas: Canvas, title: Message, box: Rect, size: int, colour: Colour = GOLD, *, anchor: str = "center"
) -> None:
    """One line in the display face. If it is too long at half its size, the names in it are shortened."""
    least, words = max(size // 2, 30), say(title)
    for most in range(LONGEST_NAME, 2, -1):
        if canvas.measure(words, least, display=True) <= box.w:
            break
        words = with_short_names(title, most)
    canvas.text(
        words, size, getattr(box, anchor), colour, anchor=anchor, width=box.w, least=least, display=True
    )
