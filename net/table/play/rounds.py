"""When the next round is dealt: once the people are ready, their time is up, or the leader says so."""

from net.protocol.journal import Dealt
from net.table.play.timers import Timers
from net.table.state.lobby import Lobby
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster
from net.table.succession.commits import Commits

_PACES_BETWEEN_ROUNDS = 5  # with only bots at the table, for those who watch
_READING_TIME = 10.0  # on top of a turn's time, at a table that has a clock


class Rounds:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        lobby: Lobby,
        presence: Presence,
        matches: Matches,
        commits: Commits,
        timers: Timers,
    ) -> None:
        self.ready: frozenset[str] = frozenset()
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._matches, self._commits, self._timers = matches, commits, timers
        self._ordered = False

    def mark_ready(self, member_id: str) -> None:
        self.ready |= {member_id}

    def deal_now(self) -> None:
        self._ordered = True

    def advance(self, now: float) -> None:
        journal = self._matches.live
        if not (journal and journal.match.between_rounds):
            self.ready, self._ordered = frozenset(), False
        elif self._commits.ready and (self._ordered or (not self._phases.holds and self._due())):
            self._commits.begin(Dealt(), now)

    def _due(self) -> bool:
        settings, waited = self._lobby.settings, self._timers.waited
        seated = [member for member in self._roster.seated() if member.is_person]
        people = [member for member in seated if self._presence.is_present(member)]
        if settings.turn_time and waited >= settings.turn_time + _READING_TIME:
            return True
        if len(people) < len(seated) and self._timers.just_opened:
            return False
        if not people:
            return waited >= settings.pace * _PACES_BETWEEN_ROUNDS
        return all(member.id in self.ready for member in people)
