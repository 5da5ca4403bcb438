"""Marking a file as in use. The system lifts the mark when its process ends, however it ends."""

from pathlib import Path

import filelock

from core.storage.files import sweep_drafts


def lock(path: Path, patience: float = 0) -> filelock.BaseFileLock | None:
    """None if another has it. Raises OSError where no lock can be made, as on a read-only disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    held = filelock.FileLock(path.with_suffix(".lock"), thread_local=False)
    try:
        held.acquire(timeout=patience)
    except filelock.Timeout:
        return None
    sweep_drafts(path)
    return held


def in_use(path: Path) -> bool:
    try:
        held = lock(path)
    except OSError:
        return False
    if held:
        held.release()
    return held is None
