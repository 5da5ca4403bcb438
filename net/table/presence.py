"""The guests that the table is in touch with, and how far each has followed it."""

from dataclasses import dataclass, field

from net.protocol.requests import Ping
from net.protocol.table_data import Member
from net.protocol.timing import SILENCE
from net.protocol.token_bucket import TokenBucket


@dataclass(eq=False)
class Link:
    id: str
    peer: str  # the address that it comes from, which is how devices are told apart
    heard: float
    # For requests that make the table save and tell everyone: more than fingers manage, less than a flood.
    bucket: TokenBucket = field(default_factory=lambda: TokenBucket(burst=200, per_second=20))
    seen: int = -1  # the last revision that the guest has confirmed
    wants_state: bool = True  # even if nothing has changed
    _match: str = ""
    _have: int = 0  # entries of that match's journal

    def greeted(self, now: float) -> None:
        self.heard, self.wants_state, self._have = now, True, 0

    def pinged(self, ping: Ping, revision: int, now: float) -> None:
        self.heard, self.seen = now, max(self.seen, ping.revision)
        if ping.revision < revision:
            self.wants_state, self._have = True, ping.have

    def sent_state(self, match: str, place: int) -> int:
        """Notes that a State brings the guest to that place, and returns where its tail has to start."""
        first = min(self._have, place) if match == self._match else 0
        self.wants_state, self._match, self._have = False, match, place
        return first


class Presence:
    def __init__(self, run: str) -> None:
        self.run = run
        self.revision = 0  # of the last State
        self.links: dict[str, Link] = {}  # by member; replaced, never changed, so that a copy can be kept
        self.gone: set[str] = set()  # players, and the host, who said goodbye

    def is_present(self, member: Member) -> bool:
        return member.level is not None or member.id in self.links

    def next_revision(self) -> None:
        self.revision += 1

    def connect(self, member_id: str, link_id: str, peer: str, now: float) -> None:
        link = Link(link_id, peer, now)
        if earlier := self.links.get(member_id):
            link.bucket = earlier.bucket
        self.links = {**self.links, member_id: link}
        self.gone.discard(member_id)

    def disconnect(self, member_id: str) -> None:
        self.links = {other: link for other, link in self.links.items() if other != member_id}

    def note_goodbye(self, member_id: str) -> None:
        self.gone.add(member_id)

    def silent(self, now: float) -> list[str]:
        return [member_id for member_id, link in self.links.items() if now - link.heard > SILENCE]
