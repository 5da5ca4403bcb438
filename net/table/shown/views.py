"""Builds each guest's State from what that guest may see, and sends it whenever that has changed."""

import functools

from msgspec.structs import replace

from core.registry import GAMES
from core.view import View
from net.protocol.replies import State, Tail, You
from net.protocol.room import Room
from net.protocol.table_data import Member
from net.table.outputs import Output, Send
from net.table.play.take_backs import Offer
from net.table.play.timers import Timers
from net.table.shown.allowed_orders import OrderLists
from net.table.shown.company import Company
from net.table.shown.facts import Facts
from net.table.shown.holds import shown_hold
from net.table.shown.moments import Moments
from net.table.shown.notes import shown_notes
from net.table.shown.rights import Rights
from net.table.state.presence import Link, Presence


class Views:
    def __init__(self, presence: Presence, timers: Timers, outputs: list[Output]) -> None:
        self._presence, self._timers, self._outputs = presence, timers, outputs
        self._shown: _Shown | None = None
        self._moments, self._orders = Moments(), OrderLists()

    def publish(self, facts: Facts) -> None:
        """Sends everyone a State if anything has changed, or else those who lack the last."""
        changed = self._shown is None or facts != self._shown.facts
        if changed:
            self._presence.next_revision()
        elif not any(link.wants_state for link in facts.links.values()):
            return
        company = self._company(facts)
        self._shown = shown = _Shown(facts, company, self._room(facts, company), self._orders)
        run, revision = self._presence.run, self._presence.revision
        for member, link in company.guests:
            if changed or link.wants_state:
                self._outputs.append(Send(member.id, shown.state(member, link, run, revision)))

    def as_shown_to(self, member: Member) -> tuple[Room, Rights, You]:
        assert self._shown
        return self._shown.room, self._shown.rights(member), self._shown.you(member)

    def _company(self, facts: Facts) -> Company:
        lasting = facts.apart_from_play()
        if self._shown and self._shown.company.facts == lasting:
            return self._shown.company
        return Company(lasting)

    def _room(self, facts: Facts, company: Company) -> Room:
        journal, names = facts.journal, company.names
        return replace(
            company.room,
            match=self._moments.shown(journal, names, provisional=facts.provisional) if journal else None,
            hold=shown_hold(facts, company.room.seats, company.members) if facts.holds else None,
            turn_left=self._timers.turn_left,
            away_left=self._timers.away_left,
        )


class _Shown:
    """The table at one moment."""

    def __init__(self, facts: Facts, company: Company, room: Room, orders: OrderLists) -> None:
        self.facts, self.company, self.room = facts, company, room
        self._orders = orders.in_room(room)
        self._take_back = _answerable_take_back(facts)
        self._help = company.help if room.phase == "lobby" or room.gathering else None
        journal = facts.journal
        self._since = journal.round.counts_since() if journal else []
        self._proof = journal.sign(facts.epoch, facts.data.seating, company.holders) if journal else None

    def state(self, member: Member, link: Link, run: str, revision: int) -> State:
        you, share, plan = self.you(member), self.facts.shares.get(member.id), self.facts.plan
        handover = self.company.handover if share and plan and plan.heir == member.id else None
        return State(link.id, run, revision, self.room, you, self._tail(member, link, you), share, handover)

    def rights(self, member: Member) -> Rights:
        rights, journal, offer = self.company.rights[member.id], self.facts.journal, self._take_back
        if journal and rights.seat is not None and journal.prompt(rights.seat):
            rights = rights._replace(has_prompt=True)
        return rights._replace(take_back=offer.turn) if offer and offer.seat == rights.seat else rights

    def you(self, member: Member) -> You:
        facts, room, rights, journal = self.facts, self.room, self.rights(member), self.facts.journal
        seat, hosts = rights.seat, member.id == facts.data.host
        orders = () if "closing" in facts.holds or member.frontend == "program" else self._orders(rights)
        notes = shown_notes(facts, room, self.company.members, member, rights)
        you = You(member.name, seat, None, None, member.made, orders, notes, member.role, hosts)
        if self._help and (hosts or rights.leads or member.role == "screen"):
            you = replace(you, help=self._help)
        if member.role == "screen" and member.frontend == "page" and room.web_link:
            return replace(you, qr=_qr_rows(room.web_link))
        # A later copy may show that the seat has changed hands since the save.
        if journal is None or room.match is None or seat is None or "gathering" in facts.holds:
            return you
        hand, made = journal.match.hand(seat), journal.last_move_id(seat) or member.made
        prompt = journal.prompt(seat)
        if room.match.ended_early or facts.provisional:
            hand, prompt = replace(hand, choices=()), None
        captions = GAMES[journal.header.game].hand_captions(View(room.match.public, hand), self.company.names)
        since = self._since[seat]
        return replace(you, hand=hand, prompt=prompt, made=made, moves_since=since, captions=captions)

    def _tail(self, member: Member, link: Link, you: You) -> Tail | None:
        journal = None if self.facts.provisional else self.facts.journal
        first = link.sent_state(journal.header.id if journal else "", self.facts.place)
        if journal is None or member.frontend == "page":
            return None
        opened = {} if you.seat is None else journal.opened_to(you.seat, first)
        return Tail(first, tuple(journal.entries[first:]), self._proof, opened)


def _answerable_take_back(facts: Facts) -> Offer | None:
    """It is not shown while nobody could allow it."""
    offer, seats = facts.take_back, facts.data.seats
    unanswerable = offer and offer.opponents and not any(seats[at] in facts.links for at in offer.opponents)
    return None if unanswerable else offer


@functools.lru_cache(maxsize=4)
def _qr_rows(link: str) -> tuple[str, ...]:
    import segno  # slow to load, and most tables never need it

    return tuple("".join(map(str, row)) for row in segno.make(link, micro=False).matrix)
