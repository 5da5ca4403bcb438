"""Runs a browser's program, with a home folder and a log of its own."""

import contextlib
import os
import signal
import subprocess

BROWSER_PATIENCE = 120  # seconds, to start or to answer


@contextlib.contextmanager
def running(command, folder, **variables):
    """Yields the path of all that it prints. At the end its children go with it."""
    log = folder / "log.txt"
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **variables}
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=environment,
            start_new_session=True,
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
