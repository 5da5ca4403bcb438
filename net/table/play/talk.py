"""A call of table talk, from the accusation until the referee's ruling is in the journal. It holds play."""

from typing import NamedTuple

from core.messages import msg
from core.view import TALK
from net.protocol.journal import Moved
from net.table.people.lead import Lead
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster
from net.table.succession.commits import Commits


class TalkCall(NamedTuple):
    caller: str  # a name
    seat: int
    referee: str = ""  # a member's id


class TableTalk:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        presence: Presence,
        lead: Lead,
        matches: Matches,
        commits: Commits,
    ) -> None:
        self.call: TalkCall | None = None
        self._phases, self._roster, self._presence = phases, roster, presence
        self._lead, self._matches, self._commits = lead, matches, commits
        self._upheld: int | None = None  # the seat

    def accuse(self, caller: str, seat: int) -> None:
        self.call = TalkCall(caller, seat)
        self._phases.fire("call_talk")

    def rule(self, referee: str, *, upheld: bool) -> None:
        if self.call and upheld:
            self._upheld = self.call.seat
        elif self.call:
            self._presence.tell_all(msg("{name} found no table talk.", name=referee))
        self._settle()

    def advance(self, now: float) -> None:
        journal = self._matches.live
        if self.call:
            if journal and (referee := self._referee(self.call, journal.match.public().teams)):
                self.call = self.call._replace(referee=referee)
            else:
                self._settle()
        if journal is None:
            self._upheld = None
        elif self._upheld is not None and self._commits.ready:
            seat, self._upheld = self._upheld, None
            if seat in journal.match.public().may_be_called:
                self._commits.begin(Moved(seat, TALK, "referee"), now)

    def _referee(self, call: TalkCall, teams: tuple[int, ...]) -> str | None:
        """The leader, or else someone with no part in the call. The accused rules only if nobody else can."""
        roster, leader = self._roster, self._lead.holder
        accused = roster.seats[call.seat]
        team = {one for one, of in zip(roster.seats, teams, strict=False) if of == teams[call.seat]}
        able = (m for m in roster.members if m.id in self._presence.links and (m.is_person or m.id == leader))
        best = min(
            able,
            key=lambda m: (m.id == accused, m.id != leader, m.name == call.caller, m.id in team),
            default=None,
        )
        return best.id if best else None

    def _settle(self) -> None:
        self.call = None
        self._phases.fire("settle_talk")
