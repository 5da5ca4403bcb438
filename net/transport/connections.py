"""Connections to tables: an encrypted DEALER socket for each address."""

import contextlib
import secrets
import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

import zmq
from zmq.utils.monitor import recv_monitor_message

from net.protocol import wire
from net.protocol.fields import Address, Request
from net.protocol.timing import SILENCE
from net.transport.addresses import is_loopback
from net.transport.curve import KeyPair, table_keys
from net.transport.follow_ups import FollowUps

Contact = Literal["none", "failed", "succeeded"]
"""The best that a handshake at an address has done."""

HANDSHAKE_EVENTS = (
    zmq.EVENT_HANDSHAKE_SUCCEEDED
    | zmq.EVENT_HANDSHAKE_FAILED_NO_DETAIL
    | zmq.EVENT_HANDSHAKE_FAILED_PROTOCOL
    | zmq.EVENT_HANDSHAKE_FAILED_AUTH
    | zmq.EVENT_DISCONNECTED  # all that libzmq reports of a peer that greets in another protocol
)
_GOODBYE_MS = 300
_BATCH = 64


@dataclass
class _Connection:
    dealer: zmq.Socket[bytes]
    monitor: zmq.Socket[bytes]
    heard: float


class Connections:
    def __init__(
        self, context: zmq.Context[zmq.Socket[bytes]], poller: zmq.Poller, keys: KeyPair, code: str
    ) -> None:
        self._context, self._poller = context, poller
        self._keys, self._server = keys, table_keys(code).public
        self._connections: dict[Address, _Connection] = {}
        self._contacts: dict[Address, Contact] = {}
        self._follow_ups: FollowUps[Address] = FollowUps()

    def keep(self, addresses: Collection[Address], now: float) -> None:
        """Opens and closes them to match. A silent one is replaced, as TCP takes minutes to give up."""
        for address, connection in list(self._connections.items()):
            if address not in addresses or now - connection.heard > SILENCE:
                self._close(address, 0)
        for address in addresses:
            if address not in self._connections:
                self._connections[address] = self._open(address, now)

    def send(self, address: Address, request: Request) -> None:
        """Never waits. What cannot go now is dropped: all that matters is repeated."""
        self._send(address, wire.encode(request))
        if not is_loopback(address[0]):
            self._follow_ups.sent(address, request, time.monotonic())

    def follow_up(self, now: float) -> float:
        """Sends the empty frames that are due, and returns when the next is."""
        for address in self._follow_ups.take_due(now):
            self._send(address, b"")
        return self._follow_ups.next_due

    def receive(self, ready: Collection[object], now: float) -> Iterator[tuple[Address, bytes]]:
        for address, connection in list(self._connections.items()):
            if connection.monitor in ready:
                self._note(address, recv_monitor_message(connection.monitor)["event"])
            if connection.dealer in ready:
                try:
                    frame = connection.dealer.recv(zmq.NOBLOCK)
                except zmq.Again:  # with `immediate`, what is unread is dropped when its connection ends
                    continue
                connection.heard = now
                if frame:
                    yield address, frame

    def contact(self, address: Address) -> Contact:
        return self._contacts.get(address, "none")

    def close(self) -> None:
        for address in list(self._connections):
            self._close(address, _GOODBYE_MS)

    def _send(self, address: Address, frame: bytes) -> None:
        if connection := self._connections.get(address):
            with contextlib.suppress(zmq.Again):
                connection.dealer.send(frame, zmq.NOBLOCK)

    def _open(self, address: Address, now: float) -> _Connection:
        dealer = self._context.socket(zmq.DEALER)
        dealer.curve_serverkey = self._server
        dealer.curve_publickey, dealer.curve_secretkey = self._keys.public, self._keys.secret
        dealer.routing_id = secrets.token_hex(8).encode()
        dealer.immediate, dealer.linger = 1, 0
        dealer.connect_timeout, dealer.reconnect_ivl, dealer.handshake_ivl = 1000, 100, 2000
        dealer.maxmsgsize, dealer.rcvhwm, dealer.sndhwm = wire.MAX_REPLY, _BATCH, _BATCH
        monitor = dealer.get_monitor_socket(HANDSHAKE_EVENTS, f"inproc://connection-{id(dealer)}-{now}")
        with contextlib.suppress(
            zmq.ZMQError
        ):  # an address that libzmq cannot read is one where nobody answers
            dealer.connect(f"tcp://{address[0]}:{address[1]}")
        self._poller.register(dealer, zmq.POLLIN)
        self._poller.register(monitor, zmq.POLLIN)
        return _Connection(dealer, monitor, now)

    def _close(self, address: Address, linger: int) -> None:
        connection = self._connections.pop(address)
        self._poller.unregister(connection.dealer)
        self._poller.unregister(connection.monitor)
        connection.dealer.disable_monitor()
        connection.monitor.close(0)
        connection.dealer.close(linger)

    def _note(self, address: Address, event: int) -> None:
        if self.contact(address) != "succeeded":
            self._contacts[address] = "succeeded" if event == zmq.EVENT_HANDSHAKE_SUCCEEDED else "failed"
