"""Finding out whether the same table has gone on under another host."""

from net.protocol.fields import Endpoint
from net.protocol.replies import Epoch
from net.protocol.requests import Probe
from net.protocol.table_data import TableData
from net.table.presence import Presence


class Rivals:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._caller: Endpoint | None = None  # the last to claim a later epoch

    def places(self, data: TableData) -> set[Endpoint]:
        """Where it could have gone, and so where to send a Probe."""
        absent = [member.offer for member in data.members if member.id not in self._presence.links]
        return {place for place in (*absent, *data.former_hosts, self._caller) if place}

    def answer(self, peer: str, probe: Probe, data: TableData) -> Epoch | None:
        if probe.table != data.id:
            return None
        if probe.epoch > data.epoch:
            self._caller = Endpoint(peer, probe.port)
        return Epoch(data.id, data.epoch)
