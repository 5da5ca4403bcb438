"""The table from which a process that died starts again."""

from pathlib import Path

from msgspec.structs import replace

from core.errors import FileError
from net.protocol.journal import Dealt
from net.protocol.table_data import SavedTable
from net.storage import saves


def table_to_restart(path: Path, launched: SavedTable, unsaved: SavedTable | None) -> SavedTable:
    """`launched` is what the process began with, and `unsaved` what it could not write, less the journal.

    The guests hold the moves that are missing. Raises FileError if only the save could tell, and cannot.
    """
    if unsaved is None:
        return saves.read_save(path).table
    try:
        copies = [saves.read_save(path).table, launched]
    except FileError:
        copies = [launched]
    return with_saved_journal(unsaved, copies)


def with_saved_journal(unsaved: SavedTable, copies: list[SavedTable]) -> SavedTable:
    if unsaved.data.match is None:
        return unsaved
    same_match = [copy for copy in copies if copy.data.match == unsaved.data.match]
    latest = max(same_match, key=lambda copy: (copy.data.epoch, len(copy.journal)), default=None)
    return replace(unsaved, journal=latest.journal if latest else (Dealt(),))
