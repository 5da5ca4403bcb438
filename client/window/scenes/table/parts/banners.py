"""Draws a banner over the table for a lost connection or a hold on play."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import DANGER, GOLD, Colour
from client.window.dialogs.dialog import draw_box
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, MAIN, SMALL, STAGE, TITLE, centred
from client.window.ui.widgets import Button, button_row
from core.messages import Message, msg
from net.protocol.room import HoldInfo

WIDTH = 880
SEEDED = msg("The cards at this table were fixed in advance.")
ICONS = {"stranded": "offline", "absent": "offline", "talk": "eye", "take_back": "take_back"}


def hold_icon(hold: HoldInfo) -> str:
    return ICONS.get(hold.reason, "pause")


def hold_buttons(model: TableModel, hold: HoldInfo) -> list[Button]:
    """The ways in which someone at this computer can end the hold."""
    buttons = model.orders.buttons("insist", "goon")
    buttons += model.orders.buttons("pause", primary=hold.reason == "paused")
    ruling = model.orders.find("ruleontalk")
    return buttons + (ruling.choice_buttons() if ruling else [])


def draw(canvas: Canvas, model: TableModel, menu: Action, keep_seat: Action) -> None:
    """`keep_seat` goes from a table that may have closed."""
    room, hold = model.room, model.room.hold
    show = partial(_show, canvas, menu)
    if room.match and (note := room.warning or (SEEDED if room.seeded else None)):
        with_hand = not (model.shared or model.gathering or room.phase == "results")
        draw_in_margin(canvas, note, DANGER if room.warning else GOLD, 15 if with_hand else 30)
    if model.snapshot.long_lost:
        words = tr(
            "It has not answered for a while. You can wait here, or go and join it again later."
            " Your place is kept either way."
        )
        show("offline", tr("The table may have closed"), words, [Button("go", tr("Stop waiting"), keep_seat)])
    elif model.snapshot.status == "lost":
        words = " ".join([tr("The table cannot be reached just now."), tr("Your place is kept.")])
        show("offline", tr("Reconnecting…"), words, [])
    elif hold and not (model.gathering or model.hold_beside):
        ruling = model.orders.find("ruleontalk")
        sentences = filter(None, [hold.text, ruling and ruling.allowed.consequence])
        show(hold_icon(hold), say(hold.heading), " ".join(map(say, sentences)), hold_buttons(model, hold))


def draw_in_margin(canvas: Canvas, remark: Message, colour: Colour, y: int = 30) -> None:
    canvas.text(say(remark), SMALL, (STAGE.centerx, y), colour, anchor="center", width=1340, bold=False)


def _show(
    canvas: Canvas, menu: Action, icon: str, heading: str, words: str, buttons: Sequence[Button]
) -> None:
    canvas.cover()
    height = min(400, canvas.paragraph_height(words, BODY, WIDTH))
    box = centred((WIDTH + 80, height + 250), MAIN.center)
    draw_box(canvas, box)
    left = box.centerx - min(WIDTH, canvas.measure(heading, TITLE, display=True) + 68) // 2
    canvas.icon(icon, (left + 24, box.y + 60), 48, GOLD)
    canvas.text(heading, TITLE, (left + 68, box.y + 60), GOLD, width=WIDTH - 66, least=BODY, display=True)
    canvas.paragraph(words, BODY, Rect(box.x + 40, box.y + 108, WIDTH, height), centre=True)
    width = min(WIDTH, 260 + 400 * len(buttons))
    row = Rect(box.centerx - width // 2, box.bottom - 112, width, 72)
    button_row(canvas, row, [Button("menu", tr("Menu"), menu), *buttons])
