"""What the table has asked to be written, and how much of that is on disk. It never waits for the disk."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from core.messages import Message, msg
from net.protocol.journal import Entry
from net.protocol.table_data import SavedTable, Write
from net.table.outputs import Output

_CANNOT_SAVE = msg("The host cannot save this game: its disk may be full or read-only. Play goes on.")


class Saving:
    """A write that has failed counts as done, with a warning: play goes on."""

    def __init__(self, saved: SavedTable, outputs: list[Output]) -> None:
        """`saved` is on disk already, as write 0."""
        self.on_disk = self._asked = replace(saved, journal=())
        self.warning: Message | None = None
        self._outputs = outputs
        self._entries: list[Entry] = []
        self._afresh = False
        self._under_way: deque[Write] = deque()
        self._last_asked = self._last_done = 0

    def add(self, entry: Entry) -> int:
        """Returns the number of the write that will hold it."""
        self._entries.append(entry)
        return self._last_asked + 1

    def replace_journal(self, entries: Iterable[Entry]) -> None:
        self._entries, self._afresh = list(entries), True

    def is_done(self, number: int) -> bool:
        return number <= self._last_done

    def ask(self, table: SavedTable) -> None:
        """Asks for one write of all that is new, if anything is."""
        changed = table != self._asked
        if changed or self._entries:
            self._last_asked += 1
            write = Write(self._last_asked, table if changed else None, tuple(self._entries), self._afresh)
            self._asked, self._entries, self._afresh = table, [], False
            self._under_way.append(write)
            self._outputs.append(write)

    def done(self, number: int, *, failed: bool) -> None:
        """For that write and all before it."""
        self._last_done, self.warning = number, _CANNOT_SAVE if failed else None
        while self._under_way and self._under_way[0].number <= number:
            self.on_disk = self._under_way.popleft().table or self.on_disk
