"""The loop that carries messages between a guest's session and its sockets."""

import logging
import math
import time
from collections.abc import Callable

import zmq

from core.errors import FileError
from core.messages import msg
from core.record import write_record
from net.guest.audit import Outcome
from net.guest.first_answer import FirstAnswer
from net.guest.hosting import Hosting
from net.guest.profile import Profile
from net.guest.session import Session
from net.host.supervisor import Supervisor
from net.protocol import versions, wire
from net.protocol.fields import Address, Endpoint
from net.protocol.replies import Notice
from net.storage import archive
from net.storage.copies import CopyKeeper, latest_copy
from net.storage.keys import Key
from net.transport.addresses import is_loopback, show_address
from net.transport.connections import Connections
from net.transport.discovery import Finder
from net.transport.inbox import Inbox

_log = logging.getLogger(__name__)
_TICK_MS = 100
_SEARCH_TICK_MS = 20
_SEARCH_AFTER = 3.0


class Loop:
    def __init__(
        self, address: Address, profile: Profile, key: Key, supervisor: Supervisor | None, *, can_host: bool
    ) -> None:
        self._profile, self._key = profile, key
        self._poller = zmq.Poller()
        self.session = Session(profile, address, key.file.last_table, time.monotonic(), recall=latest_copy)
        if key.warning:
            self.session.news.append(Notice(key.warning))
        self.hosting = Hosting(self._poller, profile, self.session, supervisor) if can_host else None
        self.tasks: Inbox[Callable[[Session], None]] = Inbox(self._poller)
        self.outcome: Outcome | None = None  # the session's, once it is on disk
        self.record_error: FileError | None = None
        self._finder: Finder | None = None
        self._copies = CopyKeeper(key.file.id)
        self._first_answer = FirstAnswer(profile.code)

    def run(self, publish: Callable[[], None]) -> None:
        """Runs until the session ends, and calls `publish` whenever anything may have changed."""
        session = self.session
        with zmq.Context() as context:
            connections = Connections(context, self._poller, self._key.file.pair, self._profile.code)
            try:
                while session.status != "ended":
                    self._step(connections)
                    self._report(publish)
            finally:
                connections.close()
                self._first_answer.close()
                self._search_network(wanted=False)
                if self.hosting:
                    self.hosting.close()
                self.tasks.close()
                self._copies.close()

    def _step(self, connections: Connections) -> None:
        session = self.session
        now = time.monotonic()
        wait_ms = min(self._tick_ms(), (connections.follow_up(now) - now) * 1000)
        ready: dict[object, int] = dict(self._poller.poll(math.ceil(wait_ms)))
        now = time.monotonic()
        for address, frame in connections.receive(ready, now):
            self._read(address, frame, now)
        for task in self.tasks.drain(ready):
            task(session)
        if self.hosting:
            self.hosting.receive(ready)
        session.tick(now)
        if session.last_table is not self._key.file.last_table:
            self._key.update(last_table=session.last_table)
        for address, request in session.outbox:
            connections.send(address, request)
        session.outbox.clear()
        self._first_answer.check(session, connections, now)
        if session.status != "ended":
            if self.hosting:
                self.hosting.step(now)
            connections.keep(session.targets, time.monotonic())
            long_lost = session.status == "lost" and now - session.searching_since > _SEARCH_AFTER
            self._search_network(wanted=long_lost and not is_loopback(session.address[0]))

    def _tick_ms(self) -> float:
        if self.session.state is None:
            return _SEARCH_TICK_MS
        return max(_TICK_MS, (self.session.quiet_until - time.monotonic()) * 1000)

    def _report(self, publish: Callable[[], None]) -> None:
        """A result shows before its deal is checked, but the session's end only after that."""
        session = self.session
        if session.status != "ended":
            publish()
        self._copies.keep(session.audit.copy if session.audit else None)
        if session.outcome is not self.outcome:
            self._keep(session.outcome)
            publish()

    def _read(self, address: Address, frame: bytes, now: float) -> None:
        session = self.session
        try:
            session.receive(address, wire.decode_reply(frame), now)
        except wire.WireError as error:
            _log.debug("Ignored a message: %s", error)
            if session.state is None and address == session.address:
                if advice := versions.read_refusal(frame, address[0]):
                    session.end("version", advice)
                elif isinstance(error, wire.VersionError):
                    session.end("version", error.message)
                else:
                    session.end(
                        "nonsense",
                        msg(
                            "What answers at {address} makes no sense as a table.",
                            address=show_address(address),
                        ),
                    )

    def _search_network(self, *, wanted: bool) -> None:
        """The host may have come back under another address."""
        if wanted:
            self._finder = self._finder or Finder()
            self._finder.start()
            for listing in self._finder.tables:
                if self.session.last_table and listing.table == self.session.last_table.table:
                    self.session.hear_of(Endpoint(listing.address, listing.port))
        elif self._finder:
            self._finder.stop()
            self._finder = None

    def _keep(self, outcome: Outcome | None) -> None:
        if outcome and outcome.record:
            try:
                archive.keep(outcome.match, outcome.record, outcome.looks)
            except FileError as error:
                self.session.news.append(
                    Notice(msg("This match cannot be kept. {cause}", cause=error.message))
                )
            try:
                if self._profile.record:
                    write_record(outcome.record, self._profile.record)
            except FileError as error:
                self.record_error = error
                self.session.news.append(Notice(error.message))
        self.outcome = outcome
