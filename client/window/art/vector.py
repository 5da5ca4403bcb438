"""Smooth shapes at any size, through SDL_image's SVG reader.

It knows paths, basic shapes, transforms and gradients, but no text, `<use>`, clipping or filters.
"""

import io
import math

import pygame
from pygame import Surface

from client.window.art.palette import Colour

Size = tuple[int, int]


def whole(width: float, height: float) -> Size:
    """A size that a surface can have."""
    return max(1, round(width)), max(1, round(height))


def blank(size: Size) -> Surface:
    return Surface(whole(*size), pygame.SRCALPHA)


def render(shapes: str, size: Size, box: tuple[float, float] | None = None) -> Surface:
    """SVG elements as a picture. Their coordinates span `box`, which is `size` unless given."""
    width, height = whole(*size)
    across, down = box or (width, height)
    document = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="scale({width / across:f} {height / down:f})">{shapes}</g></svg>'
    )
    picture = pygame.image.load(io.BytesIO(document.encode()), "shapes.svg")
    # SDL's fast blitters want the screen's order of channels, which the reader does not use.
    return picture.convert(blank((1, 1)))


def _paint(part: str, colour: Colour) -> str:
    opacity = colour[3] / 255 if len(colour) == 4 else 1
    return f'{part}="#{bytes(colour[:3]).hex()}" {part}-opacity="{opacity:f}"'


def fill(colour: Colour) -> str:
    return _paint("fill", colour)


def stroke(colour: Colour, width: float) -> str:
    return f'{_paint("stroke", colour)} stroke-width="{width:f}" stroke-linejoin="round"'


def outline(colour: Colour, width: float) -> str:
    return f'fill="none" {stroke(colour, width)}'


def gradient(name: str, top: Colour, bottom: Colour, height: float) -> str:
    """Defines `url(#name)`, which shades from y = 0 down to y = `height`."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="#{bytes(colour[:3]).hex()}"/>'
        for offset, colour in enumerate((top, bottom))
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="0" x2="0" y2="{height:f}">{stops}</linearGradient></defs>'
    )


def rounded(size: tuple[float, float], inset: float, radius: float, style: str) -> str:
    """A rounded rectangle `inset` from the edges of `size`."""
    width, height = (max(0.01, side - 2 * inset) for side in size)
    return (
        f'<rect x="{inset:f}" y="{inset:f}" width="{width:f}" height="{height:f}" '
        f'rx="{max(0, radius):f}" {style}/>'
    )


def circle(x: float, y: float, radius: float, style: str) -> str:
    return f'<circle cx="{x:f}" cy="{y:f}" r="{radius:f}" {style}/>'


def path(steps: str, style: str) -> str:
    return f'<path d="{steps}" {style}/>'


def placed(shapes: str, x: float, y: float, side: float, turn: float = 0) -> str:
    """Shapes that were drawn in a box of 100, centred on a point at a new size and turned clockwise."""
    moves = f"translate({x:f} {y:f}) rotate({turn:f}) scale({side / 100:f}) translate(-50 -50)"
    return f'<g transform="{moves}">{shapes}</g>'


def star(points: int, outer: float, inner: float) -> str:
    """The steps of a star's path, in a box of 100."""
    corners = []
    for index in range(2 * points):
        angle, reach = math.pi * index / points, inner if index % 2 else outer
        corners.append(f"{50 + reach * math.sin(angle):f} {50 - reach * math.cos(angle):f}")
    return "M" + "L".join(corners) + "Z"
