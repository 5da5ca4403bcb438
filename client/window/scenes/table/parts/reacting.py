"""The six buttons with which someone at this computer reacts."""

from functools import partial

from pygame import Rect

from client.locales import say
from client.window.scenes.table.state.model import TableModel
from client.window.scenes.table.state.orders import OrderControl
from client.window.ui.canvas import Canvas
from client.window.ui.controls import REACTION_COMMANDS, Command
from client.window.ui.layout import columns
from client.window.ui.scene import Scene
from client.window.ui.widgets import Button, button_body
from core.looks import REACTIONS
from net.protocol.orders import React

IN_MARGIN = Rect(96, 1030, 364, 46)
FIRST = f"react:{next(iter(REACTIONS))}"


def order(model: TableModel) -> OrderControl | None:
    """During a match, of several at this computer only the one whose hand is open may react."""
    if model.room.match and model.local.curtained:
        return model.player and model.orders.find("react", model.player.guest)
    return model.orders.find("react")


def draw_buttons(canvas: Canvas, row: Rect, model: TableModel) -> None:
    if order(model) is None:
        return
    for box, (key, label) in zip(columns(row, len(REACTIONS), 6), REACTIONS.items(), strict=True):
        face = button_body(canvas, box, Button(f"react:{key}", say(label), partial(_send, model, key)))
        canvas.picture(key, face.center, box.h - 8)


def on_command(scene: Scene, model: TableModel, command: Command) -> bool:
    if command == "reactions" and order(model):  # the focus goes to the buttons, or back
        scene.focus = None if (scene.focus or "").startswith("react:") else FIRST
        return True
    key = dict(zip(REACTION_COMMANDS, REACTIONS, strict=False)).get(command)
    if key:
        _send(model, key)
    return key is not None


def _send(model: TableModel, key: str) -> None:
    if allowed := order(model):
        allowed.guest.send(React(key))
