"""Draws a banner over the table for a lost connection or a hold on play."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import DANGER, GOLD, PANEL
from client.window.scenes.table.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, LARGE, MAIN, SMALL, centred
from client.window.ui.widgets import Button, button_row
from core.messages import msg

WIDTH = 880
SEEDED = msg("The host chose the seed, so this deal can be foreseen.")
ICONS = {"stranded": "offline", "absent": "offline", "talk": "eye"}


def draw(canvas: Canvas, model: TableModel, menu: Action, keep_seat: Action) -> None:
    """`keep_seat` goes from a table that may have closed."""
    room, hold = model.room, model.room.hold
    show = partial(_show, canvas, menu)
    if room.match and (note := room.warning or (SEEDED if room.seeded else None)):
        at = (MAIN.centerx, 30 if model.shared or model.gathering or room.phase == "results" else 15)
        canvas.text(
            say(note), SMALL, at, DANGER if room.warning else GOLD, anchor="center", width=1340, bold=False
        )
    if model.snapshot.long_lost:
        words = tr(
            "It has not answered for a while. You can wait here, or go and join it again later."
            " Your place is kept either way."
        )
        show("offline", tr("The table may have closed"), words, [Button("go", tr("Stop waiting"), keep_seat)])
    elif model.snapshot.status == "lost":
        words = " ".join([tr("The table cannot be reached just now."), tr("Your place is kept.")])
        show("offline", tr("Reconnecting…"), words, [])
    elif hold and not model.gathering:
        sentences, buttons = [hold.text], model.orders.buttons("insist", "goon")
        buttons += model.orders.buttons("pause", primary=hold.reason == "paused")
        if ruling := model.orders.find("ruleontalk"):
            buttons += ruling.choice_buttons()
            sentences += filter(None, [ruling.allowed.consequence])
        show(ICONS.get(hold.reason, "pause"), say(hold.heading), " ".join(map(say, sentences)), buttons)


def _show(
    canvas: Canvas, menu: Action, icon: str, heading: str, words: str, buttons: Sequence[Button]
) -> None:
    canvas.cover()
    height = min(400, canvas.paragraph_height(words, BODY, WIDTH))
    box = centred((WIDTH + 80, height + 250), MAIN.center)
    canvas.panel(box, PANEL, GOLD, radius=24)
    left = box.centerx - min(WIDTH, canvas.measure(heading, LARGE) + 68) // 2
    canvas.icon(icon, (left + 24, box.y + 60), 48, GOLD)
    canvas.text(heading, LARGE, (left + 68, box.y + 60), GOLD, width=WIDTH - 66, least=SMALL)
    canvas.paragraph(words, BODY, Rect(box.x + 40, box.y + 108, WIDTH, height), centre=True)
    width = min(WIDTH, 260 + 400 * len(buttons))
    row = Rect(box.centerx - width // 2, box.bottom - 112, width, 72)
    button_row(canvas, row, [Button("menu", tr("Menu"), menu), *buttons])
