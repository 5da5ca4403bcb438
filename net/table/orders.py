"""Obeys a guest's order, or says why not."""

from collections.abc import Iterator

from core.errors import SetupError
from core.messages import msg
from net.protocol import orders
from net.protocol.replies import Notice
from net.protocol.table_data import Member
from net.table.allowed_orders import is_allowed
from net.table.denials import why_not
from net.table.outputs import Send
from net.table.parts import Parts


def take_order(parts: Parts, member: Member, order: orders.Order) -> Iterator[Send]:
    room, rights, allowed = parts.views.as_shown_to(member)
    if not is_allowed(order, allowed):
        if why := why_not(order, room, rights):
            yield Send(member.id, Notice(why))
        return
    try:
        _obey(parts, member, order)
    except SetupError as error:
        yield Send(member.id, Notice(error.message))
    if order == orders.RuleOnTalk(upheld=False):
        news = Notice(msg("{name} found no table talk.", name=member.name))
        yield from (Send(guest, news) for guest in parts.presence.links)


def _obey(parts: Parts, member: Member, order: orders.Order) -> None:
    roster, lobby = parts.roster, parts.lobby
    match order:
        case orders.Ready():
            parts.rounds.mark_ready(member.id)
        case orders.AskHint() if journal := parts.matches.live:
            parts.hints.ask(member.id, roster.seats.index(member.id), journal, lobby.settings.playouts)
        case orders.CallTalk(seat):
            parts.talk.accuse(member.name, seat)
        case orders.RuleOnTalk(upheld):
            parts.talk.rule(upheld=upheld)
        case orders.Insist():
            parts.handover.insist()
        case orders.Rename(name):
            roster.rename(member.id, name)
        case orders.Sit():
            roster.sit(member.id)
        case orders.Stand():
            roster.stand(member.id)
        case orders.ChooseGame(game, options):
            lobby.choose_game(game, options)
        case orders.SetHints(on):
            lobby.change(hints=on)
        case orders.SetTurnTime(seconds) if (seconds or None) != lobby.settings.turn_time:
            lobby.change(turn_time=seconds or None)
            parts.timers.restart_turn()
        case orders.ShowAddress(host):
            lobby.show_address(host)
        case orders.AddBot(level):
            lobby.add_bot(level)
        case orders.FillSeats():
            lobby.fill_seats()
        case orders.SeatBot(seat, level):
            roster.seat_bot(seat, level)
        case orders.GiveSeat(seat, watcher):
            roster.give(seat, roster.named(watcher).id)
        case orders.Remove(name):
            parts.admission.remove(roster.named(name))
        case orders.SwapSeats(first, second):
            roster.swap(first, second)
        case orders.ShuffleSeats():
            roster.shuffle()
        case orders.Start():
            parts.matches.start(lobby.settings)
        case orders.NextRound():
            parts.rounds.deal_now()
        case orders.Pause(on):
            parts.phases.fire("pause" if on else "unpause")
        case orders.EndMatch():
            parts.commits.end_match()
        case orders.ToLobby():
            parts.matches.to_lobby()
