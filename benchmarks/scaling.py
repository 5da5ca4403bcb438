"""How the arena and the expert's search scale with threads and with work. It needs two idle cores.

uv run python benchmarks/scaling.py
"""

import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from measuring import best_of, report

from core import Arena, choose_move
from core.bots.search import best_move
from core.match import TableMatch
from core.options import Options
from core.registry import GAMES

Work = Callable[[], object]
# Seats, options and games.
TABLES: dict[str, tuple[int, Options, int]] = {
    "sequence": (2, {}, 40_000),
    "sevens": (4, {"rounds": 1}, 200_000),
}
PLAYOUTS = {"sequence": 30_000, "sevens": 150_000}  # as with the games, about a fifth of a second


def play(name: str, size: int = 1, threads: int = 1) -> int:
    seats, options, games = TABLES[name]
    return Arena(name, ["random"] * seats, options, seed=1).play(games * size, jobs=threads).moves


def search(name: str, size: int = 1, threads: int = 1) -> int:
    """The first turn after the opening with a real choice."""
    seats, options, _ = TABLES[name]
    match = TableMatch.new(name, ["A"] * seats, options, bytes(32))
    while True:
        view = match.view(match.waiting[0])
        position = GAMES[name].search_position(view)
        if len(match.moves) >= 12 and position and len(position.candidates) > 2:
            return best_move(position, PLAYOUTS[name] * size, 0, threads=threads)
        match.play(view.hand.seat, choose_move(view, seed=0))


def timed(clock: Callable[[], float], work: Work) -> float:
    started = clock()
    work()
    return clock() - started


def peak_megabytes(work: Work) -> float:
    work()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def in_a_new_process(measure: Callable[[Work], float], work: Work) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, work).result()


def main() -> None:
    for name in TABLES:
        for title, work in (("arena", play), ("search", search)):
            runs = (partial(timed, time.perf_counter, partial(work, name, 2, threads)) for threads in (1, 2))
            one, two = best_of(*runs, rounds=9)
            report(
                f"{name} {title}: two threads", f"{one:.3f} s, then {two:.3f} s", one / two, "at least 1.7"
            )
            sizes = [partial(work, name, size) for size in (1, 10)]
            small, large = best_of(*(partial(timed, time.process_time, size) for size in sizes), rounds=4)
            report(
                f"{name} {title}: ten times, time",
                f"{small:.3f} s, then {large:.3f} s",
                large / small,
                "at most 11",
            )
            small, large = (in_a_new_process(peak_megabytes, size) for size in sizes)
            report(
                f"{name} {title}: ten times, memory",
                f"{small:.1f} MB, then {large:.1f} MB",
                large / small,
                "no more",
            )


if __name__ == "__main__":
    main()
