"""Draws what is seen outside a table: waiting to be let in, or why that is over."""

from collections.abc import Sequence

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import GOLD, MUTED, PANEL
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, STAGE, TITLE, centred
from client.window.ui.widgets import EDGE, Button, button_row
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
    heading = say(HEADINGS.get(refusal.reason, FAILED)) if refusal else tr("Joining the table…")
    words = say(refusal.message)[:400] if refusal else tr("Waiting for the host to answer.")
    if waits:
        words = tr("This screen comes back by itself when the table opens again.")
        answers = [one._replace(discreet=True) for one in answers]
    height = min(400, canvas.paragraph_height(words, BODY, 1060))
    box = centred((1160, height + 300), STAGE.center)
    canvas.panel(box, PANEL, EDGE, radius=24)
    canvas.text(heading, TITLE, (box.centerx, box.y + 76), GOLD, anchor="center", width=1060, least=BODY)
    canvas.paragraph(words, BODY, Rect(box.x + 50, box.y + 136, 1060, height), MUTED, centre=True)
    width = 340 * len(answers)
    button_row(canvas, Rect(box.centerx - width // 2, box.bottom - 120, width, 76), answers)


def draw_busy(canvas: Canvas, words: str) -> None:
    canvas.felt()
    canvas.text(words, TITLE, STAGE.center, anchor="center")
