"""How reading a record grows with its length, and what a file at or past the limits costs.

Run: uv run python benchmarks/records.py (Linux or macOS)
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from core.match import TableMatch
from core.record import Record, read_record, write_record
from core.storage.documents import MAX_BYTES, MAX_DEPTH, MAX_VALUES

ROUNDS = (50, 500, 5000)
NEST = "[" * (MAX_DEPTH - 2) + "]" * (MAX_DEPTH - 2)
KEYED_NEST = '{"":' * (MAX_DEPTH - 2) + "0" + "}" * (MAX_DEPTH - 2)


def listed(item: str, values: int) -> str:
    count = MAX_VALUES // values - 100
    return "[" + ",".join([item] * count) + "]"


def wide(text: str) -> str:
    """Padded to the size limit, with one character that makes Python keep four bytes for each."""
    return '["🂡' + "x" * (MAX_BYTES - len(text) - 20) + '",' + text[1:]


HOSTILE: dict[str, Callable[[], str] | None] = {
    "past the size limit: 1 GB": None,
    "past the limit on values": lambda: wide(listed("[]", 1)),
    "past the nesting limit, at once": lambda: "[" * (MAX_VALUES - 1),
    "past the nesting limit, at the end": lambda: wide(listed('["]"]', 2)[:-1] + f",[[[{NEST}]]]]"),
    "below the limits: numbers": lambda: listed("1.5", 1),
    "below the limits: nested lists": lambda: wide(listed(NEST, MAX_DEPTH - 1)),
    "below the limits: nested objects": lambda: wide(listed(KEYED_NEST, 2 * MAX_DEPTH - 3)),
    "below the limits: closing brackets": lambda: "]" * MAX_BYTES,
}


def long_record(rounds: int) -> Record:
    rng = random.Random(rounds)
    match = TableMatch.new("sevens", list("ABCD"), {"rounds": rounds}, rng.randbytes(32))
    while not match.finished:
        if match.between_rounds:
            match.deal()
        match.play(*rng.choice(match.legal()))
    return match.record()


def seconds_to_check(path: Path) -> float:
    start = time.process_time()
    TableMatch.from_record(read_record(path))
    return time.process_time() - start


def growth(path: Path) -> None:
    print(f"{'rounds':>8}{'MB':>8}{'CPU s':>8}{'ratio':>8}")
    before = None
    for rounds in ROUNDS:
        write_record(long_record(rounds), path)
        seconds = min(seconds_to_check(path) for _ in range(3))
        ratio = f"{seconds / before:.1f}" if before else ""
        print(f"{rounds:8}{path.stat().st_size / 1e6:8.2f}{seconds:8.3f}{ratio:>8}")
        before = seconds


def write_hostile(name: str, path: str) -> None:
    with open(path, "wb") as file:
        if make := HOSTILE[name]:
            file.write(make().encode())
        else:
            file.truncate(10**9)


def refusals(path: Path) -> None:
    print(f"{'the whole of `cardnight replay --json`':40}{'CPU s':>6}{'MB':>6}  refusal")
    for name in HOSTILE:
        # In a process of its own: a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, name, path], check=True)
        command = [sys.executable, "-m", "client", "replay", "--json", str(path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            assert process.stdout
            error = json.load(process.stdout)["error"].removeprefix(f"{path}: ")
            usage = os.wait4(process.pid, 0)[2]
        megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        print(f"{name:40}{usage.ru_utime + usage.ru_stime:6.2f}{megabytes:6.0f}  {error}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        write_hostile(*sys.argv[1:])
    else:
        with tempfile.TemporaryDirectory() as folder:
            refusals(Path(folder, "hostile.json"))
            growth(Path(folder, "long.json"))
