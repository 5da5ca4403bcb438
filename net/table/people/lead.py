"""Who leads the table, and who takes over from a leader who has gone."""

from core.messages import msg
from net.protocol.table_data import Member, TableData
from net.table.state.lobby import Lobby
from net.table.state.notes import Notes
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster

_LEAST_WAIT = 10.0  # for a leader who is out of touch: longer than it takes to follow a hand-over


class Lead:
    def __init__(
        self, data: TableData, phases: Phases, roster: Roster, lobby: Lobby, presence: Presence, notes: Notes
    ) -> None:
        self.holder = None if data.gathering and data.leader not in data.seats else data.leader
        self.resumed = data.resumed
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._notes = notes
        self._missed_since: float | None = None
        self._reviewed: object = None
        self._candidates: tuple[str, ...] = ()

    @property
    def attended(self) -> bool:
        """Whether someone is here who gives the leader's orders, or soon will."""
        return self._roster.host_window in self._presence.links or bool(self._next_in_line())

    def candidates(self) -> tuple[str, ...]:
        """The names of those to whom the lead can be handed."""
        roster, links = self._roster, self._presence.links
        if (inputs := (roster.members, roster.seats, links, self.holder, self.resumed)) != self._reviewed:
            able = (m for m in roster.members if m.id in links and m.is_person and self._may_lead(m))
            self._reviewed, self._candidates = inputs, tuple(m.name for m in able if m.id != self.holder)
        return self._candidates

    def give(self, member: Member) -> None:
        self._notes.withdraw(self.holder or "", "lead")
        # A notice is gone before a phone is picked up. In a lobby the controls speak for themselves.
        if self._phases.phase == "playing" and member.id != self._roster.host:
            self._notes.tell(member.id, "lead", msg("You now lead the table. Its controls are in the menu."))
        self.holder, self._missed_since = member.id, None
        self._presence.tell_all(msg("{name} now leads the table.", name=member.name))

    def give_up(self, member: Member) -> None:
        """The host's window has become the shared screen, so its owner may be holding a phone."""
        if self.holder != member.id:
            return
        if phone := next((one for one in self._next_in_line() if one.frontend == "page"), None):
            self.give(phone)
        elif member.id not in self._roster.seats:
            self.holder = None

    def follow(self, former_id: str, member_id: str) -> None:
        """Its holder has been let back in on another device."""
        if self.holder == former_id:
            self.holder = member_id

    def advance(self, now: float) -> None:
        phases, roster = self._phases, self._roster
        if "closing" in phases.holds:  # the lead is saved, or handed over, as it stands
            return
        self.resumed = phases.phase == "playing" and (self.resumed or "gathering" in phases.holds)
        leader = roster.find(self.holder or "")
        # The host's window leads a new table before it has said hello.
        if self.holder != roster.host and not (leader and self._may_lead(leader)):
            self.holder = None
        if self.holder in self._presence.links or not (line := self._next_in_line()):
            self._missed_since = None  # an outage that takes everyone costs nobody the lead
            return
        if self._missed_since is None:
            self._missed_since = now
        gone = self.holder is None or (leader and leader.goodbye and not phases.provisional)
        if gone or now - self._missed_since >= max(self._lobby.settings.away, _LEAST_WAIT):
            self.give(line[0])

    def _may_lead(self, member: Member) -> bool:
        """Anyone may walk into a waiting room, and a leader can give away seats with their cards."""
        return not self.resumed or member.id in self._roster.seats

    def _next_in_line(self) -> list[Member]:
        """Players in the order in which they came, and between matches those who wait for a seat too."""
        roster, links = self._roster, self._presence.links
        players = [m for m in roster.members if m.id in links and m.is_person and m.role == "player"]
        if self._lobby.settings.one_match:  # such a table runs itself
            players = [member for member in players if member.id == roster.host]
        seated = [member for member in players if member.id in roster.seats]
        return seated or (players if self._phases.phase != "playing" else [])
