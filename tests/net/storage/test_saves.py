"""Saves and keys: those of every release open, and one that cannot be read is left alone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from core.errors import FileError
from net.guest import resume
from net.guest.profile import Profile
from net.storage import keys, locks, saves
from tests.support.processes import until

SAMPLES = Path(__file__).parent.parent / "samples"


def install(home, sample, folder):
    (home / folder).mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(SAMPLES / sample, home / folder))


def test_a_save_and_a_key_of_format_1_give_back_the_seat_and_the_hand(home):
    install(home, "save-1.json", "saves")
    install(home, "key-1.json", "keys")
    guest = resume(Profile("", bind="127.0.0.1", port=0, announce=False))
    try:
        state = until(lambda: guest.state)
    finally:
        guest.leave()
    assert (state.you.name, state.you.seat, state.you.leads, state.room.code) == ("North", 0, True, "ACF347")
    assert state.room.match.public.move_count == 33
    assert [held.card for held in state.you.hand.cards] == ["AC", "6C", "JC", "QC", "QC"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_went_through_an_editor_is_the_same_save(home, encoding):
    path = install(home, "save-1.json", "saves")
    clean = saves.read_save(path)
    edited = json.dumps({"note": "mine", **json.loads(path.read_text())}, indent=3, sort_keys=True)
    path.write_bytes(edited.replace("\n", "\r\n").encode(encoding))
    assert saves.read_save(path) == clean


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save.update(format=2),
        lambda save: save["table"].update(seed="00" * 32),
        lambda save: save["table"].update(seed="xyz"),
        lambda save: save["table"]["moves"].append([99, "pass"]),
        lambda save: save["table"]["charter"]["seats"].pop(),
        lambda save: save["table"]["charter"].update(members=[]),
        lambda save: save["table"]["charter"].pop("deal"),
        lambda save: save["table"]["charter"]["deal"].update(game="poker"),
    ],
)
def test_a_damaged_save_is_named_passed_over_and_kept(home, damage):
    path = install(home, "save-1.json", "saves")
    save = json.loads(path.read_text())
    damage(save)
    path.write_text(json.dumps(save))
    with pytest.raises(FileError, match=r"save-1\.json"):
        saves.read_save(path)
    assert saves.last_unfinished() is None
    assert json.loads(path.read_text()) == save


def test_a_key_is_one_programs_at_a_time_and_goes_back_to_the_same_name(home):
    first, second = keys.take_key("Ada", "person"), keys.take_key("Ada", "person")
    assert first.file.id != second.file.id
    first.release()
    assert keys.take_key("Bo", "person").file.id != first.file.id
    assert keys.take_key("Ada", "person").file.id == first.file.id
    if sys.platform != "win32":
        assert {path.stat().st_mode & 0o077 for path in home.glob("keys/*.json")} == {0}


def test_a_damaged_key_is_left_as_it_is(home):
    path = install(home, "key-1.json", "keys")
    path.write_text('{"format": 1, "secret": "short", "name": "North", "kind": "person"}')
    assert len(keys.take_key("North", "person").file.secret) == 64
    assert "short" in path.read_text()


def test_the_draft_of_a_killed_writer_goes_when_its_file_is_next_taken(tmp_path):
    script = (
        "import os, sys, pathlib, core.storage.files; os.fsync = lambda _: os._exit(9); "
        "core.storage.files.write_bytes(pathlib.Path(sys.argv[1]), b'seed')"
    )
    paths = [tmp_path / "one.json", tmp_path / "other.json"]
    for path in paths:
        assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    for left, path in zip((1, 0), paths, strict=True):
        locks.lock(path).release()
        assert len(list(tmp_path.glob("*.tmp"))) == left
