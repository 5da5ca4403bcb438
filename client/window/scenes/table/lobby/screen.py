"""Draws the lobby: how to join, who is here, and what will be played."""

from functools import partial

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.art.palette import CREAM, DANGER, GOLD, PANEL
from client.window.scenes.table.dialogs import menus
from client.window.scenes.table.lobby import game_tiles, seat_cards
from client.window.scenes.table.lobby.lobby_changes import LobbyChanges
from client.window.scenes.table.lobby.lobby_layout import (
    FOOT,
    GAME_TILES,
    HEADING,
    JOIN,
    PEOPLE,
    START,
    TOOLS,
)
from client.window.scenes.table.lobby.lobby_settings import LobbySettings
from client.window.scenes.table.lobby.seat_cards import SeatCard
from client.window.scenes.table.parts import invitation, people, television
from client.window.scenes.table.parts.banners import SEEDED, draw_in_margin
from client.window.scenes.table.parts.notes import Notes
from client.window.scenes.table.state.model import TableModel
from client.window.scenes.table.state.orders import OrderControl
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, LARGE, SMALL, columns
from client.window.ui.widgets import Button, button_row, display_size, heading, status_box, status_line
from client.window.ui.wording import split_at
from core.view import LEVEL_NAMES
from net.protocol.room import LobbyInfo, Room, SeatInfo, table_title
from net.table.settings import players_present, seat_limit

STARTING = ("start", "fillseats", "fitplayers")  # the order to start, or those that would make a game
# Each has a place of its own, so that one more click never lands on the other as they come and go.
SEATING = {
    "shuffleseats": HEADING.move_to(w=300, right=HEADING.right - 202),
    "addbot": HEADING.move_to(w=190, right=HEADING.right),
}
LEAST_PEOPLE = 200  # the height that remarks leave to the seats
OWN_BUTTONS = PEOPLE.move_to(size=(610, 56), bottomright=PEOPLE.bottomright)


class LobbyScreen:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._changes = LobbyChanges()
        self._settings = LobbySettings(self._changes)

    def draw(self, canvas: Canvas, model: TableModel, lobby: LobbyInfo, menu: Action, leave: Action) -> None:
        canvas.felt()
        tools = [Button("help", tr("How to play"), model.app.show_guide), Button("menu", tr("Menu"), menu)]
        # These come first: without a Start the focus rests on the first, where a stray Enter does no harm.
        if model.unattended:
            orders = model.orders.buttons("addbot", "shuffleseats", *STARTING)
            ways = invitation.ways_to_join(model)
            television.draw_tools(canvas, model, [*reversed(tools), *_own_buttons(model), *orders, *ways])
            _draw_status(canvas, model.room, lobby)
        else:
            button_row(canvas, TOOLS, [*tools, Button("leave", tr("Leave"), leave)], SMALL)
            _draw_start(canvas, model, lobby)
        changed = self._changes.update(model, lobby)
        invitation.draw(canvas, JOIN, model)
        _draw_heading(canvas, model)
        self._draw_people(canvas, model, lobby)
        self._changes.point_out(canvas, "game", game_tiles.draw(canvas, GAME_TILES, model).inflate(12, 12))
        self._settings.draw(canvas, model, lobby, changed)

    def _draw_people(self, canvas: Canvas, model: TableModel, lobby: LobbyInfo) -> None:
        room, area = model.room, PEOPLE.copy()
        area.h -= _draw_bystanders(canvas, model)
        area.h -= self._notes.place(canvas, area.move_to(h=150, bottom=area.bottom))
        area.h -= _draw_remarks(canvas, area, room, lobby)
        cards = [_card(model, seat) for seat in range(len(room.seats))]
        free = seat_limit(room.settings) - len(room.seats)
        for seat, box in seat_cards.draw(canvas, area, cards, model.reactions, free).items():
            self._changes.point_out(canvas, f"seat:{seat}", box.inflate(14, 14))


