"""The menus of a table: its own, and one for each seat."""

from collections.abc import Iterator
from functools import partial

from client.locales import say, tr
from client.window.app import App
from client.window.dialogs.menu import Menu
from client.window.dialogs.preferences import PreferencesDialog
from client.window.dialogs.question import Question
from client.window.dialogs.text_input import TextInput, name_input
from client.window.scenes.table.invitation import succession_words
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.orders import OrderControl
from client.window.ui.focus import Action
from client.window.ui.widgets import Button
from client.window.ui.wording import shown_name
from core.errors import CardnightError
from core.messages import Message, msg
from core.text import NAME_LIMIT
from net.protocol.orders import HandLead, Rename

# These have a control of their own, as a game's options do. Any other order is in the table's menu.
_NOT_IN_MENU = frozenset({
    "rename", "choosegame", "rules", "house", "option", "addbot", "fillseats", "fitplayers",
    "shuffleseats", "start", "ready", "nextround", "askhint", "ruleontalk", "insist", "goon", "tolobby",
    "takeback", "becomescreen",
})  # fmt: skip
_NOT_IN_LOBBY_MENU = _NOT_IN_MENU | {"sit", "stand", "sethints", "setturntime", "settakebacks", "setpace"}


def table_menu(model: TableModel, leave: Action) -> Menu:
    app = model.app
    elsewhere = _NOT_IN_LOBBY_MENU if model.room.lobby else _NOT_IN_MENU
    orders = [one for one in model.orders.about() if one.allowed.key.partition(":")[0] not in elsewhere]
    items = [
        *map(_menu_item, orders),
        *_players_item(model),
        *_screen_item(model),
        Button("help", tr("How to play"), app.show_guide),
        Button("settings", tr("Settings"), lambda: app.open(PreferencesDialog(app))),
        Button("leave", tr("Leave the table"), leave),
    ]
    return Menu(app, tr("Menu"), items, succession_words(model))


def close_stale(app: App, *, everything: bool) -> None:
    """Menus and questions belong to the phase in which they were opened."""
    for dialog in app.layers[1:]:
        if everything or isinstance(dialog, Menu | Question):
            app.close(dialog)


def _menu_item(order: OrderControl) -> Button:
    """A setting shows its present value. If it has only two, a press switches it."""
    allowed, chosen = order.allowed, order.chosen
    if chosen and isinstance(chosen.label, Message):
        label = tr("{setting}: {value}", setting=allowed.label, value=chosen.label)
        return Button(
            allowed.key, label, partial(order.turn, 1) if len(allowed.choices) == 2 else order.press
        )
    return order.button()


def _screen_item(model: TableModel) -> Iterator[Button]:
    if model.gathering:
        return
    if model.local.players and model.as_screen:
        yield Button("screen", tr("Back to my hand"), partial(model.show_as_screen, False))
    elif model.local.players or model.orders.find("becomescreen", model.guest):
        yield Button("screen", tr("Show the shared screen"), partial(model.show_as_screen, True))


def _players_item(model: TableModel) -> Iterator[Button]:
    app = model.app
    people = [
        Button(f"seat:{seat}", name, partial(open_seat_menu, model, seat))
        for seat, name in enumerate(model.names)
        if model.orders.about(seat=seat)
    ]
    for index, watcher in enumerate(model.room.watchers):
        if orders := model.orders.about(watcher=watcher.name):
            menu = Menu(app, watcher.name, [one.button() for one in orders])
            action = (
                orders[0].press
                if len(orders) == 1 and orders[0].allowed.question
                else partial(app.open, menu)
            )
            label = (
                msg("{name} (waiting for a seat)") if watcher.role == "player" else msg("{name} (watching)")
            )
            people.append(Button(f"watcher:{index}", say(label.given(name=watcher.name)), action))
    if people:
        yield Button("players", tr("Players…"), partial(app.open, Menu(app, tr("Players"), people)))


def has_seat_menu(model: TableModel, seat: int) -> bool:
    return bool(model.orders.about(seat=seat) or _rename_at(model, seat))


def open_seat_menu(model: TableModel, seat: int) -> None:
    if seat < len(model.room.seats):
        items = [
            *_own_items(model, seat),
            *_lead_item(model, seat),
            *(one.button() for one in model.orders.about(seat=seat)),
        ]
        model.app.open(Menu(model.app, model.name(seat), items))


def _lead_item(model: TableModel, seat: int) -> Iterator[Button]:
    if order := model.orders.find("handlead"):
        for choice, button in zip(order.allowed.choices, order.choice_buttons(), strict=True):
            if choice.order == HandLead(model.room.seats[seat].name):
                yield button._replace(key="handlead", label=tr("Hand them the lead"))


def _rename_at(model: TableModel, seat: int) -> OrderControl | None:
    guest = next((player.guest for player in model.local.players if player.seat == seat), None)
    return model.orders.find("rename", guest) if guest else None


def _own_items(model: TableModel, seat: int) -> Iterator[Button]:
    """For the seat of someone at this computer."""
    app, order = model.app, _rename_at(model, seat)
    if order is None:
        return

    def rename(name: str) -> None:
        order.guest.send(Rename(name))
        if order.guest is model.guest:
            app.remember(name=shown_name(name))

    yield Button(
        "rename", say(order.allowed.label), partial(app.open, name_input(app, model.name(seat), rename))
    )
    if order.guest is not model.guest:
        if not any(one.allowed.key == "remove" for one in model.orders.about(seat=seat)):
            yield Button("leave", tr("Leave the table"), order.guest.leave)
    elif stand := model.orders.find("stand", order.guest):
        yield stand.button()


def ask_for_companion(model: TableModel) -> None:
    def add(name: str) -> None:
        try:
            model.guest.add_companion(name)
        except CardnightError as error:
            model.app.toast(say(error.message))

    note = tr("They play at this computer. A curtain hides each hand.")
    name = tr("Player {number}", number=len(model.room.seats) + 1)
    model.app.open(TextInput(model.app, tr("Who else is here?"), note, add, text=name, limit=NAME_LIMIT))
