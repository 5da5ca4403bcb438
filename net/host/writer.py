"""Writes the table's save on a thread, so that a slow disk never holds up pings and hellos."""

import logging
import queue
import threading
from collections.abc import Iterator, Sequence

import zmq

from core.errors import FileError
from core.options import Options
from net.host.reports import TO_SUPERVISOR
from net.protocol.table_data import Write
from net.storage import last_rules, saves
from net.storage.save_file import SaveFile
from net.transport.inbox import Inbox

_log = logging.getLogger(__name__)


class Writer:
    def __init__(self, poller: zmq.Poller, file: SaveFile) -> None:
        """Returns once the table as it opens is on disk, or has failed to be."""
        self._file = file
        self._asked: queue.SimpleQueue[Write | None] = queue.SimpleQueue()
        self._done: Inbox[tuple[int, bool]] = Inbox(poller)
        self._failing = False
        self._rules: dict[str, Options] = {}
        self.opened = self._store([])
        if self.opened:
            saves.discard_older_format(file.path)
        self._thread = threading.Thread(target=self._run, name="save", daemon=True)
        self._thread.start()

    def ask(self, write: Write) -> None:
        self._asked.put(write)

    def receive(self, ready: dict[object, int]) -> Iterator[tuple[int, bool]]:
        """The number of each write that is over, and whether it failed."""
        return self._done.drain(ready)

    def close(self) -> None:
        """Waits for all that was asked for."""
        self._asked.put(None)
        self._thread.join()
        if self._failing:  # room may have been made since the last move
            self._store([])
        self._done.close()

    def _run(self) -> None:
        closing = False
        while not closing:
            # All that was asked for during one wait for the disk shares the next.
            asked = [self._asked.get(), *(self._asked.get() for _ in range(self._asked.qsize()))]
            closing = asked[-1] is None
            if writes := [write for write in asked if write]:
                self._done.put((writes[-1].number, not self._store(writes)))
                self._remember_rules(writes)

    def _remember_rules(self, writes: Sequence[Write]) -> None:
        for data in [write.table.data for write in writes if write.table]:
            rules = last_rules.chosen_rules(data.settings)
            if data.phase == "lobby" and not data.settings.one_match and rules != self._rules:
                self._rules = rules
                last_rules.remember(rules)

    def _store(self, writes: Sequence[Write]) -> bool:
        try:
            self._file.store(writes)
        except FileError as error:
            if not self._failing:
                _log.warning("Play goes on unsaved. %s", error)
            self._failing = True
        else:
            self._failing = False
        TO_SUPERVISOR.stored(writes, failed=self._failing)
        return not self._failing
