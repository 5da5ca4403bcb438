"""Guests coming, keeping in touch, and going."""

import logging

from cachetools import LRUCache

from core.messages import Message, msg
from net.protocol.replies import Lost, Pong, Refusal, Refused
from net.protocol.requests import Bye, Hello, Ping
from net.protocol.table_data import Member
from net.protocol.token_bucket import TokenBucket
from net.table.outputs import Output, Send
from net.table.people.door import Door
from net.table.people.seating import Seating
from net.table.state.lobby import Lobby
from net.table.state.phases import Phases
from net.table.state.presence import Link, Presence
from net.table.state.roster import Roster
from net.table.succession.handover import Handover

_log = logging.getLogger(__name__)
_REMOVED = msg("You have been removed from the table.")


class Admission:
    def __init__(
        self,
        table_id: str,
        phases: Phases,
        roster: Roster,
        lobby: Lobby,
        presence: Presence,
        handover: Handover,
        seating: Seating,
        door: Door,
        outputs: list[Output],
    ) -> None:
        self._table_id, self._phases, self._roster, self._lobby = table_id, phases, roster, lobby
        self._presence, self._handover, self._seating, self._door = presence, handover, seating, door
        self._outputs = outputs
        self._strangers = TokenBucket(burst=200, per_second=20)
        self._first_asked: LRUCache[str, float] = LRUCache(maxsize=256)  # by a newcomer's link

    def hello(self, sender: str, peer: str, hello: Hello, now: float) -> None:
        roster, link = self._roster, self._presence.links.get(sender)
        if link and link.id == hello.link:
            link.greeted(now)
            return
        bucket = link.bucket if link else None if roster.find(sender) else self._strangers
        if (bucket and not bucket.take(now)) or self._should_ask_again(sender, hello, now):
            return
        link = Link(hello.link, peer, now)
        if hello.table == self._table_id:
            link.epoch, link.mark = hello.epoch, hello.seen
            if self._knows_better(hello) and not self._hears_out(sender, hello, link, now):
                return  # with no answer, it goes on looking
        if refusal := self._refusal(sender, hello):
            self._outputs.append(Send(sender, Refused(hello.link, *refusal)))
            return
        self._door.let_in(sender, hello)
        self._presence.connect(sender, link)
        _log.info("%s (%s, %s) is here from %s", self._name(sender), hello.role, hello.frontend, peer)

    def ping(self, sender: str, ping: Ping, now: float) -> None:
        presence, link, member = self._presence, self._presence.links.get(sender), self._roster.find(sender)
        if link is None or member is None or (link.id, presence.run) != (ping.link, ping.run):
            self._outputs.append(Send(sender, Lost(ping.link)))
            return
        link.pinged(ping, presence.revision, now)
        self._handover.has_seen(sender, ping.revision)
        if ping.offer != member.offer and link.bucket.take(now):
            self._roster.update(sender, offer=ping.offer)
        if not link.wants_state:
            self._outputs.append(Send(sender, Pong(link.id)))

    def bye(self, member: Member, bye: Bye) -> None:
        roster, phase = self._roster, self._phases.phase
        _log.info("%s has gone", member.name)
        self._handover.has_no_share(member.id)
        self._presence.disconnect(member.id)
        roster.update(member.id, offer=None, goodbye="left" if bye.leaving else "closed")
        if bye.leaving and member.id in roster.seats and phase != "lobby":
            news = (
                msg("{name} has left. A bot plays their seat.")
                if phase == "playing"
                else msg("{name} has left.")
            )
            self._presence.tell_all(news.given(name=member.name))
        # A seat in a match is kept for its player, and its result shows who sat there.
        if (phase == "lobby" or member.id not in roster.seats) and member.id != roster.host:
            roster.forget(member.id)
        elif phase == "lobby":
            roster.unseat(member.id)

    def remove(self, member: Member) -> None:
        if member.level:
            self._roster.forget(member.id)
            return
        seat = self._roster.seat_of(member.id)
        if seat is not None and self._phases.phase != "lobby":
            self._roster.seat_bot(seat, self._lobby.settings.level)
        self._roster.remove(member.id)
        if link := self._presence.links.get(member.id):
            self._presence.disconnect(member.id)
            self._outputs.append(Send(member.id, Refused(link.id, "removed", _REMOVED)))

    def drop_the_silent(self, now: float) -> None:
        for member_id in self._presence.drop_the_silent(now):
            _log.info("%s has dropped", self._name(member_id))

    def _name(self, member_id: str) -> str:
        member = self._roster.find(member_id)
        return member.name if member else member_id

    def _should_ask_again(self, sender: str, hello: Hello, now: float) -> bool:
        """Whoever has a newcomer's name or seat may be gone, so it waits until they speak or drop."""
        if self._roster.find(sender):
            return False
        namesake, full = (
            self._roster.namesake(hello.name),
            self._phases.phase == "lobby" and not self._seating.has_room,
        )
        in_the_way = [*([namesake.id] if namesake else []), *(self._roster.seats if full else ())]
        links, first_asked = self._presence.links, self._first_asked.setdefault(hello.link, now)
        return any(links[member_id].heard < first_asked for member_id in in_the_way if member_id in links)

    def _knows_better(self, hello: Hello) -> bool:
        """Whether the guest has seen the table go on without this host."""
        plan = self._handover.plan
        return hello.epoch > self._handover.epoch or (plan is not None and hello.surrendered == plan.id)

    def _hears_out(self, sender: str, hello: Hello, link: Link, now: float) -> bool:
        """The later table may have closed, in which case this is where its guests can meet again."""
        handover, phases = self._handover, self._phases
        if handover.plan and handover.is_trustee(sender):
            link.doubts_plan = handover.plan.id
            handover.withdraw(now)
        if "stranded" in phases.holds and phases.phase == "playing":
            phases.fire("gather")
        chose_this_table = not hello.returning and ("stranded" in phases.holds or not handover.in_doubt)
        return "gathering" in phases.holds or chose_this_table or sender == self._roster.host

    def _refusal(self, sender: str, hello: Hello) -> tuple[Refusal, Message] | None:
        roster, phase = self._roster, self._phases.phase
        if hello.returning and sender in roster.removed:
            return "removed", _REMOVED
        if not roster.find(sender) and not roster.make_room(self._presence.links):
            return "closed", msg("The table has no room for more watchers.")
        if hello.returning or hello.role != "player" or sender in (roster.host, *roster.seats):
            return None
        if phase == "lobby":
            return None if self._seating.has_room else ("full", msg("The table is full."))
        # A person may wait for the next match, or be an absent player. So may a bot that was here before.
        if hello.frontend != "program" or (self._phases.provisional and hello.table == self._table_id):
            return None
        if phase == "playing" and self._lobby.full:
            return "under_way", msg("The table is full, and its match is under way.")
        if phase == "playing":
            return "under_way", msg("A match is under way at this table.")
        if self._lobby.full:
            return "full", msg("The table is full.")
        return "under_way", msg(
            "This table is showing a result. A bot can join once it is back in its lobby."
        )
