"""The results of many records in the order of their playing, and an index that spares reading them again."""

import contextlib
import functools
import importlib.metadata
import logging
import os
import re
import stat
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from core.errors import FileError, RecordError
from core.family import FamilyRecord
from core.messages import Message, msg
from core.results import Result, result_in
from core.storage.files import in_file, read_bytes, write_bytes
from net.storage.archive import finished_games

INDEX_FORMAT = 1
INDEX_NAME = "games-index.json"  # beside the folder of games, in which every JSON file is a record

_log = logging.getLogger(__name__)
_DATED = re.compile(r"(\d{4})-(\d\d)-(\d\d)-(\d\d)(\d\d)-")
_LATEST = 32_000_000_000  # seconds since 1970 that every system can turn into a date


class Entry(NamedTuple):
    """A file, and either its result or why it has none."""

    path: Path
    when: datetime
    result: Result | None
    refusal: Message | None = None  # names the file


@dataclass(frozen=True)
class History:
    entries: list[Entry] = field(default_factory=list)  # oldest first

    @functools.cached_property
    def family(self) -> FamilyRecord:
        return FamilyRecord(entry.result for entry in self.entries if entry.result)

    @functools.cached_property
    def refusals(self) -> list[Message]:
        return [entry.refusal for entry in self.entries if entry.refusal]


class _Known(Struct, frozen=True, array_like=True):
    """What a file held when it was last read."""

    stamp: tuple[int, int, int]  # its size, and the times of its last two kinds of change
    result: Result | None = None
    cause: Message | None = None


class _Index(Struct):
    format: int
    release: str  # another may read what this one refuses
    checksum: int
    files: Raw


def read_history(paths: Iterable[Path]) -> History:
    """Of records that were asked for by name."""
    return _in_order([_entry(path, None) for path in paths])


def kept_history(folder: Path) -> History:
    """Of a folder of kept matches. A FileError only if that cannot be listed."""
    paths, index_path = finished_games(folder), folder.with_name(INDEX_NAME)
    stored = _read_index(index_path)
    index = {path.name: stored[path.name] for path in paths if path.name in stored}
    history = _in_order([_entry(path, index) for path in paths])
    if index != stored:
        _write_index(index_path, index)
    return history


def _entry(path: Path, index: dict[str, _Known] | None) -> tuple[Entry, float]:
    """With the time of the file. A file that cannot be read is tried again each time."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        status = os.stat_result((0,) * 10)  # reading it will say why
    stamp = status.st_size, status.st_mtime_ns or 0, status.st_ctime_ns or 0
    known = index.get(path.name) if index else None
    result = refusal = None
    try:
        if index is not None and stat.S_ISFIFO(status.st_mode):  # reading could wait for ever
            raise FileError(in_file(path, FileError(msg("it is a pipe, not a file"))))
        if known is None or known.stamp != stamp:
            known = _read(path, stamp)
            if index is not None:
                index[path.name] = known
        result = known.result
        refusal = known.cause and in_file(path, RecordError(known.cause))
    except FileError as error:
        refusal = error.message
    when = (result and result.ended) or _date_in(path.name) or _date_at(status.st_mtime)
    return Entry(path, when, result, refusal), status.st_mtime


def _read(path: Path, stamp: tuple[int, int, int]) -> _Known:
    try:
        return _Known(stamp, result_in(read_bytes(path)))
    except RecordError as error:
        return _Known(stamp, cause=error.message)


def _in_order(timed: list[tuple[Entry, float]]) -> History:
    """A copy or a backup changes a file's time, so that only decides between equal dates."""
    timed.sort(key=lambda pair: (pair[0].when.timestamp(), pair[1]))
    return History([entry for entry, _ in timed])


def _date_in(name: str) -> datetime | None:
    """Release 1.0 kept the local time in the name alone."""
    with contextlib.suppress(ValueError, OSError, OverflowError):
        if found := _DATED.match(name):
            year, month, day, hour, minute = map(int, found.groups())
            return _date_at(datetime(year, month, day, hour, minute).timestamp())
    return None


def _date_at(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, 100_000), _LATEST), UTC)


@functools.cache
def _release() -> str:
    return importlib.metadata.version("cardnight")


def _read_index(path: Path) -> dict[str, _Known]:
    with contextlib.suppress(FileError, ValueError, RecursionError):
        if os.path.isfile(path):
            index = msgspec.json.decode(read_bytes(path), type=_Index)
            if (index.format, index.release, index.checksum) == (
                INDEX_FORMAT,
                _release(),
                zlib.crc32(index.files),
            ):
                return msgspec.json.decode(index.files, type=dict[str, _Known])
    return {}


def _write_index(path: Path, index: dict[str, _Known]) -> None:
    try:
        files = Raw(msgspec.json.encode({name: index[name] for name in index if name.isprintable()}))
        write_bytes(path, msgspec.json.encode(_Index(INDEX_FORMAT, _release(), zlib.crc32(files), files)))
    except (FileError, ValueError) as error:
        _log.debug("The index of kept matches is not written: %s", error)
