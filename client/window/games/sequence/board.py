"""Draws what no move changes: the wooden frame, and the board that is printed inside it."""

import random
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from client.window.art import vector
from client.window.art.cache import cached
from client.window.art.cards import BRASS
from client.window.art.palette import BLACK, CREAM, GOLD, WHITE, WINE, WOOD, WOOD_LIGHT, mix
from client.window.art.vector import circle, fill, outline, path, rounded
from client.window.games.sequence.spaces import GROUND, space_picture
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SMALL

COLUMNS = "abcdefghij"
ACROSS = len(COLUMNS)
RAIL = 28  # the frame's width, on which the rows' numbers and the columns' letters stand
GAP = 4


def field(area: Rect) -> Rect:
    """What lies inside the frame."""
    return area.inflate(-2 * RAIL, -2 * RAIL)


def space_boxes(area: Rect) -> list[Rect]:
    return _space_boxes(*field(area))


@lru_cache(maxsize=4)
def _space_boxes(x: int, y: int, width: int, height: int) -> list[Rect]:
    across, down = (width - GAP) / ACROSS, (height - GAP) / ACROSS
    size = round(across) - GAP, round(down) - GAP
    return [
        Rect((round(x + GAP + column * across), round(y + GAP + row * down)), size)
        for row in range(ACROSS)
        for column in range(ACROSS)
    ]


def draw_board(canvas: Canvas, area: Rect, layout: Sequence[str]) -> None:
    canvas.shadow(area, 16)
    canvas.panel(field(area).inflate(8, 8), GROUND, radius=4)
    _draw_frame(canvas, area)
    boxes = space_boxes(area)
    size, four_colour = canvas.size(boxes[0]), canvas.preferences.four_colour
    canvas.put_all(
        (space_picture(card, size, four_colour), box.topleft) for card, box in zip(layout, boxes, strict=True)
    )
    for index, box in enumerate(boxes):
        if index >= ACROSS and index % ACROSS:
            canvas.put(_lozenge(canvas.px(8)), (box.x - GAP / 2, box.y - GAP / 2))
    for index, letter in enumerate(COLUMNS):
        above = (boxes[index].centerx, area.y + RAIL // 2 - 2)
        beside = (area.x + RAIL // 2 + 1, boxes[index * ACROSS].centery)
        canvas.text(letter, SMALL, above, CREAM, anchor="center", display=True)
        canvas.text(str(index + 1), SMALL, beside, CREAM, anchor="center", display=True)


def _draw_frame(canvas: Canvas, area: Rect) -> None:
    """Four rails, as one picture of the whole frame would be mostly hole."""
    across, down = (_rail((canvas.px(side - RAIL), canvas.px(RAIL))) for side in area.size)
    canvas.put(across, area.midtop, "midtop")
    canvas.put(pygame.transform.rotate(across, 180), area.midbottom, "midbottom")
    canvas.put(pygame.transform.rotate(down, 90), area.midleft, "midleft")
    canvas.put(pygame.transform.rotate(down, -90), area.midright, "midright")
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        canvas.put(_corner_plate(canvas.px(RAIL + 2)), getattr(area, corner), corner)


@cached
def _rail(size: vector.Size) -> Surface:
    """With its outer edge at the top."""
    length = RAIL * size[0] / size[1]
    shapes = [
        vector.gradient("wood", WOOD_LIGHT, WOOD, RAIL),
        rounded((length, RAIL), 0, 0, 'fill="url(#wood)"'),
    ]
    grain = random.Random(5)
    for _ in range(round(length / 14)):
        x, y, run = grain.uniform(-150, length), grain.uniform(3, RAIL - 3), grain.uniform(60, 160)
        shade = grain.choice([(40, 20, 5, 50), (40, 20, 5, 34), (255, 205, 140, 22)])
        steps = f"M{x:f} {y:f}q{run / 2:f} {grain.uniform(-3, 3):f} {run:f} 0t{run:f} 0"
        shapes.append(path(steps, outline(shade, grain.uniform(0.6, 1.6))))
    dark = mix(WOOD, BLACK, 0.55)
    edges = ((0.6, dark, 1.4), (2.2, (255, 220, 170, 90), 1.6), (RAIL - 0.8, dark, 1.8))
    shapes += [path(f"M0 {y:f}H{length:f}", outline(colour, width)) for y, colour, width in edges]
    return vector.render("".join(shapes), size, (length, RAIL))


@cached
def _corner_plate(side: int) -> Surface:
    dark = mix(BRASS, BLACK, 0.5)
    shapes = [
        vector.gradient("brass", mix(GOLD, WHITE, 0.2), BRASS, 100),
        rounded((100, 100), 2, 22, f'fill="url(#brass)" {vector.stroke(dark, 5)}'),
        path(vector.star(4, 36, 16), fill(mix(BRASS, BLACK, 0.25))),
        circle(50, 50, 9, fill(mix(GOLD, WHITE, 0.5))),
    ]
    return vector.render("".join(shapes), (side, side), (100, 100))


@cached
def _lozenge(side: int) -> Surface:
    return vector.render(path(vector.star(2, 50, 50), fill(WINE)), (side, side), (100, 100))
