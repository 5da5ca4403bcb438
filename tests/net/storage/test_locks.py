import subprocess
import sys

import pytest

from core.errors import FileError
from net.storage import locks


def test_a_lock_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "saves").write_text("a file where a folder should be")
    with pytest.raises(FileError, match=r"one\.json cannot be locked"):
        locks.lock(tmp_path / "saves" / "one.json")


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
