"""Rows of characters: as company on a screen that has nobody yet, and as the faces at a table."""

from collections.abc import Sequence

from pygame import Rect

from client.window.art.icons import logo
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SAFE, STAGE
from core.looks import COLOURS, Look


def draw_banner(canvas: Canvas) -> None:
    """Starts a frame: the felt, and the logo in company."""

    def paint() -> None:
        canvas.put(logo(canvas.px(140)), (STAGE.centerx, 120))
        draw_cast(canvas, (SAFE.x + 246, 122), ("frog", "panda", "cat", "fox"), 116)
        draw_cast(canvas, (SAFE.right - 246, 122), ("owl", "pig", "octopus", "bear"), 116, 4)

    canvas.felt("banner", paint)


def draw_cast(
    canvas: Canvas, centre: tuple[int, int], characters: Sequence[str], side: int, first: int = 0
) -> None:
    """Every other one stands higher. Their colours go on from the `first`."""
    colours = list(COLOURS)
    for index, character in enumerate(characters):
        x = centre[0] + (index - (len(characters) - 1) / 2) * side * 1.06
        y = centre[1] + side * (-0.08 if index % 2 else 0.08)
        canvas.portrait(Look(character, colours[(first + index) % len(colours)]), (x, y), side)


def draw_faces(canvas: Canvas, box: Rect, looks: Sequence[Look]) -> None:
    """Centred, and as high as the box. Too many for its width overlap, or are left out."""
    looks = looks[: 1 + round((box.w - box.h) / (0.45 * box.h))]
    step = min(box.h * 1.08, (box.w - box.h) / max(len(looks) - 1, 1))
    for index, look in reversed(list(enumerate(looks))):
        canvas.portrait(look, (box.centerx + (index - (len(looks) - 1) / 2) * step, box.centery), box.h)
