"""How long the family record takes to open with 2,000 kept matches, the first time and after that.

Run: uv run python benchmarks/family.py
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measuring import best_of

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from client.window.scenes.home import Home
from client.window.scenes.kept_matches import READER
from core.bots.levels import choose_move
from core.match import TableMatch
from core.record import Record, looks_of
from net.guest.profile import Profile
from net.storage import archive
from net.storage.history import INDEX_NAME, kept_history
from tests.client.window.staging import NAMES, StagedFinder, unseen_app

MATCHES = 2000
PLAYED = 200  # each is kept ten times, and nothing is remembered by a file's content
TABLES = {"sevens": "Sevens, four players, five rounds", "sequence": "Sequence, four players"}


def play(game: str, rng: random.Random) -> Record:
    match = TableMatch.new(game, rng.sample([*NAMES[:6], "Cogbot"], 4), seed=rng.randbytes(32))
    while not match.finished:
        if match.between_rounds:
            match.deal()
        [seat] = match.blocking
        match.play(seat, choose_move(match.view(seat), "normal", seed=rng.getrandbits(32)))
    return match.record()


def fill(game: str) -> None:
    rng = random.Random(1)
    for number in range(PLAYED):
        record = play(game, rng)
        path = archive.keep(str(number), record, looks_of(record))
        for copy in range(1, MATCHES // PLAYED):
            path.with_stem(f"{path.stem}-{copy}").write_bytes(path.read_bytes())


def forget() -> None:
    archive.folder().with_name(INDEX_NAME).unlink(missing_ok=True)


def seconds(work: Callable[[], object], *, first_time: bool = False) -> float:
    if first_time:
        forget()
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def read_files() -> None:
    for path in archive.finished_games():
        path.read_bytes()


def open_record() -> None:
    assert kept_history(archive.folder()).family.overall.matches == MATCHES


def command(*words: str) -> None:
    subprocess.run([sys.executable, "-m", "client", *words], check=True, stdout=subprocess.DEVNULL)


def home_screen() -> tuple[float, float, float]:
    """At 1080p: the first wait for the record, and the longest frame if all are drawn, in it and after."""
    with unseen_app((1920, 1080), time.monotonic) as app:
        home = Home(app, Profile(), StagedFinder)

        def show_and(work: Callable[[], float | None]) -> list[float]:
            forget()
            app.show(home)
            read, frames = READER.submit(int), []
            while not read.done():
                frames.append(work() or 0)
            return frames

        def frame() -> float:
            taken = seconds(app.draw)
            time.sleep(max(0.001, 1 / 60 - taken))
            return taken

        show_and(frame)  # the pictures are made once
        wait, frames = seconds(partial(show_and, app.run_frame)), show_and(frame)
        return wait, max(frames), max(frame() for _ in frames)


def measure(title: str) -> None:
    stats = partial(command, "stats", "--json")
    works = {
        "reading the files, and no more": partial(seconds, read_files),
        "the record, the first time": partial(seconds, open_record, first_time=True),
        "the record, after that": partial(seconds, open_record),
        "`cardnight stats`, the first time": partial(seconds, stats, first_time=True),
        "`cardnight stats`, after that": partial(seconds, stats),
        "`cardnight --version`": partial(seconds, partial(command, "--version")),
    }
    megabytes = sum(path.stat().st_size for path in archive.finished_games()) / 1e6
    print(f"{title}: {MATCHES:,} matches, {megabytes:.1f} MB")
    times = best_of(*works.values())
    for name, taken in zip(works, times, strict=True):
        print(f"  {name:36}{taken:7.3f} s{taken / times[0]:7.1f}x")
    wait, during, after = map(min, zip(*(home_screen() for _ in range(3)), strict=True))
    print(f"  {'the home screen, the first time':36}{wait:7.3f} s{wait / times[0]:7.1f}x")
    print(
        f"  its longest frame: {during * 1000:.1f} ms while it reads, {after * 1000:.1f} ms after", flush=True
    )


if __name__ == "__main__":
    for name, title in TABLES.items():
        with tempfile.TemporaryDirectory() as folder:
            os.environ["CARDNIGHT_HOME"] = folder
            fill(name)
            measure(title)
