"""For which absent players a bot plays, and when play waits for them instead."""

from typing import Literal

from net.protocol.table_data import Member
from net.protocol.timing import SILENCE
from net.table.location import Location
from net.table.state.lobby import Lobby
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.presence import Link, Presence
from net.table.state.roster import Roster
from net.transport.addresses import is_loopback

Absence = Literal[
    "network",  # several devices vanished together, and none is left
    "everyone",  # no seated guest is in touch
    "player",  # the host is alone with its window, so it cannot tell whose connection has failed
]


class StandIns:
    def __init__(
        self, phases: Phases, roster: Roster, lobby: Lobby, presence: Presence, matches: Matches, now: float
    ) -> None:
        self.members: frozenset[str] = frozenset()  # for whom a bot plays
        self.absence: Absence | None = None  # why play waits
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._matches = matches
        self._now = self._opened = now
        self._match: str | None = None
        self._away: dict[int, float] = {}  # by seat, for a dropped player who holds up play
        self._overruled_among: set[str] | None = None  # who was here when the leader said to go on

    @property
    def just_opened(self) -> bool:
        """A table that has just opened again gives its guests time to find it."""
        return self._now - self._opened < SILENCE

    @property
    def away_left(self) -> float | None:
        """None also while play waits, and no bot is on its way."""
        if not self._away or self.absence or self._phases.provisional:
            return None
        return max(0.0, self._lobby.settings.away - max(self._away.values()))

    def stand_in_now(self) -> None:
        self.members |= {member.id for member in self._absent()}

    def overrule(self) -> None:
        """The leader's word holds until a guest comes or goes."""
        self.stand_in_now()
        self._overruled_among = set(self._presence.links)

    def run(self, now: float) -> None:
        passed, self._now = now - self._now, now
        if not self._phases.holds:
            for seat in self._away:
                self._away[seat] += passed

    def advance(self, location: Location) -> None:
        journal, links = self._matches.live, self._presence.links
        if (match := journal.header.id if journal else None) != self._match:
            if self._match:
                self.members, self._away, self._overruled_among = frozenset(), {}, None
            self._match = match
        absent = self._absent() if journal else []
        if self._overruled_among is not None and self._overruled_among != links.keys():
            self._overruled_among = None
        if not (absent or self.members or self.absence or self._away):
            return
        self.members = frozenset(m.id for m in absent if m.id in self.members or m.goodbye == "left")
        awaited = [self._roster.at(seat) for seat in journal.match.blocking] if journal else []
        self.absence = self._why_wait(absent, awaited, location)
        self._phases.fire("miss_players" if self.absence else "find_players")
        self._count_down([member for member in awaited if member in absent])

    def _absent(self) -> list[Member]:
        return self._presence.absent(self._roster.seated())

    def _count_down(self, awaited: list[Member]) -> None:
        away, self._away = self._away, {}
        for member in awaited:
            seat = self._roster.seats.index(member.id)
            waited = away.get(seat, 0.0)
            if waited >= self._lobby.settings.away and not (self._phases.holds or self.just_opened):
                self.members |= {member.id}
            elif member.id not in self.members:
                self._away[seat] = waited

    def _why_wait(self, absent: list[Member], awaited: list[Member], location: Location) -> Absence | None:
        if not absent or self._lobby.settings.away_was_given or self._overruled_among is not None:
            return None
        roster, links = self._roster, self._presence.links
        unexplained = [member for member in absent if not member.goodbye and member.id not in self.members]
        alone = not any(self._device(member_id, link, location) for member_id, link in links.items())
        if alone and unexplained and self._vanished_together(location):
            return "network"
        if not any(member_id in links for member_id in roster.seats):
            return "everyone"
        if alone and roster.host_window in links and any(member in awaited for member in unexplained):
            return "player"
        return None

    def _vanished_together(self, location: Location) -> bool:
        dropped = self._presence.dropped
        last = max((link.heard for link in dropped.values()), default=0.0)
        devices = {
            self._device(m, link, location) for m, link in dropped.items() if last - link.heard < SILENCE
        }
        return len(devices - {None}) >= 2

    def _device(self, member_id: str, link: Link, location: Location) -> str | None:
        """None for the people at the host's own window, whose link says nothing of the network."""
        if not location.is_here(link.peer):
            return link.peer
        member = self._roster.find(member_id)
        at_window = member and member.frontend == "window" and not is_loopback(location.hosts[0])
        return None if at_window or member_id == self._roster.host else member_id
