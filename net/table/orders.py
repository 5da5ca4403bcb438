"""Obeys a guest's order, or says why not."""

from collections.abc import Iterator

from core.errors import SetupError
from core.messages import msg
from net.protocol import orders
from net.protocol.replies import Notice
from net.protocol.room import Room
from net.protocol.table_data import Member
from net.table.outputs import Send
from net.table.parts import Parts
from net.table.settings import is_team_play, table_lines
from net.table.shown.allowed_orders import is_allowed
from net.table.shown.denials import why_not
from net.table.shown.notes import CLAIM, PLAYED


def take_order(parts: Parts, member: Member, order: orders.Order, now: float) -> Iterator[Send]:
    room, rights, you = parts.views.as_shown_to(member)
    if not is_allowed(order, you.orders, you.notes):
        if why := why_not(order, room, rights):
            yield Send(member.id, Notice(why))
        return
    try:
        _obey(parts, member, order, room, now)
    except SetupError as error:
        yield Send(member.id, Notice(error.message))
    if room.match:  # a lobby shows its settings
        for line in table_lines(parts.lobby.settings, room.seats):
            if line not in table_lines(room.settings, room.seats):
                parts.presence.tell_all(msg("{setting}: {value}", setting=line.label, value=line.value))


def _obey(parts: Parts, member: Member, order: orders.Order, room: Room, now: float) -> None:
    roster, lobby = parts.roster, parts.lobby
    match order:
        case orders.Ready():
            parts.rounds.mark_ready(member.id)
        case orders.AskHint() if journal := parts.matches.live:
            parts.hints.ask(member.id, roster.seats.index(member.id), journal, lobby.settings.playouts)
        case orders.CallTalk(seat):
            parts.talk.accuse(member.name, seat)
        case orders.RuleOnTalk(upheld):
            parts.talk.rule(member.name, upheld=upheld)
        case orders.TakeBack(turn):
            parts.take_backs.ask(turn, now)
        case orders.RuleOnTakeBack(_, allowed):
            parts.take_backs.rule(member, allowed=allowed)
        case orders.HandLead(name):
            parts.lead.give(roster.named(name))
        case orders.TakeLead():
            parts.lead.give(member)
        case orders.BecomeScreen():
            parts.seating.become_screen(member)
            parts.lead.give_up(member)
        case orders.Insist():
            parts.handover.insist()
            parts.stand_ins.overrule()
        case orders.GoOn():
            parts.gathering.go_on()
            parts.stand_ins.overrule()
        case orders.Dismiss(note):
            _dismiss(parts, member, note)
        case orders.ClaimSeat(seat):
            parts.claims.ask(member, seat)
        case orders.RuleOnClaim(claimant, _, allowed):
            parts.claims.rule(roster.named(claimant), member, allowed=allowed)
        case orders.GiveCode(code):
            parts.claims.give_code(member, code, now)
        case orders.Rename(name):
            roster.choose_name(member.id, name)
            parts.notes.withdraw(member.id, "name")
        case orders.ChangeLook(look):
            roster.change_look(member.id, look, parts.presence.links)
        case orders.React(reaction):
            parts.reactions.react(member, reaction, now)
        case orders.Sit():
            parts.seating.ask_for_seat(member, room.host_name)
        case orders.Stand():
            roster.stand(member.id)
        case orders.ChooseGame(game, options):
            lobby.choose_game(game, options)
        case orders.SetHints(on):
            lobby.change(hints=on)
        case orders.AllowHints(seat, on):
            roster.update(roster.seats[seat], hints=on)
            news = msg("{name} may now ask for hints.") if on else msg("{name} may no longer ask for hints.")
            if on != room.seats[seat].hints:
                parts.presence.tell_all(news.given(name=room.seats[seat].name))
        case orders.SetReactions(on):
            lobby.set_reactions(on=on, team_play=is_team_play(room.seats))
        case orders.SetTurnTime(seconds) if (seconds or None) != lobby.settings.turn_time:
            lobby.change(turn_time=seconds or None)
            parts.timers.restart_turn()
        case orders.SetTakeBacks(on):
            lobby.change(take_backs=on)
        case orders.SetPace(seconds):
            lobby.change(pace=seconds)
        case orders.ShowAddress(host):
            lobby.show_address(host)
        case orders.AddBot(level):
            parts.seating.add_bot(level)
        case orders.FillSeats():
            parts.seating.fill_seats()
        case orders.SeatBot(seat, level):
            roster.seat_bot(seat, level)
        case orders.GiveSeat(seat, watcher):
            parts.seating.give(seat, roster.named(watcher), member)
        case orders.Remove(name):
            parts.admission.remove(roster.named(name))
        case orders.SwapSeats(first, second):
            roster.swap(first, second)
        case orders.ShuffleSeats():
            roster.shuffle()
        case orders.Start() if parts.phases.phase == "lobby":
            parts.seating.start()
        case orders.Start():
            parts.seating.play_again()
        case orders.NextRound():
            parts.rounds.deal_now()
        case orders.Pause(on):
            parts.phases.fire("pause" if on else "unpause")
        case orders.StopForTonight():
            parts.closing.stop_for_tonight(now)
        case orders.EndMatch():
            parts.gathering.go_on()
            parts.commits.end_match()
        case orders.ToLobby():
            parts.seating.to_lobby()


def _dismiss(parts: Parts, member: Member, note: str) -> None:
    journal = parts.matches.journal
    if note == CLAIM:
        parts.claims.withdraw(member.id)
    elif note.startswith(PLAYED):
        parts.roster.update(member.id, read=int(note.removeprefix(PLAYED)))
    else:
        parts.notes.dismiss(member.id, note, journal.header.id if journal else "")
