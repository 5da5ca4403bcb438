"""Marking a file as in use. The system lifts the mark when its process ends, however it ends."""

import logging
from pathlib import Path

import filelock

from core.errors import FileError
from core.storage.files import sweep_drafts
from core.text import printable

_log = logging.getLogger(__name__)


def lock(path: Path, patience: float = 0) -> filelock.BaseFileLock | None:
    """None if another has it. Raises FileError where no lock can be made, as on a read-only disk."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        held = filelock.FileLock(path.with_suffix(".lock"), thread_local=False)
        held.acquire(timeout=patience)
    except filelock.Timeout:
        return None
    except (OSError, NotImplementedError) as error:  # the second is a file system without locks
        cause = getattr(error, "strerror", None) or error
        raise FileError(printable(f"{path} cannot be locked: {cause}.")) from None
    sweep_drafts(path)
    return held


def in_use(path: Path) -> bool:
    try:
        held = lock(path)
    except FileError as error:
        _log.warning("%s It is taken not to be in use.", error)
        return False
    if held:
        held.release()
    return held is None
