"""Why an order was not obeyed. `allowed_orders` decides that it was not; this only explains."""

from core.messages import Message, msg
from net.protocol import orders
from net.protocol.room import Phase, Room
from net.table.settings import objection, players_present, too_many_players
from net.table.shown.allowed_orders import may_ask_hints
from net.table.shown.rights import Rights

_IN_THE_LOBBY = (
    orders.Rename, orders.Sit, orders.Stand, orders.ChooseGame, orders.AddBot, orders.FillSeats,
    orders.SwapSeats, orders.ShuffleSeats,
)  # fmt: skip
_IN_A_MATCH = (
    orders.Ready,
    orders.CallTalk,
    orders.NextRound,
    orders.Pause,
    orders.StopForTonight,
    orders.TakeBack,
    orders.EndMatch,
)
_NOT_NOW: dict[Phase, Message] = {
    "lobby": msg("That cannot be done before a match."),
    "playing": msg("That cannot be done during a match."),
    "results": msg("That cannot be done until the table is in the lobby."),
}


def why_not(order: orders.Order, room: Room, guest: Rights) -> Message | None:
    """None where there is nothing to say, as when a button was pressed twice."""
    if isinstance(order, orders.LeaderOrder) and not guest.gives_orders:
        return msg("Only the leader can do that.")
    if isinstance(order, orders.Sit | orders.Stand) and guest.seat is None and room.match:
        return None
    if isinstance(order, _IN_THE_LOBBY) and room.phase != "lobby":
        return _NOT_NOW[room.phase]
    if isinstance(order, _IN_A_MATCH) and room.phase != "playing":
        return msg("No match is under way.")
    match order:
        case orders.Start() if room.phase == "lobby":
            return objection(room.settings, players_present(room.seats))
        case orders.Start() | orders.ToLobby():
            return _NOT_NOW[room.phase]
        case orders.AskHint() if not may_ask_hints(room, guest):
            return msg("Hints are off at this table.")
        case orders.AskHint():
            return msg("You have no move to make now.")
        case orders.CallTalk() if room.hold and room.hold.reason == "talk":
            return msg("Another call is waiting for its ruling.")
        case orders.CallTalk():
            return msg("Table talk cannot be called on that player now.")
        case orders.RuleOnTalk() if room.hold and room.hold.reason == "talk":
            return msg("Someone else rules on this call.")
        case orders.TakeBack() if not room.settings.take_backs:
            return msg("Moves cannot be taken back at this table.")
        case orders.TakeBack() if guest.take_back is None and not (
            room.hold or (room.match and room.match.taken_back)
        ):
            return msg("That move can no longer be taken back.")
        case orders.HandLead(name) if name != room.leader:
            return msg("{name} cannot lead now.", name=name)
        case orders.ClaimSeat() if guest.seat is None:
            return msg("That seat is not empty.")
        case orders.Sit() if guest.is_person and guest.seat is None:
            return msg("Every seat is taken.")
        case orders.AddBot():
            return too_many_players(room.settings)
        case orders.SeatBot() | orders.SwapSeats():
            return msg("There is no such seat.")
        case orders.GiveSeat():
            return _why_no_gift(order, room)
        case orders.Remove(name):
            return _why_no_removal(name, room, guest)
    return None


def _why_no_gift(order: orders.GiveSeat, room: Room) -> Message:
    if order.seat >= len(room.seats):
        return msg("There is no such seat.")
    if (former := room.seats[order.seat]).connected and not former.level:
        return msg("{name} is still playing there.", name=former.name)
    return msg("{name} is not waiting for a seat.", name=order.watcher)


def _why_no_removal(name: str, room: Room, guest: Rights) -> Message:
    if name == guest.host:
        return msg("The host cannot be removed.")
    if name == guest.name:
        return msg("To go yourself, leave the table.")
    if any(seat.name == name for seat in room.seats):
        return msg("A bot keeps its seat until it is given to someone.")
    return msg("Nobody at this table has that name.")
