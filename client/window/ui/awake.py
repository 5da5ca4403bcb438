"""Keeps the computer from dozing off during a match."""

import contextlib
import ctypes
import shutil
import subprocess
import sys

_ES_CONTINUOUS, _ES_SYSTEM_REQUIRED, _ES_DISPLAY_REQUIRED = 0x80000000, 0x1, 0x2
_REASON = "A match is being played"
# Each holds the computer awake while a command runs. The command is `cat` reading a pipe from this
# process: however this process ends, the pipe closes, and both end with it.
_INHIBITORS = (
    ("caffeinate", "-d", "-i"),
    ("gnome-session-inhibit", "--app-id", "Cardnight", "--reason", _REASON, "--inhibit", "idle:suspend"),
    # Not `sleep`, which would also refuse someone who asks for it, and may want a password.
    ("systemd-inhibit", "--what=idle", "--who=Cardnight", f"--why={_REASON}"),
)


class KeepAwake:
    """Silent where the system offers no way. Windows keeps the request by thread, so use one thread."""

    def __init__(self) -> None:
        self._on = False
        self._inhibitors: list[subprocess.Popen[bytes]] = []

    def set(self, on: bool) -> None:
        if on == self._on:
            return
        self._on = on
        if sys.platform == "win32":
            needs = _ES_SYSTEM_REQUIRED | _ES_DISPLAY_REQUIRED if on else 0
            ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint32(_ES_CONTINUOUS | needs))
        elif on:
            self._start()
        else:
            self._stop()

    def _start(self) -> None:
        # All that are installed: which of them the desktop heeds cannot be told from here.
        for name, *arguments in _INHIBITORS:
            if program := shutil.which(name):
                with contextlib.suppress(OSError):
                    inhibitor = subprocess.Popen(
                        [program, *arguments, "cat"],
                        stdin=subprocess.PIPE,
                        stdout=subprocess.DEVNULL,
                        stderr=subprocess.DEVNULL,
                    )
                    self._inhibitors.append(inhibitor)

    def _stop(self) -> None:
        while self._inhibitors:
            inhibitor = self._inhibitors.pop()
            try:
                inhibitor.communicate(timeout=0.5)
            except subprocess.TimeoutExpired:
                inhibitor.kill()
                inhibitor.wait()
