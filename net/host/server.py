"""The loop that carries messages between the table's logic and its sockets."""

import contextlib
import logging
import math
import secrets
import time
from pathlib import Path

import zmq

from core.errors import CardnightError
from core.registry import GAMES
from core.storage.files import write_document
from net.host.bots import HouseBots
from net.host.launch import LaunchConfig
from net.protocol import wire
from net.protocol.replies import Epoch
from net.protocol.room import Endpoint
from net.protocol.table_data import Snapshot
from net.storage import locks, saves
from net.table import Errand, Outgoing, Site, Table
from net.transport import ports
from net.transport.addresses import ANYWHERE, LOOPBACK, hosts_for
from net.transport.connections import Connections
from net.transport.curve import KeyPair
from net.transport.discovery.packets import Answer
from net.transport.discovery.responder import Responder
from net.transport.listener import Listener

_log = logging.getLogger(__name__)
_TICK = 0.1
_LOOK_OUT_EVERY = 0.5
_DESERTED = 5.0


class Server:
    """Other threads may set `quit` (the host is leaving) and `orphaned` (its window has died)."""

    def __init__(self, brief: LaunchConfig) -> None:
        self.quit = self.orphaned = False
        self._brief, self._path = brief, Path(brief.path)
        self._poller = zmq.Poller()
        self._responder: Responder | None = None
        with contextlib.ExitStack() as opened:
            self._open(opened)
            self._opened = opened.pop_all()
        self._table = Table(brief.table, self._site(), time.monotonic(), store=self._store)
        self._attended = time.monotonic()
        self._send(self._table.tick(time.monotonic()))

    @property
    def endpoint(self) -> Endpoint:
        doors = self._doors
        return Endpoint(LOOPBACK if doors.bind == ANYWHERE else doors.bind, doors.port, doors.web_port)

    def run(self) -> None:
        closing = self._table.closing
        tick = look_out = 0.0
        with self._opened:
            while not closing.over:
                now = time.monotonic()
                if now >= tick:
                    tick = now + _TICK
                    self._tick(now)
                if now >= look_out:
                    look_out = now + _LOOK_OUT_EVERY
                    self._look_out(now)
                self._carry(min(tick, self._bots.next_due) - now)
        if closing.superseded or self._table.charter.phase != "playing":
            saves.discard(self._path)

    def _open(self, opened: contextlib.ExitStack) -> None:
        brief = self._brief
        with contextlib.suppress(OSError):  # a read-only disk, of which the table warns
            if (lock := locks.lock(self._path, patience=2)) is None:
                raise CardnightError("That table is open already.")
            opened.callback(lock.release)
        self._doors = Listener(self._poller, ports.take(brief.bind, brief.port, brief.usual_port), brief.code)
        opened.callback(self._doors.close)
        if brief.page:
            place = ports.take(brief.bind, brief.web_port, brief.usual_web_port)
            self._doors.let_phones_in(place, Path(brief.page), brief.table.charter.former_hosts)
        self._bots = HouseBots(self._poller)
        opened.callback(self._bots.close)
        context = opened.enter_context(zmq.Context())
        self._rivals = Connections(context, self._poller, KeyPair.of(secrets.token_bytes(32)), brief.code)
        opened.callback(self._rivals.close)
        if brief.announce:
            try:
                self._responder = Responder(self._poller, self._doors.bind, self._answer)
                opened.callback(self._responder.close)
            except OSError as error:
                _log.warning(
                    "Guests must type this table's address: it cannot be announced (%s).", error.strerror
                )

    def _tick(self, now: float) -> None:
        if not self._table.deserted:
            self._attended = now
        if self.quit or (self.orphaned and now - self._attended > _DESERTED):
            self._table.closing.begin()
        self._send(self._table.tick(now))

    def _look_out(self, now: float) -> None:
        """For a change of this computer's address, and for the same table under a later host."""
        self._table.move_site(self._site())
        addresses = {rival.address for rival in self._table.rivals()}
        self._rivals.keep(addresses, now)
        for address in addresses:
            self._rivals.send(address, self._table.probe())

    def _carry(self, timeout: float) -> None:
        ready: dict[object, int] = dict(self._poller.poll(max(0, math.ceil(timeout * 1000))))
        now, table = time.monotonic(), self._table
        for sender, peer, request in self._doors.receive(ready):
            self._send(table.receive(sender, peer, request, now))
        for bot, play in self._bots.receive(ready, now):
            self._send(table.receive(bot, LOOPBACK, play, now))
        for address, frame in self._rivals.receive(ready, now):
            with contextlib.suppress(wire.WireError):
                if isinstance(answer := wire.decode_reply(frame), Epoch):
                    table.meet(self._rival_at(address), answer)
        if self._responder and not table.closing.closed:
            self._responder.serve(ready, now)

    def _rival_at(self, address: tuple[str, int]) -> Endpoint:
        """With its web port if that is known, so that phones can follow too."""
        known = [rival for rival in self._table.rivals() if rival.address == address and rival.web_port]
        return known[0] if known else Endpoint(*address)

    def _send(self, outbox: list[Outgoing]) -> None:
        for receiver, message in outbox:
            if isinstance(message, Errand):
                self._bots.send(receiver, message)
            else:
                self._doors.send(receiver, message)

    def _site(self) -> Site:
        doors = self._doors
        return Site(hosts_for(doors.bind), doors.port, doors.web_port, self._brief.code)

    def _store(self, snapshot: Snapshot) -> None:
        brief, here = self._brief, self.endpoint
        save = saves.Save(
            format=saves.FORMAT,
            table=snapshot,
            code=brief.code,
            bind=brief.asked_bind,
            host=here.host,
            port=here.port,
            web_port=here.web_port,
            announce=brief.announce,
        )
        write_document(self._path, save, private=True)

    def _answer(self) -> Answer:
        charter = self._table.charter
        game, seated = charter.settings.game, len(charter.seats)
        seats = (
            seated if charter.phase == "playing" else charter.settings.seats or GAMES[game].seat_counts[-1]
        )
        port, wants_code = self._doors.port, bool(self._brief.code)
        return Answer(
            charter.table,
            charter.epoch,
            charter.host_name,
            game,
            port,
            seated,
            seats,
            wants_code,
            charter.phase,
        )
