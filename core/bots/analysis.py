"""Looks back over a match: who stood to win at each point, and which moves cost most."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.bots.levels import check_bot, short_seed
from core.bots.search import best_move
from core.match import Match
from core.record import Record
from core.selfplay import play_endings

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
    luck = short_seed(seed)
    yield Assessment(match.chances(playouts, luck))
    for written in record.rounds:
        for seat, text in written.moves:
            if match.between_rounds:
                match.deal()
            cost, better = match.loss(seat, text, playouts, luck)
            match.play(seat, text)
            yield Assessment(match.chances(playouts, luck), cost, better)


class _ReviewedMatch(Match):
    def chances(self, playouts: int, seed: int) -> tuple[float, ...]:
        """With every hand face up, which no player had."""
        by_seat = play_endings(self._state, playouts, seed)
        wins = by_seat[: len(set(self._teams))] if self._teams else by_seat
        whole = max(playouts, sum(wins))  # a shared win is split
        return tuple(count / whole for count in wins)

    def loss(self, seat: int, text: str, playouts: int, seed: int) -> tuple[float, str | None]:
        """From the player's own view, so that bad luck is not marked as a bad move."""
        played, legal = self._game.parse(text), self._state.legal(seat)
        if played not in legal or len(legal) == 1:
            return 0.0, None
        situation = self._game.situation(self.view(seat))
        if situation is None or (best := best_move(situation, playouts, seed)) == played:
            return 0.0, None
        totals = situation.try_moves([best, played], seed, _FRESH_RUN, playouts)
        cost = min(1.0, (totals[0] - totals[1]) / playouts)
        return (cost, self._game.choice(best).text) if cost >= _NOTICEABLE else (0.0, None)
