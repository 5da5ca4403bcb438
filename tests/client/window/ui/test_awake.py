"""Each test runs a program that takes this computer for another system, with a stand-in for its service."""

import shutil
import subprocess
import sys

import pytest

from tests.support.processes import until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts"),
]


def program(system, steps):
    return [
        sys.executable,
        "-c",
        f"import platform; platform.system = lambda: {system!r}\n"
        f"from client.window.ui.awake import KeepAwake; awake = KeepAwake()\n{steps}",
    ]


@pytest.fixture
def only_on_path(tmp_path, monkeypatch):
    (tmp_path / "cat").symlink_to(shutil.which("cat"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)

    def install(script):
        (tmp_path / "caffeinate").write_text(script)
        (tmp_path / "caffeinate").chmod(0o755)

    return install


@pytest.fixture
def log(only_on_path, tmp_path):
    """The words of a `caffeinate` that notes when it starts and when it ends."""
    file = tmp_path / "log"
    file.touch()
    only_on_path(f'#!/bin/sh\ntrap : TERM\necho on "$1" >>"{file}"\n"$2"\necho off >>"{file}"\n')
    return lambda: file.read_text().split()


def test_one_request_stands_for_as_long_as_it_is_wanted(log):
    steps = "for on in False, True, True: awake.set(on)\ninput(); awake.set(False); input()"
    with subprocess.Popen(program("Darwin", steps), stdin=subprocess.PIPE, bufsize=0) as game:
        until(lambda: log() == ["on", "-d"])
        game.stdin.write(b"\n")
        until(lambda: log() == ["on", "-d", "off"])
        game.stdin.write(b"\n")
    assert game.returncode == 0


def test_the_request_ends_when_the_game_is_killed(log):
    with subprocess.Popen(program("Darwin", "awake.set(True); input()"), stdin=subprocess.PIPE) as game:
        until(lambda: log() == ["on", "-d"])
        game.kill()
    until(lambda: log() == ["on", "-d", "off"])


@pytest.mark.parametrize(
    ("system", "script"),
    [("Linux", None), ("Darwin", None), ("Darwin", "not a program"), ("Darwin", "#!/bin/sh\nexit 1\n")],
)
def test_a_missing_or_broken_service_is_passed_over_in_silence(only_on_path, system, script):
    if script:
        only_on_path(script)
    ran = subprocess.run(program(system, "awake.set(True); awake.set(False)"), capture_output=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")


def test_windows_is_asked_for_the_system_and_the_display_and_then_let_go():
    steps = """
import ctypes, types
def set_state(state):
    print(hex(state))
    return 0x80000000
ctypes.windll = types.SimpleNamespace(kernel32=types.SimpleNamespace(SetThreadExecutionState=set_state))
for on in True, True, False:
    awake.set(on)
"""
    ran = subprocess.run(program("Windows", steps), capture_output=True, text=True)
    assert ran.stdout.split() == ["0x80000003", "0x80000000"]
