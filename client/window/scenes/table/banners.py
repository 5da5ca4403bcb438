"""What holds play up, said across the table: a lost link, a split, a pause, a call of table talk."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from client.window.art.palette import DANGER, GOLD, PANEL
from client.window.scenes.table.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, LARGE, MAIN, SMALL, centred
from client.window.ui.widgets import Button, button_row
from net.protocol.requests import Insist, Pause, RuleOnTalk
from net.protocol.room import TalkCall

WIDTH = 880
SEEDED = "The host chose the seed, so this deal can be foreseen."
STRANDED = "The others are out of reach, and may be playing on without this computer. Play waits for them."


def draw(canvas: Canvas, model: TableModel, menu: Action) -> None:
    room = model.room
    show = partial(_show, canvas, menu)
    if room.match and (note := room.warning or (SEEDED if room.seeded else "")):
        at = (MAIN.centerx, 30 if model.shared or room.phase == "results" else 15)
        canvas.text(
            note, SMALL, at, DANGER if room.warning else GOLD, anchor="center", width=1340, bold=False
        )
    if model.guest.status == "lost":
        show("offline", "Reconnecting…", "The table is out of reach. Your place is kept.", [])
    elif room.stranded:
        insist = Button("insist", "Go on without them", partial(model.send, Insist()))
        show("offline", "Cut off", STRANDED, [insist])
    elif room.talk_call:
        show("eye", "Table talk!", *_talk(model, room.talk_call))
    elif room.paused and room.phase == "playing":
        go_on = Button("unpause", "Go on", partial(model.send, Pause(False)), True)
        show("pause", "Paused", "The host has paused the match.", [go_on] if model.leads else [])


def _talk(model: TableModel, call: TalkCall) -> tuple[str, list[Button]]:
    words = f"{call.caller} says that {model.name(call.seat)} coached the team."
    if (referee := model.referee) is None:
        return f"{words} The host decides.", []
    return f"{words} If so, each of that team discards a card.", [
        Button("dismiss", "No harm done", partial(referee.send, RuleOnTalk(False)), True),
        Button("uphold", "It was table talk", partial(referee.send, RuleOnTalk(True))),
    ]


def _show(
    canvas: Canvas, menu: Action, mark: str, heading: str, words: str, buttons: Sequence[Button]
) -> None:
    canvas.cover()
    height = min(200, canvas.paragraph_height(words, BODY, WIDTH))
    box = centred((WIDTH + 80, height + 250), MAIN.center)
    canvas.panel(box, PANEL, GOLD, radius=24)
    left = box.centerx - (canvas.measure(heading, LARGE) + 68) // 2
    canvas.icon(mark, (left + 24, box.y + 60), 48, GOLD)
    canvas.text(heading, LARGE, (left + 68, box.y + 60), GOLD)
    canvas.paragraph(words, BODY, Rect(box.x + 40, box.y + 108, WIDTH, height), centre=True)
    width = min(WIDTH, 260 + 400 * len(buttons))
    row = Rect(box.centerx - width // 2, box.bottom - 112, width, 72)
    button_row(canvas, row, [Button("menu", "Menu", menu), *buttons])
