"""Words the notes for one guest, each with the orders that answer it."""

import bisect
from collections.abc import Iterator, Mapping

from core.messages import Message, msg, msg_n
from net.protocol import orders
from net.protocol.codes import spoken_code
from net.protocol.orders import Note, OrderChoice
from net.protocol.room import Room
from net.protocol.table_data import Member
from net.table.play.take_backs import Offer
from net.table.settings import seat_limit
from net.table.shown.allowed_orders import claimable_seats
from net.table.shown.facts import Facts
from net.table.shown.rights import Rights
from net.table.state.journal import BotMove

CLAIM = "claim"
PLAYED = "played:"  # and the place up to which it tells

_OK = msg("OK")
_ANSWERS = (True, msg("Allow")), (False, msg("Refuse"))
_WAITING_FOR = {
    "players": msg("You have asked for {holder}’s seat. One of the players must allow it."),
    "window": msg("You have asked for {holder}’s seat. It must be allowed at the host’s computer."),
    "terminal": msg("To take {holder}’s seat, type the code that the host’s terminal now shows."),
    "nobody": msg("You have asked for {holder}’s seat. Nobody who could allow it is here yet."),
}


def shown_notes(
    facts: Facts, room: Room, members: Mapping[str, Member], member: Member, rights: Rights
) -> tuple[Note, ...]:
    notes: list[Note] = []
    if "take_back" in facts.holds and facts.take_back:
        notes += _take_back(facts.take_back, room, rights.seat)
    if facts.claims:
        notes += _claims(facts, members, member)
    if facts.told:
        notes += (_dismissable(key, text) for (to, key), text in facts.told.items() if to == member.id)
    if rights.seat is not None:
        notes += _played(facts, member, rights.seat)
    elif member.role == "player" and member.id not in facts.claims:
        notes.append(_arrival(room, rights))
    if room.watchers and member.id == facts.data.leader and room.phase == "playing" and not facts.provisional:
        absent = set(facts.data.seats) - facts.links.keys()
        notes += _offers(
            room, {m.name for m in members.values() if m.id in facts.claims or m.namesake in absent}
        )
    return tuple([note for note in notes if (member.id, note.key) not in facts.dismissed])


def _dismissable(key: str, text: Message, *choices: OrderChoice, label: Message = _OK) -> Note:
    return Note(key, text, (*choices, OrderChoice(orders.Dismiss(key), label)))


def _take_back(offer: Offer, room: Room, seat: int | None) -> Iterator[Note]:
    key = f"takeback:{offer.turn}"
    if seat == offer.seat:
        cancel = OrderChoice(orders.RuleOnTakeBack(offer.turn, allowed=False), msg("Cancel"))
        text = msg("You have asked to take back your move. An opponent must allow it.")
        if len(offer.opponents) == 1:
            text = msg(
                "{name} decides whether you may take back your move.",
                name=room.seats[offer.opponents[0]].name,
            )
        yield Note(key, text, (cancel,))
    elif seat in offer.opponents:
        text = msg("May {name} take back the last turn?", name=room.seats[offer.seat].name)
        yield Note(
            key,
            text,
            tuple(OrderChoice(orders.RuleOnTakeBack(offer.turn, yes), label) for yes, label in _ANSWERS),
        )


def _claims(facts: Facts, members: Mapping[str, Member], member: Member) -> Iterator[Note]:
    kind, deciders = facts.deciders
    for claimant, claim in facts.claims.items():
        name, holder = members[claimant].name, members[claim.holder].name
        seat = facts.data.seats.index(claim.holder)
        if member.id in deciders and kind == "terminal":
            text = msg("{name} asks for {holder}’s seat. To allow it, tell them this one-time code: {code}")
            yield Note(f"code:{name}", text.given(name=name, holder=holder, code=spoken_code(claim.code)))
        elif member.id in deciders:
            text = msg("{name} asks for {holder}’s seat, and would see its cards. Is it {holder}?", name=name)
            if members[claimant].namesake == claim.holder:
                text = msg("A new device asks for {holder}’s seat, and would see its cards. Is it {holder}?")
            choices = tuple(
                OrderChoice(orders.RuleOnClaim(name, seat, yes), label) for yes, label in _ANSWERS
            )
            yield Note(f"claim:{seat}:{name}", text.given(holder=holder), choices)
        elif member.id == claimant:
            code = [OrderChoice(orders.GiveCode(), msg("Type the code"))] if kind == "terminal" else []
            yield _dismissable(CLAIM, _WAITING_FOR[kind].given(holder=holder), *code, label=msg("Cancel"))


def _played(facts: Facts, member: Member, seat: int) -> Iterator[Note]:
    made = facts.journal.bot_moves.get(seat) if facts.journal and not facts.provisional else None
    if made and made[-1].place >= member.read:
        unread = made[bisect.bisect_left(made, member.read, key=lambda move: move.place) :]
        yield _dismissable(f"{PLAYED}{made[-1].place + 1}", _what_was_played(unread))


def _what_was_played(moves: list[BotMove]) -> Message:
    turns = [move for move in moves if move.ends_turn] or moves[-1:]
    by_clock = all(move.by == "clock" for move in moves)
    if len(turns) == 1 and (played := turns[0].event.message):
        move = played.given(name=msg("A bot"))
        if by_clock:
            return msg("Time ran out. {move} for you.", move=move)
        return msg("{move} while you were away.", move=move)
    if by_clock:
        return msg_n(
            "Time ran out. A bot played {count} turn for you.",
            "Time ran out. A bot played {count} turns for you.",
            len(turns),
        )
    return msg_n(
        "A bot played {count} turn while you were away.",
        "A bot played {count} turns while you were away.",
        len(turns),
    )


def _arrival(room: Room, guest: Rights) -> Note:
    waiting = [one.name for one in room.watchers if one.role == "player"]
    taken = sum(not (seat.level or seat.has_left) for seat in room.seats)
    if room.match and room.settings.one_match:
        prospect, text = "last", msg("This table closes after this match. You can watch it.")
    elif room.match is None or taken + waiting.index(guest.name) >= seat_limit(room.settings):
        prospect, text = "full", msg("The table is full. You can watch, and get the next free seat.")
    else:
        prospect, text = "next", msg("You can watch for now, and will be dealt into the next match.")
    seats = claimable_seats(room, guest) if guest.is_person else []
    if seats:
        prospect, text = f"{prospect}+", msg("{prospect} Or is one of the empty seats yours?", prospect=text)
    return _dismissable(f"arrival:{prospect}:{room.match.id if room.match else ''}", text, *seats)


def _offers(room: Room, returning: set[str]) -> Iterator[Note]:
    """For the leader, who may seat a late arrival at once. Those `returning` may have a seat of their own."""
    gifts = [(at, seat.name) for at, seat in enumerate(room.seats) if seat.level or seat.has_left]
    for one in room.watchers if gifts and room.match else ():
        if one.role == "player" and one.frontend != "program" and one.name not in returning:
            assert room.match
            choices = (
                OrderChoice(orders.GiveSeat(at, one.name), msg("Give {name}’s seat", name=name))
                for at, name in gifts
            )
            text = msg("{name} is waiting for a seat. They could take over from a bot now.", name=one.name)
            yield _dismissable(f"offer:{one.name}:{room.match.id}", text, *choices, label=msg("Not now"))
