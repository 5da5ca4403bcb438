"""Draws the lobby: how to join, who is here, and what will be played."""

from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL, PANEL_LIGHT
from client.window.scenes.table import invitation, menus, people, television
from client.window.scenes.table.lobby_changes import LobbyChanges
from client.window.scenes.table.lobby_settings import LobbySettings
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.notes import Notes
from client.window.scenes.table.orders import OrderControl
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, BODY, LARGE, SMALL, TOOLS, columns, rows
from client.window.ui.widgets import (
    EDGE,
    Button,
    button_body,
    button_row,
    status_box,
)
from client.window.ui.wording import TEAM_NAMES
from core.view import LEVEL_NAMES
from net.protocol.room import LobbyInfo, SeatInfo, table_title
from net.table.settings import players_present

JOIN = Rect(96, 54, 520, 972)
SEATS = Rect(636, 54, 628, 972)
STARTING = ("start", "fillseats", "fitplayers")  # the order to start, or those that would make a game


class LobbyScreen:
    def __init__(self, notes: Notes) -> None:
        self._changes = LobbyChanges()
        self._settings = LobbySettings(notes, self._changes)

    def draw(self, canvas: Canvas, model: TableModel, lobby: LobbyInfo, menu: Action, leave: Action) -> None:
        canvas.felt()
        tools = [Button("help", tr("How to play"), model.app.show_guide), Button("menu", tr("Menu"), menu)]
        if model.unattended:  # first, so that the focus rests where a stray Enter does no harm
            orders = model.orders.buttons("addbot", "shuffleseats", *STARTING)
            television.draw_tools(canvas, model, [*reversed(tools), *_own_buttons(model), *orders])
        changed = self._changes.update(model, lobby)
        invitation.draw_with_controls(canvas, JOIN, model)
        _draw_seats(canvas, model, self._changes)
        self._settings.draw(canvas, model, lobby, changed)
        if model.unattended:
            television.draw_status(canvas, model, lobby.waiting)
        else:
            _draw_start(canvas, model, lobby)
            # Leave comes last: without a Start the focus rests on the first, where a stray Enter lands.
            button_row(canvas, TOOLS, [*tools, Button("leave", tr("Leave"), leave)], SMALL)


def _draw_seats(canvas: Canvas, model: TableModel, changes: LobbyChanges) -> None:
    room, inner = model.room, SEATS.inflate(-40, -40)
    canvas.panel(SEATS, PANEL, EDGE)
    here, total = players_present(room.seats), room.settings.seats
    count = tr("{number} of {total}", number=here, total=total) if total else str(here)
    used = canvas.text(count, LARGE, (inner.right, inner.y + 26), MUTED, anchor="midright", width=200)
    title = room.title or table_title(room.host_name)
    canvas.sentence(title, LARGE, Rect(inner.x, inner.y, inner.w - used - 20, 52), GOLD)
    area = Rect(inner.x, inner.y + 66, inner.w, inner.h - 66 if model.unattended else 730)
    area.h -= people.draw_watchers(canvas, area, room) + 6
    places = rows(area, len(room.seats), 80, 6)
    for seat, box in enumerate(places):
        _draw_seat(canvas, box, model, seat)
        changes.point_out(canvas, f"seat:{seat}", box)
    if (below := places[-1].bottom if places else area.y) < area.bottom - 80:
        words = tr("Add a bot, or a player here") if invitation.is_private(room) else tr("Room for more…")
        canvas.text(words, BODY, (inner.centerx, below + 50), MUTED, anchor="center", bold=False)
    if model.unattended:
        return
    if below < area.bottom - 200 and room.web_link and model.orders.find("becomescreen", model.guest):
        words = tr("Is this computer by the TV? Play from your phone, and it becomes the shared screen.")
        canvas.paragraph(words, SMALL, Rect(inner.x, area.bottom - 76, inner.w, 76), GOLD, centre=True)
    own, row = _own_buttons(model), Rect(inner.x, inner.bottom - 58, inner.w, 58)
    button_row(canvas, row, own, SMALL)
    row.y -= 70 if own else 0
    # Each has a place of its own, so that one more click never lands on the other as they come and go.
    for box, key in zip(columns(row, 2), ("addbot", "shuffleseats"), strict=True):
        button_row(canvas, box, model.orders.buttons(key), SMALL)


def _draw_seat(canvas: Canvas, box: Rect, model: TableModel, seat: int) -> None:
    info = model.room.seats[seat]
    if menus.has_seat_menu(model, seat):
        button_body(
            canvas, box, Button(f"seat:{seat}", info.name, partial(menus.open_seat_menu, model, seat))
        )
    else:
        canvas.panel(box, PANEL_LIGHT, radius=14)
    if info.team is None:
        canvas.text(str(seat + 1), SMALL, (box.x + 34, box.centery), MUTED, anchor="center")
    else:
        canvas.chip(info.team, (box.x + 34, box.centery), min(48, box.h - 10))
    right = box.right - 16
    for name, colour in people.seat_icons(info):
        canvas.icon(name, (right - 15, box.centery), 30, colour)
        right -= 40
    label = _label(model, seat, info)
    right -= canvas.text(label, SMALL, (right, box.centery), MUTED, anchor="midright", bold=False)
    size, ink = LARGE if box.h > 70 else BODY, CREAM if info.connected else MUTED
    canvas.text(model.name(seat), size, (box.x + 70, box.centery), ink, width=right - box.x - 82, least=SMALL)


def _label(model: TableModel, seat: int, info: SeatInfo) -> str:
    if not info.connected:
        return tr("Left") if info.has_left else tr("Away, not counted")
    if any(player.seat == seat for player in model.local.players):
        return tr("Here") if model.local.curtained else tr("You")
    if info.level:
        return say(LEVEL_NAMES[info.level])
    return "" if info.team is None else say(TEAM_NAMES[info.team])


def _own_buttons(model: TableModel) -> list[Button]:
    """For the people at this computer."""

    def change_place(order: OrderControl, as_screen: bool) -> None:
        order.press()
        model.show_as_screen(as_screen)

    own = []
    if model.state.you.role != "screen":
        own.append(Button("add_player", tr("Add player here"), partial(menus.ask_for_companion, model)))
    if sit := model.orders.find("sit", model.guest):
        own.append(sit.button()._replace(action=partial(change_place, sit, False)))
    if model.orders.find("becomescreen", model.guest):
        label = tr("Play from my phone") if model.room.web_link else tr("Be the TV screen")
        own.append(Button("screen", label, partial(model.show_as_screen, True)))
    elif stand := model.orders.find("stand", model.guest):
        own.append(Button("screen", tr("Be the TV screen"), partial(change_place, stand, True)))
    return own


def _draw_start(canvas: Canvas, model: TableModel, lobby: LobbyInfo) -> None:
    if buttons := model.orders.buttons(*STARTING, primary=True):
        button_row(canvas, ACTION, buttons, LARGE if len(buttons) == 1 else SMALL)
    else:
        status_box(canvas, ACTION, lobby.waiting)
