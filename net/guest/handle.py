"""A guest as its screen sees it. A thread does the work, so only `wait` and `leave` ever wait."""

import dataclasses
import logging
import threading
import time
from collections import deque

from core.errors import FileError
from core.view import Move
from net.guest.audit import Outcome
from net.guest.loop import Runner
from net.guest.profile import Profile
from net.guest.session import News, Session, Status
from net.host.supervisor import Supervisor
from net.protocol.replies import Refused, State
from net.protocol.requests import Rename, Request
from net.protocol.room import Address
from net.storage import keys

_log = logging.getLogger(__name__)
_MOST_NEWS = 64


class Guest:
    def __init__(
        self,
        address: Address,
        profile: Profile,
        key: keys.Key,
        keeper: Supervisor | None = None,
        first: "Guest | None" = None,
    ) -> None:
        """`first` is the guest whose window this one shares."""
        self.state: State | None = None
        self.status: Status = "connecting"
        self.refusal: Refused | None = None
        self.pending: str | None = None  # the text of a move in flight
        self.outcome: Outcome | None = None
        self.hosting = keeper is not None
        self.companions: list[Guest] = []
        self._profile, self._key, self._first = profile, key, first
        self._news: deque[News] = deque(maxlen=_MOST_NEWS)
        self._changed = threading.Event()
        self._playing = threading.Lock()
        self._unsent = False
        self._runner = Runner(address, profile, key, keeper, can_host=first is None)
        self._thread = threading.Thread(target=self._run, name="guest", daemon=True)
        self._thread.start()

    @property
    def record_error(self) -> FileError | None:
        """Why the profile's record could not be written."""
        return self._runner.record_error

    def moves_since(self, count: int) -> list[Move]:
        ledger = self._runner.session.ledger
        return ledger.moves[count:] if ledger else []

    def play(self, text: str, seen: State | None = None) -> None:
        """`seen` is the state in which the move was chosen, if not the present one."""
        state = seen or self.state
        prompt = (state.you.prompt if state else None) or ""

        def play(session: Session) -> None:
            session.play(text, prompt, time.monotonic())
            self._unsent = False

        with self._playing:
            if self.pending is None:
                self.pending, self._unsent = text, True
                self._runner.tasks.put(play)

    def send(self, request: Request) -> None:
        def send(session: Session) -> None:
            session.send(request)
            if isinstance(request, Rename):
                self._key.update(name=request.name)

        self._runner.tasks.put(send)

    def news(self) -> list[News]:
        return [self._news.popleft() for _ in range(len(self._news))]

    def wait(self, timeout: float) -> bool:
        """Until something has changed since the last wait."""
        changed = self._changed.wait(timeout)
        self._changed.clear()
        return changed

    def add_companion(self, name: str) -> "Guest":
        key = keys.take_key(name, "person", self._runner.session.address)
        key.update(beside=self._key.file.id)
        return self._accompany(key)

    def leave(self) -> None:
        """Says goodbye, for its companions too, and hands over or closes a table that it hosts."""
        for companion in self.companions:
            companion._stop()
        self._stop()
        if self._first:
            self._first.companions = [other for other in self._first.companions if other is not self]

    def _stop(self) -> None:
        self._runner.tasks.put(Session.leave)
        self._thread.join()

    def _accompany(self, key: keys.Key) -> "Guest":
        profile = dataclasses.replace(
            self._profile, name=key.file.name, kind="person", watch=False, record=None
        )
        companion = Guest(self._runner.session.address, profile, key, first=self)
        self.companions = [*self.companions, companion]
        return companion

    def _run(self) -> None:
        session = self._runner.session
        try:
            self._runner.run(self._publish)
        except Exception:
            _log.info("The connection failed", exc_info=True)
            session.end("nonsense", "The connection to the table failed. The log file has the details.")
        finally:
            # A seat in a match is kept, so its player comes back with the window. Others are gone.
            if self._first and not (
                self.state and self.state.room.phase == "playing" and self.state.you.hand
            ):
                self._key.update(beside=None)
            self._key.release()
            self._publish()

    def _publish(self) -> None:
        runner, session = self._runner, self._runner.session
        if self.state is None and session.state and self._first is None:
            for key in keys.take_companions(self._key.file.id, session.state.room.table):
                self._accompany(key)
        before = self.status, self.pending, self.hosting
        changed = self.state is not session.state or self.outcome is not runner.outcome or bool(session.news)
        self._news.extend(session.news)
        session.news.clear()
        # In this order, so that a reader who sees no move in flight, or the end, also sees what came of it.
        self.outcome, self.state, self.refusal = runner.outcome, session.state, session.refusal
        self.hosting = bool(runner.hosting and runner.hosting.keeper)
        with self._playing:
            if not self._unsent:
                self.pending = session.pending.text if session.pending else None
        self.status = session.status
        if changed or before != (self.status, self.pending, self.hosting):
            self._changed.set()
