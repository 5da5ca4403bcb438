"""How long the table has waited, and for whom a bot therefore plays. Time stands while play is held."""

from net.protocol.journal import Mover
from net.protocol.timing import SILENCE
from net.table.journal import Journal
from net.table.lobby import Lobby
from net.table.matches import Matches
from net.table.phases import Phases
from net.table.presence import Presence
from net.table.roster import Roster


class Timers:
    def __init__(
        self, phases: Phases, roster: Roster, lobby: Lobby, presence: Presence, matches: Matches, now: float
    ) -> None:
        self.waited = 0.0  # for those who now hold up play, or since the round ended
        self.stand_ins: frozenset[str] = frozenset()  # absent members for whom a bot plays
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._matches = matches
        self._now = self._opened = now
        self._journal: Journal | None = None
        self._blocking: tuple[int, ...] = ()
        self._away: dict[int, float] = {}  # by seat, for a dropped player who holds up play

    @property
    def just_opened(self) -> bool:
        """A table that has just opened again gives its guests time to find it."""
        return self._now - self._opened < SILENCE

    @property
    def turn_left(self) -> float | None:
        limit = self._lobby.settings.turn_time
        return max(0.0, limit - self.waited) if limit and self._blocking else None

    @property
    def away_left(self) -> float | None:
        return max(0.0, self._lobby.settings.away - max(self._away.values())) if self._away else None

    def out_of_time(self, seat: int) -> bool:
        return seat in self._blocking and self.turn_left == 0

    def bot_moves_as(self, seat: int) -> Mover | None:
        """On what ground a bot may move for that seat now, if on any."""
        member = self._roster.at(seat)
        if member.level:
            return "player"
        if member.id in self.stand_ins:
            return "stand_in"
        return "clock" if self.out_of_time(seat) else None

    def restart_turn(self) -> None:
        self.waited = 0.0

    def run(self, now: float) -> None:
        passed, self._now = now - self._now, now
        if not self._phases.holds:
            self.waited += passed
            for seat in self._away:
                self._away[seat] += passed

    def advance(self) -> None:
        """Takes up who is waited for now, and lets a bot stand in for whoever has been away too long."""
        journal, roster = self._matches.live, self._roster
        if journal is not self._journal:
            self._journal, self._blocking, self._away, self.stand_ins = journal, (), {}, frozenset()
        blocking = journal.match.blocking if journal else ()
        if blocking != self._blocking:
            self._blocking, self.waited = blocking, 0.0
        if self.stand_ins:
            self.stand_ins = self.stand_ins.intersection(roster.seats).difference(self._presence.links)
        away, self._away = self._away, {}
        for seat in blocking:
            member, waited = roster.at(seat), away.get(seat, 0.0)
            if self._presence.is_present(member) or member.id in self.stand_ins:
                continue
            if waited >= self._lobby.settings.away and not (self._phases.holds or self.just_opened):
                self.stand_ins |= {member.id}
            else:
                self._away[seat] = waited
