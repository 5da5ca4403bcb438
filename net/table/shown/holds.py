"""Words the weightiest reason for which play stands still."""

from collections.abc import Mapping, Sequence

from core.messages import Message, msg
from net.protocol.room import HoldInfo, SeatInfo
from net.protocol.table_data import Member
from net.table.shown.facts import Facts

_STRANDED = HoldInfo(
    "stranded",
    msg("Cut off"),
    msg("The others are out of reach, and may be playing on without this table. Play waits for them."),
)
_RECOVERING = HoldInfo(
    "absent", msg("One moment…"), msg("The table has started again, and is checking that no move is lost.")
)
_PAUSED = msg("The match is paused.")
_NETWORK = HoldInfo(
    "absent",
    msg("The network is down"),
    msg("Several devices dropped together, so it is probably the network. Play waits for them."),
)
_EVERYONE = HoldInfo(
    "absent", msg("Nobody is here"), msg("None of the players is in touch. Play waits for one of them.")
)


def shown_hold(facts: Facts, seats: Sequence[SeatInfo], members: Mapping[str, Member]) -> HoldInfo | None:
    if "gathering" in facts.holds:
        return HoldInfo("gathering", msg("Welcome back"), _gathering(facts, seats))
    if "stranded" in facts.holds:
        return _STRANDED
    if facts.provisional:
        return _RECOVERING
    if call := facts.talk_call:
        text = msg("{caller} says that {name} coached the team. {referee} decides.", caller=call.caller)
        names = {"name": seats[call.seat].name, "referee": members[call.referee].name}
        return HoldInfo("talk", msg("Table talk!"), text.given(**names))
    if "take_back" in facts.holds and (offer := facts.take_back):
        text = msg("{name} asks to take back a move. Any opponent may answer.")
        if len(offer.opponents) == 1:
            opponent = seats[offer.opponents[0]].name
            text = msg("{name} asks to take back a move. {opponent} decides.", opponent=opponent)
        return HoldInfo("take_back", msg("Take it back?"), text.given(name=seats[offer.seat].name))
    if "paused" in facts.holds:
        leader = members.get(facts.data.leader or "")
        text = msg("Play goes on when {name} says so.", name=leader.name) if leader else _PAUSED
        return HoldInfo("paused", msg("Paused"), text)
    if facts.absence == "player":
        text = msg("No other device is in touch, so it may be the network. Play waits for {names}.")
        return HoldInfo("absent", msg("Out of reach"), text.given(names=_missed(seats)))
    return {"network": _NETWORK, "everyone": _EVERYONE, None: None}[facts.absence]


def _gathering(facts: Facts, seats: Sequence[SeatInfo]) -> Message:
    if facts.ahead:
        return msg(
            "{names} saw the match get further than this. Join from a computer that was there, "
            "and play goes on from its copy.",
            names=facts.ahead,
        )
    if missed := _missed(seats):
        return msg("The match goes on when everyone is back. Waiting for {names}.", names=missed)
    return msg("Everyone is back. The match goes on in a moment.")


def _missed(seats: Sequence[SeatInfo]) -> tuple[str, ...]:
    return tuple(seat.name for seat in seats if not (seat.connected or seat.has_left))
