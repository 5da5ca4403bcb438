"""The table's process from the outside: start it, start it again if it dies, and stop it."""

import contextlib
import logging
import subprocess
import sys
import time
from pathlib import Path

import msgspec
from msgspec.structs import replace

from core.errors import CardnightError
from core.messages import Message, msg
from net.host.launch import FROZEN_FLAG, QUIT, LaunchConfig, Report
from net.protocol.fields import Endpoint
from net.protocol.token_bucket import TokenBucket
from net.storage import saves

_log = logging.getLogger(__name__)
_LONGEST_GOODBYE = 8.0


class Supervisor:
    def __init__(self, config: LaunchConfig) -> None:
        """Returns once the table is open. Raises CardnightError if it cannot be."""
        self._config = config
        self._restarts = TokenBucket(burst=5, per_second=0.1)
        self.warning: Message | None = None
        self.endpoint = self._start(config)

    def is_running(self) -> bool:
        """Whether the table is still open. Raises CardnightError if it died and cannot be brought back."""
        status = self._process.poll()
        if status is None:
            return True
        self._close_input()
        if status == 0:
            return False
        _log.info("The table's process ended with status %d, and is started again", status)
        if not self._restarts.take(time.monotonic()):
            raise CardnightError(msg("The table's process keeps stopping."))
        table = saves.read_save(Path(self._config.path)).table
        self._start(
            replace(self._config, table=table, port=self.endpoint.port, web_port=self.endpoint.web_port)
        )
        return True

    def stop(self) -> None:
        """The table hands over, or closes."""
        if self._process.stdin and not self._process.stdin.closed:
            with contextlib.suppress(OSError):
                self._process.stdin.write(QUIT)
        self._close_input()
        try:
            self._process.wait(_LONGEST_GOODBYE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _start(self, config: LaunchConfig) -> Endpoint:
        # -P keeps a folder named `net` or `core`, where the user happens to be, from being imported.
        command = [FROZEN_FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", "net.host"]
        self._process = process = subprocess.Popen(
            [sys.executable, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # out of reach of the terminal's signals; Windows ignores this
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(msgspec.json.encode(config) + b"\n")
            process.stdin.flush()
            with process.stdout:
                report = msgspec.json.decode(process.stdout.readline(), type=Report)
        except (OSError, msgspec.DecodeError):
            report = Report(error=msg("The table's process did not start."))
        except KeyboardInterrupt:
            process.kill()
            process.wait()
            raise
        if report.endpoint is None:
            self.stop()
            raise CardnightError(report.error)
        self.warning = report.warning
        return report.endpoint

    def _close_input(self) -> None:
        if self._process.stdin:
            with contextlib.suppress(OSError):
                self._process.stdin.close()
