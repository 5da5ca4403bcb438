"""The guests that the table is in touch with, and how far each has followed it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.messages import Message
from net.protocol.proofs import Mark, Proof
from net.protocol.replies import Notice
from net.protocol.requests import Ping
from net.protocol.table_data import Member
from net.protocol.timing import PING_EVERY, SILENCE
from net.protocol.token_bucket import TokenBucket
from net.table.outputs import Output, Send

_FALTERING = 2.5 * PING_EVERY  # a guest that greets and has not pinged for so long is at another table
_MOST_DROPPED = 128


@dataclass(eq=False)
class Link:
    id: str
    peer: str  # the address that it comes from, which is how devices are told apart
    heard: float
    epoch: int = 0  # the latest that the guest knew as it came
    doubts_plan: str | None = None  # a plan that may have been carried out, whatever share the guest has now
    mark: Mark | None = None  # the latest that a page had seen as it came
    lacking: Proof | None = None  # of the copy that a computer offers
    settled: bool = False  # it has taken a State in, and is not greeting this table from another
    # For requests that make the table save and tell everyone: more than fingers manage, less than a flood.
    bucket: TokenBucket = field(default_factory=lambda: TokenBucket(burst=200, per_second=20))
    seen: int = -1  # the last revision that the guest has confirmed
    wants_state: bool = True  # even if nothing has changed
    _pinged: float = 0.0
    _match: str = ""
    _have: int = 0  # entries of that match's journal

    def greeted(self, now: float) -> None:
        self.heard, self.wants_state, self._have = now, True, 0
        self.settled &= now - self._pinged < _FALTERING

    def pinged(self, ping: Ping, revision: int, now: float) -> None:
        self.heard, self.seen = now, max(self.seen, ping.revision)
        self.settled, self.lacking, self._pinged = True, ping.lacking, now
        if ping.revision < revision:
            self.wants_state, self._have = True, ping.have

    def sent_state(self, match: str, place: int) -> int:
        """Notes that a State brings the guest to that place, and returns where its tail has to start."""
        first = min(self._have, place) if match == self._match else 0
        self.wants_state, self._match, self._have = False, match, place
        return first


class Presence:
    def __init__(self, run: str, outputs: list[Output]) -> None:
        self.run = run
        self.revision = 0  # of the last State
        self.links: dict[str, Link] = {}  # by member; replaced, never changed, so that a copy can be kept
        self.dropped: dict[str, Link] = {}  # the last link of each who fell silent
        self._outputs = outputs

    def is_present(self, member: Member) -> bool:
        return member.level is not None or member.id in self.links

    def absent(self, members: Iterable[Member]) -> list[Member]:
        return [member for member in members if not self.is_present(member)]

    def next_revision(self) -> None:
        self.revision += 1

    def is_settled(self, member_id: str) -> bool:
        return member_id in self.links and self.links[member_id].settled

    def tell_all(self, message: Message) -> None:
        self._outputs.extend(Send(member_id, Notice(message)) for member_id in self.links)

    def connect(self, member_id: str, link: Link) -> None:
        if earlier := self.links.get(member_id):
            link.bucket = earlier.bucket
        self.links = {**self.links, member_id: link}
        self.dropped.pop(member_id, None)

    def disconnect(self, member_id: str) -> None:
        self.links = {other: link for other, link in self.links.items() if other != member_id}

    def drop_the_silent(self, now: float) -> list[str]:
        silent = {member_id: link for member_id, link in self.links.items() if now - link.heard > SILENCE}
        for member_id in silent:
            self.disconnect(member_id)
        if silent:
            self.dropped = dict([*self.dropped.items(), *silent.items()][-_MOST_DROPPED:])
        return list(silent)
