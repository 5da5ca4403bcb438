"""The orders that a guest may give now, with their words. An order that is not listed is not obeyed."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from core.messages import Message, msg, msg_n
from core.options import on_or_off
from core.registry import GAMES
from core.view import LEVEL_NAMES
from net.protocol import orders
from net.protocol.orders import AllowedOrder, AnyOrder, Note, OrderChoice
from net.protocol.room import Room, SeatInfo, Settings, WatcherInfo
from net.table import settings as words
from net.table.settings import bots_wanted, objection, players_present, seat_limit

_TURN_TIMES = (0, 15, 30, 45, 60, 90, 120)
# A screen may fill these in with values of its own, which are checked as they are obeyed.
_OPEN_ENDED = (orders.Rename, orders.ChooseGame, orders.SetTurnTime, orders.AddBot, orders.GiveCode)


class Rights(NamedTuple):
    """What the table knows of one guest that the room does not show."""

    name: str
    seat: int | None = None
    is_person: bool = True
    has_prompt: bool = False
    leads: bool = False
    is_referee: bool = False
    is_waiting: bool = False  # for a seat
    namesakes_seat: int | None = None
    host: str | None = None  # the present name of the host's own player, who cannot be removed


def allowed_orders(room: Room, guest: Rights) -> tuple[AllowedOrder, ...]:
    own = tuple(_own_orders(room, guest))
    return (*own, *_leaders_orders(room, guest)) if guest.leads else own


def is_allowed(order: orders.Order, allowed: tuple[AllowedOrder, ...], notes: tuple[Note, ...]) -> bool:
    listed = [each for one in allowed for each in (one.order, *(choice.order for choice in one.choices))]
    listed += (choice.order for note in notes for choice in note.choices)
    return type(order) in map(type, listed) if isinstance(order, _OPEN_ENDED) else order in listed


def claimable_seats(room: Room, guest: Rights) -> list[OrderChoice]:
    """The absent players' seats, with any that seems to be this guest's first."""
    absent = [(at, seat.name) for at, seat in enumerate(room.seats) if room.match and not seat.connected]
    absent.sort(key=lambda seat: seat[0] != guest.namesakes_seat)
    return [OrderChoice(orders.ClaimSeat(at), msg("I am {name}", name=holder)) for at, holder in absent]


def _button(order: AnyOrder, label: Message) -> AllowedOrder:
    return AllowedOrder(str(order.__struct_config__.tag), label, order)


def _menu(label: Message, choices: list[OrderChoice], seat: int | None = None) -> AllowedOrder:
    return AllowedOrder(str(choices[0].order.__struct_config__.tag), label, choices=tuple(choices), seat=seat)


def _own_orders(room: Room, guest: Rights) -> Iterator[AllowedOrder]:
    if room.phase == "lobby" and guest.is_person:
        yield _button(orders.Rename(guest.name), msg("Change name"))
        if guest.seat is not None:
            yield _button(orders.Stand(), msg("Just watch"))
        elif players_present(room.seats) < seat_limit(room.settings):
            yield _button(orders.Sit(), msg("Take a seat"))
    elif guest.is_person and guest.seat is None:
        if seats := claimable_seats(room, guest):
            yield _menu(msg("Take my seat back"), seats)
        if guest.is_waiting:
            yield _button(orders.Stand(), msg("Just watch"))
        elif not room.settings.one_match:
            yield _button(orders.Sit(), msg("Play in the next match"))
    if room.phase == "playing" and room.match and not room.match.provisional:
        public = room.match.public
        if public.between_rounds and guest.seat is not None and not room.seats[guest.seat].ready:
            yield _button(orders.Ready(), msg("I am ready"))
        if guest.has_prompt and room.settings.hints:
            yield _button(orders.AskHint(), msg("Hint"))
        if public.may_be_called and (room.hold is None or room.hold.reason == "paused"):
            yield _talk_calls(room.seats, public.may_be_called)
        if guest.is_referee and room.hold and room.hold.reason == "talk":
            yield _RULINGS
    if room.hold and room.hold.reason == "stranded":
        yield _INSIST


_IF_TALK = msg("If it was table talk, each of that team discards a card.")
_RULINGS = replace(
    _menu(
        msg("Table talk!"),
        [
            OrderChoice(orders.RuleOnTalk(upheld=False), msg("No harm done")),
            OrderChoice(orders.RuleOnTalk(upheld=True), msg("It was table talk")),
        ],
    ),
    consequence=_IF_TALK,
)
_INSIST = replace(
    _button(orders.Insist(), msg("Go on without them")),
    question=msg("Go on without the others?"),
    consequence=msg(
        "The others may be playing on without this table. If they are, their moves will be lost."
    ),
)
_GO_ON = replace(
    _button(orders.GoOn(), msg("Go on now")),
    question=msg("Go on without them?"),
    consequence=msg(
        "Bots play for those who are not back. If one of them has later moves, those will not count."
    ),
)
_STOP = replace(
    _button(orders.StopForTonight(), msg("Stop for tonight")),
    question=msg("Stop for tonight?"),
    consequence=msg("The match is saved, and the table closes for everyone. Resume it another day."),
)
_NOT_SAVED = msg("The host’s disk cannot be written to, so the match may be lost. Make room on it first.")
_END = replace(
    _button(orders.EndMatch(), msg("End the match")),
    question=msg("End the match?"),
    consequence=msg("It stops for everyone, and the scores so far are shown."),
)


@functools.lru_cache(maxsize=4)  # this and the other cached ones are the same from move to move
def _talk_calls(seats: tuple[SeatInfo, ...], callable_seats: tuple[int, ...]) -> AllowedOrder:
    calls = [OrderChoice(orders.CallTalk(seat), seats[seat].name) for seat in callable_seats]
    return replace(_menu(msg("Call table talk"), calls), consequence=_IF_TALK)


def _leaders_orders(room: Room, guest: Rights) -> Iterator[AllowedOrder]:
    if room.phase == "lobby":
        yield from _game_orders(room.settings)
        yield from _lobby_orders(room)
    elif room.phase == "playing":
        if room.hold is None:
            yield _button(orders.Pause(on=True), msg("Pause"))
        elif room.hold.reason == "paused":
            yield _button(orders.Pause(on=False), msg("Go on"))
        elif room.hold.reason == "gathering":
            yield _GO_ON
        elif room.hold.reason == "absent" and not (room.match and room.match.provisional):
            yield _button(orders.GoOn(), msg("Let bots play for them"))
        if room.match and room.match.public.between_rounds and not room.match.provisional:
            yield _button(orders.NextRound(), msg("Deal now"))
        yield replace(_STOP, consequence=_NOT_SAVED) if room.warning else _STOP
        yield _END
    else:
        yield _button(orders.Start(), msg("Play again"))
        yield _button(orders.ToLobby(), msg("Change game or seats"))
    yield from _setting_orders(bool(room.settings.hints), room.settings.turn_time or 0)
    if room.address and len(room.addresses) > 1:
        hosts = [
            OrderChoice(orders.ShowAddress(host), host, host == room.address.host) for host in room.addresses
        ]
        yield _menu(msg("Show another address"), hosts)
    yield from _people_orders(room.seats, room.watchers, (guest.name, guest.host), room.phase == "lobby")


def _game_orders(settings: Settings) -> Iterator[AllowedOrder]:
    games = [
        OrderChoice(
            orders.ChooseGame(
                name, settings.options if name == settings.game else settings.other_options.get(name, {})
            ),
            game.title,
            name == settings.game,
        )
        for name, game in GAMES.items()
    ]
    yield _menu(msg("Game"), games)
    game = GAMES[settings.game]
    in_force = game.checked_options(settings.options)
    for option in game.options:
        choices = []
        for value in option.steps:
            changed = {**settings.options, option.key: value}
            if game.checked_options(changed)[option.key] == value:  # the game may put a default in its place
                order = orders.ChooseGame(game.name, changed)
                choices.append(OrderChoice(order, option.shown(value), value == in_force[option.key]))
        yield AllowedOrder(words.option_key(option), option.label, choices=tuple(choices))


def _lobby_orders(room: Room) -> Iterator[AllowedOrder]:
    players = players_present(room.seats)
    if not objection(room.settings, players):
        yield _start(tuple(seat.name for seat in room.seats if not seat.connected))
    elif wanted := bots_wanted(room.settings, players):
        yield _button(orders.FillSeats(), msg_n("Add {count} bot", "Add {count} bots", wanted))
    if players < GAMES[room.settings.game].seat_counts[-1]:
        yield _button(orders.AddBot(), msg("Add a bot"))
    if players > 1:
        teams = any(seat.team is not None for seat in room.seats)
        yield _button(orders.ShuffleSeats(), msg("Shuffle the teams") if teams else msg("Shuffle the seats"))


def _start(dropped: tuple[str, ...]) -> AllowedOrder:
    start = _button(orders.Start(), msg("Start"))
    if not dropped:
        return start
    return replace(
        start,
        question=msg("Start without {names}?", names=dropped),
        consequence=msg("Whoever is not connected is left out of this match."),
    )


@functools.lru_cache(maxsize=4)
def _setting_orders(hints: bool, turn_time: float) -> tuple[AllowedOrder, ...]:
    switch = [OrderChoice(orders.SetHints(on), on_or_off(on), on == hints) for on in (False, True)]
    times = [
        OrderChoice(orders.SetTurnTime(seconds or None), words.shown_turn_time(seconds), seconds == turn_time)
        for seconds in sorted({*_TURN_TIMES, turn_time})
    ]
    return _menu(words.HINTS, switch), _menu(words.TURN_TIME, times)


@functools.lru_cache(maxsize=4)
def _people_orders(
    seats: tuple[SeatInfo, ...],
    watchers: tuple[WatcherInfo, ...],
    kept: tuple[str | None, ...],
    in_lobby: bool,
) -> tuple[AllowedOrder, ...]:
    """`kept` names those who cannot be removed."""
    waiting = [one.name for one in watchers if one.role != "screen" and one.frontend != "program"]
    found = []
    for seat, info in enumerate(seats):
        if in_lobby and len(seats) > 1:
            swaps = [
                OrderChoice(orders.SwapSeats(seat, at), other.name)
                for at, other in enumerate(seats)
                if at != seat
            ]
            found.append(_menu(msg("Swap seats with"), swaps, seat))
        levels = [
            OrderChoice(orders.SeatBot(seat, level), name, level == info.level)
            for level, name in LEVEL_NAMES.items()
        ]
        found.append(
            _menu(
                msg("Change the bot's level") if info.level else msg("Put a bot in this seat"), levels, seat
            )
        )
        if waiting and (info.level or not info.connected):
            gifts = [OrderChoice(orders.GiveSeat(seat, name), name) for name in waiting]
            found.append(_menu(msg("Give this seat to"), gifts, seat))
        if info.level and in_lobby:
            found.append(replace(_button(orders.Remove(info.name), msg("Remove")), seat=seat))
        elif not info.level and info.name not in kept:
            found.append(replace(_removal(info.name), seat=seat))
    return *found, *(
        replace(_removal(one.name), watcher=one.name) for one in watchers if one.name not in kept
    )


def _removal(name: str) -> AllowedOrder:
    return replace(
        _button(orders.Remove(name), msg("Remove from the table")),
        question=msg("Remove from the table?"),
        consequence=msg("{name} is sent away.", name=name),
    )
