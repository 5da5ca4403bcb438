"""A player's key, which is what a seat belongs to. Each has a file, locked while it is in use."""

import contextlib
import logging
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from filelock import BaseFileLock
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from core.errors import FileError
from core.messages import Message, msg
from core.storage.files import home, read_document, write_document
from net.protocol.fields import Address, Frontend, Role
from net.storage import locks
from net.storage.last_table import LastTable
from net.transport.curve import KeyPair, guest_id

FORMAT = 1
_log = logging.getLogger(__name__)

Kind = Literal["person", "phone", "bot", "screen", "console"]
"""What a key is for, so that a bot never takes up the key of a person with the same name."""


class KeyFile(Struct, frozen=True, kw_only=True):
    format: int
    secret: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]
    name: str
    kind: Kind
    last_table: LastTable | None = field(default=None, name="bookmark")
    beside: str | None = None  # for a second player at a window, the id of the first

    @property
    def pair(self) -> KeyPair:
        return KeyPair.of(bytes.fromhex(self.secret))

    @property
    def id(self) -> str:
        return guest_id(self.pair.public)


class Key:
    """A key that this process holds."""

    def __init__(
        self, path: Path, file: KeyFile, lock: BaseFileLock | None, warning: Message | None = None
    ) -> None:
        self.warning = warning  # for its player, about a lock that could not be taken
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


def kind_of(role: Role, frontend: Frontend) -> Kind:
    if frontend == "program":
        return "bot" if role == "player" else "console"
    return "screen" if role == "screen" else "person"


def take_key(name: str, kind: Kind, address: Address | None = None, *, member_id: str | None = None) -> Key:
    """That member's, or of that name in any case with the one last used at that table first, or a new one."""

    def unlikeliness(entry: tuple[Path, KeyFile]) -> tuple[bool, bool, bool]:
        file = entry[1]
        places = file.last_table.places if file.last_table else ()
        return file.id != member_id, all(place.address != address for place in places), file.name != name

    def fits(file: KeyFile) -> bool:
        if file.id == member_id:  # a host's window may have become the shared screen since, or sat down
            return file.kind == kind or {file.kind, kind} == {"person", "screen"}
        return file.kind == kind and file.name.casefold() == name.casefold()

    fitting = [(path, file) for path, file in _stored() if fits(file)]
    warning = None
    for path, file in sorted(fitting, key=unlikeliness):
        try:
            if lock := locks.lock(path):
                return Key(path, file, lock)
        except FileError as error:
            warning = msg(
                "Your key cannot be used, so a seat that was yours is not. {cause}", cause=error.message
            )
    return _new_key(name, kind, warning)


def key_in_use(member_id: str) -> bool:
    return any(locks.in_use(path) for path, file in _stored() if file.id == member_id)


def take_companions(first_id: str, table: str) -> Iterator[Key]:
    """The keys of those who shared a window with that player at that table, and never said goodbye.

    Raises FileError if one cannot be locked.
    """
    for path, file in _stored():
        was_here = file.beside == first_id and file.last_table and file.last_table.table == table
        if was_here and (lock := locks.lock(path)):
            yield Key(path, file, lock)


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


def _new_key(name: str, kind: Kind, warning: Message | None) -> Key:
    path, lock = home() / "keys" / f"{secrets.token_hex(6)}.json", None
    try:
        lock = locks.lock(path)
    except FileError as error:
        warning = warning or msg(
            "Another program on this computer could take your seat. {cause}", cause=error.message
        )
    key = Key(path, KeyFile(format=FORMAT, secret=secrets.token_hex(32), name=name, kind=kind), lock, warning)
    key.write()
    return key
