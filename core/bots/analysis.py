"""Analyses a record: each side's chance of winning after each move, and which moves cost most."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from core.bots.levels import check_bot, short_seed
from core.bots.search import best_move
from core.bots.selfplay import play_endings
from core.match import TableMatch
from core.native.rng import Rng
from core.record import Record

_NOTICEABLE = 0.02  # a smaller loss is lost in the noise of the playouts
_FRESH_RUN = 2**63  # no search gets this far, so its deals have not already favoured the best move


@dataclass(frozen=True)
class Assessment:
    chances: tuple[float, ...]  # by team, or by seat without teams; they leave out the chance of a draw
    cost: float = 0.0  # the chance of winning that the move just made gave up, as its player could tell
    better: str | None = None  # what the expert would have played, where the move had a cost


def review(record: Record, *, playouts: int = 300, seed: int = 0) -> Iterator[Assessment]:
    """One assessment for the start and one after each move, each worked out when it is asked for."""
    check_bot("expert", playouts)
    match = _ReviewedMatch.from_record(record, upto=0)
    short = short_seed(seed)
    yield Assessment(match.chances(playouts, short))
    for written in record.rounds:
        for seat, text in written.moves:
            if match.between_rounds:
                match.deal()
            cost, better = match.loss(seat, text, playouts, short)
            match.play(seat, text)
            yield Assessment(match.chances(playouts, short), cost, better)


class _ReviewedMatch(TableMatch):
    def chances(self, playouts: int, seed: int) -> tuple[float, ...]:
        """With every hand face up, which no player had."""
        if self._game.compiled_selfplay:
            by_seat = play_endings(self._state, playouts, seed)
        else:
            by_seat = self._random_endings(playouts, Rng(seed))
        wins = [by_seat[self._teams.index(team)] for team in sorted(set(self._teams))] or by_seat
        whole = max(playouts, sum(wins))  # a shared win is split
        return tuple(count / whole for count in wins)

    def _random_endings(self, playouts: int, rng: Rng) -> tuple[int, ...]:
        """How often each seat wins when everyone plays on at random."""
        record, wins = self.record(), Counter[int]()
        for _ in range(playouts):
            ending = _ReviewedMatch.from_record(record)
            ending._shuffler = rng
            while not ending.finished:
                if ending.between_rounds:
                    ending.deal()
                legal = ending.legal()
                ending.play(*legal[rng.below(len(legal))])
            wins.update(ending.winners)
        return tuple(wins[seat] for seat in range(len(self.players)))

    def loss(self, seat: int, text: str, playouts: int, seed: int) -> tuple[float, str | None]:
        """From the player's own view, so that bad luck is not marked as a bad move."""
        played, legal = self._game.parse(text), self._state.legal(seat)
        if played not in legal or len(legal) == 1:
            return 0.0, None
        position = self._game.search_position(self.view(seat))
        if position is None or (best := best_move(position, playouts, seed)) == played:
            return 0.0, None
        totals = position.try_moves([best, played], seed, _FRESH_RUN, playouts)
        cost = min(1.0, (totals[0] - totals[1]) / playouts)
        return (cost, self._game.choice(best).text) if cost >= _NOTICEABLE else (0.0, None)
