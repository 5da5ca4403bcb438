"""Running `cardnight` as real processes, each with its own home and its output in files."""

import contextlib
import itertools
import json
import os
import socket
import subprocess
import sys
import time

import psutil

CARDNIGHT = [sys.executable, "-m", "client"]
LOCAL = ["--bind", "127.0.0.1", "--no-announce", "--no-web"]

# A program binds its port a while after the test chose it. So that nothing takes it meanwhile, each worker
# has a block of its own, below the ports that systems hand out. The process id picks where a run starts.
_BLOCK = 1000
_FIRST_PORT = 20000 + _BLOCK * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 12)
_PORTS = (_FIRST_PORT + number % _BLOCK for number in itertools.count(os.getpid()))


def until(condition, seconds=60, what=None):
    """Waits for something true, and returns it."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}"
        time.sleep(0.02)
    return result


def free_port():
    for port in itertools.islice(_PORTS, _BLOCK):
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError(f"No port is free among the {_BLOCK} from {_FIRST_PORT}.")


def port_is_free(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def children(pid):
    try:
        return [child.pid for child in psutil.Process(pid).children()]
    except psutil.NoSuchProcess:
        return []


def alive(pid):
    """Linux shows a zombie once the first thread has ended, but files stay open until the last has."""
    try:
        process = psutil.Process(pid)
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.NoSuchProcess:
        return False


class Program:
    def __init__(self, command, folder, label):
        self._out, self._err = folder / f"{label}.out", folder / f"{label}.err"
        self.record_path = folder / "record.json"
        folder.mkdir(exist_ok=True)
        environment = {**os.environ, "CARDNIGHT_HOME": str(folder)}
        with self._out.open("w") as out, self._err.open("w") as err:
            words = [str(word).replace("{record}", str(self.record_path)) for word in command]
            self.process = subprocess.Popen(
                words, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=environment
            )

    @property
    def output(self):
        return self._out.read_text("utf-8")

    @property
    def errors(self):
        return self._err.read_text("utf-8")

    @property
    def moves(self):
        lines = self.output.split("\n")[:-1]
        return [[int(seat), text] for seat, text in (line.split(" ", 1) for line in lines)]

    @property
    def record(self):
        return json.loads(self.record_path.read_text("utf-8"))

    def says(self, text, seconds=60):
        until(lambda: text in self.errors, seconds, f"{text!r} in {self._err}")

    def finish(self, status=0, seconds=120):
        assert self.process.wait(seconds) == status, self.errors
        assert "Traceback" not in self.errors

    def kill(self):
        self.process.kill()
        self.process.wait()


class Programs(contextlib.ExitStack):
    """Kills those that are left at the end."""

    def __init__(self, folder):
        super().__init__()
        self._folder, self._count = folder, 0

    def start(self, user, *words, on=()):
        self._count += 1
        program = Program([*on, *CARDNIGHT, *words], self._folder / user, self._count)
        self.callback(program.kill)
        return program


def all_moves(record):
    return [move for round_ in record["rounds"] for move in round_["moves"]]
