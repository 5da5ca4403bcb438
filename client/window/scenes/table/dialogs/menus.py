"""The menus of a table: its own, and one for each seat."""

from collections.abc import Iterator
from functools import partial

from client.locales import say, tr
from client.window.app import App
from client.window.dialogs.grouped_menu import Group, GroupedMenu
from client.window.dialogs.menu import Menu
from client.window.dialogs.preferences import PreferencesDialog
from client.window.dialogs.question import Question
from client.window.dialogs.text_input import TextInput
from client.window.scenes.table.dialogs.look_picker import LookPicker, look_of, open_picker
from client.window.scenes.table.dialogs.name_prompt import NameDialog
from client.window.scenes.table.parts import invitation
from client.window.scenes.table.state.model import TableModel
from client.window.scenes.table.state.orders import OrderControl
from client.window.ui.focus import Action
from client.window.ui.widgets import Button
from client.window.ui.wording import shown_name
from core.errors import CardnightError
from core.messages import Message, msg
from core.options import on_or_off
from core.text import NAME_LIMIT
from net.guest import Guest
from net.protocol.menus import FINAL, MENU_GROUPS, TABLE
from net.protocol.orders import HandLead

# These have a control of their own, as a game's options do. Any other order is in the table's menu.
_NOT_IN_MENU = frozenset({
    "rename", "choosegame", "rules", "house", "option", "addbot", "fillseats", "fitplayers",
    "shuffleseats", "start", "ready", "nextround", "askhint", "ruleontalk", "insist", "goon", "tolobby",
    "takeback", "becomescreen", "changelook", "react",
})  # fmt: skip
_NOT_IN_LOBBY_MENU = _NOT_IN_MENU | {
    "sit", "stand", "sethints", "setreactions", "setturntime", "settakebacks", "setpace",
}  # fmt: skip


def table_menu(model: TableModel, leave: Action) -> Menu:
    app = model.app
    elsewhere = _NOT_IN_LOBBY_MENU if model.room.lobby else _NOT_IN_MENU
    orders = [one for one in model.orders.about() if one.allowed.key.partition(":")[0] not in elsewhere]
    items = [
        *map(_menu_item, orders),
        *_name_item(model, model.guest),
        *_look_item(model),
        *_hints_item(model),
    ]
    by_key = {item.key: item for item in items}
    groups = {group: [by_key.pop(key) for key in group.keys if key in by_key] for group in MENU_GROUPS}
    groups[TABLE] += [
        *by_key.values(),
        *_players_item(model),
        *invitation.ways_to_join(model),
    ]
    final = [*groups.pop(FINAL), Button("leave", tr("Leave the table"), leave)]
    own = [
        *_screen_item(model),
        Button("help", tr("How to play"), app.show_guide),
        Button("settings", tr("Settings"), lambda: app.open(PreferencesDialog(app))),
    ]
    listed = [*(Group(say(one.heading), its) for one, its in groups.items()), Group(tr("This computer"), own)]
    return GroupedMenu(
        app, tr("Menu"), listed, Group(say(FINAL.heading), final), invitation.succession_words(model)
    )


def close_stale(app: App, *, everything: bool) -> None:
    """Menus and questions belong to the phase in which they were opened."""
    for dialog in app.layers[1:]:
        if everything or isinstance(dialog, Menu | Question | LookPicker | invitation.Addresses):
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
    if model.gathering or model.snapshot.practice:
        return
    if model.local.players and model.as_screen:
        yield Button("screen", tr("Back to my hand"), partial(model.show_as_screen, False))
    elif model.local.players or model.orders.find("becomescreen", model.guest):
        yield Button("screen", tr("Show the shared screen"), partial(model.show_as_screen, True))


