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
        self.clock_from = 0  # the place of the last move after which a player has a new choice to think about
        self._seats = seats
        self._turns: list[int] = []  # where in `moves` each began

    def add(self, made: Made) -> None:
        same_turn = self._turns and self.moves[self._turns[-1]].entry.seat == made.entry.seat
        if not same_turn and made.event.kind not in _OUTSIDE_A_TURN:
            self._turns.append(len(self.moves))
        if made.event.kind not in (*_OUTSIDE_A_TURN, "dead"):
            self.clock_from = made.place
        self.moves.append(made)

    def take_back(self, count: int) -> list[Made]:
        self.moves, undone = self.moves[:-count], self.moves[-count:]
        self._turns = [start for start in self._turns if start < len(self.moves)]
        return undone

    def last_lap(self) -> list[Made]:
        """From as far back as the last turn of everyone who still plays."""
        starts = self._last_turns().values()
        return self.moves[min(starts) :] if len(self._turns) >= self._seats else self.moves

    def from_last_turn(self, seat: int) -> list[Made]:
        """That seat's last turn and all since. Empty if it has had none."""
        return self.moves[self._last_turns().get(seat, len(self.moves)) :]

    def counts_since(self) -> list[int]:
        """By seat, how many moves have followed its last turn."""
        lap = self.last_lap()
        counts = [len(lap)] * self._seats
        for number, made in enumerate(lap, 1):
            if made.event.kind not in _OUTSIDE_A_TURN:
                counts[made.entry.seat] = len(lap) - number
        return counts

    def _last_turns(self) -> dict[int, int]:
        """Where each seat's began. Gifts and uneven teams make a lap longer, but never twice as long."""
        return {self.moves[at].entry.seat: at for at in self._turns[-2 * self._seats :]}
