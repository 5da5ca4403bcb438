"""Draws the games as tiles with their pictures, of which the leader presses one."""

from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, GOLD, INK, PANEL_LIGHT
from client.window.games import RENDERERS
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import LARGE, SMALL, centred, columns
from client.window.ui.widgets import GREEN, Button, button_body, display_size
from core.registry import GAMES
from net.protocol.orders import ChooseGame

TITLE_HEIGHT = 64


def draw(canvas: Canvas, area: Rect, model: TableModel) -> Rect:
    """Returns the place of the chosen game."""
    buttons: dict[str, Button] = {}
    if order := model.orders.find("choosegame"):
        pairs = zip(order.allowed.choices, order.choice_buttons(), strict=True)
        buttons = {choice.order.game: what for choice, what in pairs if isinstance(choice.order, ChooseGame)}
    places, chosen = dict(zip(GAMES, columns(area, len(GAMES)), strict=True)), model.room.settings.game
    for game, box in places.items():
        face = draw_tile(canvas, box, game, buttons.get(game), lit=game == chosen)
        if game == chosen:
            badge = centred((44, 44), (face.right - 30, face.y + 30))
            canvas.panel(badge, INK, radius=22)
            canvas.icon("check", badge.center, 28, GOLD)
    return places[chosen]


def draw_tile(canvas: Canvas, box: Rect, game: str, what: Button | None = None, *, lit: bool = True) -> Rect:
    """Returns its face."""
    if what:
        box = button_body(canvas, box, what, GOLD if lit else GREEN)
    else:
        canvas.panel(box, GOLD if lit else PANEL_LIGHT)
    picture = box.move_to(h=box.h - TITLE_HEIGHT)
    height = min(picture.h - 56, picture.w * 11 // 20)
    canvas.fan(RENDERERS[game].emblem, (picture.centerx, picture.centery + 10), height)
    canvas.text(
        say(GAMES[game].title), display_size(LARGE), (box.centerx, box.bottom - TITLE_HEIGHT // 2 - 4),
        INK if lit else CREAM, anchor="center", width=box.w - 36, least=SMALL, display=True,
    )  # fmt: skip
    return box
