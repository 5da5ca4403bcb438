"""Builds each guest's State from what that guest may see, and sends it whenever that has changed."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from core.messages import Message, msg
from net.protocol import seeds
from net.protocol.fields import Endpoint
from net.protocol.orders import AllowedOrder
from net.protocol.proofs import Mark, Proof
from net.protocol.replies import HandoverData, Share, State, Tail, You
from net.protocol.room import HoldInfo, Room, SeatInfo, WatcherInfo
from net.protocol.table_data import Member, Plan, TableData
from net.table import settings
from net.table.allowed_orders import Rights, allowed_orders
from net.table.journal import Journal
from net.table.location import Location
from net.table.outputs import Output, Send
from net.table.phases import Hold
from net.table.presence import Link, Presence
from net.table.talk import TalkCall
from net.table.timers import Timers

_SHOWN_HOLDS = (  # the weightiest first
    HoldInfo(
        "stranded",
        msg("Cut off"),
        msg("The others are out of reach, and may be playing on without this table. Play waits for them."),
    ),
    HoldInfo("paused", msg("Paused"), msg("The host has paused the match.")),
)


class Facts(NamedTuple):
    """All that States are built from, the clocks aside. While two are equal, there is nothing to tell."""

    data: TableData
    epoch: int  # the one on disk
    links: Mapping[str, Link]
    journal: Journal | None
    place: int
    holds: frozenset[Hold]
    ready: frozenset[str]
    stand_ins: frozenset[str]
    talk_call: TalkCall | None
    warning: Message | None
    location: Location
    shown_host: str | None
    plan: Plan | None
    shares: Mapping[str, Share]
    key: bytes  # that the shares make


class Views:
    def __init__(self, presence: Presence, timers: Timers, outputs: list[Output]) -> None:
        self._presence, self._timers, self._outputs = presence, timers, outputs
        self._shown: _Shown | None = None

    def publish(self, facts: Facts) -> None:
        """Sends everyone a State if anything has changed, or else those who lack the last."""
        changed = self._shown is None or facts != self._shown.facts
        if changed:
            self._presence.next_revision()
        elif not any(link.wants_state for link in facts.links.values()):
            return
        self._shown = shown = _Shown(facts, self._timers)
        for member, link in shown.guests:
            if changed or link.wants_state:
                state = shown.state(member, link, self._presence.run, self._presence.revision)
                self._outputs.append(Send(member.id, state))

    def as_shown_to(self, member: Member) -> tuple[Room, Rights, tuple[AllowedOrder, ...]]:
        assert self._shown
        rights = self._shown.rights(member)
        return self._shown.room, rights, self._shown.orders(member, rights)


class _Shown:
    """The table at one moment."""

    def __init__(self, facts: Facts, timers: Timers) -> None:
        data = facts.data
        self.facts = facts
        self.guests = [
            (member, facts.links[member.id]) for member in data.members if member.id in facts.links
        ]
        self._members = {member.id: member for member in data.members}
        self._seats = {member_id: seat for seat, member_id in enumerate(data.seats)}
        self._host = self._members[data.host].name if data.host in self._members else None
        people = (member.id for member, _ in self.guests if member.is_person)
        self._referee = data.leader if data.leader in facts.links else next(people, None)
        self.room = self._room(timers)

    def state(self, member: Member, link: Link, run: str, revision: int) -> State:
        share = self.facts.shares.get(member.id)
        tail, handover = self._tail(member, link), self._handover(member) if share else None
        return State(link.id, run, revision, self.room, self._you(member), tail, share, handover)

    def rights(self, member: Member) -> Rights:
        seat, journal = self._seats.get(member.id), self.facts.journal
        has_prompt = bool(journal and seat is not None and journal.prompt(seat))
        leads, referee = member.id == self.facts.data.leader, member.id == self._referee
        return Rights(member.name, seat, member.is_person, has_prompt, leads, referee, self._host)

    def orders(self, member: Member, rights: Rights) -> tuple[AllowedOrder, ...]:
        if member.frontend == "program" or "closing" in self.facts.holds:
            return ()
        return allowed_orders(self.room, rights)

    def _room(self, timers: Timers) -> Room:
        facts, data, location = self.facts, self.facts.data, self.facts.location
        match = facts.journal.info() if facts.journal else None
        teams = match.public.teams if match else settings.teams(data.settings, len(data.seats))
        seats = tuple(
            [self._seat(member_id, teams[seat] if teams else None) for member_id, seat in self._seats.items()]
        )
        shown = facts.shown_host if facts.shown_host in location.hosts else location.hosts[0]
        heir = self._members.get(facts.plan.heir) if facts.plan else None
        return Room(
            table=data.id,
            epoch=facts.epoch,
            host_name=data.host_name,
            phase=data.phase,
            settings=data.settings,
            seats=seats,
            watchers=tuple(
                WatcherInfo(member.name, member.role, member.frontend)
                for member, _ in self.guests
                # A program that only watches is the terminal of a host with no window.
                if member.id not in self._seats and (member.role, member.frontend) != ("watcher", "program")
            ),
            match=match,
            lobby=None if match else settings.lobby_info(data.settings, seats),
            seeded=data.seeded,
            hold=next((hold for hold in _SHOWN_HOLDS if hold.reason in facts.holds), None),
            turn_left=timers.turn_left,
            away_left=timers.away_left,
            warning=facts.warning,
            code=location.code,
            address=Endpoint(shown, location.port, location.web_port),
            addresses=location.hosts,
            heir=heir.offer if heir else None,
            fallbacks=(*(member.offer for member in data.members if member.offer), *data.former_hosts),
        )

    def _seat(self, member_id: str, team: int | None) -> SeatInfo:
        facts, member = self.facts, self._members[member_id]
        connected = member.level is not None or member_id in facts.links
        stand_in, ready, leads = (
            member_id in facts.stand_ins,
            member_id in facts.ready,
            member_id == facts.data.leader,
        )
        return SeatInfo(
            member.name, member.frontend, team, member.level, connected, stand_in, ready, leads, member.wins
        )

    def _you(self, member: Member) -> You:
        rights, journal = self.rights(member), self.facts.journal
        seat, orders = rights.seat, self.orders(member, rights)
        if journal is None or seat is None:
            return You(member.name, seat, made=member.made, orders=orders)
        hand = journal.match.hand(seat)
        if journal.ended_early:
            hand = replace(hand, choices=())
        return You(
            member.name, seat, hand, journal.prompt(seat), journal.last_move_id(seat) or member.made, orders
        )

    def _tail(self, member: Member, link: Link) -> Tail | None:
        journal = self.facts.journal
        first = link.sent_state(journal.header.id if journal else "", self.facts.place)
        return (
            Tail(first, tuple(journal.entries[first:]), Proof(Mark("", 0, ""), 0, 0, ()))
            if journal and member.frontend != "page"
            else None
        )

    def _handover(self, member: Member) -> HandoverData | None:
        facts, plan, journal = self.facts, self.facts.plan, self.facts.journal
        if plan is None or plan.heir != member.id:
            return None
        sealed = seeds.seal(journal.seed, facts.key, journal.header.id).hex() if journal else ""
        return HandoverData(facts.data, sealed, whole_key=plan.witness is None)
