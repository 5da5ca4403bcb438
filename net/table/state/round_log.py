"""The moves that stand in the present round, and the turns that they make."""

from typing import NamedTuple

from core.view import TALK, Event
from net.protocol.journal import Moved

_OUTSIDE_A_TURN = ("draw", "discard", TALK)


class Made(NamedTuple):
    place: int
    entry: Moved
    event: Event


class RoundLog:
    def __init__(self, seats: int) -> None:
        self.moves: list[Made] = []
        self._seats = seats
        self._turns: list[int] = []  # where in `moves` each began

    def add(self, made: Made) -> None:
        same_turn = self._turns and self.moves[self._turns[-1]].entry.seat == made.entry.seat
        if not same_turn and made.event.kind not in _OUTSIDE_A_TURN:
            self._turns.append(len(self.moves))
        self.moves.append(made)

    def take_back(self, count: int) -> list[Made]:
        self.moves, undone = self.moves[:-count], self.moves[-count:]
        self._turns = [start for start in self._turns if start < len(self.moves)]
        return undone

    def last_lap(self) -> list[Made]:
        """From as far back as everyone's last turn."""
        return self.moves[self._turns[-self._seats] :] if len(self._turns) >= self._seats else self.moves

    def from_last_turn(self, seat: int) -> list[Made]:
        """That seat's last turn and all since. Empty if it has had none."""
        starts = (at for at in reversed(self._turns[-self._seats :]) if self.moves[at].entry.seat == seat)
        return self.moves[next(starts, len(self.moves)) :]

    def count_since(self, seat: int) -> int:
        """How many moves have followed that seat's last turn."""
        lap = self.last_lap()
        for count, made in enumerate(reversed(lap)):
            if made.entry.seat == seat and made.event.kind not in _OUTSIDE_A_TURN:
                return count
        return len(lap)
