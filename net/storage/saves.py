"""A table on disk. Each table has a file of its own, so a new match never overwrites an unfinished one."""

import contextlib
import logging
import secrets
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from core.errors import CardnightError, FileError
from core.storage.files import home, read_document
from net.protocol.room import Port
from net.protocol.table_data import Snapshot
from net.storage import archive, keys, locks
from net.table.bout import Bout

FORMAT = 1
_log = logging.getLogger(__name__)


class Save(Struct, kw_only=True):
    format: int
    table: Snapshot
    code: str
    bind: str | None  # as the host asked for it
    host: str  # where the host's own computer reaches the table
    port: Port
    web_port: Port | None
    announce: bool


@dataclass(frozen=True)
class SaveSummary:
    path: Path
    save: Save
    game: str
    players: tuple[str, ...]
    moves: int
    running: bool  # its process has outlived its window


def new_path() -> Path:
    return home() / "saves" / f"{secrets.token_hex(6)}.json"


def read_save(path: Path) -> Save:
    save = read_document(path, Save, newest_format=FORMAT)
    try:
        _check(save.table)
    except (CardnightError, ValueError) as error:
        raise FileError(f"{path}: the save is damaged: {error}") from error
    return save


def last_unfinished() -> SaveSummary | None:
    """A save that cannot be read is reported, passed over and left as it is."""
    paths: list[tuple[float, Path]] = []
    with contextlib.suppress(OSError):
        paths = [(path.stat().st_mtime, path) for path in (home() / "saves").glob("*.json")]
    for _, path in sorted(paths, reverse=True):
        try:
            save = read_save(path)
        except FileError as error:
            _log.warning("%s", error)
            continue
        charter, running = save.table.charter, locks.in_use(path)
        # A one-match table whose save is still here stopped before its guests had the result.
        unfinished = charter.phase == "playing" or charter.settings.one_match
        if charter.deal is None or not unfinished or archive.has_ended(charter.deal.id):
            continue
        if not (running and keys.key_in_use(charter.owner)):
            return SaveSummary(
                path, save, charter.deal.game, charter.deal.players, len(save.table.moves), running
            )
    return None


def discard(path: Path) -> None:
    for each in (path, path.with_suffix(".lock")):
        with contextlib.suppress(OSError):
            each.unlink()


def _check(snapshot: Snapshot) -> None:
    charter = snapshot.charter
    if not {member.id for member in charter.members} >= set(charter.seats):
        raise ValueError("a seat belongs to nobody")
    if (charter.deal is None) != (charter.phase == "lobby"):
        raise ValueError("its match is missing")
    if charter.deal:
        if (len(charter.deal.players), charter.deal.game) != (len(charter.seats), charter.settings.game):
            raise ValueError("its match does not fit its table")
        Bout(charter.deal, bytes.fromhex(snapshot.seed), snapshot.moves)
