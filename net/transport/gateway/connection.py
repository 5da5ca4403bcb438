"""A TCP connection that can cost only so much, from its first byte. `websockets` limits messages alone."""

import asyncio
import contextlib
import socket
from collections import Counter
from typing import Any

from websockets.asyncio.server import ServerConnection

from net.protocol.token_bucket import TokenBucket
from net.transport.gateway import limits


class Connection(ServerConnection):
    def __init__(self, *args: Any, unadmitted: "Unadmitted", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.address = self.own_address = ""
        self._unadmitted = unadmitted
        self._kilobytes = TokenBucket(*limits.UNADMITTED_KILOBYTES)

    def admit(self) -> None:
        self._unadmitted.discard(self)
        self._kilobytes = TokenBucket(*limits.KILOBYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer = transport.get_extra_info("peername")  # None if the peer has already gone
        self.address = peer[0] if peer else ""
        own = transport.get_extra_info("sockname")
        self.own_address = own[0] if own else ""
        self._unadmitted.add(self)
        # asyncio leaves this out for a socket that was made without naming its protocol.
        with contextlib.suppress(OSError):  # the peer has already gone
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def connection_lost(self, exc: Exception | None) -> None:
        self._unadmitted.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        now = self.loop.time()
        if all(self._kilobytes.take(now) for _ in range(0, len(data), 1024)):
            super().data_received(data)
        else:
            self.transport.abort()


class Unadmitted:
    """Every connection but the phones'. The newest always gets a place, so idle ones lock nobody out."""

    def __init__(self) -> None:
        self._oldest_first: dict[Connection, None] = {}

    def add(self, connection: Connection) -> None:
        if connection.transport.is_closing():
            return
        self._oldest_first[connection] = None
        if len(self._oldest_first) > limits.MAX_UNADMITTED:
            [(busiest, _)] = Counter(each.address for each in self._oldest_first).most_common(1)
            self._drop(next(each for each in self._oldest_first if each.address == busiest))

    def discard(self, connection: Connection) -> None:
        self._oldest_first.pop(connection, None)

    def drop_all(self) -> None:
        for connection in list(self._oldest_first):
            self._drop(connection)

    def _drop(self, connection: Connection) -> None:
        self.discard(connection)
        connection.transport.abort()
