"""The orders that a guest may give now, with their words. An order that is not listed is not obeyed."""

import functools
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from core.messages import msg
from net.protocol import orders
from net.protocol.orders import AllowedOrder, Note, OrderChoice, button, menu
from net.protocol.room import Room, SeatInfo
from net.table.settings import has_reactions, players_present, seat_limit
from net.table.shown.leader_orders import leader_orders
from net.table.shown.rights import Rights

# A screen may fill these in with values of its own, which are checked as they are obeyed.
_OPEN_ENDED = (
    orders.Rename,
    orders.ChangeLook,
    orders.React,
    orders.ChooseGame,
    orders.SetTurnTime,
    orders.AddBot,
    orders.GiveCode,
)
_MOST_LISTS = 256


def allowed_orders(room: Room, guest: Rights) -> tuple[AllowedOrder, ...]:
    own = tuple(_own_orders(room, guest))
    return (*own, *leader_orders(room, guest)) if guest.gives_orders else own


class OrderLists:
    """Keeps each guest's orders until the room changes in more than the play."""

    def __init__(self) -> None:
        self._last: tuple[object, Callable[[Rights], tuple[AllowedOrder, ...]]] | None = None

    def in_room(self, room: Room) -> Callable[[Rights], tuple[AllowedOrder, ...]]:
        """Gives the same as `allowed_orders`."""
        match = room.match
        # All that an order may depend on of a match. None depends on a clock.
        stage = match and (match.provisional, match.public.between_rounds, match.public.may_be_called)
        key = stage, replace(room, match=None, turn_left=None, away_left=None)
        if self._last is None or self._last[0] != key:
            self._last = key, functools.lru_cache(_MOST_LISTS)(functools.partial(allowed_orders, room))
        return self._last[1]


def is_allowed(order: orders.Order, allowed: tuple[AllowedOrder, ...], notes: tuple[Note, ...]) -> bool:
    listed = [each for one in allowed for each in (one.order, *(choice.order for choice in one.choices))]
    listed += (choice.order for note in notes for choice in note.choices)
    return type(order) in map(type, listed) if isinstance(order, _OPEN_ENDED) else order in listed


def claimable_seats(room: Room, guest: Rights) -> list[OrderChoice]:
    """The absent players' seats, with any that seems to be this guest's first."""
    absent = [(at, seat.name) for at, seat in enumerate(room.seats) if room.match and not seat.connected]
    absent.sort(key=lambda seat: seat[0] != guest.namesakes_seat)
    return [OrderChoice(orders.ClaimSeat(at), msg("I am {name}", name=holder)) for at, holder in absent]


def may_ask_hints(room: Room, guest: Rights) -> bool:
    return bool(room.settings.hints) or (guest.seat is not None and room.seats[guest.seat].hints)


def _own_orders(room: Room, guest: Rights) -> Iterator[AllowedOrder]:
    if guest.is_person or guest.is_host_window:
        yield from _seat_orders(room, guest)
    if guest.is_person:
        yield from _personal_orders(room, guest)
    if room.phase == "playing" and room.match and not room.match.provisional:
        public = room.match.public
        if public.between_rounds and guest.seat is not None and not room.seats[guest.seat].ready:
            yield button(orders.Ready(), msg("I am ready"))
        if guest.has_prompt and may_ask_hints(room, guest):
            yield button(orders.AskHint(), msg("Hint"))
        uninterrupted = room.hold is None or room.hold.reason == "paused"
        if guest.take_back is not None and uninterrupted:
            yield button(orders.TakeBack(guest.take_back), msg("Take back my move"))
        if public.may_be_called and uninterrupted:
            yield _talk_calls(room.seats, public.may_be_called)
        if guest.is_referee and room.hold and room.hold.reason == "talk":
            yield _RULINGS
    if room.hold and room.hold.reason == "stranded":
        yield _INSIST


def _personal_orders(room: Room, guest: Rights) -> Iterator[AllowedOrder]:
    if room.phase == "lobby" or guest.seat is None:  # a match's record has its players' names
        yield button(orders.Rename(guest.name), msg("Change name"))
    if look := guest.look if guest.seat is None else room.seats[guest.seat].look:
        yield button(orders.ChangeLook(look), msg("Change character"))
    if has_reactions(room.settings, room.seats):
        yield _REACT


def _seat_orders(room: Room, guest: Rights) -> Iterator[AllowedOrder]:
    if room.phase == "lobby":
        if guest.seat is None and players_present(room.seats) < seat_limit(room.settings):
            yield button(orders.Sit(), msg("Take a seat"))
        elif guest.seat is not None and not guest.is_host_window:  # which becomes the shared screen instead
            yield button(orders.Stand(), msg("Just watch"))
    elif guest.seat is None:
        if guest.is_person and (seats := claimable_seats(room, guest)):
            yield menu(msg("Take my seat back"), seats)
        if guest.is_waiting:
            yield button(orders.Stand(), msg("Just watch"))
        elif not room.settings.one_match:
            yield button(orders.Sit(), msg("Play in the next match"))


_REACT = button(orders.React(), msg("React"))
_IF_TALK = msg("If it was table talk, each of that team discards a card.")
_RULINGS = replace(
    menu(
        msg("Table talk!"),
        [
            OrderChoice(orders.RuleOnTalk(upheld=False), msg("No harm done")),
            OrderChoice(orders.RuleOnTalk(upheld=True), msg("It was table talk")),
        ],
    ),
    consequence=_IF_TALK,
)
_INSIST = replace(
    button(orders.Insist(), msg("Go on without them")),
    question=msg("Go on without the others?"),
    consequence=msg(
        "The others may be playing on without this table. If they are, their moves will be lost."
    ),
)


@functools.lru_cache(maxsize=4)  # it is the same from move to move
def _talk_calls(seats: tuple[SeatInfo, ...], callable_seats: tuple[int, ...]) -> AllowedOrder:
    calls = [OrderChoice(orders.CallTalk(seat), seats[seat].name) for seat in callable_seats]
    return replace(menu(msg("Call table talk"), calls), consequence=_IF_TALK)
