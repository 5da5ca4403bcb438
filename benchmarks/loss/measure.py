"""The time from a player's tap to the shared screen having the move, on links that delay and lose packets.

Real tables play Sequence on the private LAN, so this needs Linux, and Node 20.10 or later for the pages.
Each has a computer and a phone as players, who think for 1 to 3 s, a computer that is the heir, and both
kinds of shared screen. Every guest's link delays each packet, in each direction. After a while it also begins
to lose them. Many tables play at once, only to gather enough moves at that pace.
"""

import argparse
import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tests.support import needs
from tests.support.lan import Lan, private_lan
from tests.support.processes import Program, Programs, until

DELAY, LOSS = 0.020, 0.05
PORTS = {"computer": 20000, "page": 21000}
PATHS = {
    ("computer", "computer"): "computer to computer",
    ("computer", "page"): "computer to /screen",
    ("page", "computer"): "phone to computer",
    ("page", "page"): "phone to /screen",
}
HERE = Path(__file__).parent
WARM_UP = 10.0  # of loss that is not timed, in which TCP narrows its windows
SETTLE = 3.0  # for the last moves to arrive

Event = tuple[int, str, int, float]


def slow_down(lan: Lan, programs: Programs) -> list["subprocess.Popen[bytes]"]:
    links = []
    for pc in (2, 3, 4):
        command = [*lan.on(pc), sys.executable, HERE / "link.py", f"10.77.0.{pc}", str(DELAY)]
        link = programs.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        )
        assert link.stdout and link.stdout.readline() == b"up\n"
        links.append(link)
    # Windows, macOS, Android and most Linux use CUBIC, whatever this computer does.
    for pc in (1, 2, 3, 4):
        lan.ip(f"-n pc{pc} route change 10.77.0.0/24 dev {'wlan0' if pc > 1 else 'eth0'} congctl cubic")
    return links


def events(guests: Program) -> list[Event]:
    return [tuple(json.loads(line)) for line in guests.output.split("\n")[:-1]]


def seat_everyone(lan: Lan, programs: Programs, folder: Path, tables: int) -> dict[tuple[str, str], Program]:
    """Returns the guests by their kind and role, once every table is playing."""
    for table in range(tables):
        words = ["sequence", "--headless", "--players", 2, "--seed", table, "--no-announce"]
        words += ["--port", PORTS["computer"] + table, "--web-port", PORTS["page"] + table]
        programs.start(f"host{table}", "host", *words, on=lan.on(1)).says("The table is open")
    node = [needs.program("node", "nodejs"), "--experimental-websocket", "--experimental-detect-module"]
    commands = {"computer": [sys.executable, HERE / "computers.py"], "page": [*node, HERE / "pages.js"]}
    guests: dict[tuple[str, str], Program] = {}
    # The first computer to come is made the heir.
    for pc, kind, role in (
        (2, "computer", "watcher"),
        (4, "computer", "screen"),
        (4, "page", "screen"),
        (3, "page", "player"),
        (3, "computer", "player"),
    ):
        addresses = [f"10.77.0.1:{PORTS[kind] + table}" for table in range(tables)]
        program = Program([*lan.on(pc), *commands[kind], role, *addresses], folder / f"{kind}-{role}", 0)
        programs.callback(program.kill)
        guests[kind, role] = program
        if role != "player":
            wait_for_each_table(program, tables, moves=0)
    wait_for_each_table(guests["page", "screen"], tables, moves=1)
    return guests


def wait_for_each_table(guests: Program, tables: int, moves: int) -> None:
    def all_have_seen() -> bool:
        assert guests.process.poll() is None, guests.errors
        return len({table for table, _, seen, _ in events(guests) if seen >= moves}) == tables

    until(all_have_seen, what=f"each table to show {moves} moves")


def delays(player: Program, screen: Program, start: float, end: float) -> Iterator[float]:
    """In milliseconds, of the taps between those times that went by an heir. One never shown is endless."""
    sightings = events(screen)
    for table, event, before, tapped in events(player):
        if event == "tap" and start <= tapped < end:
            shown = (at for where, _, moves, at in sightings if where == table and moves > before)
            yield (next(shown, float("inf")) - tapped) * 1000


def watch(seconds: float) -> tuple[float, float]:
    start = time.monotonic()
    time.sleep(seconds + SETTLE)
    return start, start + seconds


def play(tables: int, seconds: float) -> dict[str, tuple[list[float], list[float]]]:
    """The delays on each path, without loss and with it."""
    with tempfile.TemporaryDirectory() as folder, private_lan() as lan, Programs(Path(folder)) as programs:
        links = slow_down(lan, programs)
        guests = seat_everyone(lan, programs, Path(folder), tables)
        spans = [watch(seconds / 4)]
        for link in links:
            assert link.stdin
            link.stdin.write(f"{LOSS}\n".encode())
        time.sleep(WARM_UP)
        spans.append(watch(seconds))
        found = {}
        for (mover, screen), path in PATHS.items():
            clean, lossy = (delays(guests[mover, "player"], guests[screen, "screen"], *s) for s in spans)
            found[path] = list(clean), list(lossy)
        return found


def figures(times: list[float]) -> list[float]:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return [cuts[49], cuts[89], cuts[98], max(times)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=16)
    parser.add_argument(
        "--seconds", type=float, default=100, help="of loss in each run; most matches last longer"
    )
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    runs = [play(args.tables, args.seconds) for _ in range(args.runs)]
    print(f"{DELAY * 1000:g} ms each way          moves   median     90th     99th    worst")
    for label, paths in {**{path: [path] for path in PATHS.values()}, "all four": [*PATHS.values()]}.items():
        clean, lossy = (
            [*itertools.chain(*(run[path][half] for run in runs for path in paths))] for half in (0, 1)
        )
        print(label)
        for name, times in (("no loss", clean), (f"{LOSS:.0%} loss", lossy)):
            print(f"  {name:20} {len(times):5}", *(f"{figure:5.0f} ms" for figure in figures(times)))
        print(
            f"  {'ratio':26}",
            *(f"{a / b:6.2f} x" for a, b in zip(figures(lossy), figures(clean), strict=True)),
        )


if __name__ == "__main__":
    main()
