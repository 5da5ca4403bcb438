"""Tiny messages that follow those of a move, so that TCP soon notices if one of them was lost.

It sends a lost packet again once a later one is acknowledged, which takes one round trip. With no later one
it waits for a timer of 200 ms or more.
"""

import math
from collections.abc import Hashable
from typing import Generic, TypeVar

from net.protocol.fields import Reply, Request
from net.protocol.replies import Proposal, Rejected, State
from net.protocol.requests import Play, Promise
from net.protocol.timing import FOLLOW_UPS

_Peer = TypeVar("_Peer", bound=Hashable)
_FOLLOWED = (Play, Proposal, Promise, State, Rejected)


class FollowUps(Generic[_Peer]):
    """Says who is due one."""

    def __init__(self) -> None:
        self._sent: dict[_Peer, float] = {}  # the time of the message that is being followed
        self._due: dict[_Peer, float] = {}

    @property
    def next_due(self) -> float:
        return min(self._due.values(), default=math.inf)

    def sent(self, peer: _Peer, message: Request | Reply, now: float) -> None:
        """A later message does the work of those that were still to come, so quick play adds none."""
        if isinstance(message, _FOLLOWED):
            self._sent[peer], self._due[peer] = now, now + FOLLOW_UPS[0]

    def take_due(self, now: float) -> list[_Peer]:
        """Each at most once, however many it has missed."""
        peers = [peer for peer, due in self._due.items() if due <= now]
        for peer in peers:
            if later := [at for after in FOLLOW_UPS if (at := self._sent[peer] + after) > now]:
                self._due[peer] = later[0]
            else:
                del self._sent[peer], self._due[peer]
        return peers