def _players_item(model: TableModel) -> Iterator[Button]:
    app = model.app
    people = [
        Button(f"seat:{seat}", name, partial(open_seat_menu, model, seat), look=model.room.seats[seat].look)
        for seat, name in enumerate(model.names)
        if model.orders.about(seat=seat)
    ]
    for index, watcher in enumerate(model.room.watchers):
        if orders := model.orders.about(watcher=watcher.name):
            menu = Menu(app, watcher.name, [one.button() for one in orders], look=watcher.look)
            action = (
                orders[0].press
                if len(orders) == 1 and orders[0].allowed.question
                else partial(app.open, menu)
            )
            label = (
                msg("{name} (waiting for a seat)") if watcher.role == "player" else msg("{name} (watching)")
            )
            people.append(
                Button(f"watcher:{index}", say(label.given(name=watcher.name)), action, look=watcher.look)
            )
    if people:
        yield Button("players", tr("Players…"), partial(app.open, Menu(app, tr("Players"), people)))


def _hints_item(model: TableModel) -> Iterator[Button]:
    """Stands beside Hints, and lists whom they could be allowed."""
    people = []
    for seat, info in enumerate(model.room.seats):
        for order in model.orders.about(seat=seat):
            if order.allowed.key == "allowhints":
                label = tr("{setting}: {value}", setting=model.name(seat), value=on_or_off(info.hints))
                people.append(Button(f"seat:{seat}", label, order.press, look=info.look))
    if people:
        title, text = msg("Hints for one player"), tr("Press a player to turn their hints on or off.")
        menu = Menu(model.app, say(title), people, text)
        yield Button("allowhints", tr("{menu}…", menu=title), partial(model.app.open, menu))


def _look_item(model: TableModel) -> Iterator[Button]:
    """With several people at this computer, it first asks whose."""
    people = [
        Button(f"person:{at}", shown_name(state.you.name), partial(open_picker, model, guest), look=look)
        for at, (guest, state) in enumerate(model.states)
        if (look := look_of(model, guest))
    ]
    if order := model.orders.find("changelook"):
        whose = partial(model.app.open, Menu(model.app, tr("Whose character?"), people))
        yield Button("changelook", say(order.allowed.label), people[0].action if len(people) == 1 else whose)


def _name_item(model: TableModel, guest: Guest) -> Iterator[Button]:
    if order := model.orders.find("rename", guest):
        dialog = NameDialog(model, guest, tr("Your name"))
        yield Button("rename", say(order.allowed.label), partial(model.app.open, dialog))


def has_seat_menu(model: TableModel, seat: int) -> bool:
    guest = _guest_at(model, seat)
    return bool(model.orders.about(seat=seat) or (guest and model.orders.find("rename", guest)))


def open_seat_menu(model: TableModel, seat: int) -> None:
    if seat < len(model.room.seats):
        items = [
            *_own_items(model, seat),
            *_lead_item(model, seat),
            *(one.button() for one in model.orders.about(seat=seat)),
        ]
        model.app.open(Menu(model.app, model.name(seat), items, look=model.room.seats[seat].look))


def _lead_item(model: TableModel, seat: int) -> Iterator[Button]:
    if order := model.orders.find("handlead"):
        for choice, button in zip(order.allowed.choices, order.choice_buttons(), strict=True):
            if choice.order == HandLead(model.room.seats[seat].name):
                yield button._replace(key="handlead", label=tr("Hand them the lead"))


def _guest_at(model: TableModel, seat: int) -> Guest | None:
    return next((player.guest for player in model.local.players if player.seat == seat), None)


def _own_items(model: TableModel, seat: int) -> Iterator[Button]:
    """For the seat of someone at this computer."""
    guest = _guest_at(model, seat)
    if guest is None:
        return
    if order := model.orders.find("changelook", guest):
        yield Button("changelook", say(order.allowed.label), partial(open_picker, model, guest))
    yield from _name_item(model, guest)
    if not model.room.lobby:
        return
    if guest is not model.guest:
        if not any(one.allowed.key == "remove" for one in model.orders.about(seat=seat)):
            yield Button("leave", tr("Leave the table"), guest.leave, danger=True)
    elif stand := model.orders.find("stand", guest):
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
