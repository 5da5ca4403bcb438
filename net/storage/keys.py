"""A player's key, which is what a seat belongs to. Each has a file, locked while it is in use."""

import contextlib
import logging
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from filelock import BaseFileLock
from msgspec import Meta, Struct
from msgspec.structs import replace

from core.errors import FileError
from core.storage.files import home, read_document, write_document
from net.protocol.room import Address, Kind
from net.storage import locks
from net.storage.last_table import LastTable
from net.transport.curve import KeyPair, guest_id

FORMAT = 1
_log = logging.getLogger(__name__)


class KeyFile(Struct, frozen=True, kw_only=True):
    format: int
    secret: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]
    name: str
    kind: Kind
    bookmark: LastTable | None = None
    beside: str | None = None  # for a second player at a window, the id of the first

    @property
    def pair(self) -> KeyPair:
        return KeyPair.of(bytes.fromhex(self.secret))

    @property
    def id(self) -> str:
        return guest_id(self.pair.public)


class Key:
    """A key that this process holds."""

    def __init__(self, path: Path, file: KeyFile, lock: BaseFileLock | None) -> None:
        self._path, self._lock, self._warned = path, lock, False
        self.file = file

    def update(self, **fields: object) -> None:
        changed = replace(self.file, **fields)
        if changed != self.file:
            self.file = changed
            self.write()

    def write(self) -> None:
        try:
            write_document(self._path, self.file, private=True)
        except FileError as error:
            if not self._warned:
                _log.warning("This seat will not be remembered after a restart. %s", error)
            self._warned = True

    def release(self) -> None:
        if self._lock:
            self._lock.release()


def take_key(name: str, kind: Kind, address: Address | None = None) -> Key:
    """A free key of that name, the one last used at that table first, or else a new one."""

    def elsewhere(entry: tuple[Path, KeyFile]) -> bool:
        bookmark = entry[1].bookmark
        return not (bookmark and any(place.address == address for place in bookmark.places))

    named = [(path, file) for path, file in _stored() if (file.name, file.kind) == (name, kind)]
    return next(_free(sorted(named, key=elsewhere)), None) or _new_key(name, kind)


def take_key_of(member_id: str, kind: Kind) -> Key | None:
    return next(
        _free([(path, file) for path, file in _stored() if (file.id, file.kind) == (member_id, kind)]), None
    )


def key_in_use(member_id: str) -> bool:
    return any(locks.in_use(path) for path, file in _stored() if file.id == member_id)


def take_companions(first_id: str, table: str) -> list[Key]:
    """The keys of those who shared a window with that player at that table, and never said goodbye."""
    stored = [(path, file) for path, file in _stored() if file.beside == first_id]
    return list(
        _free([(path, file) for path, file in stored if file.bookmark and file.bookmark.table == table])
    )


def _stored() -> list[tuple[Path, KeyFile]]:
    """Last used first. A file that cannot be read is left as it is."""
    found = []
    with contextlib.suppress(OSError):
        for path in (home() / "keys").glob("*.json"):
            try:
                found.append((path.stat().st_mtime, path, read_document(path, KeyFile, newest_format=FORMAT)))
            except (FileError, OSError) as error:
                _log.warning("A key is passed over. %s", error)
    return [(path, file) for _, path, file in sorted(found, key=lambda entry: entry[:2], reverse=True)]


def _free(entries: list[tuple[Path, KeyFile]]) -> Iterator[Key]:
    for path, file in entries:
        with contextlib.suppress(OSError):
            if lock := locks.lock(path):
                yield Key(path, file, lock)


def _new_key(name: str, kind: Kind) -> Key:
    path, lock = home() / "keys" / f"{secrets.token_hex(6)}.json", None
    with contextlib.suppress(OSError):
        lock = locks.lock(path)
    key = Key(path, KeyFile(format=FORMAT, secret=secrets.token_hex(32), name=name, kind=kind), lock)
    key.write()
    return key
