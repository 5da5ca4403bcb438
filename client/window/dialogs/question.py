"""A dialog with a few words and a button for each answer."""

from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.dialogs.dialog import Dialog
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY
from client.window.ui.widgets import Button, button_row

WIDTH = 900


class Question(Dialog):
    def __init__(self, app: App, title: str, text: str, *answers: Button) -> None:
        super().__init__(app)
        self._title, self._text, self._answers = title, text, answers

    def draw(self, canvas: Canvas) -> None:
        width = WIDTH if len(self._answers) < 3 else 1120
        height = min(500, canvas.paragraph_height(self._text, BODY, width))
        box = self.frame(canvas, self._title, width, height + 116)
        canvas.paragraph(self._text, BODY, Rect(box.topleft, (width, height)), centre=True)
        button_row(
            canvas, Rect(box.x, box.bottom - 76, width, 76), [self.closing(one) for one in self._answers]
        )


def confirm(app: App, title: str, text: str, yes: str, action: Action) -> Question:
    """Asks before something that cannot be undone. The safe answer has the focus."""
    cancel = Button("no", tr("Cancel"), lambda: None, True)
    return Question(app, title, text, cancel, Button("yes", yes, action, danger=True))


def alert(app: App, title: str, text: str) -> Question:
    return Question(app, title, text, Button("ok", tr("OK"), lambda: None, True))
