"""Listens for guests: the encrypted ROUTER socket for computers, and the gateway for phones."""

import contextlib
import logging
import socket
import time
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import zmq

from net.protocol import versions, wire
from net.protocol.fields import Endpoint, Request
from net.protocol.replies import AnyReply
from net.protocol.requests import Hello, Ping, Probe
from net.transport import ports
from net.transport.addresses import ANYWHERE, is_loopback, route_to
from net.transport.arrivals import Arrivals
from net.transport.curve import HANDSHAKE_MS, guest_id, table_keys
from net.transport.follow_ups import FollowUps
from net.transport.inbox import Inbox

if TYPE_CHECKING:
    from net.transport.gateway import Gateway

Received = tuple[str, str, Request]
"""The sender's id, the address that it called from, and what it said."""

_log = logging.getLogger(__name__)
_MOST_ROUTES = 1024
_MOST_WAITING = 4096
_GOODBYE_MS = 500
_FIRST, _LAST = int(zmq.NOBLOCK | zmq.SNDMORE), int(zmq.NOBLOCK)


class _Route(NamedTuple):
    id: bytes
    can_lose_packets: bool


class Listener:
    def __init__(self, poller: zmq.Poller, place: socket.socket, code: str) -> None:
        """`place` is a bound socket, whose address the ROUTER takes over."""
        self._poller, self._code = poller, code
        # ZAP has one fixed address in a context, so each table needs a context of its own.
        self._context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
        self._zap = self._context.socket(zmq.REP)
        self._zap.bind("inproc://zeromq.zap.01")
        self._router = router = self._context.socket(zmq.ROUTER)
        router.curve_server, router.curve_secretkey = True, table_keys(code).secret
        router.zap_domain = b"cardnight"  # without one, a later libzmq will not ask ZAP
        router.maxmsgsize, router.rcvhwm, router.sndhwm = wire.MAX_REQUEST, 16, 64
        router.handshake_ivl, router.heartbeat_ivl, router.heartbeat_timeout = HANDSHAKE_MS, 1000, 5000
        router.router_mandatory, router.backlog = 1, 1024
        self.bind, self.port = place.getsockname()
        self.web_port: int | None = None
        self.arrivals = Arrivals()
        place.close()
        try:
            router.bind(f"tcp://{self.bind}:{self.port}")
        except zmq.ZMQError as error:
            self._context.destroy(0)
            raise ports.explain(error.errno, self.bind, self.port) from error
        self._routes: OrderedDict[str, _Route] = OrderedDict()
        self._follow_ups: FollowUps[bytes] = FollowUps()
        self._encoder = wire.Encoder()
        self._gateway: Gateway | None = None
        self._from_phones: Inbox[Received] = Inbox(poller)
        poller.register(self._zap, zmq.POLLIN)
        poller.register(router, zmq.POLLIN)

    def open_gateway(self, place: socket.socket, page: Path, earlier_hosts: Sequence[Endpoint]) -> None:
        from net.transport.gateway import Gateway  # a table without phones starts faster without it

        self.web_port = place.getsockname()[1]
        self._gateway = Gateway(
            place,
            page=page,
            catalogues=page.with_name("locales"),
            code=self._code,
            earlier_hosts=earlier_hosts,
            deliver=self._deliver,
            arrivals=self.arrivals,
            table_port=self.port,
        )

    def receive(self, ready: dict[object, int]) -> Iterator[Received]:
        if self._zap in ready:
            self._authenticate()
        if self._router in ready and (received := self._read()):
            yield received
        yield from self._from_phones.drain(ready)

    def send(self, guest: str, reply: AnyReply) -> None:
        """Never waits. States are whole, so one that a slow guest misses is mended by the next."""
        if route := self._routes.get(guest):
            self._send(route.id, self._encoder.encode(reply))
            if route.can_lose_packets:
                self._follow_ups.sent(route.id, reply, time.monotonic())
        elif self._gateway:
            self._gateway.send(guest, reply)

    def follow_up(self, now: float) -> float:
        """Sends the empty frames that are due, and returns when the next is."""
        for route in self._follow_ups.take_due(now):
            self._send(route, b"")
        return self._follow_ups.next_due

    def close(self) -> None:
        if self._gateway:
            self._gateway.close()
        self._from_phones.close()
        self._poller.unregister(self._zap)
        self._poller.unregister(self._router)
        self._zap.close(0)
        self._router.close(_GOODBYE_MS)
        self._context.term()

    def _deliver(self, guest: str, peer: str, request: Request) -> None:
        if len(self._from_phones) < _MOST_WAITING:
            self._from_phones.put((guest, peer, request))

    def _authenticate(self) -> None:
        """Anyone who knows the code may call. Their public key, which they have proved, becomes their id."""
        version, request_id, *_, public_key = self._zap.recv_multipart()
        self._zap.send_multipart([version, request_id, b"200", b"OK", guest_id(public_key).encode(), b""])

    def _read(self) -> Received | None:
        route = self._router.recv()
        frame = self._router.recv(copy=False)
        if not (frame.more or len(frame)):  # a follow-up
            return None
        if frame.more:
            while self._router.recv(copy=False).more:
                pass
            return None
        try:
            guest, peer = str(frame.get("User-Id")), str(frame.get("Peer-Address"))
            request = wire.decode_request(frame.bytes)
        except wire.VersionError:
            way = route_to((peer, self.port)) if self.bind == ANYWHERE else None
            self._send(route, versions.refusal(frame.bytes, way[0] if way else self.bind, self.web_port))
            return None
        except (wire.WireError, zmq.ZMQError) as error:
            _log.debug("Ignored a message: %s", error)
            return None
        if isinstance(request, Hello):
            self.arrivals.note("hello", peer)
        if isinstance(request, Hello | Ping | Probe):
            self._routes[guest] = _Route(route, not is_loopback(peer))
            self._routes.move_to_end(guest)
            if len(self._routes) > _MOST_ROUTES:
                self._routes.popitem(last=False)
        return guest, peer, request

    def _send(self, route: bytes, frame: bytes) -> None:
        with contextlib.suppress(zmq.ZMQError):  # the guest is gone, or is not reading
            self._router.send(route, _FIRST)
            self._router.send(frame, _LAST)
