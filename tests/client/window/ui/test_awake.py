import ctypes
import os
import shutil
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from client.window.ui.awake import KeepAwake

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows starts no program")


@pytest.fixture(params=["systemd-inhibit", "caffeinate", "gnome-session-inhibit"])
def log(request, tmp_path, monkeypatch):
    """The only inhibitor on the PATH is one that notes when it starts and when its command has ended."""
    file = tmp_path / "log"
    file.touch()
    script = f'#!/bin/sh\necho on >>"{file}"\nfor last; do :; done\n"$last"\necho off >>"{file}"\n'
    (tmp_path / request.param).write_text(script)
    (tmp_path / request.param).chmod(0o755)
    (tmp_path / "cat").symlink_to(shutil.which("cat"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return file


def becomes(log, words):
    deadline = time.monotonic() + 30
    while log.read_text().split() != words and time.monotonic() < deadline:
        time.sleep(0.02)
    return log.read_text().split() == words


@posix
def test_one_inhibitor_runs_for_as_long_as_it_is_wanted(log):
    awake = KeepAwake()
    awake.set(False)
    awake.set(True)
    awake.set(True)
    assert becomes(log, ["on"])
    awake.set(False)
    assert becomes(log, ["on", "off"])


@posix
def test_the_inhibitor_ends_when_the_game_is_killed(log):
    program = "from client.window.ui.awake import KeepAwake; awake = KeepAwake(); awake.set(True); input()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as game:
        assert becomes(log, ["on"])
        game.kill()
    assert becomes(log, ["on", "off"])


@posix
@pytest.mark.parametrize("script", [None, "not a program", "#!/bin/sh\necho refused >&2; exit 1\n"])
def test_a_missing_or_broken_inhibitor_is_passed_over_in_silence(script, tmp_path, monkeypatch, capfd):
    if script:
        (tmp_path / "systemd-inhibit").write_text(script)
        os.chmod(tmp_path / "systemd-inhibit", 0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    awake = KeepAwake()
    awake.set(True)
    awake.set(False)
    assert capfd.readouterr() == ("", "")


def test_windows_is_asked_for_the_system_and_the_display_and_then_let_go(monkeypatch):
    states = []
    kernel = SimpleNamespace(SetThreadExecutionState=lambda state: states.append(state.value))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("client.window.ui.awake.sys", SimpleNamespace(platform="win32"))
    awake = KeepAwake()
    for on in (True, True, False):
        awake.set(on)
    assert states == [0x80000003, 0x80000000]
