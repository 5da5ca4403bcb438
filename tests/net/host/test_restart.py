"""Which table and which journal a process starts again from."""

import pytest
from msgspec.structs import replace

from core.errors import FileError
from net.host import restart
from net.protocol.journal import Dealt, Moved
from net.protocol.room import Settings
from net.protocol.table_data import MatchHeader, SavedTable, TableData
from net.storage.saves import Save


def table(match, moves=None, epoch=1):
    header = MatchHeader(match, "sevens", ("A", "B"), {}) if match else None
    data = TableData("t", Settings("sevens"), "host", "Host", epoch=epoch, match=header)
    return SavedTable(data, journal=() if moves is None else (Dealt(), *[Moved(0, "7H")] * moves))


@pytest.mark.parametrize(
    ("disk", "launched", "match", "moves"),
    [
        pytest.param(table("m", 5), table(None), "m", 5, id="the disk filled in this match"),
        pytest.param(table("old", 5), table(None), "m", 0, id="the disk filled in an earlier match"),
        pytest.param(None, table(None), "m", 0, id="never written"),
        pytest.param(None, table("m", 7), "m", 7, id="taken over and never written"),
        pytest.param(table("m", 9), table("m", 7), "m", 9, id="taken over and written"),
        pytest.param(table("m", 9), table("m", 7, epoch=2), "m", 7, id="the disk has an earlier epoch"),
        pytest.param(table("old", 5), table("old", 2), None, None, id="back in the lobby"),
    ],
)
def test_the_unsaved_table_gets_the_best_journal_of_its_match(
    monkeypatch, tmp_path, disk, launched, match, moves
):
    if disk:
        monkeypatch.setattr(restart.saves, "read_save", lambda path: Save(path, None, disk))
    unsaved = replace(table(match, epoch=3), seed="ab")
    found = restart.table_to_restart(tmp_path / "save.jsonl", launched, unsaved)
    assert found == replace(unsaved, journal=table(match, moves).journal)


def test_a_save_that_was_written_and_is_gone_does_not_bring_back_the_table_as_it_opened(tmp_path):
    with pytest.raises(FileError):
        restart.table_to_restart(tmp_path / "save.jsonl", table("m", 2), None)
