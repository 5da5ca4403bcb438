"""The saved tables. Each has a file of its own, so a new match never overwrites an unfinished one."""

import contextlib
import logging
import secrets
from dataclasses import dataclass
from pathlib import Path

from core.errors import CardnightError, FileError
from core.storage.files import home
from net.protocol.journal import Moved
from net.protocol.table_data import SavedTable
from net.storage import archive, keys, locks, save_file, save_format_1
from net.table.journal import Journal

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Save:
    path: Path  # where it goes on, in today's format
    header: save_file.Header
    table: SavedTable


@dataclass(frozen=True)
class SaveSummary:
    save: Save
    game: str
    players: tuple[str, ...]
    moves: int
    running: bool  # its process has outlived its window


def new_path() -> Path:
    return home() / "saves" / f"{secrets.token_hex(6)}{save_file.SUFFIX}"


def read_save(path: Path) -> Save:
    is_format_1 = path.suffix.lower() == save_format_1.SUFFIX
    header, table = (save_format_1.read_format_1 if is_format_1 else save_file.read_save_file)(path)
    try:
        _check(table)
    except (CardnightError, ValueError) as error:
        raise save_file.damaged(path, error) from error
    return Save(path.with_suffix(save_file.SUFFIX), header, table)


def last_unfinished() -> SaveSummary | None:
    """A save that cannot be read is reported, passed over and left as it is."""
    for path in _newest_first():
        try:
            save = read_save(path)
        except FileError as error:
            _log.warning("%s", error)
            continue
        data = save.table.data
        # A one-match table whose save is still here stopped before its guests had the result.
        unfinished = data.phase == "playing" or data.settings.one_match
        if data.match is None or not unfinished or archive.has_ended(data.match.id):
            continue
        running = locks.in_use(path)
        if not (running and keys.key_in_use(data.host)):
            moves = sum(isinstance(entry, Moved) for entry in save.table.journal)
            return SaveSummary(save, data.match.game, data.match.players, moves, running)
    return None


def discard(path: Path) -> None:
    _delete(path, save_format_1.SUFFIX, save_file.SUFFIX, ".lock")


def discard_older_format(path: Path) -> None:
    """Once the save has been written in today's."""
    _delete(path, save_format_1.SUFFIX)


def _delete(path: Path, *suffixes: str) -> None:
    for suffix in suffixes:
        with contextlib.suppress(OSError):
            path.with_suffix(suffix).unlink()


def _newest_first() -> list[Path]:
    with contextlib.suppress(OSError):
        # Of two files for one table, the one in the later format counts.
        suffixes = save_format_1.SUFFIX, save_file.SUFFIX
        paths = {path.stem: path for suffix in suffixes for path in (home() / "saves").glob(f"*{suffix}")}
        return sorted(paths.values(), key=lambda path: path.stat().st_mtime, reverse=True)
    return []


def _check(saved: SavedTable) -> None:
    data = saved.data
    if not {member.id for member in data.members} >= set(data.seats):
        raise ValueError("a seat belongs to nobody")
    if (data.match is None) != (data.phase == "lobby") or bool(data.match) != bool(saved.journal):
        raise ValueError("its match is missing")
    if data.match:
        if (len(data.match.players), data.match.game) != (len(data.seats), data.settings.game):
            raise ValueError("its match does not fit its table")
        Journal(data.match, bytes.fromhex(saved.seed), saved.journal)
