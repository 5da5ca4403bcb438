"""Turns the orders that the table allows into buttons, menus and dials."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from client.locales import say, tr
from client.window.app import App
from client.window.dialogs.menu import Menu
from client.window.dialogs.question import confirm
from client.window.ui.widgets import Button, stepped
from client.window.ui.wording import shown_name
from core.looks import Look
from net.guest import Guest
from net.protocol.menus import FINAL
from net.protocol.orders import AllowedOrder, AnyOrder, OrderChoice
from net.protocol.replies import State
from net.protocol.room import Room

REPEATED = ("addbot", "shuffleseats")  # orders that are given several times in a row on purpose


def label_of(choice: OrderChoice) -> str:
    return shown_name(choice.label) if isinstance(choice.label, str) else say(choice.label)


def looks_by_name(room: Room) -> dict[str, Look]:
    watchers = {one.name: one.look for one in room.watchers if one.look}
    return watchers | {seat.name: seat.look for seat in room.seats}


class OrderControl(NamedTuple):
    """An allowed order, with the guest at this computer who may give it."""

    app: App
    guest: Guest
    allowed: AllowedOrder

    def press(self) -> None:
        """Gives the order, or lists its choices."""
        if self.allowed.order is not None:
            self._give(self.allowed.order)
        else:
            self.app.open(Menu(self.app, say(self.allowed.label), self.choice_buttons()))

    def turn(self, steps: int) -> None:
        """As a dial: gives the next choice that way. It steps over any that is refused, and says why."""
        choices = self.allowed.choices
        for count in range(1, len(choices) + 1):
            choice = stepped(choices, self.chosen, steps * count)
            self.choose(choice)
            if not choice.refusal:
                return

    def choose(self, choice: OrderChoice) -> None:
        if choice.refusal:
            self.app.toast(say(choice.refusal))
        else:
            self._give(choice.order)

    @property
    def chosen(self) -> OrderChoice | None:
        return next((choice for choice in self.allowed.choices if choice.chosen), None)

    def button(self, *, primary: bool = False) -> Button:
        label = self.allowed.label
        words = say(label) if self.allowed.order is not None else tr("{menu}…", menu=label)
        key = self.allowed.key
        danger = key in FINAL.keys and self.allowed.question is not None  # a bot is removed with no question
        return Button(key, words, self.press, primary, repeats=key in REPEATED, danger=danger)

    def choice_buttons(self) -> list[Button]:
        state = self.guest.snapshot.state
        looks = looks_by_name(state.room) if state else {}
        return [
            Button(
                f"{self.allowed.key}:{index}",
                label_of(choice),
                partial(self.choose, choice),
                look=looks.get(choice.label) if isinstance(choice.label, str) else None,
            )
            for index, choice in enumerate(self.allowed.choices)
        ]

    def _give(self, order: AnyOrder) -> None:
        send, question, consequence = (
            partial(self.guest.send, order),
            self.allowed.question,
            self.allowed.consequence,
        )
        if question is None:
            send()
        else:
            self.app.open(
                confirm(self.app, say(question), say(consequence) if consequence else "", tr("Yes"), send)
            )


class Orders:
    """All that the guests at this computer may order. Of several who may, the first does."""

    def __init__(self, app: App, states: Iterable[tuple[Guest, State]]) -> None:
        self._all = [OrderControl(app, guest, one) for guest, state in states for one in state.you.orders]

    def find(self, key: str, guest: Guest | None = None) -> OrderControl | None:
        """An order that concerns no seat or watcher. With `guest`, only if that guest may give it."""
        return next((one for one in self.find_all(key) if guest in (None, one.guest)), None)

    def find_all(self, key: str) -> list[OrderControl]:
        return [
            one
            for one in self._all
            if one.allowed.key == key and one.allowed.seat is None and one.allowed.watcher is None
        ]

    def about(self, *, seat: int | None = None, watcher: str | None = None) -> list[OrderControl]:
        """The orders that concern that seat or watcher, or with neither, the table as a whole."""
        found: dict[str, OrderControl] = {}
        for one in self._all:
            if one.allowed.seat == seat and one.allowed.watcher == watcher:
                found.setdefault(one.allowed.key, one)
        return list(found.values())

    def buttons(self, *keys: str, primary: bool = False) -> list[Button]:
        """For those of these orders that are allowed."""
        return [one.button(primary=primary) for key in keys if (one := self.find(key))]
