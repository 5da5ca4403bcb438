"""Draws a banner over the table for a lost connection, a hold on play, or a call of table talk."""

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
from net.protocol.room import TalkCall

WIDTH = 880
SEEDED = msg("The host chose the seed, so this deal can be foreseen.")


def draw(canvas: Canvas, model: TableModel, menu: Action) -> None:
    room, hold = model.room, model.room.hold
    show = partial(_show, canvas, menu)
    if room.match and (note := room.warning or (SEEDED if room.seeded else None)):
        at = (MAIN.centerx, 30 if model.shared or room.phase == "results" else 15)
        canvas.text(
            say(note), SMALL, at, DANGER if room.warning else GOLD, anchor="center", width=1340, bold=False
        )
    if model.snapshot.status == "lost":
        words = " ".join([tr("The table cannot be reached just now."), tr("Your place is kept.")])
        show("offline", tr("Reconnecting…"), words, [])
    elif hold and hold.reason == "stranded":
        show("offline", say(hold.heading), say(hold.text), model.orders.buttons("insist"))
    elif room.talk_call:
        show("eye", tr("Table talk!"), *_talk(model, room.talk_call))
    elif hold:
        show("pause", say(hold.heading), say(hold.text), model.orders.buttons("pause", primary=True))


def _talk(model: TableModel, call: TalkCall) -> tuple[str, list[Button]]:
    sentences = [
        msg("{caller} says that {name} coached the team.", caller=call.caller, name=model.name(call.seat))
    ]
    ruling = model.orders.find("ruleontalk")
    if sequel := ruling.allowed.consequence if ruling else msg("The host decides."):
        sentences.append(sequel)
    buttons = ruling.choice_buttons() if ruling else []
    return " ".join(map(say, sentences)), [one._replace(primary=at == 0) for at, one in enumerate(buttons)]


def _show(
    canvas: Canvas, menu: Action, icon: str, heading: str, words: str, buttons: Sequence[Button]
) -> None:
    canvas.cover()
    height = min(200, canvas.paragraph_height(words, BODY, WIDTH))
    box = centred((WIDTH + 80, height + 250), MAIN.center)
    canvas.panel(box, PANEL, GOLD, radius=24)
    left = box.centerx - (canvas.measure(heading, LARGE) + 68) // 2
    canvas.icon(icon, (left + 24, box.y + 60), 48, GOLD)
    canvas.text(heading, LARGE, (left + 68, box.y + 60), GOLD)
    canvas.paragraph(words, BODY, Rect(box.x + 40, box.y + 108, WIDTH, height), centre=True)
    width = min(WIDTH, 260 + 400 * len(buttons))
    row = Rect(box.centerx - width // 2, box.bottom - 112, width, 72)
    button_row(canvas, row, [Button("menu", tr("Menu"), menu), *buttons])
