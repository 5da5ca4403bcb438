"""Moves a second at a table whose players never wait: three `cardnight bot` guests and three bots.

With `--missed-draw` two seats move at once, which must not leave either waiting for a resend. A rate is taken
from the first move that the host prints to the last.
"""

import itertools
import statistics
import tempfile
import time
from pathlib import Path

from net.protocol.timing import RESEND_EVERY
from tests.support.processes import LOCAL, Programs, free_port

TRIALS = 5
GAMES = {
    "Sevens": ["sevens", "--rounds", "4"],
    "Sequence, missed draw": ["sequence", "--teams", "3", "--missed-draw"],
}
_LONGEST_MATCH = 120.0


def move_times(programs: Programs, game: list[str], seed: int) -> list[float]:
    port, quick = free_port(), ["--pace", "0", *LOCAL]
    table = ["--headless", "--players", 6, "--bots", 3, "--seed", seed, "--port", port]
    host = programs.start("host", "host", *game, *table, *quick)
    host.says("The table is open")
    for name in "ABC":
        programs.start(name, "bot", f"127.0.0.1:{port}", "--name", name, *quick)
    times: list[float] = []
    deadline = time.perf_counter() + _LONGEST_MATCH
    while host.process.poll() is None and time.perf_counter() < deadline:
        times += [time.perf_counter()] * (host.output.count("\n") - len(times))
        time.sleep(0.005)
    host.finish(seconds=0)
    return times


def main() -> None:
    rates: dict[str, list[float]] = {name: [] for name in GAMES}
    gaps: dict[str, list[float]] = {name: [] for name in GAMES}
    for seed, (name, game) in itertools.product(range(TRIALS), GAMES.items()):
        with tempfile.TemporaryDirectory() as folder, Programs(Path(folder)) as programs:
            times = move_times(programs, game, seed)
        rates[name].append((len(times) - 1) / (times[-1] - times[0]))
        gaps[name] += [later - earlier for earlier, later in itertools.pairwise(times)]
    print(f"{TRIALS} matches each           moves/s   longest gap   gaps as long as a resend")
    for name in GAMES:
        rate, long = statistics.median(rates[name]), sum(gap >= RESEND_EVERY for gap in gaps[name])
        print(f"{name:24} {rate:7.0f} {max(gaps[name]) * 1000:10.0f} ms   {long} of {len(gaps[name])}")
    sevens, sequence = map(statistics.median, rates.values())
    print(f"Sequence / Sevens: {sequence / sevens:.2f}")


if __name__ == "__main__":
    main()
