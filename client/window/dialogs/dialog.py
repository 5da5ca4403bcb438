"""The frame that all dialogs share."""

from pygame import Rect

from client.window.app import App
from client.window.art.palette import PANEL, WOOD_LIGHT
from client.window.ui.canvas import Canvas
from client.window.ui.layout import STAGE, centred
from client.window.ui.scene import Scene
from client.window.ui.widgets import Button, heading, raised_panel

RIM = 10


def draw_box(canvas: Canvas, box: Rect) -> None:
    """A dark panel in a wooden rim, which lies outside `box`."""
    raised_panel(
        canvas, Rect(box.x - RIM, box.y - RIM, box.w + 2 * RIM, box.h + 2 * RIM + 7), WOOD_LIGHT, radius=34
    )
    canvas.panel(box, PANEL, radius=24)


def draw_frame(canvas: Canvas, title: str, width: int, height: int) -> Rect:
    """Draws the box and its title round a content of that size, and returns the content's place."""
    box = centred((width + 80, height + 140), STAGE.center)
    draw_box(canvas, box)
    heading(canvas, title, centred((width, 60), (box.centerx, box.y + 54)), 44)
    return Rect(box.x + 40, box.y + 104, width, height)


class Dialog(Scene):
    def __init__(self, app: App) -> None:
        self.app = app

    def frame(self, canvas: Canvas, title: str, width: int, height: int) -> Rect:
        return draw_frame(canvas, title, width, height)

    def close(self) -> None:
        self.app.close(self)

    def closing(self, button: Button) -> Button:
        """The same button, but it closes this dialog before it acts."""

        def act() -> None:
            self.close()
            button.action()

        return button._replace(action=act)
