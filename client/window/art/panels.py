"""Draws the felt, and the panels, glows and shadows that lie on it."""

import functools
import math
import random

import pygame
from pygame import Rect, Surface

from client.window.art import vector
from client.window.art.cache import cached
from client.window.art.palette import BLACK, FELT, FELT_DARK, Colour, mix
from client.window.art.vector import Size

_LAMP = mix(FELT, (0x2E, 0x8B, 0x5E), 0.3)
_LIGHT_GRID = 48
_WEAVE_SIDE = 256
_WEAVE_DEPTH = 9


@cached
def felt(size: Size) -> Surface:
    """Opaque cloth under a lamp."""
    surface = pygame.transform.smoothscale(_light(), vector.whole(*size))
    for left in range(0, surface.width, _WEAVE_SIDE):
        for top in range(0, surface.height, _WEAVE_SIDE):
            surface.blit(_weave(), (left, top), special_flags=pygame.BLEND_RGB_ADD)
    return surface


@cached
def panel(
    size: Size, radius: int, fill: Colour, border: Colour | None = None, border_width: int = 0
) -> Surface:
    """A rounded rectangle with its border inside it. Either colour may be translucent."""
    size = vector.whole(*size)
    radius = max(0, min(radius, min(size) // 2))
    corner = max(radius, border_width) + 1
    least = _least(size, corner)
    shapes = vector.rounded(least, 0, radius, vector.fill(fill))
    if border is not None and border_width > 0:
        inset = border_width / 2
        shapes += vector.rounded(least, inset, radius - inset, vector.outline(border, border_width))
    return _stretch(vector.render(shapes, least), size, corner)


@cached
def glow(size: Size, radius: int, colour: Colour, spread: int) -> Surface:
    """Light round a rounded rectangle, `spread` wider on each side. The rectangle itself stays clear."""
    return _halo(size, radius, colour, spread, strength=230, hollow=True)


@cached
def shadow(size: Size, radius: int, spread: int) -> Surface:
    """The shadow of a rounded rectangle, `spread` wider on each side."""
    return _halo(size, radius, BLACK, spread, strength=105, hollow=False)


def _halo(size: Size, radius: int, colour: Colour, spread: int, *, strength: int, hollow: bool) -> Surface:
    radius, spread = max(0, radius), max(0, spread)
    full = vector.whole(size[0] + 2 * spread, size[1] + 2 * spread)
    corner = radius + spread + 2
    tile = vector.blank(_least(full, corner))
    for inset in range(spread + 2):
        inside = inset > spread
        alpha = 0 if inside and hollow else round(strength * min(1, (inset + 1) / (spread + 1)) ** 2)
        ring = tile.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(tile, (*colour[:3], alpha), ring, border_radius=max(0, radius + spread - inset))
    return _stretch(tile, full, corner)


def _least(size: Size, corner: int) -> Size:
    """The smallest picture that has the four corners and a pixel between them."""
    return min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)


def _stretch(tile: Surface, size: Size, corner: int) -> Surface:
    """Grows a picture by repeating its middle row and column, far faster than drawing it large."""
    surface = vector.blank(size)
    for x, width, to_x, to_width in _bands(tile.width, size[0], corner):
        for y, height, to_y, to_height in _bands(tile.height, size[1], corner):
            target = surface.subsurface(Rect(to_x, to_y, to_width, to_height))
            pygame.transform.scale(tile.subsurface(Rect(x, y, width, height)), target.size, target)
    return surface


def _bands(length: int, wanted: int, corner: int) -> list[tuple[int, int, int, int]]:
    """Along one axis: the start and length of each band in the tile, and then in the result."""
    if length == wanted:
        return [(0, length, 0, length)]
    middle = (corner, 1, corner, wanted - 2 * corner)
    return [(0, corner, 0, corner), middle, (corner + 1, corner, wanted - corner, corner)]


@functools.cache
def _light() -> Surface:
    surface = Surface((_LIGHT_GRID, _LIGHT_GRID), depth=32)
    for x in range(_LIGHT_GRID):
        for y in range(_LIGHT_GRID):
            distance = math.hypot(x / (_LIGHT_GRID - 1) - 0.5, y / (_LIGHT_GRID - 1) - 0.45) / 0.72
            surface.set_at((x, y), mix(_LAMP, FELT_DARK, min(1, distance**1.7)))
    surface.fill([_WEAVE_DEPTH // 2] * 3, special_flags=pygame.BLEND_RGB_SUB)  # the weave adds it back
    return surface


@functools.cache
def _weave() -> Surface:
    """A tile of fine grain, which also hides the bands in the light."""
    grain = random.Random(7).randbytes(_WEAVE_SIDE**2)
    tile = pygame.image.frombytes(grain, (_WEAVE_SIDE, _WEAVE_SIDE), "P")
    tile.set_palette([[level * _WEAVE_DEPTH // 256] * 3 for level in range(256)])
    return tile.convert(_light())
