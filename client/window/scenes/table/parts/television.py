"""What a shared screen has in place of buttons: a strip of tools at its edge."""

from collections.abc import Sequence

from pygame import Rect

from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SAFE, SMALL
from client.window.ui.widgets import Button, button

STRIP = Rect(SAFE.x, SAFE.bottom + 6, SAFE.w, 42)


def draw_tools(canvas: Canvas, model: TableModel, buttons: Sequence[Button]) -> None:
    """From the right, where the focus rests on the first. Any that would not fit are left out."""
    right = STRIP.right
    for what in buttons:
        width = max(130, canvas.measure(what.label, SMALL) + 24)
        if right - width >= STRIP.x:
            place = Rect(right - width, STRIP.y, width, STRIP.h)
            button(canvas, place, what._replace(discreet=model.unattended), SMALL)
            right -= width + 10
