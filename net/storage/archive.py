"""The finished matches that this computer has seen."""

import contextlib
import hashlib
import time
from pathlib import Path

from core.errors import FileError
from core.record import Record, write_record
from core.storage.files import home


def keep(match: str, record: Record) -> Path:
    """Raises FileError. Guests who share a computer keep one copy between them."""
    if kept := _find(match):
        return kept
    path = _folder() / f"{time.strftime('%Y-%m-%d-%H%M')}-{record.game}-{tag(match)}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make {path.parent}: {error.strerror}.") from error
    write_record(record, path)
    return path


def has_ended(match: str) -> bool:
    return _find(match) is not None


def finished_games() -> list[Path]:
    """Newest first."""
    with contextlib.suppress(OSError):
        return sorted(_folder().glob("*.json"), key=lambda path: path.stat().st_mtime, reverse=True)
    return []


def _folder() -> Path:
    return home() / "games"


def _find(match: str) -> Path | None:
    with contextlib.suppress(OSError):
        return next(_folder().glob(f"*-{tag(match)}.json"), None)
    return None


def tag(match: str) -> str:
    """For a file's name. The id comes from the host, who must not choose a path."""
    return hashlib.sha256(match.encode()).hexdigest()[:12]