def _draw_heading(canvas: Canvas, model: TableModel) -> None:
    room, box = model.room, HEADING.copy()
    for key, place in SEATING.items():
        if not model.unattended and (buttons := model.orders.buttons(key)):
            button_row(canvas, place, buttons, SMALL)
            box.w = min(box.w, place.x - 16 - box.x)
    here, total = players_present(room.seats), room.settings.seats
    if total:
        count = tr("{number} of {total}", number=here, total=total)
    else:
        count = tr_n("{count} player", "{count} players", here) if here else ""
    box.w -= canvas.measure(count, BODY, bold=False) + 24
    size, left = display_size(LARGE + 6), box.x
    before, name, after = split_at(room.title or table_title(room.host_name), "name")
    for words, kept in ((before, ""), (name, after), (after, "")):  # it is the name that is cut
        width = box.right - left - canvas.measure(kept, size, display=True)
        left += canvas.text(words, size, (left, box.centery), GOLD, width=width, display=True)
    canvas.text(count, BODY, (left + 24, box.centery + 6), CREAM, bold=False)


def _draw_bystanders(canvas: Canvas, model: TableModel) -> int:
    """Those who have no seat, beside the buttons for the people at this computer. Returns the height."""
    own = [] if model.unattended else _own_buttons(model)
    button_row(canvas, OWN_BUTTONS, own, SMALL)
    beside = PEOPLE.move_to(w=PEOPLE.w - OWN_BUTTONS.w - 16) if own else PEOPLE
    taken = people.draw_watchers(canvas, beside, model.room)
    early = sum(not seat.level for seat in model.room.seats) < 3
    if own and early and not taken and model.room.web_link and model.orders.find("becomescreen", model.guest):
        words = tr("Is this computer by the TV? Play from your phone, and it becomes the shared screen.")
        canvas.paragraph(words, SMALL, beside.move_to(h=68, y=OWN_BUTTONS.y - 5))
    height = max(taken, OWN_BUTTONS.h if own else 0)
    return height and height + 12


def _draw_remarks(canvas: Canvas, area: Rect, room: Room, lobby: LobbyInfo) -> int:
    """What the players should know before they start, at the foot of `area`. Returns the height."""
    remarks = [(lobby.objection, GOLD), (room.warning, DANGER), (SEEDED if room.seeded else None, GOLD)]
    taken, crowded_out = 0, []
    for remark, ink in ((remark, ink) for remark, ink in remarks if remark):
        height = min(70, canvas.paragraph_height(say(remark), SMALL, area.w - 24)) + 4
        if area.h - taken - height < LEAST_PEOPLE:
            crowded_out.append((remark, ink))
            continue
        strip = Rect(area.x, area.bottom - taken - height, area.w, height)
        canvas.panel(strip, PANEL, radius=12)
        canvas.paragraph(say(remark), SMALL, strip.inflate(-24, -4), ink, centre=True)
        taken += height + 6
    if crowded_out:
        draw_in_margin(canvas, *crowded_out[-1])
    return taken


def _card(model: TableModel, seat: int) -> SeatCard:
    info, name = model.room.seats[seat], model.name(seat)
    press = Button(f"seat:{seat}", info.name, partial(menus.open_seat_menu, model, seat))
    return SeatCard(
        info, name, (_label(model, seat, info),), press if menus.has_seat_menu(model, seat) else None
    )


def _label(model: TableModel, seat: int, info: SeatInfo) -> str:
    if not info.connected:
        return tr("Left") if info.has_left else tr("Away")
    if any(player.seat == seat for player in model.local.players):
        return tr("Here") if model.local.curtained else tr("You")
    if info.level:
        return tr("{level} bot", level=LEVEL_NAMES[info.level])
    if info.frontend == "program":
        return tr("Bot")
    return tr("Has hints") if info.hints and not model.room.settings.hints else ""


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
        button_row(canvas, START, buttons, LARGE if len(buttons) == 1 else BODY)
    else:
        status_box(canvas, START, lobby.waiting)


def _draw_status(canvas: Canvas, room: Room, lobby: LobbyInfo) -> None:
    """On a television: who leads, and what the table waits for."""
    canvas.panel(FOOT, PANEL, radius=22)
    inner = FOOT.inflate(-40, 0)
    if room.settings.one_match:  # such a table runs itself
        status_line(canvas, inner, lobby.waiting)
    elif room.leader is None:
        heading(
            canvas, tr("The first person to sit down leads the table, and chooses the game."), inner, BODY
        )
    else:
        left, right = columns(inner, 2)
        people.draw_leader(canvas, left, room, BODY + 4, centre=True)
        status_line(canvas, right, lobby.waiting)
