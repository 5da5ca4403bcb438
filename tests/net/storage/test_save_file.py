"""A save is appended to, and what a crash or a full disk leaves of it still opens."""

import pytest
from msgspec.structs import replace

from core.errors import FileError
from net.protocol import orders
from net.protocol.journal import Dealt, EndedEarly, Moved
from net.protocol.table_data import Write
from net.storage import save_file, saves
from net.storage.save_file import FORMAT, Header, SaveFile
from tests.net.bench import Bench
from tests.net.storage.samples import SAMPLES, install, resumed_with_its_key

HEADER = Header(FORMAT, "", None, "127.0.0.1", 7770, None, False)


class Saved:
    """A table whose writes go to a real file."""

    def __init__(self, path, **settings):
        self.path, self.bench = path, Bench("Zoë", **settings).start()
        self.file = SaveFile(path, HEADER, self.bench.saved)
        self.bench.writes.clear()
        self.store()

    def store(self):
        writes, self.bench.writes = self.bench.writes, []
        self.file.store(writes)

    def play(self, moves=1):
        for _ in range(moves):
            if self.bench.public.between_rounds:
                self.bench.send("host", orders.NextRound())
            self.bench.play()
            self.store()

    def read(self):
        return saves.read_save(self.path).table


@pytest.fixture
def saved(tmp_path):
    return Saved(tmp_path / "one.jsonl")


def test_a_move_adds_one_short_line_and_rewrites_nothing(saved):
    saved.play(120)
    assert saved.bench.public.round > 1
    before, inode = saved.path.read_bytes(), saved.path.stat().st_ino
    saved.play()
    added = saved.path.read_bytes().removeprefix(before)
    assert (added.count(b"\n"), len(added) < 100, saved.path.stat().st_ino) == (1, True, inode)
    assert saved.read() == saved.bench.saved


def test_a_last_line_that_is_torn_anywhere_loses_only_itself(saved):
    saved.play(5)
    for change in (saved.bench.play, lambda: saved.bench.send("host", orders.Pause(on=True))):
        before, start = saved.read(), saved.path.stat().st_size
        change()
        saved.store()
        whole = saved.path.read_bytes()
        for end in range(start, len(whole) - 1, 1 if len(whole) - start < 100 else 17):
            for padding in (b"", bytes(len(whole) - end)):
                saved.path.write_bytes(whole[:end] + padding)
                assert saved.read() == before
        saved.path.write_bytes(whole)
        assert saved.read() == saved.bench.saved != before


def test_a_table_goes_on_from_a_torn_save(saved):
    saved.play(3)
    saved.path.write_bytes(saved.path.read_bytes() + b'["move",1,"8')
    saved.file = SaveFile(saved.path, HEADER, saved.read())
    saved.play(2)
    assert saved.read() == saved.bench.saved


def test_what_a_full_disk_refused_is_written_once_there_is_room(saved, monkeypatch):
    def half_a_line(path, data):
        path.write_bytes(path.read_bytes() + data[:9])
        raise FileError("No space left on device.")

    def refuse(*_, **__):
        raise FileError("No space left on device.")

    before = saved.read()
    with monkeypatch.context() as full:
        full.setattr(save_file, "append_durably", half_a_line)
        full.setattr(save_file, "write_durably", refuse)
        for _ in range(3):
            with pytest.raises(FileError):
                saved.play()
    assert saved.read() == before
    saved.play()
    assert (saved.read(), len(saved.read().journal)) == (saved.bench.saved, 5)


def test_a_save_that_is_deleted_under_its_table_comes_back_whole(saved):
    saved.play(3)
    saved.path.unlink()
    saved.play()
    assert saved.read() == saved.bench.saved


def test_a_new_match_starts_the_file_afresh(saved):
    saved.play(3)
    saved.bench.send("host", orders.EndMatch())
    saved.bench.start()
    saved.play()
    assert (saved.read(), len(saved.path.read_text().splitlines())) == (saved.bench.saved, 4)


def test_a_restless_table_does_not_grow_its_save_without_end(saved, monkeypatch):
    monkeypatch.setattr(save_file, "_MOST_OUTDATED", 5000)
    for turn in range(40):
        saved.bench.send("host", orders.Pause(on=turn % 2 == 0))
        saved.store()
        assert saved.path.stat().st_size < 7000
    assert saved.read() == saved.bench.saved


def test_a_save_that_went_through_an_editor_is_the_same_save(saved):
    saved.play(3)
    edited = saved.path.read_text().replace("\n", " \r\n\r\n").rstrip()
    saved.path.write_bytes(edited.encode("utf-8-sig"))
    assert saved.read() == saved.bench.saved


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.replace('"format":2', '"format":3'), "needs a newer Cardnight"),
        (lambda text: text.replace('["deal"]', '["dea'), "damaged at line 3"),
        (lambda text: text.replace('["deal"]\n', ""), "starts with a deal"),
        (lambda text: text.replace('"7H"', '"7S"'), "damaged"),
        (lambda text: text.splitlines()[0], "holds no table"),
        (lambda _: "", "empty"),
    ],
)
def test_a_damaged_save_is_named_with_its_cause(saved, damage, cause):
    saved.play(3)
    saved.path.write_text(damage(saved.path.read_text()))
    with pytest.raises(FileError, match=rf"one\.jsonl: .*{cause}"):
        saved.read()


def test_the_sample_of_format_2_gives_back_the_seat_and_the_hand(home):
    state = resumed_with_its_key(home, "save-2.jsonl")
    assert (state.you.name, state.you.seat, state.room.code) == ("North", 0, "ACF347")
    assert [held.card for held in state.you.hand.cards] == ["AC", "6C", "QC"]
    journal = saves.read_save(SAMPLES / "save-2.jsonl").table.journal
    assert {entry.by for entry in journal if isinstance(entry, Moved)} == {"player", "clock", "referee"}


def test_a_take_back_is_stored_as_the_number_of_moves_that_it_undoes(home):
    path = install(home, "save-2.jsonl", "saves")
    before = saves.read_save(path).replayed.match.moves
    with path.open("a") as save:
        print('["back",2]', file=save)
    assert saves.read_save(path).replayed.match.moves == before[:-2]


def test_of_two_formats_of_one_save_the_later_counts(home):
    old = install(home, "save-1.json", "saves")
    table = saves.read_save(old).table
    SaveFile(old.with_suffix(".jsonl"), HEADER, replace(table, journal=table.journal[:5])).store([])
    old.touch()
    assert saves.last_unfinished().moves == 4


def test_a_later_copy_replaces_the_journal_in_the_file(saved):
    saved.play(5)
    later = (Dealt(), EndedEarly())
    saved.file.store([Write(98, None, (Moved(0, "lost"),)), Write(99, None, later, afresh=True)])
    assert saved.read().journal == later
