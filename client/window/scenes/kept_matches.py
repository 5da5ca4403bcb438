"""Reads this computer's kept matches on a thread, so that no frame waits for them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

from client.window.ui.canvas import Canvas
from core.errors import FileError
from net.storage import archive
from net.storage.history import Entry, History, kept_history

READER = ThreadPoolExecutor(1, "kept-matches")  # one, so that a second reading finds the first one's index
_LOOK_EVERY = 0.05


class KeptMatches:
    """They are read once, as this is made."""

    def __init__(self) -> None:
        self._reading = READER.submit(_read, archive.folder())

    def history(self, canvas: Canvas) -> History | None:
        """None until it has been read. It asks for the frame that will show it."""
        if self._reading.done():
            return self._reading.result()
        canvas.redraw_in(_LOOK_EVERY)
        return None


def _read(folder: Path) -> History:
    try:
        history = kept_history(folder)
    except FileError as error:
        history = History([Entry(folder, datetime.now(UTC), None, error.message)])
    history.family.overall.headline  # noqa: B018  # worked out here, and not in a frame
    return history
