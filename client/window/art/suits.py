"""The four suit signs and a court's crown, as paths in a box of 100."""

from client.window.art import vector
from client.window.art.palette import Colour

_STEPS = {
    "S": "M50 0C60 20 93 38 93 61C93 75 83 83 72 83C64 83 57 79 53.5 72C54 85 58 94 67 100H33"
    "C42 94 46 85 46.5 72C43 79 36 83 28 83C17 83 7 75 7 61C7 38 40 20 50 0Z",
    "H": "M50 99C40 78 4 56 4 29C4 13 15 3 28 3C39 3 47 10 50 22C53 10 61 3 72 3C85 3 96 13 96 29"
    "C96 56 60 78 50 99Z",
    "D": "M50 0Q67 28 90 50Q67 72 50 100Q33 72 10 50Q33 28 50 0Z",
    "C": "M50 1C63 1 72 10 72 22C72 30 68 36 61 44C67 40 71 38 77 38C89 38 98 47 98 60C98 73 89 82 77 82"
    "C66 82 58 76 53.5 66C54 83 58 94 67 100H33C42 94 46 83 46.5 66C42 76 34 82 23 82C11 82 2 73 2 60"
    "C2 47 11 38 23 38C29 38 33 40 39 44C32 36 28 30 28 22C28 10 37 1 50 1Z",
}
CROWN = "M8 78L0 26L28 50L50 12L72 50L100 26L92 78ZM8 85H92V97H8Z"


def pip(suit: str, colour: Colour, x: float, y: float, side: float, turn: float = 0) -> str:
    """A suit's sign centred on a point, as SVG."""
    return vector.placed(vector.path(_STEPS[suit], vector.fill(colour)), x, y, side, turn)
