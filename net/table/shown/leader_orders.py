"""The orders that the leader, and the host's window, may give now. The cached ones last from move to move."""

import functools
from collections.abc import Iterator

from msgspec.structs import replace

from core.messages import msg, msg_n
from core.options import on_or_off
from core.registry import GAMES
from core.view import LEVEL_NAMES
from net.protocol import orders
from net.protocol.orders import AllowedOrder, OrderChoice, button, menu
from net.protocol.room import Room, SeatInfo, WatcherInfo
from net.table import settings as words
from net.table.settings import bots_wanted, objection, players_present
from net.table.shown.game_orders import game_orders, way_to_fit
from net.table.shown.rights import Rights

_TURN_TIMES = (0, 15, 30, 45, 60, 90, 120)
_GO_ON = replace(
    button(orders.GoOn(), msg("Go on now")),
    question=msg("Go on without them?"),
    consequence=msg(
        "Bots play for those who are not back. If one of them has later moves, those will not count."
    ),
)
_STOP = replace(
    button(orders.StopForTonight(), msg("Stop for tonight")),
    question=msg("Stop for tonight?"),
    consequence=msg("The match is saved, and the table closes for everyone. Resume it another day."),
)
_CLOSE = replace(_STOP, consequence=msg("The table closes for everyone."))
_NOT_SAVED = msg("The host’s disk cannot be written to, so the match may be lost. Make room on it first.")
_END = replace(
    button(orders.EndMatch(), msg("End the match")),
    question=msg("End the match?"),
    consequence=msg("It stops for everyone, and the scores so far are shown."),
)


def leader_orders(room: Room, guest: Rights) -> Iterator[AllowedOrder]:
    if room.phase == "lobby":
        yield from game_orders(room.settings)
        yield from _lobby_orders(room)
    elif room.phase == "playing":
        if room.hold is None:
            yield button(orders.Pause(on=True), msg("Pause"))
        elif room.hold.reason == "paused":
            yield button(orders.Pause(on=False), msg("Go on"))
        elif room.hold.reason == "gathering":
            yield _GO_ON
        elif room.hold.reason == "absent" and not (room.match and room.match.provisional):
            yield button(orders.GoOn(), msg("Let bots play for them"))
        if room.match and room.match.public.between_rounds and not room.match.provisional:
            yield button(orders.NextRound(), msg("Deal now"))
        yield replace(_STOP, consequence=_NOT_SAVED) if room.warning else _STOP
        yield _END
    else:
        yield button(orders.Start(), msg("Play again"))
        yield button(orders.ToLobby(), msg("Change game or seats"))
    if room.phase != "playing" and not guest.is_host_window:  # which has only to be closed
        yield _CLOSE
    chosen, pace = room.settings, room.settings.pace if words.has_bots(room.seats) else None
    yield from _setting_orders(bool(chosen.hints), chosen.turn_time or 0, chosen.take_backs, pace)
    yield _reactions(words.has_reactions(chosen, room.seats))
    if not chosen.hints:
        yield from _hint_orders(room.seats)
    yield from _lead_orders(guest)
    if room.address and len(room.addresses) > 1:
        hosts = [
            OrderChoice(orders.ShowAddress(host), host, host == room.address.host) for host in room.addresses
        ]
        yield menu(msg("Show another address"), hosts)
    yield from _people_orders(room.seats, room.watchers, (guest.name, guest.host), room.phase == "lobby")


def _lead_orders(guest: Rights) -> Iterator[AllowedOrder]:
    if others := [name for name in guest.could_lead if name != guest.name]:
        yield menu(msg("Hand on the lead"), [OrderChoice(orders.HandLead(name), name) for name in others])
    if not guest.leads:
        yield button(orders.TakeLead(), msg("Take the lead"))
    if guest.is_host_window and guest.is_person:
        yield button(orders.BecomeScreen(), msg("Be the shared screen"))


