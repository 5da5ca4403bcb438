"""Draws the pieces of a row: the places that are printed on the felt, and the cards that lie on them."""

import pygame
from pygame import Surface

from client.window.art import cards, vector
from client.window.art.cache import cached
from client.window.art.cards import BRASS, PAPER, rank_letters
from client.window.art.palette import CREAM, FELT, FELT_DARK, GOLD, Colour, mix, suit_colour
from client.window.art.suits import CROWN, pip
from client.window.art.vector import Size, fill, outline, path, placed, rounded

PRINT: Colour = mix(FELT, CREAM, 0.2)
SLOT: Colour = mix(FELT, FELT_DARK, 0.5)
_CARD_EDGE: Colour = (0x6E, 0x68, 0x5C)


@cached
def band(size: Size) -> Surface:
    """A ribbon with a gold edge, along which a row grows."""
    width, height = size
    unit = height / 100

    def ribbon(inset: float, style: str) -> str:
        tip, top, bottom = inset * 1.1, inset, height - inset
        left, right = tip + 14 * unit, width - tip - 14 * unit
        corners = (tip, height / 2), (left, top), (right, top), (width - tip, height / 2)
        steps = "L".join(f"{x:f} {y:f}" for x, y in (*corners, (right, bottom), (left, bottom)))
        return path(f"M{steps}Z", style)

    shapes = ribbon(0, fill((*FELT_DARK[:3], 130))) + ribbon(4 * unit, outline((*GOLD[:3], 110), 1.5 * unit))
    return vector.render(shapes, size)


@cached
def printed_rank(card: str, size: Size) -> Surface:
    """Faint, so that it is not taken for a card or for where one may go."""
    return _lettered("", card, size, PRINT, 0.62)


@cached
def slot(card: str, size: Size, ground: Colour, ink: Colour) -> Surface:
    """A place that waits for its card. A seven's has a sunburst."""
    unit = size[1] / 100
    shapes = rounded(size, unit, 6 * unit, fill(ground))
    if card[0] != "7":
        shapes += path(_dashes(size, unit), outline(ink, 1.6 * unit))
    else:
        shapes += rounded(size, unit, 6 * unit, outline(ink, 1.6 * unit))
        rays = path(vector.star(24, 50, 36), fill(mix(ground, ink, 0.14)))
        shapes += rounded(size, 4.5 * unit, 3 * unit, outline(mix(ground, ink, 0.6), 0.7 * unit))
        shapes += placed(rays, size[0] / 2, size[1] / 2, size[0] - 12 * unit)
    return _lettered(shapes, card, size, ink, 0.86)


@cached
def row_card(card: str, size: Size, side: int, four_colour: bool) -> Surface:
    """What shows of a card on that side of its seven: -1, 1, or 0 for the seven itself."""
    width, height = size
    unit, ink = height / 100, suit_colour(card[1], four_colour)
    whole = width + 12 * unit * abs(side), height
    keyline = BRASS if card[0] in "7AJQK" else mix(PAPER, ink, 0.24)
    shapes = rounded(whole, 0.5 * unit, 6 * unit, f"{fill(PAPER)} {vector.stroke(_CARD_EDGE, unit)}")
    shapes += rounded(whole, 4 * unit, 3 * unit, outline(keyline, 0.9 * unit))
    if side > 0:
        shapes = f'<g transform="translate({width - whole[0]:f} 0)">{shapes}</g>'
    if side:  # the shadow of the card that lies on it
        x = 0 if side > 0 else width
        shapes += "".join(path(f"M{x} 0V{height}", outline((0, 0, 0, 20), n * unit)) for n in (2, 4, 7))
    else:
        rays = path(vector.star(24, 50, 36), fill(mix(PAPER, GOLD, 0.35)))
        shapes += placed(rays, width / 2, height / 2, width - 12 * unit)
    if card[0] in "KQ":
        shapes += placed(path(CROWN, fill(BRASS)), width / 2, 12 * unit, 10 * unit)
    return _lettered(shapes, card, size, ink)


@cached
def stranded_card(card: str, height: int, four_colour: bool) -> Surface:
    """Face up in its place, but no part of the row yet: grey, and lying askew."""
    picture = cards.plain_face(card, 2 * height, four_colour).copy()
    picture.fill((204, 211, 206), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(picture, 6, 0.5)


def _dashes(size: Size, unit: float) -> str:
    """The steps of a dashed edge. SDL's reader leaves stray lines when it makes the dashes itself."""
    x, y = size[0] / 2 - unit, size[1] / 2 - unit  # from the middle
    quarter = [((x - 7 * unit, y), (x, y), (x, y - 7 * unit))]
    quarter += [((0, y), (0, y), (x / 5, y))]
    quarter += [((x, y * at), (x, y * at), (x, y * (at + 0.16))) for at in (0.05, 0.32, 0.59)]
    return "".join(
        "M{}Q{} {}".format(*(f"{size[0] / 2 + across * a:f} {size[1] / 2 + down * b:f}" for a, b in dash))
        for dash in quarter
        for across in (-1, 1)
        for down in (-1, 1)
    )


def _lettered(shapes: str, card: str, size: Size, ink: Colour, scale: float = 1) -> Surface:
    """A rank over a suit, in the middle of those shapes."""
    width, height = size = vector.whole(*size)
    side = scale * min(0.6 * width, 0.29 * height)
    surface = vector.render(
        shapes + pip(card[1], ink, width / 2, height / 2 + 0.66 * side, 1.08 * side), size
    )
    letter = rank_letters(card[0], side, ink)
    surface.blit(letter, letter.get_rect(midtop=(width // 2, round(height / 2 - 1.05 * side))))
    return surface
