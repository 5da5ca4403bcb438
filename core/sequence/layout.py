"""The printed board, and how many cards each player holds."""

from collections.abc import Iterable

from core.cards import parse_card

FREE_CORNER = "**"

_PICTURE = """
** 2S 3S 4S 5S 6S 7S 8S 9S **
6C 5C 4C 3C 2C AH KH QH TH TS
7C AS 2D 3D 4D 5D 6D 7D 9H QS
8C KS 6C 5C 4C 3C 2C 8D 8H KS
9C QS 7C 6H 5H 4H AH 9D 7H AS
TC TS 8C 7H 2H 3H KH TD 6H 2D
QC 9S 9C 8H 9H TH QH QD 5H 3D
KC 8S TC QC KC AC AD KD 4H 4D
AC 7S 6S 5S 4S 3S 2S 2H 3H 5D
** AD KD QD TD 9D 8D 7D 6D **
"""

LAYOUT = tuple(_PICTURE.split())
"""The card on each space, in reading order."""

SPACE_NAMES = tuple(f"{column}{row}" for row in range(1, 11) for column in "abcdefghij")

HAND_SIZES = {2: 7, 3: 6, 4: 6, 5: 5, 6: 5, 7: 4, 8: 4, 9: 4, 10: 3, 11: 3, 12: 3}
"""By the number of players."""

UNEVEN_TABLES = (5, 7, 11)
"""The numbers of players that make no equal teams."""


def cards_on(layout: Iterable[str]) -> bytes:
    """A board as the compiled core takes it: its cards' numbers in reading order, without the corners."""
    return bytes([parse_card(face) for face in layout if face != FREE_CORNER])
