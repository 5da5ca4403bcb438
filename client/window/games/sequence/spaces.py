"""Draws the spaces of the board."""

from pygame import Surface

from client.window.art import vector
from client.window.art.cache import cached
from client.window.art.cards import BRASS, PAPER, rank_letters
from client.window.art.palette import BLACK, CREAM, GOLD, WHITE, WINE, Colour, mix, suit_colour
from client.window.art.suits import pip
from client.window.art.vector import Size, fill, outline, path, placed, rounded
from core.sequence.layout import FREE_CORNER


@cached
def space_picture(card: str, size: Size, four_colour: bool = False) -> Surface:
    """A big rank and a big suit, or a free corner for `**`."""
    width, height = size = vector.whole(*size)
    unit = min(width / 116, height / 97)
    if card == FREE_CORNER:
        return _corner(size, unit)
    rank, suit = card[0], card[1]
    ink = suit_colour(suit, four_colour)
    tile = _tile(size, unit, PAPER, mix(CREAM, BRASS, 0.08))
    surface = vector.render(tile + pip(suit, ink, width / 2 + 22 * unit, height / 2, 43 * unit), size)
    letter = rank_letters(rank, 42 * unit, ink, 41 * unit)
    surface.blit(
        letter, letter.get_rect(midtop=(round(width / 2 - 21 * unit), round(height / 2 - 21 * unit)))
    )
    return surface


def _tile(size: Size, unit: float, top: Colour, bottom: Colour) -> str:
    lip = max(1.0, 2.5 * unit)
    return (
        vector.gradient("tile", top, bottom, size[1])
        + rounded(size, 0, 9 * unit, fill(mix(bottom, BLACK, 0.3)))
        + rounded((size[0], size[1] - lip), 0, 9 * unit, 'fill="url(#tile)"')
    )


def _corner(size: Size, unit: float) -> Surface:
    """Dark and with no disc, so that it is taken neither for a lit space nor for a chip."""
    x, y = size[0] / 2, size[1] / 2 + 2 * unit
    shapes = [
        _tile(size, unit, WINE, mix(WINE, BLACK, 0.3)),
        rounded((size[0], size[1] - 2.5 * unit), 6 * unit, 5 * unit, outline(GOLD, 1.5 * unit)),
        placed(path(vector.star(5, 50, 21), fill(GOLD)), x, y, 70 * unit),
        placed(path(vector.star(5, 50, 21), fill(mix(GOLD, WHITE, 0.65))), x, y, 38 * unit),
    ]
    return vector.render("".join(shapes), size)
