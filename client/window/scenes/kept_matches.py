"""Reads this computer's kept matches on a thread, so that no frame waits for them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

from core.errors import FileError
from net.storage import archive
from net.storage.history import Entry, History, kept_history

READER = ThreadPoolExecutor(1, "kept-matches")  # one, so that a second reading finds the first one's index


class KeptMatches:
    """They are read once, as this is made."""

    def __init__(self) -> None:
        self.history: History | None = None  # until a tick finds them read
        self._reading = READER.submit(_read, archive.folder())

    def tick(self) -> bool:
        """True once, when there is something new to draw."""
        if self.history or not self._reading.done():
            return False
        self.history = self._reading.result()
        return True


def _read(folder: Path) -> History:
    try:
        history = kept_history(folder)
    except FileError as error:
        history = History([Entry(folder, datetime.now(UTC), None, error.message)])
    history.family.overall.headline  # noqa: B018  # worked out here, and not in a frame
    return history
