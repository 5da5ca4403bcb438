"""The expert's search, for any game: successive halving over deals that all the moves share."""

import itertools
import math
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial

from core.native.position import SearchPosition

_RUN = 256  # playouts in one call of the compiled core
_WAVE = 256  # runs whose results are held at once


def best_move(
    position: SearchPosition, playouts: int, seed: int, *, seconds: float = math.inf, threads: int = 1
) -> int:
    """Spends the playouts on ever fewer candidates. Unless time runs out, `threads` changes nothing."""
    if threads == 1 or len(position.candidates) == 1:
        return _Search(position, seed, seconds, map).halve(playouts)
    with ThreadPoolExecutor(threads - 1) as pool:
        return _Search(position, seed, seconds, partial(_share, pool, threads - 1)).halve(playouts)


def _share(
    pool: Executor, helpers: int, run: Callable[[int, int], list[float]], indices: list[int], sizes: list[int]
) -> list[list[float]]:
    """Like `map`, but each thread takes the next run as it falls idle. A future for each run costs more."""
    jobs, results = iter(list(zip(indices, sizes, strict=True))), {}

    def work() -> None:
        for index, size in jobs:
            results[index] = run(index, size)

    helping = [pool.submit(work) for _ in range(helpers)]
    work()
    for future in helping:
        future.result()
    return [results[index] for index in indices]


class _Search:
    def __init__(
        self,
        position: SearchPosition,
        seed: int,
        seconds: float,
        spread: Callable[..., Iterable[list[float]]],
    ) -> None:
        self._position = position
        self._seed = seed
        self._deadline = time.monotonic() + seconds
        self._spread = spread
        self._runs = itertools.count()
        self._totals = {move: position.head_starts.get(move, 0.0) for move in position.candidates}

    def halve(self, playouts: int) -> int:
        alive = list(self._totals)
        playouts //= self._position.cost
        for stages_left in range((len(alive) - 1).bit_length(), 0, -1):
            deals = playouts // stages_left // len(alive)
            self._try(alive, deals)
            playouts -= deals * len(alive)
            # The sort is stable, so equals keep the order in which the game ranked them.
            alive = sorted(alive, key=lambda move: -self._totals[move])[: (len(alive) + 1) // 2]
        return alive[0]

    def _try(self, moves: list[int], deals: int) -> None:
        def run(index: int, size: int) -> list[float]:
            if time.monotonic() >= self._deadline:
                return [0.0] * len(moves)
            return self._position.try_moves(moves, self._seed, index, size)

        step = _RUN // len(moves)
        sizes = (min(step, deals - done) for done in range(0, deals, step))
        while time.monotonic() < self._deadline and (wave := list(itertools.islice(sizes, _WAVE))):
            for totals in self._spread(run, [next(self._runs) for _ in wave], wave):
                for move, total in zip(moves, totals, strict=True):
                    self._totals[move] += total