def _lobby_orders(room: Room) -> Iterator[AllowedOrder]:
    players = players_present(room.seats)
    if not objection(room.settings, players):
        yield _start(tuple(seat.name for seat in room.seats if not seat.connected))
    elif wanted := bots_wanted(room.settings, players):
        yield button(orders.FillSeats(), msg_n("Add {count} bot", "Add {count} bots", wanted))
    yield from way_to_fit(room.settings, players)
    if players < GAMES[room.settings.game].seat_counts[-1]:
        yield button(orders.AddBot(), msg("Add a bot"))
    if players > 1:
        teams = any(seat.team is not None for seat in room.seats)
        yield button(orders.ShuffleSeats(), msg("Shuffle the teams") if teams else msg("Shuffle the seats"))


def _start(dropped: tuple[str, ...]) -> AllowedOrder:
    start = button(orders.Start(), msg("Start"))
    if not dropped:
        return start
    return replace(
        start,
        question=msg("Start without {names}?", names=dropped),
        consequence=msg("Whoever is not connected is left out of this match."),
    )


@functools.lru_cache(maxsize=4)
def _setting_orders(
    hints: bool, turn_time: float, take_backs: bool, pace: float | None
) -> tuple[AllowedOrder, ...]:
    def switch(order: type[orders.SetHints | orders.SetTakeBacks], now: bool) -> list[OrderChoice]:
        return [OrderChoice(order(on), on_or_off(on), on == now) for on in (False, True)]

    times = [
        OrderChoice(orders.SetTurnTime(seconds or None), words.shown_turn_time(seconds), seconds == turn_time)
        for seconds in sorted({*_TURN_TIMES, turn_time})
    ]
    found = [
        menu(words.HINTS, switch(orders.SetHints, hints)),
        menu(words.TURN_TIME, times),
        menu(words.TAKE_BACKS, switch(orders.SetTakeBacks, take_backs)),
    ]
    if pace is not None:
        paces = sorted({*words.PACES, pace}, reverse=True)
        speeds = [OrderChoice(orders.SetPace(one), words.shown_pace(one), one == pace) for one in paces]
        found.append(menu(words.PACE, speeds))
    return tuple(found)


@functools.cache
def _reactions(now: bool) -> AllowedOrder:
    return menu(
        words.REACTIONS,
        [OrderChoice(orders.SetReactions(on), on_or_off(on), on == now) for on in (False, True)],
    )


@functools.lru_cache(maxsize=4)
def _hint_orders(seats: tuple[SeatInfo, ...]) -> tuple[AllowedOrder, ...]:
    labels = {True: msg("Allow hints for this player"), False: msg("Stop this player’s hints")}
    return tuple(
        replace(button(orders.AllowHints(seat, not info.hints), labels[not info.hints]), seat=seat)
        for seat, info in enumerate(seats)
        if info.frontend != "program"
    )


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
            found.append(menu(msg("Swap seats with"), swaps, seat))
        levels = [
            OrderChoice(orders.SeatBot(seat, level), name, level == info.level)
            for level, name in LEVEL_NAMES.items()
        ]
        found.append(
            menu(msg("Change the bot's level") if info.level else msg("Put a bot in this seat"), levels, seat)
        )
        if waiting and (info.level or not info.connected):
            gifts = [OrderChoice(orders.GiveSeat(seat, name), name) for name in waiting]
            found.append(menu(msg("Give this seat to"), gifts, seat))
        if info.level and in_lobby:
            found.append(replace(button(orders.Remove(info.name), msg("Remove")), seat=seat))
        elif not info.level and info.name not in kept:
            found.append(replace(_removal(info.name), seat=seat))
    return *found, *(
        replace(_removal(one.name), watcher=one.name) for one in watchers if one.name not in kept
    )


def _removal(name: str) -> AllowedOrder:
    return replace(
        button(orders.Remove(name), msg("Remove from the table")),
        question=msg("Remove from the table?"),
        consequence=msg("{name} is sent away.", name=name),
    )
