"""The colours of the table."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

FELT: Colour = (0x14, 0x57, 0x3A)
FELT_DARK: Colour = (0x0B, 0x35, 0x24)
PANEL: Colour = (0x10, 0x23, 0x1B)
PANEL_LIGHT: Colour = (0x1D, 0x3A, 0x2D)
INK: Colour = (0x1B, 0x1B, 0x1F)
CREAM: Colour = (0xF7, 0xF1, 0xE1)
MUTED: Colour = (0xB5, 0xC7, 0xBA)
GOLD: Colour = (0xF2, 0xC1, 0x4E)
DANGER: Colour = (0xFF, 0x8A, 0x73)
GOOD: Colour = (0x7B, 0xE0, 0xA4)
SECRET: Colour = (0xB9, 0x9C, 0xFF)  # of a card that is given or covered
WHITE: Colour = (0xFF, 0xFF, 0xFF)
BLACK: Colour = (0, 0, 0)
WINE: Colour = (0x8A, 0x1C, 0x2B)
WOOD: Colour = (0x6B, 0x44, 0x23)
WOOD_LIGHT: Colour = (0x8A, 0x5A, 0x2E)

# These three stay apart under colour blindness; the usual blue, green and red do not.
TEAM_COLOURS: tuple[Colour, ...] = ((0x14, 0x50, 0xC8), (0x46, 0xC8, 0x9B), (0xCD, 0x41, 0x14))

_RED: Colour = (0xC8, 0x1A, 0x28)
_TWO_COLOURS = {"S": INK, "H": _RED, "D": _RED, "C": INK}
_FOUR_COLOURS = {**_TWO_COLOURS, "D": (0x15, 0x5B, 0xD0), "C": (0x0E, 0x7A, 0x36)}


def suit_colour(suit: str, four_colour: bool = False) -> Colour:
    """The ink of a suit: `S`, `H`, `D` or `C`."""
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The opaque colour `share` of the way from `start` to `end`."""
    red, green, blue = (round(start[i] + (end[i] - start[i]) * share) for i in range(3))
    return red, green, blue
