"""The menus of a table. Each offers only what this window's guest may do at that moment."""

from collections.abc import Iterator
from functools import partial

from client.window.app import App
from client.window.dialogs.entry import Entry
from client.window.dialogs.menu import Menu
from client.window.dialogs.preferences import PreferencesDialog
from client.window.dialogs.question import Question, confirm
from client.window.focus import Action
from client.window.scenes.table.sitting import Sitting
from client.window.widgets import Button
from client.window.wording import on_off
from core.errors import CardnightError
from core.text import NAME_LIMIT, clean_name
from core.view import LEVELS
from net.guest import Guest
from net.protocol import requests
from net.protocol.requests import Request

TURN_TIMES = (None, 15, 30, 45, 60, 90, 120)


def table_menu(sitting: Sitting, leave: Action) -> Menu:
    app = sitting.app
    items = [
        *(_match_items(sitting) if sitting.room.phase == "playing" else ()),
        *_screen_items(sitting),
        *(_host_items(sitting) if sitting.leads else ()),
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


def _order(sitting: Sitting, key: str, label: str, request: Request) -> Button:
    return Button(key, label, partial(sitting.send, request))


def _submenu(sitting: Sitting, key: str, label: str, items: list[Button]) -> Button:
    return Button(key, f"{label}…", lambda: sitting.app.open(Menu(sitting.app, label, items)))


def _careful(sitting: Sitting, button: Button, consequence: str) -> Button:
    question = confirm(sitting.app, f"{button.label}?", consequence, "Yes", button.action)
    return button._replace(action=partial(sitting.app.open, question))


def _match_items(sitting: Sitting) -> Iterator[Button]:
    room = sitting.room
    if room.match and room.match.public.may_be_called:
        calls = [
            _order(sitting, f"talk:{seat}", sitting.name(seat), requests.CallTalk(seat))
            for seat in room.match.public.may_be_called
        ]
        yield _submenu(sitting, "talk", "Call table talk", calls)
    if sitting.leads:
        yield _order(sitting, "pause", "Go on" if room.paused else "Pause", requests.Pause(not room.paused))
        end = _order(sitting, "end", "End the match", requests.EndMatch())
        yield _careful(sitting, end, "It stops for everyone, and the scores so far are shown.")


def _screen_items(sitting: Sitting) -> Iterator[Button]:
    if sitting.party.players and sitting.as_screen:
        yield Button("screen", "Back to my hand", partial(sitting.show_as_screen, False))
    elif sitting.party.players:
        yield Button("screen", "Show the shared screen", partial(sitting.show_as_screen, True))


def _host_items(sitting: Sitting) -> Iterator[Button]:
    room = sitting.room
    people = [
        Button(f"seat:{seat}", name, partial(open_seat_menu, sitting, seat))
        for seat, name in enumerate(sitting.names)
        if _seat_items(sitting, seat)
    ] + [
        Button(f"watcher:{index}", f"{watcher.name} (watching)", _removal(sitting, watcher.name).action)
        for index, watcher in enumerate(room.watchers)
        if watcher.name != sitting.state.you.name
    ]
    if people:
        yield _submenu(sitting, "players", "Players", people)
    yield _order(sitting, "hints", f"Hints: {on_off(room.hints)}", requests.SetHints(not room.hints))
    times = [
        _order(sitting, f"time:{seconds}", turn_time_label(seconds), requests.SetTurnTime(seconds))
        for seconds in TURN_TIMES
    ]
    yield _submenu(sitting, "time", "Time for a turn", times)
    if len(room.addresses) > 1:
        yield address_chooser(sitting)


def address_chooser(sitting: Sitting) -> Button:
    hosts = [
        _order(sitting, f"host:{host}", host, requests.ShowAddress(host)) for host in sitting.room.addresses
    ]
    return _submenu(sitting, "address", "Show another address", hosts)


def open_seat_menu(sitting: Sitting, seat: int) -> None:
    if seat < len(sitting.room.seats):
        sitting.app.open(Menu(sitting.app, sitting.name(seat), _seat_items(sitting, seat)))


def has_seat_menu(sitting: Sitting, seat: int) -> bool:
    return sitting.leads or any(player.seat == seat for player in sitting.party.players)


def _seat_items(sitting: Sitting, seat: int) -> list[Button]:
    local = next((player.guest for player in sitting.party.players if player.seat == seat), None)
    return [
        *(_own_items(sitting, local, seat) if local and sitting.room.phase == "lobby" else ()),
        *(_seat_orders(sitting, seat) if sitting.leads else ()),
    ]


def _own_items(sitting: Sitting, guest: Guest, seat: int) -> Iterator[Button]:
    def rename(name: str) -> None:
        guest.send(requests.Rename(name))
        if guest is sitting.guest:
            sitting.app.remember(name=clean_name(name))

    entry = Entry(
        sitting.app, "Your name", "As the others see it.", rename, text=sitting.name(seat), limit=NAME_LIMIT
    )
    yield Button("rename", "Change the name", partial(sitting.app.open, entry))
    if guest is sitting.guest:
        yield _order(sitting, "stand", "Give up the seat and watch", requests.Stand())
    elif not sitting.leads:
        yield Button("remove", "Leave the table", guest.leave)


def _seat_orders(sitting: Sitting, seat: int) -> Iterator[Button]:
    room, info = sitting.room, sitting.room.seats[seat]
    if room.phase == "lobby" and len(room.seats) > 1:
        others = [
            _order(sitting, f"swap:{other}", sitting.name(other), requests.SwapSeats(seat, other))
            for other in range(len(room.seats))
            if other != seat
        ]
        yield _submenu(sitting, "swap", "Swap seats with", others)
    levels = [
        _order(sitting, f"level:{level}", level.title(), requests.SeatBot(seat, level)) for level in LEVELS
    ]
    yield _submenu(
        sitting, "bot", "Change the bot's level" if info.level else "Put a bot in this seat", levels
    )
    arrivals = [
        _order(sitting, f"give:{index}", watcher.name, requests.GiveSeat(seat, watcher.name))
        for index, watcher in enumerate(room.watchers)
        if watcher.kind in ("person", "phone")
    ]
    if arrivals and (info.level or not info.connected):
        yield _submenu(sitting, "give", "Give this seat to", arrivals)
    if info.level and room.phase == "lobby":
        yield _order(sitting, "remove", "Remove", requests.Remove(info.name))
    elif not info.level and not info.leads:
        yield _removal(sitting, info.name)


def _removal(sitting: Sitting, name: str) -> Button:
    remove = _order(sitting, "remove", "Remove from the table", requests.Remove(name))
    return _careful(sitting, remove, f"{name} is sent away.")


def ask_for_companion(sitting: Sitting) -> None:
    def add(name: str) -> None:
        try:
            sitting.guest.add_companion(name)
        except CardnightError as error:
            sitting.app.toast(str(error))

    note = "They play at this computer. A curtain hides each hand."
    offered = f"Player {len(sitting.room.seats) + 1}"
    sitting.app.open(Entry(sitting.app, "Who else is here?", note, add, text=offered, limit=NAME_LIMIT))
