"""An X display that nobody sees, for as long as a test needs it."""

import contextlib
import subprocess

from tests.support import needs


@contextlib.contextmanager
def virtual_display(size=(1280, 720)):
    """Yields the value for DISPLAY. Its socket is a file, so it is reached from any network namespace."""
    screen = f"{size[0]}x{size[1]}x24"
    # Numbered by its process id: the first free number may be in use in another network namespace.
    numbered = ["sh", "-c", 'exec "$@" :$$', "sh", needs.program("Xvfb")]
    command = [*numbered, "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()
            # Xvfb misses a signal that comes just before it goes to sleep.
            with contextlib.suppress(subprocess.TimeoutExpired):
                server.wait(2)
            server.kill()
