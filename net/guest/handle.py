"""A guest of a table in another process. A thread does the work, so only `wait` and a goodbye ever wait."""

import dataclasses
import logging
import threading
import time
from collections import deque

from core.errors import FileError
from core.messages import msg
from net.guest.base import Guest
from net.guest.loop import Loop
from net.guest.profile import Profile
from net.guest.session import News, Session
from net.guest.snapshot import Snapshot
from net.host.supervisor import Supervisor
from net.protocol.fields import Address
from net.protocol.orders import Order, Rename
from net.protocol.replies import Notice, State
from net.storage import keys

_log = logging.getLogger(__name__)
_MOST_NEWS = 64


class NetworkGuest(Guest):
    def __init__(
        self,
        address: Address,
        profile: Profile,
        key: keys.Key,
        supervisor: Supervisor | None = None,
        first: "NetworkGuest | None" = None,
    ) -> None:
        """`first` is the guest whose window this one shares."""
        self.snapshot = Snapshot(hosting=supervisor is not None)
        self.companions: list[NetworkGuest] = []
        self._profile, self._key, self._first = profile, key, first
        self._news: deque[News] = deque(maxlen=_MOST_NEWS)
        self._changed = threading.Event()
        self._publishing = threading.Lock()
        self._unsent: str | None = None  # a move that the guest's thread has yet to take up
        self._loop = Loop(address, profile, key, supervisor, can_host=first is None)
        self._thread = threading.Thread(target=self._run, name="guest", daemon=True)
        self._thread.start()

    def play(self, text: str, seen: State | None = None) -> None:
        state = seen or self.snapshot.state
        prompt = (state.you.prompt if state else None) or ""

        def play(session: Session) -> None:
            session.play(text, prompt, time.monotonic())
            self._unsent = None

        with self._publishing:
            if self.snapshot.pending is None:
                self._unsent, self.snapshot = text, dataclasses.replace(self.snapshot, pending=text)
                self._loop.tasks.put(play)

    def send(self, order: Order) -> None:
        def send(session: Session) -> None:
            session.send(order)
            if isinstance(order, Rename):
                self._key.update(name=order.name)

        self._loop.tasks.put(send)

    def news(self) -> list[News]:
        return [self._news.popleft() for _ in range(len(self._news))]

    def wait(self, timeout: float) -> bool:
        changed = self._changed.wait(timeout)
        self._changed.clear()
        return changed

    def add_companion(self, name: str) -> Guest:
        key = keys.take_key(name, "person", self._loop.session.address)
        key.update(beside=self._key.file.id)
        return self._start_companion(key)

    def leave(self, *, play_on: bool = False) -> None:
        self._say_goodbye(leaving=True, play_on=play_on)

    def close(self, *, play_on: bool = False) -> None:
        self._say_goodbye(leaving=False, play_on=play_on)

    def _say_goodbye(self, *, leaving: bool, play_on: bool) -> None:
        for companion in self.companions:
            companion._stop(leaving=leaving, play_on=False)
        self._stop(leaving=leaving, play_on=play_on)
        if self._first:
            self._first.companions = [other for other in self._first.companions if other is not self]

    def _stop(self, *, leaving: bool, play_on: bool) -> None:
        self._loop.tasks.put(lambda session: session.close(leaving=leaving, play_on=play_on))
        self._thread.join()

    def _start_companion(self, key: keys.Key) -> Guest:
        profile = dataclasses.replace(self._profile, name=key.file.name, role="player", record=None)
        companion = NetworkGuest(self._loop.session.address, profile, key, first=self)
        self.companions = [*self.companions, companion]
        return companion

    def _bring_back_companions(self, table: str) -> None:
        try:
            for key in keys.take_companions(self._key.file.id, table):
                self._start_companion(key)
        except FileError as error:
            self._news.append(
                Notice(
                    msg("Another player at this computer cannot sit down again. {cause}", cause=error.message)
                )
            )

    def _run(self) -> None:
        session = self._loop.session
        try:
            self._loop.run(self._publish)
        except Exception:
            _log.info("The connection failed", exc_info=True)
            session.end("nonsense", msg("The connection to the table failed. The log file has the details."))
        finally:
            # A seat in a match is kept, so its player comes back with the window. Others are gone.
            state = session.state
            if self._first and not (state and state.room.phase == "playing" and state.you.hand):
                self._key.update(beside=None)
            self._key.release()
            self._publish()

    def _publish(self) -> None:
        loop, session = self._loop, self._loop.session
        if self.snapshot.state is None and session.state and self._first is None:
            self._bring_back_companions(session.state.room.table)
        has_news, entries = bool(session.news), session.audit.entries if session.audit else ()
        self._news.extend(session.news)
        session.news.clear()
        with self._publishing:
            snapshot = Snapshot(
                status=session.status,
                state=session.state,
                refusal=session.refusal,
                pending=session.pending.text if session.pending else self._unsent,
                outcome=loop.outcome,
                record_error=loop.record_error,
                long_lost=session.long_lost,
                hosting=bool(loop.hosting and loop.hosting.supervisor),
                place=len(entries),
                rewrites=session.audit.rewrites if session.audit else 0,
                _journal=entries,
                _opened=session.audit.opened if session.audit else {},
            )
            if changed := snapshot != self.snapshot:
                self.snapshot = snapshot
        if changed or has_news:
            self._changed.set()
            if on_change := (self._first or self).on_change:
                on_change()
