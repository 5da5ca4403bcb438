"""Finding out whether the same table has gone on under another host, and which of the two gives way."""

from net.protocol.fields import Endpoint
from net.protocol.replies import Epoch
from net.protocol.requests import Probe
from net.protocol.table_data import TableData
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.presence import Presence


class Rivals:
    def __init__(self, phases: Phases, presence: Presence, matches: Matches) -> None:
        self._phases, self._presence, self._matches = phases, presence, matches
        self._caller: Endpoint | None = None  # the last that may be ahead

    def places(self, data: TableData) -> set[Endpoint]:
        """Where it could have gone, and so where to send a Probe."""
        absent = [member.offer for member in data.members if not self._presence.is_settled(member.id)]
        return {place for place in (*absent, *data.former_hosts, self._caller) if place}

    def answer(self, peer: str, probe: Probe, data: TableData) -> Epoch | None:
        if probe.table != data.id:
            return None
        if probe.epoch >= data.epoch:
            self._caller = Endpoint(peer, probe.port)
        return self._standing(data)

    def outranks(self, theirs: Epoch, data: TableData) -> bool:
        """A match that is being played does not give way to another match."""
        own = self._standing(data)
        waiting = self._phases.phase != "playing" or bool(self._phases.holds & {"gathering", "stranded"})
        return theirs.table == own.table and theirs.rank > own.rank and (waiting or theirs.match == own.match)

    def _standing(self, data: TableData) -> Epoch:
        journal = self._matches.journal
        match, place = (journal.header.id, journal.place) if journal else ("", 0)
        return Epoch(data.id, data.epoch, data.gathering, place, data.host, match, data.matches)
