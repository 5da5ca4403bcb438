"""A save's file, in format 2: lines of JSON, which are appended as the table goes on.

The first line is a Header. An object after it is a SavedTable, of which the last one counts, and a list is
an entry of the journal. A new match starts the file afresh.
"""

import codecs
import contextlib
import logging
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from core.errors import FileError
from core.messages import msg
from core.storage.documents import DocumentError, check_size, parse_document
from core.storage.files import append_durably, in_file, read_bytes, write_durably
from core.text import printable
from net.protocol.fields import Port
from net.protocol.journal import Entry
from net.protocol.table_data import SavedTable, Write

FORMAT = 2
SUFFIX = ".jsonl"
_MOST_OUTDATED = 1_000_000  # bytes of SavedTables that later ones have replaced

_log = logging.getLogger(__name__)
_encoder = msgspec.json.Encoder()
_tables = msgspec.json.Decoder(SavedTable)
_entries = msgspec.json.Decoder(Entry)


class Header(msgspec.Struct, frozen=True):
    """How the table was opened."""

    format: int
    code: str
    bind: str | None  # as the host asked for it
    host: str  # where the host's own computer reaches the table
    port: Port
    web_port: Port | None
    announce: bool


class SaveFile:
    """Each method waits for the disk, and raises FileError. What could not be written is tried again."""

    def __init__(self, path: Path, header: Header, saved: SavedTable) -> None:
        self.path, self._header = path, header
        self._table, self._journal = replace(saved, journal=()), list(saved.journal)
        self._outdated = 0
        self._sound = False  # whether the file holds all that came before, and ends with a whole line

    def store(self, writes: Sequence[Write]) -> None:
        before, entries = self._table, list[Entry]()
        for write in writes:
            if write.afresh or (write.table and write.table.data.match != self._table.data.match):
                self._journal, self._sound = [], False
            self._table = write.table or self._table
            self._journal += write.entries
            entries += write.entries
        table = b"" if self._table is before else _encoder.encode_lines([self._table])
        self._outdated += len(table)
        if self._sound and self._outdated <= _MOST_OUTDATED:
            with contextlib.suppress(FileError):  # the file may be gone, or now end in half a line
                append_durably(self.path, table + _encoder.encode_lines(entries))
                return
        self._sound = False
        write_durably(
            self.path, _encoder.encode_lines([self._header, self._table, *self._journal]), private=True
        )
        self._sound, self._outdated = True, 0


def read_save_file(path: Path) -> tuple[Header, SavedTable]:
    """A last line that is torn is left out. Any other fault is a FileError that names its line."""
    data = read_bytes(path)
    first, *lines = data.removeprefix(codecs.BOM_UTF8).rstrip().split(b"\n")
    try:
        check_size(data)
        return parse_document(first, Header, newest_format=FORMAT), _read_table(lines)
    except DocumentError as error:
        raise FileError(in_file(path, error)) from None


def damaged(path: Path, error: Exception) -> FileError:
    """For a save of any format that has the right shape, but makes no table."""
    return FileError(in_file(path, DocumentError(msg("the save is damaged: {cause}", cause=str(error)))))


def _read_table(lines: list[bytes]) -> SavedTable:
    table, journal = None, []
    for number, line in enumerate(lines, 2):
        try:
            if line.lstrip().startswith(b"["):
                journal.append(_entries.decode(line))
            elif line.strip():
                table = _tables.decode(line)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            if number <= len(lines):
                sentence = msg("the save is damaged at line {line}: {cause}")
                raise DocumentError(sentence.given(line=number, cause=printable(error))) from None
            _log.warning("The last line of a save, line %d, is torn and is left out.", number)
    if table is None:
        raise DocumentError(msg("the save is damaged: it holds no table"))
    return replace(table, journal=tuple(journal))
