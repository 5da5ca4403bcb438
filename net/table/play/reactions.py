"""Reactions: passed on to everyone, as often as a room can bear."""

from cachetools import LRUCache

from core.looks import REACTIONS
from net.protocol.replies import Reaction
from net.protocol.table_data import Member
from net.protocol.token_bucket import TokenBucket
from net.table.outputs import Output, Send
from net.table.state.presence import Presence
from net.table.state.roster import Roster


class Reactions:
    def __init__(self, roster: Roster, presence: Presence, outputs: list[Output]) -> None:
        self._roster, self._presence, self._outputs = roster, presence, outputs
        self._each: LRUCache[str, TokenBucket] = LRUCache(maxsize=256)  # by member
        # Apart, so that a crowd of watchers cannot use up the players' share.
        self._watchers = TokenBucket(burst=12, per_second=3)

    def react(self, member: Member, reaction: str, now: float) -> None:
        """One too many is dropped without a word, as a notice would be more of a nuisance."""
        seat = self._roster.seat_of(member.id)
        own = self._each.setdefault(member.id, TokenBucket(burst=3, per_second=0.5))
        if reaction in REACTIONS and own.take(now) and (seat is not None or self._watchers.take(now)):
            news, links = Reaction(member.name, reaction, seat), self._presence.links
            shown = (one for one in self._roster.members if one.id in links and one.frontend != "program")
            self._outputs.extend(Send(one.id, news) for one in shown)
