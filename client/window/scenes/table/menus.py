"""The menus of a table. Each offers only what this window's guest may do at that moment."""

from collections.abc import Iterator
from functools import partial

from client.locales import say
from client.window.app import App
from client.window.dialogs.menu import Menu
from client.window.dialogs.preferences import PreferencesDialog
from client.window.dialogs.question import Question, confirm
from client.window.dialogs.text_input import TextInput
from client.window.scenes.table.model import TableModel
from client.window.ui.focus import Action
from client.window.ui.widgets import Button
from core.errors import CardnightError
from core.options import on_or_off
from core.text import NAME_LIMIT, clean_name
from core.view import LEVELS
from net.guest import Guest
from net.protocol import requests
from net.protocol.requests import Request

TURN_TIMES = (None, 15, 30, 45, 60, 90, 120)


def table_menu(model: TableModel, leave: Action) -> Menu:
    app = model.app
    items = [
        *(_match_items(model) if model.room.phase == "playing" else ()),
        *_screen_items(model),
        *(_host_items(model) if model.leads else ()),
        Button("help", "How to play", app.show_guide),
        Button("settings", "Settings", lambda: app.open(PreferencesDialog(app))),
        Button("leave", "Leave the table", leave),
    ]
    return Menu(app, "Menu", items)


def close_stale(app: App) -> None:
    """Menus and questions belong to the phase in which they were opened."""
    for dialog in app.layers[1:]:
        if isinstance(dialog, Menu | Question):
            app.close(dialog)


def turn_time_label(seconds: float | None) -> str:
    return f"{seconds:g} s" if seconds else "None"


def _order(model: TableModel, key: str, label: str, request: Request) -> Button:
    return Button(key, label, partial(model.send, request))


def _submenu(model: TableModel, key: str, label: str, items: list[Button]) -> Button:
    return Button(key, f"{label}…", lambda: model.app.open(Menu(model.app, label, items)))


def _careful(model: TableModel, button: Button, consequence: str) -> Button:
    question = confirm(model.app, f"{button.label}?", consequence, "Yes", button.action)
    return button._replace(action=partial(model.app.open, question))


def _match_items(model: TableModel) -> Iterator[Button]:
    room = model.room
    if room.match and room.match.public.may_be_called:
        calls = [
            _order(model, f"talk:{seat}", model.name(seat), requests.CallTalk(seat))
            for seat in room.match.public.may_be_called
        ]
        yield _submenu(model, "talk", "Call table talk", calls)
    if model.leads:
        yield _order(model, "pause", "Go on" if room.paused else "Pause", requests.Pause(not room.paused))
        end = _order(model, "end", "End the match", requests.EndMatch())
        yield _careful(model, end, "It stops for everyone, and the scores so far are shown.")


def _screen_items(model: TableModel) -> Iterator[Button]:
    if model.local.players and model.as_screen:
        yield Button("screen", "Back to my hand", partial(model.show_as_screen, False))
    elif model.local.players:
        yield Button("screen", "Show the shared screen", partial(model.show_as_screen, True))


def _host_items(model: TableModel) -> Iterator[Button]:
    room = model.room
    people = [
        Button(f"seat:{seat}", name, partial(open_seat_menu, model, seat))
        for seat, name in enumerate(model.names)
        if _seat_items(model, seat)
    ] + [
        Button(f"watcher:{index}", f"{watcher.name} (watching)", _removal(model, watcher.name).action)
        for index, watcher in enumerate(room.watchers)
        if watcher.name != model.state.you.name
    ]
    if people:
        yield _submenu(model, "players", "Players", people)
    yield _order(model, "hints", f"Hints: {say(on_or_off(room.hints))}", requests.SetHints(not room.hints))
    times = [
        _order(model, f"time:{seconds}", turn_time_label(seconds), requests.SetTurnTime(seconds))
        for seconds in TURN_TIMES
    ]
    yield _submenu(model, "time", "Time for a turn", times)
    if len(room.addresses) > 1:
        yield address_chooser(model)


def address_chooser(model: TableModel) -> Button:
    hosts = [_order(model, f"host:{host}", host, requests.ShowAddress(host)) for host in model.room.addresses]
    return _submenu(model, "address", "Show another address", hosts)


def open_seat_menu(model: TableModel, seat: int) -> None:
    if seat < len(model.room.seats):
        model.app.open(Menu(model.app, model.name(seat), _seat_items(model, seat)))


def has_seat_menu(model: TableModel, seat: int) -> bool:
    return model.leads or any(player.seat == seat for player in model.local.players)


def _seat_items(model: TableModel, seat: int) -> list[Button]:
    local = next((player.guest for player in model.local.players if player.seat == seat), None)
    return [
        *(_own_items(model, local, seat) if local and model.room.phase == "lobby" else ()),
        *(_seat_orders(model, seat) if model.leads else ()),
    ]


def _own_items(model: TableModel, guest: Guest, seat: int) -> Iterator[Button]:
    def rename(name: str) -> None:
        guest.send(requests.Rename(name))
        if guest is model.guest:
            model.app.remember(name=clean_name(name))

    entry = TextInput(
        model.app, "Your name", "As the others see it.", rename, text=model.name(seat), limit=NAME_LIMIT
    )
    yield Button("rename", "Change the name", partial(model.app.open, entry))
    if guest is model.guest:
        yield _order(model, "stand", "Give up the seat and watch", requests.Stand())
    elif not model.leads:
        yield Button("remove", "Leave the table", guest.leave)


def _seat_orders(model: TableModel, seat: int) -> Iterator[Button]:
    room, info = model.room, model.room.seats[seat]
    if room.phase == "lobby" and len(room.seats) > 1:
        others = [
            _order(model, f"swap:{other}", model.name(other), requests.SwapSeats(seat, other))
            for other in range(len(room.seats))
            if other != seat
        ]
        yield _submenu(model, "swap", "Swap seats with", others)
    levels = [
        _order(model, f"level:{level}", level.title(), requests.SeatBot(seat, level)) for level in LEVELS
    ]
    yield _submenu(model, "bot", "Change the bot's level" if info.level else "Put a bot in this seat", levels)
    arrivals = [
        _order(model, f"give:{index}", watcher.name, requests.GiveSeat(seat, watcher.name))
        for index, watcher in enumerate(room.watchers)
        if watcher.kind in ("person", "phone")
    ]
    if arrivals and (info.level or not info.connected):
        yield _submenu(model, "give", "Give this seat to", arrivals)
    if info.level and room.phase == "lobby":
        yield _order(model, "remove", "Remove", requests.Remove(info.name))
    elif not info.level and not info.leads:
        yield _removal(model, info.name)


def _removal(model: TableModel, name: str) -> Button:
    remove = _order(model, "remove", "Remove from the table", requests.Remove(name))
    return _careful(model, remove, f"{name} is sent away.")


def ask_for_companion(model: TableModel) -> None:
    def add(name: str) -> None:
        try:
            model.guest.add_companion(name)
        except CardnightError as error:
            model.app.toast(str(error))

    note = "They play at this computer. A curtain hides each hand."
    offered = f"Player {len(model.room.seats) + 1}"
    model.app.open(TextInput(model.app, "Who else is here?", note, add, text=offered, limit=NAME_LIMIT))
