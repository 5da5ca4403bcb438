"""The loop that carries messages between the table's logic and its sockets."""

import contextlib
import logging
import math
import secrets
import time
from functools import partial
from pathlib import Path

import zmq

from core.errors import CardnightError, FileError
from core.messages import Message, msg
from net.host.bots import Bots
from net.host.launch import LaunchConfig
from net.host.survey import Survey
from net.host.writer import Writer
from net.protocol import wire
from net.protocol.fields import Address, Endpoint
from net.protocol.replies import Epoch
from net.protocol.table_data import Write
from net.storage import locks, saves
from net.storage.save_file import FORMAT, Header, SaveFile
from net.table import BotTask, Location, Output, Table
from net.table.settings import seat_limit
from net.transport import ports
from net.transport.addresses import ANYWHERE, LOOPBACK, is_loopback
from net.transport.connections import Connections
from net.transport.curve import KeyPair
from net.transport.discovery import Finder
from net.transport.discovery.packets import Answer
from net.transport.discovery.responder import Responder
from net.transport.listener import Listener

_log = logging.getLogger(__name__)
_TICK = 0.1
_PROBE_EVERY = 0.5
_DESERTED = 5.0


class Server:
    """Other threads may set `quit` (the host is leaving) and `orphaned` (its window has died)."""

    def __init__(self, config: LaunchConfig) -> None:
        self.quit = self.orphaned = False
        self._config, self._path = config, Path(config.path)
        self._poller = zmq.Poller()
        self.warning: Message | None = None
        self._responder: Responder | None = None
        self._finder = Finder()
        with contextlib.ExitStack() as opened:
            self._open(opened)
            self._opened = opened.pop_all()
        self._survey = Survey(self._listener.bind)
        self._located = self._location(time.monotonic())
        self._table = Table(
            config.table, self._located, time.monotonic(), restarted=config.restarted, date=time.time
        )
        self._last_guest_at = time.monotonic()
        self._perform(self._table.written(0, time.monotonic(), failed=not self._writer.opened))

    @property
    def endpoint(self) -> Endpoint:
        listener = self._listener
        return Endpoint(
            LOOPBACK if listener.bind == ANYWHERE else listener.bind, listener.port, listener.web_port
        )

    def run(self) -> None:
        closing = self._table.closing
        tick = probe = 0.0
        with self._opened:
            while not closing.is_over(time.monotonic()):
                now = time.monotonic()
                if now >= tick:
                    tick = now + _TICK
                    self._tick(now)
                if now >= probe:
                    probe = now + _PROBE_EVERY
                    self._probe(now)
                self._poll(min(tick, self._bots.next_due, self._listener.follow_up(now)) - now)
        if closing.outdated or self._table.data.phase != "playing":
            saves.discard(self._path)

    def _open(self, opened: contextlib.ExitStack) -> None:
        config = self._config
        try:
            if (lock := locks.lock(self._path, patience=2)) is None:
                raise CardnightError(msg("That table is open already."))
            opened.callback(lock.release)
        except FileError as error:
            self.warning = msg(
                "Do not open this table twice: nothing would prevent it. {cause}", cause=error.message
            )
        for_computers = partial(Listener, self._poller, code=config.code)
        self._listener = ports.start_on(for_computers, config.bind, config.port, config.usual_port)
        opened.callback(self._listener.close)
        if config.page:
            earlier = config.table.data.other_places
            for_phones = partial(self._listener.open_gateway, page=Path(config.page), earlier_hosts=earlier)
            ports.start_on(for_phones, config.bind, config.web_port, config.usual_web_port)
        self._writer = Writer(self._poller, SaveFile(self._path, self._save_header(), config.table))
        opened.callback(self._writer.close)
        self._bots = Bots(self._poller)
        opened.callback(self._bots.close)
        context = opened.enter_context(zmq.Context())
        self._rivals = Connections(context, self._poller, KeyPair.of(secrets.token_bytes(32)), config.code)
        opened.callback(self._rivals.close)
        opened.callback(self._finder.stop)
        if config.announce:
            try:
                self._responder = Responder(
                    self._poller, self._listener.bind, self._answer, self._listener.arrivals
                )
                opened.callback(self._responder.close)
            except OSError as error:
                _log.warning(
                    "Guests must type this table's address: it cannot be announced (%s).", error.strerror
                )

    def _tick(self, now: float) -> None:
        if not self._table.deserted:
            self._last_guest_at = now
        if self.quit or (self.orphaned and now - self._last_guest_at > _DESERTED):
            self._table.closing.begin(now)
        self._perform(self._table.tick(now))

    def _probe(self, now: float) -> None:
        """Looks for a change of this computer's address, and for the same table under a later host."""
        if (location := self._location(now)) != self._located:
            self._located = location
            self._table.relocate(location)
        addresses = {rival.address for rival in self._table.rivals()} | self._announced_rivals()
        self._rivals.keep(addresses, now)
        for address in addresses:
            self._rivals.send(address, self._table.probe())

    def _announced_rivals(self) -> set[Address]:
        """On another day two computers may both resume the match, each under a new address."""
        data = self._table.data
        places = data.other_places
        on_a_network = not is_loopback(self._listener.bind) and not all(is_loopback(p.host) for p in places)
        if not (data.gathering and on_a_network and self._config.announce):
            self._finder.stop()
            return set()
        self._finder.start()
        return {(one.address, one.port) for one in self._finder.tables if one.table == data.id}

    def _poll(self, timeout: float) -> None:
        ready: dict[object, int] = dict(self._poller.poll(max(0, math.ceil(timeout * 1000))))
        now, table = time.monotonic(), self._table
        for sender, peer, request in self._listener.receive(ready):
            self._perform(table.receive(sender, peer, request, now))
        for number, failed in self._writer.receive(ready):
            self._perform(table.written(number, now, failed=failed))
        for task, text in self._bots.receive(ready, now):
            self._perform(table.bot_answered(task, text, now))
        for address, frame in self._rivals.receive(ready, now):
            with contextlib.suppress(wire.WireError):
                if isinstance(answer := wire.decode_reply(frame), Epoch):
                    table.probe_answered(self._rival_at(address), answer, now)
        if self._responder and not table.closing.closed:
            self._responder.serve(ready, now)

    def _rival_at(self, address: Address) -> Endpoint:
        """With its web port if that is known, so that phones can follow too."""
        known = [rival for rival in self._table.rivals() if rival.address == address and rival.web_port]
        return known[0] if known else Endpoint(*address)

    def _perform(self, outputs: list[Output]) -> None:
        for output in outputs:
            if isinstance(output, Write):
                self._writer.ask(output)
            elif isinstance(output, BotTask):
                self._bots.ask(output)
            else:
                self._listener.send(*output)

    def _location(self, now: float) -> Location:
        listener, responder = self._listener, self._responder
        obstacle = responder.obstacle if responder else None
        reach = self._survey.look(
            listener.arrivals.drain(), now, announced=bool(responder), obstacle=obstacle
        )
        return Location(self._survey.hosts, listener.port, listener.web_port, self._config.code, reach)

    def _save_header(self) -> Header:
        config, here = self._config, self.endpoint
        return Header(
            FORMAT, config.code, config.asked_bind, here.host, here.port, here.web_port, config.announce
        )

    def _answer(self) -> Answer:
        data, seated = self._table.data, len(self._table.data.seats)
        seats = seated if data.phase == "playing" else seat_limit(data.settings)
        port, wants_code = self._listener.port, bool(self._config.code)
        return Answer(
            data.id,
            data.epoch,
            data.host_name,
            data.settings.game,
            port,
            seated,
            seats,
            wants_code,
            data.phase,
        )
