"""When play goes on at a table that has opened again: resumed by a person, or restarted after a crash."""

from net.protocol.timing import SILENCE
from net.table.people.lead import Lead
from net.table.people.stand_ins import StandIns
from net.table.resuming.copies import Copies
from net.table.state.lobby import Lobby
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster
from net.table.succession.handover import Handover

_LOOKING_ROUND = 2.0  # time to hear from the same table, if it is still being played elsewhere
_RECOVERY = SILENCE + 1  # by then every guest has noticed the crash, and come back


class Gathering:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        lobby: Lobby,
        presence: Presence,
        lead: Lead,
        handover: Handover,
        copies: Copies,
        stand_ins: StandIns,
        now: float,
    ) -> None:
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._lead, self._handover, self._copies, self._stand_ins = lead, handover, copies, stand_ins
        self._opened = now
        self._ordered = False
        self._first_back: float | None = None
        self._all_back: float | None = None

    def advance(self, now: float) -> None:
        holds = self._phases.holds
        if "closing" in holds or not self._phases.provisional:
            self._ordered, self._first_back, self._all_back = False, None, None
            return
        resumed = "gathering" in holds
        due = self._has_gathered(now) if resumed else self._has_recovered(now)
        if self._copies.fetching or not (due or self._ordered):
            return
        # A new epoch either way, so that a copy which comes too late never outranks this table's.
        if resumed or self._ordered:
            self._handover.insist()
            self._stand_ins.stand_in_now()
        else:
            self._handover.take_up(self._handover.epoch + 1, ended=False)
        self._phases.fire("go_on")

    def go_on(self) -> None:
        """At the leader's word, once any later copy that is on its way has come."""
        self._ordered = True

    def _has_recovered(self, now: float) -> bool:
        roster = self._roster
        if self._handover.in_doubt:
            return False
        computers = [m.id for m in roster.members if m.frontend != "page" and not (m.level or m.goodbye)]
        return now - self._opened > _RECOVERY or all(
            map(self._presence.is_settled, (roster.host, *computers))
        )

    def _has_gathered(self, now: float) -> bool:
        roster, is_back = self._roster, self._presence.is_settled
        players = [member.id for member in roster.seated() if not member.level and member.goodbye != "left"]
        everyone = all(map(is_back, (roster.host, *players))) and not self._copies.ahead()
        self._first_back = _since(any(map(is_back, players)), self._first_back, now)
        self._all_back = _since(everyone, self._all_back, now)
        if self._all_back is not None:
            # A television that is not back yet may have the table, or a later copy of it.
            others = (m.id for m in roster.members if m.offer and m.frontend != "page")
            unsure = self._handover.in_doubt or not all(map(is_back, others))
            return not unsure or now - self._all_back >= _LOOKING_ROUND
        if self._first_back is None or self._lead.attended:
            return False
        return now - self._first_back >= max(self._lobby.settings.away, _LOOKING_ROUND)


def _since(holds: bool, began: float | None, now: float) -> float | None:
    """When a condition last became true."""
    return None if not holds else now if began is None else began
