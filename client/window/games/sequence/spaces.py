"""Draws the spaces of the board: the cards that are printed on it, and its free corners."""

from pygame import Surface

from client.window.art import chips, vector
from client.window.art.cache import cached
from client.window.art.cards import BRASS, PAPER, rank_letters
from client.window.art.palette import BLACK, GOLD, INK, TEAM_COLOURS, WHITE, WINE, Colour, mix, suit_colour
from client.window.art.suits import CROWN, pip
from client.window.art.vector import Size, circle, fill, outline, path, placed, rounded
from core.sequence.layout import FREE_CORNER

GROUND: Colour = (0xDD, 0xC3, 0x8E)  # between the spaces
_RANK, _PIP = 42, 42  # in the units of a space, which is at least 105 by 68
_SCROLL = "M0 26C0 8 8 0 26 0C16 3 13 8 15 15C8 13 3 16 0 26Z"  # in a top left corner


@cached
def space_picture(card: str, size: Size, four_colour: bool = False, paper: Colour = PAPER) -> Surface:
    """A big rank and a big suit, or a free corner for `**`."""
    width, height = size = vector.whole(*size)
    unit = _unit(size)
    if card == FREE_CORNER:
        return _corner(size, unit)
    rank, suit = card[0], card[1]
    ink = suit_colour(suit, four_colour)
    letter = rank_letters(rank, _RANK * unit, ink)
    # Where there is room, the rank stands higher than the suit, as on a card.
    rise = min(10 * unit, (height - 68 * unit) / 2)
    side = min(_PIP * unit, 88 * unit - letter.width)  # the suit gives way to a wide rank
    left = (width - letter.width - side - unit) / 2
    x, middle = left + letter.width + side / 2 + 2 * unit, height / 2 - unit
    shapes = _card(size, paper, mix(paper, ink, 0.24))
    shapes += pip(suit, ink, x, middle + rise, side)
    if rank in "KQ" and rise > 7 * unit:
        shapes += placed(path(CROWN, fill(BRASS)), x, middle - 24 * unit, 17 * unit)
    surface = vector.render(shapes, size)
    surface.blit(letter, (round(left), round(middle - rise - _RANK * unit / 2)))
    return surface


@cached
def taken_space(team: int, size: Size) -> Surface:
    """A chip on a pale shade of its colour. It is opaque, since a full board draws it a hundred times."""
    paper = mix(PAPER, TEAM_COLOURS[team], 0.26)
    picture = _opaque(_card(size, paper, mix(paper, TEAM_COLOURS[team], 0.4)), size)
    chip = chips.chip(team, min(picture.size))
    picture.blit(chip, chip.get_rect(center=picture.get_rect().center))
    return picture


@cached
def threaded_space(team: int, size: Size) -> Surface:
    """What lies under a chip of a sequence, and under its line."""
    return _opaque(_card(size, mix(TEAM_COLOURS[team], INK, 0.45), GOLD), size)


def _unit(size: Size) -> float:
    return min(size[0] / 105, size[1] / 68)


def _opaque(shapes: str, size: Size) -> Surface:
    picture = Surface(vector.whole(*size))
    picture.fill(GROUND)
    picture.blit(vector.render(shapes, size))
    return picture


def _card(size: Size, paper: Colour, keyline: Colour) -> str:
    unit = _unit(size)
    face = size[0], size[1] - 2 * unit
    return (
        rounded(size, 0, 11 * unit, fill(mix(GROUND, BLACK, 0.36)))
        + rounded(face, 0.8 * unit, 10 * unit, fill(paper))
        + rounded(face, 4.6 * unit, 6.5 * unit, outline(keyline, 1.3 * unit))
    )


def _corner(size: Size, unit: float) -> Surface:
    """Dark and with no disc, so that it is taken neither for a lit space nor for a chip."""
    x, y = size[0] / 2, size[1] / 2 - unit
    side = 2 * min(x, y) - 12 * unit
    scrolls = (
        f'<g transform="translate({x + across * (x - 8 * unit):f} {y + down * (y - 8 * unit):f}) '
        f'scale({-across * unit * 0.8:f} {-down * unit * 0.8:f})">'
        f"{path(_SCROLL, fill(GOLD))}{circle(7.5, 7.5, 2, fill(WINE))}</g>"
        for across in (-1, 1)
        for down in (-1, 1)
    )
    shapes = [
        _card(size, mix(WINE, BLACK, 0.15), GOLD),
        *scrolls,
        placed(path(vector.star(20, 50, 30), fill(mix(WINE, GOLD, 0.28))), x, y, side),
        placed(path(vector.star(5, 50, 22), f"{fill(GOLD)} {vector.stroke(WINE, 3)}"), x, y, side * 0.9),
        placed(path(vector.star(5, 50, 22), fill(mix(GOLD, WHITE, 0.65))), x, y, side * 0.45),
    ]
    return vector.render("".join(shapes), size)
