"""How a table closes: its host leaves, it stops for the night, its one match is over, or it has moved."""

from core.messages import msg
from net.protocol.fields import Endpoint, Request
from net.protocol.replies import Lost, Refused
from net.protocol.requests import Bye, Hello, Ping
from net.table.location import Location
from net.table.outputs import Output, Send
from net.table.state.lobby import Lobby
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster
from net.table.succession.commits import Commits
from net.table.succession.handover import Handover

_PATIENCE = 1.5  # for the guests who are here to confirm the last State, and again for the farewell
_STRAGGLERS = 5.0  # for a dropped player to come back for the result
_REDIRECTING = 2.0  # a table that has gone on elsewhere stays this long, to send guests there


class Closing:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        lobby: Lobby,
        presence: Presence,
        handover: Handover,
        commits: Commits,
        outputs: list[Output],
    ) -> None:
        self.superseded = False
        self.outdated = False  # the table has gone on to a later match, so its save is of no use
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._handover, self._commits, self._outputs = handover, commits, outputs
        self._since: float | None = None
        self._arranged = self._stopped = False
        self._last_revision: int | None = None
        self._closed_at: float | None = None
        self._moved_to: Endpoint | None = None
        self._lingering: set[str] = set()  # guests that may not have read their farewell

    @property
    def closed(self) -> bool:
        return self._closed_at is not None

    def is_over(self, now: float) -> bool:
        """Whether the sockets may close. A guest's socket drops what is unread once they do."""
        wait = _REDIRECTING if self.superseded else _PATIENCE if self._lingering else 0
        return self._closed_at is not None and now - self._closed_at >= wait

    def begin(self, now: float) -> None:
        if self._since is None:
            self._since = now
            self._phases.fire("close")

    def stop_for_tonight(self, now: float) -> None:
        self._stopped = True
        if self._handover.plan:
            self._handover.withdraw(now)
        self.begin(now)

    def give_way(self, endpoint: Endpoint, now: float, *, outdated: bool) -> None:
        self.begin(now)
        self.superseded, self.outdated, self._moved_to = True, outdated, endpoint
        self._close(now)

    def answer(self, sender: str, request: Request) -> None:
        """Takes what arrives once the table has closed."""
        if isinstance(request, Hello | Bye):
            self._lingering.discard(sender)
        if isinstance(request, Hello | Ping):
            self._outputs.append(Send(sender, self._farewell(request.link)))

    def arrange(self, location: Location, now: float) -> None:
        """Hands the table over, if it is closing and is worth keeping."""
        if self._one_match_is_over:
            self.begin(now)
        if self._since is None or self._arranged or self._handover.in_doubt or self._commits.writing:
            return
        self._arranged = True
        over = self._lobby.settings.one_match and self._phases.phase != "playing"
        # Under a new epoch, a provisional journal would outrank the later copy that it waits for.
        if not (over or self._stopped or self._phases.provisional) and self._handover.hand_over(location):
            self._moved_to = self._handover.heir_address

    def close_once_told(self, now: float) -> None:
        """Call once the latest State has been sent."""
        if self._since is None:
            return
        if self._arranged and self._last_revision is None and self._handover.plan_is_saved:
            self._last_revision = self._presence.revision
        between_matches = self._lobby.settings.one_match and self._phases.phase != "playing"
        if self._all_told() or now - self._since > (_STRAGGLERS if between_matches else _PATIENCE):
            self._close(now)

    @property
    def _one_match_is_over(self) -> bool:
        return self._lobby.settings.one_match and self._phases.phase == "results"

    def _all_told(self) -> bool:
        links, plan, last = self._presence.links, self._handover.plan, self._last_revision
        if last is None:
            return False
        if self._moved_to and plan:
            return plan.heir in links and links[plan.heir].seen >= last
        guests = [member for member in self._roster.members if not member.level]
        expected = {self._roster.host, *(m.id for m in guests)} - {m.id for m in guests if m.goodbye}
        stragglers = self._one_match_is_over and expected - links.keys()
        return not stragglers and all(link.seen >= last for link in links.values())

    def _close(self, now: float) -> None:
        links = self._presence.links
        self._closed_at = now
        self._lingering = set(links)
        for member_id, link in links.items():
            self._outputs.append(Send(member_id, self._farewell(link.id)))
            self._presence.disconnect(member_id)

    def _farewell(self, link: str) -> Lost | Refused:
        """Guests who are told that they have lost the table go on looking: a match can be resumed."""
        if self._stopped and self._phases.phase == "playing":
            return Refused(link, "stopped", msg("The match is saved. Join again when the host resumes it."))
        if self._moved_to or self._phases.phase == "playing":
            return Lost(link, self._moved_to)
        if self._stopped:
            return Refused(link, "closed", msg("The table has closed for tonight."))
        return Refused(link, "closed", msg("The host has closed the table."))
