"""How long it takes to find a table, to notice a drop, to reconnect and to hand over.

Real processes play on a private LAN of four network namespaces, so this needs Linux. Each time is read off
what the programs print, and is shown beside the limit that the manual promises.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from tests.support.lan import Lan, private_lan
from tests.support.processes import Programs, until

TRIALS = 5
LIMITS = {
    "find a table": 1.0,
    "others see a drop": 4.0,
    "reconnect": 3.0,
    "hand over, host killed": 10.0,
    "hand over, host quits": 10.0,
}
FIND = """
import time
from net.transport.discovery import Finder
start = time.perf_counter()
with Finder() as finder:
    while not finder.tables and time.perf_counter() - start < 5:
        time.sleep(0.0005)
print(time.perf_counter() - start)
"""


def timed(action: Callable[[], object], done: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    until(done)
    return time.perf_counter() - start


def trial(lan: Lan, programs: Programs, number: int) -> Iterator[tuple[str, float]]:
    words = ["sevens", "--headless", "--players", 4, "--bots", 1, "--rounds", 99, "--away", 0, "--pace", 50]
    host = programs.start("pc1", "host", *words, on=lan.on(1))
    host.says("The table is open")
    yield "find a table", float(subprocess.check_output([*lan.on(2), sys.executable, "-c", FIND]))
    guests = {}
    for pc in (2, 3, 4):
        words = ["bot", "10.77.0.1", "--name", f"G{pc}", "--pace", 50]
        guests[pc] = programs.start(f"pc{pc}", *words, on=lan.on(pc))
        host.says(f"G{pc}")
    until(lambda: len(host.moves) > 20)
    yield (
        "others see a drop",
        timed(lambda: lan.pull(4), lambda: "G4 is not" in host.errors or "for G4" in host.errors),
    )
    time.sleep(2 + number * 0.7)  # so that the cable comes back at different points of the retries
    seen = len(guests[4].moves)
    yield "reconnect", timed(lambda: lan.plug(4), lambda: len(guests[4].moves) > seen)
    yield (
        "hand over, host killed",
        timed(host.kill, lambda: all("G2 now" in g.errors for g in guests.values())),
    )
    time.sleep(2)
    heir = guests.pop(2)
    yield (
        "hand over, host quits",
        timed(heir.process.terminate, lambda: all("G3 now" in g.errors for g in guests.values())),
    )


def main() -> None:
    times = defaultdict(list)
    for number in range(TRIALS):
        with (
            tempfile.TemporaryDirectory() as folder,
            private_lan() as lan,
            Programs(Path(folder)) as programs,
        ):
            for name, seconds in trial(lan, programs, number):
                times[name].append(seconds)
    print(f"{TRIALS} trials                  median      worst   worst / limit")
    for name, limit in LIMITS.items():
        worst = max(times[name])
        median = statistics.median(times[name])
        print(f"{name:24} {median:7.3f} s  {worst:7.3f} s   {worst / limit:.2f} of {limit:g} s")


if __name__ == "__main__":
    main()
