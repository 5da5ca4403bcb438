"""Plays bots against each other. A match depends on the seed and its number, and on nothing else."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from multiprocessing.pool import AsyncResult, ThreadPool
from typing import Any

from core.bots.levels import check_bot, choose_move, short_seed
from core.bots.selfplay import play_matches
from core.bots.starts import SeededMatch
from core.errors import SetupError
from core.game import Game
from core.native.rng import Rng
from core.record import Record
from core.registry import game_named
from core.view import LEVELS, Level, View, in_english

Bot = Callable[[View[Any]], str]
"""A player of your own: given its seat's view, it returns the text of one of `view.hand.choices`."""

_COMPILED_BATCH = 4096  # matches in one call of the compiled core
_Z = 1.96  # for 95% intervals


@dataclass(frozen=True)
class Standings:
    """Results so far. Each winner of a match gets a win, so teammates and tied players get one each."""

    games: int
    moves: int
    draws: int
    wins: tuple[int, ...]  # for each of the players, in the order in which they were given

    def interval(self, player: int) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games that a player wins."""
        wins, games = self.wins[player], self.games
        spread = _Z * math.sqrt(wins * (games - wins) / max(games, 1) + _Z**2 / 4)
        middle, whole = wins + _Z**2 / 2, games + _Z**2
        return max(0.0, (middle - spread) / whole), min(1.0, (middle + spread) / whole)


@dataclass(frozen=True)
class _Batch:
    standings: Standings
    record: Record | None = None


class Arena:
    """A series of matches. The seating turns by one place from each match to the next.

    With `paired`, each deal is played once in every seating.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[Level | Bot],
        options: Mapping[str, object] | None = None,
        *,
        seed: int | None = None,
        playouts: int | None = None,
        paired: bool = False,
    ) -> None:
        for player in players:
            if not callable(player):
                check_bot(player, playouts)
        self._game = game_named(game)
        self._players = tuple(players)
        self._options = self._game.resolve_options(len(players), options or {})
        self._seed = short_seed(seed)
        self._playouts = playouts
        self._paired = paired

    def play(self, games: int, *, jobs: int = 1) -> Standings:
        """Plays that many matches, on `jobs` threads."""
        return deque(self.progress(games, jobs=jobs), maxlen=1).pop()

    def progress(
        self, games: int, *, jobs: int = 1, keep: Callable[[int, Record], object] | None = None
    ) -> Generator[Standings, None, None]:
        """Gives the standings as they grow. `keep` is handed each match's number, from 1, and its record."""
        if games < 1 or jobs < 1:
            raise SetupError("The numbers of games and of jobs must be at least 1.")
        total = Standings(0, 0, 0, (0,) * len(self._players))
        for batch in self._batches(games, jobs, recorded=keep is not None):
            total = _added(total, batch.standings)
            if keep is not None and batch.record is not None:
                keep(total.games, batch.record)
            yield total

    def _batches(self, games: int, jobs: int, *, recorded: bool) -> Iterator[_Batch]:
        compiled = not recorded and all(_is_compiled(self._game, player) for player in self._players)
        size = min(_COMPILED_BATCH, math.ceil(games / jobs)) if compiled else 1
        waiting: deque[AsyncResult[_Batch]] = deque()
        # Unlike those of concurrent.futures, this pool's threads do not hold up Ctrl-C.
        with ThreadPool(min(jobs, games)) as pool:
            for first in range(0, games, size):
                if compiled:
                    waiting.append(pool.apply_async(self._play_compiled, (first, min(size, games - first))))
                else:
                    waiting.append(pool.apply_async(self._play_one, (first, recorded)))
                if len(waiting) >= 8 * jobs:
                    yield _outcome(waiting.popleft())
            yield from map(_outcome, waiting)

    def _play_compiled(self, first: int, count: int) -> _Batch:
        state = self._game.new_engine(len(self._players), self._options).state
        levels = [LEVELS.index(player) for player in self._players]
        return _Batch(Standings(count, *play_matches(state, levels, self._seed, first, count, self._paired)))

    def _play_one(self, number: int, recorded: bool) -> _Batch:
        seats = len(self._players)
        entries = [(seat + number) % seats for seat in range(seats)]
        seated = [self._players[entry] for entry in entries]
        names = [
            f"{getattr(self._players[entry], '__name__', self._players[entry])} {entry + 1}"
            for entry in entries
        ]
        deals = Rng(self._seed, 2 * (number // seats if self._paired else number))
        match = _ArenaMatch(self._game.name, names, self._options, deals)
        match.play_out(seated, Rng(self._seed, 2 * number + 1), self._playouts)
        winners = {entries[seat] for seat in match.winners}
        wins = tuple(int(entry in winners) for entry in range(seats))
        standings = Standings(1, len(match.moves), int(not winners), wins)
        return _Batch(standings, match.record() if recorded else None)


class _ArenaMatch(SeededMatch):
    """Takes the same numbers from its generators as `play_matches`, so the two play the same match."""

    def play_out(self, seated: Sequence[Level | Bot], choices: Rng, playouts: int | None) -> None:
        while waiting := self.waiting:
            # A seat that may move out of turn, as to draw, goes first.
            seat = waiting[1] if len(waiting) > 1 and waiting[0] == self.turn else waiting[0]
            self.advance(seat, self._allowed(seat, self._move_of(seat, seated[seat], choices, playouts)))

    def _move_of(self, seat: int, player: Level | Bot, choices: Rng, playouts: int | None) -> str:
        if callable(player):
            return player(in_english(self.view(seat)))
        if _is_compiled(self._game, player):
            return self._game.choice(self._state.choose(seat, LEVELS.index(player), choices)).text
        return choose_move(self.view(seat), player, seed=choices.next_seed(), playouts=playouts)


def _is_compiled(game: Game, player: Level | Bot) -> bool:
    return game.compiled_selfplay and not callable(player) and player != "expert"


def _outcome(result: "AsyncResult[_Batch]") -> _Batch:
    while not result.ready():
        result.wait(0.2)  # on Windows, Ctrl-C does not break an endless wait
    return result.get()


def _added(first: Standings, second: Standings) -> Standings:
    wins = tuple(a + b for a, b in zip(first.wins, second.wins, strict=True))
    return Standings(first.games + second.games, first.moves + second.moves, first.draws + second.draws, wins)
