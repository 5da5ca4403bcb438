"""How soon play goes on when the address of a host that took over changes.

Real processes play on a private LAN, so this needs Linux. A lone guest has to find the host again. Two guests
are an heir and a witness, who may take the table over first.
"""

import statistics
import tempfile
import time
from pathlib import Path

from tests.support.lan import private_lan
from tests.support.moving import change_address, plays_on, taken_over
from tests.support.processes import Programs

TRIALS = 5
LIMIT = 12.0


def trial(computers: tuple[int, ...]) -> float:
    with tempfile.TemporaryDirectory() as folder, private_lan() as lan, Programs(Path(folder)) as programs:
        host, pc, guests = taken_over(lan, programs, computers)
        start = time.perf_counter()
        change_address(lan, pc, "10.77.0.22")
        for program in (host, *guests):
            plays_on(program)
        return time.perf_counter() - start


def main() -> None:
    print(f"{TRIALS} trials       median      worst   worst / limit")
    for name, computers in {"one guest": (2, 3), "two guests": (2, 3, 4)}.items():
        times = [trial(computers) for _ in range(TRIALS)]
        median, worst = statistics.median(times), max(times)
        print(f"{name:11} {median:7.1f} s  {worst:7.1f} s   {worst / LIMIT:.2f} of {LIMIT:g} s")


if __name__ == "__main__":
    main()
