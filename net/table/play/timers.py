"""How long a turn has lasted, and on what ground a bot moves. Time stands while play is held."""

from net.protocol.journal import Mover
from net.table.people.stand_ins import StandIns
from net.table.state.journal import Journal
from net.table.state.lobby import Lobby
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.roster import Roster


class Timers:
    def __init__(
        self, phases: Phases, roster: Roster, lobby: Lobby, matches: Matches, stand_ins: StandIns, now: float
    ) -> None:
        self.waited = 0.0  # for those who now hold up play, or since the round ended
        self._phases, self._roster, self._lobby, self._matches = phases, roster, lobby, matches
        self._stand_ins = stand_ins
        self._now = now
        self._line: tuple[Journal, int, int] | None = None  # a take-back starts the turn afresh
        self._blocking: tuple[int, ...] = ()

    @property
    def just_opened(self) -> bool:
        return self._stand_ins.just_opened

    @property
    def turn_left(self) -> float | None:
        limit = self._lobby.settings.turn_time
        return max(0.0, limit - self.waited) if limit and self._blocking else None

    @property
    def away_left(self) -> float | None:
        return self._stand_ins.away_left

    def out_of_time(self, seat: int) -> bool:
        return seat in self._blocking and self.turn_left == 0

    def bot_moves_as(self, seat: int) -> Mover | None:
        """On what ground a bot may move for that seat now, if on any."""
        member = self._roster.at(seat)
        if member.level:
            return "player"
        if member.id in self._stand_ins.members:
            return "stand_in"
        return "clock" if self.out_of_time(seat) else None

    def restart_turn(self) -> None:
        self.waited = 0.0

    def run(self, now: float) -> None:
        passed, self._now = now - self._now, now
        if not self._phases.holds:
            self.waited += passed
        self._stand_ins.run(now)

    def advance(self) -> None:
        """Takes up who is waited for now."""
        journal = self._matches.live
        blocking = journal.match.blocking if journal else ()
        line = (journal, journal.taken_back_at, journal.round.clock_from) if journal else None
        if (line, blocking) != (self._line, self._blocking):
            self._line, self._blocking, self.waited = line, blocking, 0.0
