"""A real table with a slow disk and 42 phones on the private LAN, whose network drops for a few seconds."""

import json
import os
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from tests.support.lan import Lan
from tests.support.processes import CARDNIGHT, Program, Programs, children, until

PLAYERS, WATCHERS = 12, 30
# Every Python that has this on its path runs it first, the table's own process included.
SLOW_DISK = """
import os, time
fsync = os.fsync
os.fsync = lambda descriptor: (time.sleep({seconds}), fsync(descriptor))[1]
"""


@dataclass
class Recovery:
    """Seconds from the network's return, and the descriptors of the table's process."""

    play_goes_on: float  # until a phone sees a second move, since the first may have been under way
    all_see_it: float
    descriptors_before: int
    most_descriptors: int


def play_through_a_blip(lan: Lan, programs: Programs, folder: Path, *, fsync: float, blip: float) -> Recovery:
    (folder / "sitecustomize.py").write_text(SLOW_DISK.format(seconds=fsync))
    words = ["host", "sequence", "--headless", "--players", PLAYERS, "--seed", 1, "--pace", 0]
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    host = Program([*lan.on(1), "env", f"PYTHONPATH={path}", *CARDNIGHT, *words], folder / "host", 0)
    programs.callback(host.kill)
    host.says("The table is open")
    [table] = children(host.process.pid)
    crowds = []
    for pc in (2, 3, 4):
        words = ["-m", "tests.support.phones", "10.77.0.1:7780", PLAYERS // 3, WATCHERS // 3]
        crowds.append(Program([*lan.on(pc), sys.executable, *words], folder / "phones", pc))
        programs.callback(crowds[-1].kill)
    counts = []

    def sightings() -> list[tuple[float, tuple[int, int], int]]:
        counts.append(len(os.listdir(f"/proc/{table}/fd")))
        lines = [(pc, line) for pc, crowd in enumerate(crowds) for line in crowd.output.split("\n")[:-1]]
        return sorted(
            (at, (pc, phone), moves) for pc, line in lines for at, phone, moves in [json.loads(line)]
        )

    def first_seen(move: int) -> list[float]:
        """When each phone first saw that move or a later one, once all have."""
        times = {phone: at for at, phone, moves in reversed(sightings()) if moves >= move}
        return sorted(times.values()) if len(times) == PLAYERS + WATCHERS else []

    until(lambda: first_seen(3), what="all phones to see the match")
    before = counts[-1]
    lan.ip("link set cable1 nomaster")  # unlike a pulled cable, this is noticed only by its silence
    time.sleep(blip)
    made = max(moves for *_, moves in sightings())
    counts.clear()
    lan.ip("link set cable1 master switch")
    back = time.monotonic()
    times = until(lambda: first_seen(made + 2), what="play to go on")
    return Recovery(times[0] - back, times[-1] - back, before, max(counts))
