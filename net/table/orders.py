"""What guests ask of the table, moves aside, and what its host orders."""

from msgspec.structs import replace

from net.protocol import requests
from net.protocol.replies import Refused
from net.protocol.room import Phase, TalkCall
from net.protocol.table_data import Member
from net.table import pacing
from net.table.affairs import Affairs
from net.table.bout import Bout
from net.table.lobby import PEOPLE, WINDOWS, DeniedError
from net.table.moves import Moves

# Where people chose to go on counts for more than any number of hand-overs that happened by themselves.
_INSISTED = 1000
_MOST_REMOVED = 128


def grant(affairs: Affairs, moves: Moves, member: Member, request: requests.Request) -> None:
    """Raises DeniedError or SetupError, having changed nothing, if the request cannot be met."""
    match request:
        case requests.AskHint():
            moves.advise(member)
            return
        case requests.Ready():
            if _match(affairs).match.between_rounds:
                affairs.ready.add(member.id)
        case requests.CallTalk(seat):
            _call_talk(affairs, member, seat)
        case requests.RuleOnTalk(upheld):
            _rule_on_talk(affairs, moves, member, upheld=upheld)
        case requests.Insist() if affairs.stranded and member.kind in (*PEOPLE, *WINDOWS):
            affairs.charter.epoch += _INSISTED
            affairs.dissolve_plan()
        case requests.Rename(name):
            _require(affairs, "lobby")
            affairs.lobby.rename(member, name)
        case requests.Sit() if member.kind in PEOPLE:
            _require(affairs, "lobby")
            affairs.lobby.sit(member)
        case requests.Stand():
            _require(affairs, "lobby")
            affairs.lobby.stand(member)
        case requests.Order() if affairs.leads(member):
            _obey(affairs, request)
        case requests.Order():
            raise DeniedError("Only the host can do that.")
        case _:
            return
    affairs.changed()


def _obey(affairs: Affairs, order: requests.Order) -> None:
    charter, lobby = affairs.charter, affairs.lobby
    match order:
        case requests.SetHints(on):
            charter.settings = replace(charter.settings, hints=on)
        case requests.SetTurnTime(seconds):
            charter.settings = replace(charter.settings, turn_time=seconds or None)
            affairs.clock.waited = 0.0
        case requests.ShowAddress(host):
            affairs.shown_host = host
        case requests.SeatBot(seat, level):
            affairs.stand_ins.discard(lobby.at(seat).id)
            lobby.seat_bot(seat, level)
        case requests.GiveSeat(seat, watcher):
            _give_seat(affairs, seat, lobby.named(watcher))
        case requests.Remove(name):
            _remove(affairs, lobby.named(name))
        case requests.Start():
            _require(affairs, "lobby", "results")
            pacing.start_match(affairs)
        case requests.NextRound():
            if (bout := _match(affairs)).match.between_rounds:
                pacing.next_round(affairs, bout)
        case requests.Pause(on):
            _match(affairs)
            charter.paused = on
        case requests.EndMatch():
            bout = _match(affairs)
            bout.deal.ended_early = True
            affairs.end_match(bout)
        case requests.ToLobby():
            _require(affairs, "results")
            charter.phase, charter.deal, affairs.bout = "lobby", None, None
        case _:
            _require(affairs, "lobby")
            _arrange(affairs, order)


def _arrange(affairs: Affairs, order: requests.Order) -> None:
    match order:
        case requests.ChooseGame(game, options):
            affairs.lobby.choose_game(game, options)
        case requests.AddBot(level):
            affairs.lobby.add_bot(level)
        case requests.SwapSeats(first, second):
            affairs.lobby.swap(first, second)
        case requests.ShuffleSeats():
            affairs.lobby.shuffle()


def _require(affairs: Affairs, *phases: Phase) -> None:
    if affairs.charter.phase not in phases:
        now = {
            "lobby": "before a match",
            "playing": "during a match",
            "results": "until the table is in the lobby",
        }
        raise DeniedError(f"That cannot be done {now[affairs.charter.phase]}.")


def _match(affairs: Affairs) -> Bout:
    if affairs.live is None:
        raise DeniedError("No match is under way.")
    return affairs.live


def _call_talk(affairs: Affairs, caller: Member, seat: int) -> None:
    if seat not in _match(affairs).match.public().may_be_called:
        raise DeniedError("Table talk cannot be called on that player now.")
    if affairs.talk_call:
        raise DeniedError("Another call is waiting for the host.")
    affairs.talk_call = TalkCall(caller.name, seat)


def _rule_on_talk(affairs: Affairs, moves: Moves, member: Member, *, upheld: bool) -> None:
    if member is not affairs.referee():
        raise DeniedError("Only the host can rule on table talk.")
    call, affairs.talk_call = affairs.talk_call, None
    if call and upheld:
        moves.rule_talk(call.seat)
    elif call:
        affairs.announce(f"{member.name} found no table talk.")


def _give_seat(affairs: Affairs, seat: int, member: Member) -> None:
    former = affairs.lobby.at(seat)
    if former.id in affairs.links:
        raise DeniedError(f"{former.name} is still playing there.")
    if member.id in affairs.charter.seats or member.kind not in PEOPLE:
        raise DeniedError(f"{member.name} is not waiting for a seat.")
    affairs.stand_ins.discard(former.id)
    affairs.lobby.give(seat, member)


def _remove(affairs: Affairs, member: Member) -> None:
    charter, seat = affairs.charter, affairs.lobby.seat_of(member.id)
    if member.id == charter.owner:
        raise DeniedError("The host cannot be removed.")
    if seat is not None and charter.phase != "lobby":
        if member.level:
            raise DeniedError("A bot keeps its seat until it is given to someone.")
        affairs.lobby.seat_bot(seat, None)
    affairs.lobby.forget(member)
    affairs.stand_ins.discard(member.id)
    if not member.level:
        charter.removed = [*charter.removed[-_MOST_REMOVED:], member.id]
    if link := affairs.links.pop(member.id, None):
        affairs.tell(member.id, Refused(link.id, "removed", "The host has removed you from the table."))
