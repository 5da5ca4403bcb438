"""The frame that all dialogs share."""

from pygame import Rect

from client.window.app import App
from client.window.art.palette import GOLD, PANEL
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, STAGE, centred
from client.window.ui.scene import Scene
from client.window.ui.widgets import EDGE, Button


class Dialog(Scene):
    def __init__(self, app: App) -> None:
        self.app = app

    def frame(self, canvas: Canvas, title: str, width: int, height: int) -> Rect:
        """Draws the box and its title round a content of that size, and returns the content's place."""
        box = centred((width + 80, height + 140), STAGE.center)
        canvas.panel(box, PANEL, EDGE, radius=24)
        canvas.text(title, LARGE, (box.centerx, box.y + 54), GOLD, anchor="center", width=width, least=BODY)
        return Rect(box.x + 40, box.y + 104, width, height)

    def close(self) -> None:
        self.app.close(self)

    def closing(self, button: Button) -> Button:
        """The same button, but it closes this dialog before it acts."""

        def act() -> None:
            self.close()
            button.action()

        return button._replace(action=act)
