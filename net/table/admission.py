"""Guests coming, keeping in touch, and going."""

import logging

from core.messages import Message, msg
from net.protocol.replies import Lost, Pong, Refusal, Refused
from net.protocol.requests import Hello, Ping
from net.protocol.table_data import Member
from net.protocol.token_bucket import TokenBucket
from net.table.handover import Handover
from net.table.lobby import Lobby
from net.table.outputs import Output, Send
from net.table.phases import Phases
from net.table.presence import Presence
from net.table.roster import Roster

_log = logging.getLogger(__name__)
_REMOVED = msg("The host has removed you from the table.")


class Admission:
    def __init__(
        self,
        table_id: str,
        phases: Phases,
        roster: Roster,
        lobby: Lobby,
        presence: Presence,
        handover: Handover,
        outputs: list[Output],
    ) -> None:
        self._table_id, self._phases, self._roster, self._lobby = table_id, phases, roster, lobby
        self._presence, self._handover, self._outputs = presence, handover, outputs
        self._strangers = TokenBucket(burst=200, per_second=20)

    def hello(self, sender: str, peer: str, hello: Hello, now: float) -> None:
        roster, link = self._roster, self._presence.links.get(sender)
        if link and link.id == hello.link:
            link.greeted(now)
            return
        bucket = link.bucket if link else None if roster.find(sender) else self._strangers
        if (bucket and not bucket.take(now)) or self._belongs_elsewhere(sender, hello, now):
            return
        if refusal := self._refusal(sender, hello):
            self._outputs.append(Send(sender, Refused(hello.link, *refusal)))
            return
        takes_seat = (
            self._wants_seat(sender, hello) and self._phases.phase == "lobby" and not self._lobby.full
        )
        if not roster.find(sender):
            roster.enrol(sender, hello.name, hello.role, hello.frontend)
        if takes_seat:
            roster.sit(sender)
        self._presence.connect(sender, hello.link, peer, now)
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

    def bye(self, sender: str) -> None:
        roster = self._roster
        _log.info("%s left", self._name(sender))
        self._presence.disconnect(sender)
        self._handover.has_no_share(sender)
        roster.update(sender, offer=None)
        # A seat in a match is kept for its player, and its result shows who sat there.
        if self._phases.phase == "lobby" or sender not in roster.seats:
            roster.forget(sender)
        if sender in (*roster.seats, roster.host):
            self._presence.note_goodbye(sender)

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
        for member_id in self._presence.silent(now):
            self._presence.disconnect(member_id)
            _log.info("%s has dropped", self._name(member_id))

    def _name(self, member_id: str) -> str:
        member = self._roster.find(member_id)
        return member.name if member else member_id

    def _wants_seat(self, sender: str, hello: Hello) -> bool:
        if hello.role != "player" or sender in self._roster.seats:
            return False
        return not (hello.returning and self._roster.find(sender))

    def _belongs_elsewhere(self, sender: str, hello: Hello, now: float) -> bool:
        """Such a guest gets no answer, and so goes on looking."""
        handover, plan = self._handover, self._handover.plan
        if hello.table != self._table_id or sender == self._roster.host:
            return False
        if plan and hello.surrendered == plan.id:
            if sender == plan.witness:
                handover.withdraw(now)
            return True
        return hello.epoch > handover.epoch

    def _refusal(self, sender: str, hello: Hello) -> tuple[Refusal, Message] | None:
        roster, phase, full = self._roster, self._phases.phase, self._lobby.full
        if hello.returning and sender in roster.removed:
            return "removed", _REMOVED
        if not roster.find(sender) and not roster.make_room(self._presence.links):
            return "closed", msg("The table has no room for more watchers.")
        if hello.returning or sender == roster.host or not self._wants_seat(sender, hello):
            return None
        if phase == "playing" and full:
            return "under_way", msg("The table is full, and its match is under way.")
        if phase == "playing":
            return "under_way", msg("A match is under way at this table.")
        if full:
            return "full", msg("The table is full.")
        if (
            phase == "results" and hello.frontend == "program"
        ):  # a person can wait for the lobby, and then sit
            return "under_way", msg(
                "This table is showing a result. A bot can join once it is back in its lobby."
            )
        return None
