"""A guest keeps its copy of the journal on disk, and what a crash or a full disk leaves of it counts."""

import os

import pytest
from msgspec.structs import replace

from core.errors import CardnightError, FileError
from core.messages import msg
from net.protocol.proofs import Copy
from net.storage import copies, saves
from net.storage.copies import CopyFile, CopyKeeper, latest_copy, read_copy
from net.storage.save_file import SaveFile
from net.table.state.journal import Journal
from tests.net.storage.samples import SAMPLES, install
from tests.net.storage.test_save_file import HEADER
from tests.net.table.family import Family


class Kept:
    """A guest's copy, which grows in place as a session's does."""

    def __init__(self, home, member="a", **settings):
        self.family, self.file = Family("a", game="sequence", **settings).start(), CopyFile(member)
        self.entries, self.home = [], home

    def play(self, moves=1):
        for _ in range(moves):
            proof, self.entries[:] = self.family.play_moves(1).copy("a")
            self.file.store(Copy(proof, self.entries))
        return self

    @property
    def path(self):
        [path] = self.home.glob("journals/*.jsonl")
        return path

    @property
    def copy(self):
        return self.family.copy("a")

    @property
    def match(self):
        return self.family.room.match.id


@pytest.fixture
def kept(home):
    return Kept(home).play(3)


def test_a_move_is_appended_and_the_file_holds_no_seed(kept):
    before = kept.path.read_bytes()
    after = kept.play().path.read_bytes()
    assert (after.startswith(before), kept.family.saved.seed.encode() in after) == (True, False)
    assert latest_copy(kept.match, with_saves=False) == kept.copy


def test_a_file_that_is_torn_anywhere_in_its_last_write_gives_the_copy_before(kept):
    earlier, start = kept.copy, kept.path.stat().st_size
    whole = kept.play().path.read_bytes()
    for length in range(start, len(whole) - 1, 7):
        kept.path.write_bytes(whole[:length])
        assert read_copy(kept.path) == earlier


def test_a_past_that_was_rewritten_replaces_the_file(kept):
    family = kept.family
    family.resume(replace(family.saved, journal=family.saved.journal[:1])).come_back("a")
    kept.file.store(family.play_moves(5, pick=lambda choices: choices[-1]).copy("a"))
    assert read_copy(kept.path) == kept.copy
    assert kept.copy.entries[1] != kept.entries[1]


def test_entries_that_came_after_the_proof_are_not_stored_under_it(kept):
    """The session goes on adding to the list while the disk is slow."""
    earlier = kept.family.play_moves(1).copy("a")
    kept.entries[:] = kept.family.play_moves(2).copy("a").entries
    kept.file.store(Copy(earlier.proof, kept.entries))
    assert read_copy(kept.path) == earlier
    assert read_copy(kept.play().path) == kept.copy


def test_a_full_disk_costs_no_error_and_the_file_is_whole_once_there_is_room(kept, monkeypatch):
    def full(path, data):
        with open(path, "ab") as file:
            file.write(data[:9])
        raise FileError(msg("it is a folder, not a file"))

    earlier = kept.copy
    with monkeypatch.context() as patch:
        patch.setattr(copies, "append_durably", full)
        patch.setattr(copies, "write_durably", full)
        assert read_copy(kept.play(2).path) == earlier
    assert read_copy(kept.play().path) == kept.copy


def test_a_file_that_was_deleted_comes_back(kept):
    kept.path.unlink()
    assert read_copy(kept.play(2).path) == kept.copy


def test_old_proofs_do_not_pile_up(kept, monkeypatch):
    monkeypatch.setattr(copies, "_MOST_OUTDATED", 1000)
    assert kept.play(20).path.read_text().count("signature") < 7
    assert read_copy(kept.path) == kept.copy


def test_only_the_newest_files_are_kept(home, monkeypatch):
    monkeypatch.setattr(copies, "_MOST_FILES", 2)
    matches = []
    for seed in range(3):
        matches.append(Kept(home, seed=seed).play().match)
        for path in home.glob("journals/*"):
            os.utime(path, (0, path.stat().st_mtime - 100))
    assert [latest_copy(match, with_saves=False) is not None for match in matches] == [False, True, True]


def test_the_latest_copy_of_any_guest_at_this_computer_counts(home):
    longest = Kept(home, "first").play(6)
    Kept(home, "second").play(2)
    Kept(home, "second", seed=2).play(9)
    assert latest_copy(longest.match, with_saves=False) == longest.copy


def test_a_damaged_copy_does_not_hide_a_sound_one(home):
    longer = Kept(home, "first").play(6)
    longer.path.write_text(longer.path.read_text().replace(longer.entries[5].text, "2C@a1"))
    sound = Kept(home, "second").play(4)
    assert latest_copy(sound.match, with_saves=False) == sound.copy


def test_a_former_hosts_save_counts_as_a_copy_for_a_waiting_room(kept):
    family = kept.family.play_moves(4)
    SaveFile(saves.new_path(), HEADER, family.saved).store([])
    assert latest_copy(kept.match, with_saves=True) == kept.copy


@pytest.mark.parametrize("text", [b"", b"\xff\xfe", b"[]\n", b'{"format": 2}\n'])
def test_a_file_that_is_no_copy_is_passed_over_and_left_alone(kept, text):
    kept.path.write_bytes(text)
    with pytest.raises(CardnightError):
        read_copy(kept.path)
    assert (latest_copy(kept.match, with_saves=False), kept.path.read_bytes()) == (None, text)


def test_the_keeper_has_stored_the_last_copy_of_each_match_when_it_closes():
    keeper, families = CopyKeeper("a"), [Family("a", seed=seed).start() for seed in (1, 2)]
    for family in families:
        for _ in range(5):
            keeper.keep(family.play_moves(1).copy("a"))
        keeper.keep(None)
    keeper.close()
    assert [latest_copy(one.room.match.id, with_saves=False) for one in families] == [
        one.copy("a") for one in families
    ]


def test_the_sample_of_format_1_is_still_signed_as_it_was_and_is_taken_up():
    saved, copy = saves.read_save(SAMPLES / "save-2.jsonl").table, read_copy(SAMPLES / "copy-1.jsonl")
    assert len(copy.entries) > len(saved.journal)
    journal = Journal(saved.data.match, bytes.fromhex(saved.seed), copy.entries)
    assert journal.mark == copy.proof.mark
    family = Family()
    family.resume(replace(saved, data=replace(saved.data, host="host")))
    family.copies["guest"] = copy
    family.join("guest", role="watcher")
    assert list(family.saved.journal) == copy.entries
    assert family.names == [holder.name for holder in copy.proof.seats]


def test_the_sample_of_format_1_is_found_under_the_name_that_it_was_given(home):
    path = install(home, "copy-1.jsonl", "journals")
    copy = read_copy(path.rename(path.with_name("729fd2df313e-6e40a4034f27.jsonl")))
    assert latest_copy(copy.proof.mark.match, with_saves=False) == copy
