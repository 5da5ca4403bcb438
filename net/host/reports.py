"""What the table's process tells its supervisor, on standard output.

While the disk fails, the save may lack even the seed, so the supervisor keeps the table for a restart.
A process has one standard output, and so one `Reports`. Until it is opened it tells nobody anything.
"""

import contextlib
import threading
from collections.abc import Sequence
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from net.host.launch import Report
from net.protocol.table_data import SavedTable, Write

_PATIENCE = 1.0  # with a supervisor that is frozen, and reads nothing


class Reports:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._table: SavedTable | None = None
        self._unsaved: SavedTable | None = None
        self._told: SavedTable | None = None
        self._sending = self._open = False

    def follow(self, table: SavedTable) -> None:
        """The table as it opens."""
        self._table = replace(table, journal=())

    def open(self, pipe: BinaryIO, first: Report) -> None:
        """Raises OSError if the supervisor has gone."""
        with self._changed:
            _write(pipe, replace(first, unsaved=self._unsaved))
            self._told, self._open = self._unsaved, True
        threading.Thread(target=self._run, args=[pipe], name="reports", daemon=True).start()

    def stored(self, writes: Sequence[Write], *, failed: bool) -> None:
        """Returns once the supervisor can know all that it needs to, unless it has stopped reading."""
        with self._changed:
            for write in writes:
                self._table = write.table or self._table
            self._unsaved = self._table if failed else None
            if self._unsaved == self._told:  # as after every move on a sound disk
                return
            self._changed.notify_all()
            if self._open and not self._sending:
                self._changed.wait_for(lambda: self._told == self._unsaved, _PATIENCE)

    def _run(self, pipe: BinaryIO) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._told != self._unsaved)
                unsaved, self._sending = self._unsaved, True
            with contextlib.suppress(OSError):  # the table outlives its supervisor
                _write(pipe, Report(unsaved=unsaved))
            with self._changed:
                self._told, self._sending = unsaved, False
                self._changed.notify_all()


def _write(pipe: BinaryIO, report: Report) -> None:
    line = msgspec.json.encode(report) + b"\n"
    while line:
        line = line[pipe.write(line) :]


TO_SUPERVISOR = Reports()
