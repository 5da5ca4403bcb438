"""Draws what is seen outside a table: waiting to be let in, or why that is over."""

from collections.abc import Sequence

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM
from client.window.dialogs.dialog import draw_box
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, STAGE, TITLE, centred
from client.window.ui.widgets import Button, button_row, display_size, heading
from core.looks import CHARACTERS, COLOURS, Look
from core.messages import msg
from net.protocol.replies import Refused

FAILED = msg("That did not work")
HEADINGS = {
    "full": msg("Every seat is taken"),
    "under_way": msg("The match has begun"),
    "code": msg("This table asks for a code"),
    "removed": msg("You have left the table"),
    "closed": msg("The table has closed"),
    "stopped": msg("Stopped for tonight"),
    "nonsense": msg("Something is wrong with this table"),
}


def draw(canvas: Canvas, refusal: Refused | None, answers: Sequence[Button], *, waits: bool) -> None:
    """With `waits`, the screen goes on trying the table by itself."""
    canvas.felt()
    title = say(HEADINGS.get(refusal.reason, FAILED)) if refusal else tr("Joining the table…")
    words = say(refusal.message)[:400] if refusal else tr("Waiting for the host to answer.")
    if waits:
        words = tr("This screen comes back by itself when the table opens again.")
        answers = [one._replace(discreet=True) for one in answers]
    height = min(400, canvas.paragraph_height(words, BODY, 1060))
    box = centred((1160, height + 300), (STAGE.centerx, STAGE.centery + 60))
    _draw_onlookers(canvas, box.y - 76)
    draw_box(canvas, box)
    heading(canvas, title, centred((1060, 80), (box.centerx, box.y + 76)), TITLE)
    canvas.paragraph(words, BODY, Rect(box.x + 50, box.y + 136, 1060, height), centre=True)
    width = 340 * len(answers)
    button_row(canvas, Rect(box.centerx - width // 2, box.bottom - 120, width, 76), answers)


def draw_busy(canvas: Canvas, words: str) -> None:
    canvas.felt()
    _draw_onlookers(canvas, STAGE.centery - 110)
    at = STAGE.centerx, STAGE.centery + 60
    canvas.text(words, display_size(TITLE), at, CREAM, anchor="center", display=True)


def _draw_onlookers(canvas: Canvas, y: int) -> None:
    """Five characters in a row, the middle one in front."""
    looks = list(map(Look, CHARACTERS, COLOURS))
    for place in (-2, 2, -1, 1, 0):
        canvas.portrait(
            looks[place + 2], (STAGE.centerx + 160 * place, y + 10 * abs(place)), 190 - 20 * abs(place)
        )
