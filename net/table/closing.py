"""How a table ends: its host leaves, its one match is over, or it has gone on elsewhere."""

from net.protocol.replies import Lost, Refused
from net.protocol.requests import Bye, Hello, Ping, Request
from net.protocol.room import Endpoint
from net.table.affairs import Affairs

_PATIENCE = 1.5  # for the guests who are here to confirm the last State, and again for the farewell
_STRAGGLERS = 5.0  # for a dropped player to come back for the result
_SIGNPOST = 2.0  # a table that has gone on elsewhere stays this long, to send guests there


class Closing:
    def __init__(self, affairs: Affairs) -> None:
        self._affairs = affairs
        self._since: float | None = None
        self._arranged = False
        self._revision = 0
        self._closed_at: float | None = None
        self._lingering: set[str] = set()  # computers that may not have read their farewell
        self.moved_to: Endpoint | None = None
        self.superseded = False

    @property
    def closed(self) -> bool:
        return self._closed_at is not None

    @property
    def over(self) -> bool:
        """Whether the sockets may close. A guest's socket drops what is unread once they do."""
        wait = _SIGNPOST if self.superseded else _PATIENCE if self._lingering else 0
        return self._closed_at is not None and self._affairs.now - self._closed_at >= wait

    def begin(self) -> None:
        if self._since is None:
            self._since, self._affairs.leaving = self._affairs.now, True

    def give_way(self, endpoint: Endpoint) -> None:
        self._affairs.leaving, self.superseded, self.moved_to = True, True, endpoint
        self._close()

    def see_off(self, sender: str, request: Request) -> None:
        """Takes what arrives once the table has closed."""
        if isinstance(request, Hello | Bye):
            self._lingering.discard(sender)
        if isinstance(request, Hello | Ping):
            self._affairs.tell(sender, self._farewell(request.link))

    def advance(self) -> None:
        affairs = self._affairs
        if affairs.charter.settings.one_match and affairs.charter.phase == "results":
            self.begin()
        if self._since is None or self.closed:
            return
        if not self._arranged and not affairs.succession.in_doubt:
            self._arrange()
        if (self._arranged and self._all_told()) or affairs.now - self._since > self._patience():
            self._close()

    def _arrange(self) -> None:
        affairs, succession = self._affairs, self._affairs.succession
        candidates = affairs.candidates()
        if affairs.live is None:
            # Between matches a table is worth keeping only for people at another computer.
            goes_on = not affairs.charter.settings.one_match
            candidates = [c for c in candidates if goes_on and c.remote and c.window]
        if succession.bequeath(candidates) and succession.plan:
            heir = affairs.lobby.find(succession.plan.heir)
            self.moved_to = heir.offer if heir else None
        self._arranged, self._revision = True, affairs.revision + 1
        affairs.changed()

    def _all_told(self) -> bool:
        affairs, plan = self._affairs, self._affairs.succession.plan
        if self.moved_to and plan:
            return plan.heir in affairs.links and affairs.links[plan.heir].seen >= self._revision
        return not self._stragglers() and all(link.seen >= self._revision for link in affairs.links.values())

    def _stragglers(self) -> bool:
        affairs = self._affairs
        if not (affairs.charter.settings.one_match and affairs.charter.phase == "results"):
            return False
        expected = {affairs.charter.owner, *(m.id for m in affairs.charter.members if not m.level)}
        return bool(expected - affairs.links.keys() - affairs.gone)

    def _patience(self) -> float:
        return (
            _STRAGGLERS if self._affairs.charter.settings.one_match and not self._affairs.live else _PATIENCE
        )

    def _close(self) -> None:
        affairs = self._affairs
        self._closed_at = affairs.now
        self._lingering = {member.id for member, _ in affairs.guests() if member.kind != "phone"}
        for member_id, link in affairs.links.items():
            affairs.tell(member_id, self._farewell(link.id))
        affairs.links.clear()

    def _farewell(self, link: str) -> Lost | Refused:
        """Guests who are told that they have lost the table go on looking: a match can be resumed."""
        if self.moved_to or self._affairs.live:
            return Lost(link, self.moved_to)
        return Refused(link, "closed", "The host has closed the table.")
