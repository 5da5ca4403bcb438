from collections.abc import Iterable, Sequence
from typing import Self, final

from core.native.state import GameState

PASS: int
LONGEST: int

@final
class SevensState(GameState):
    def __new__(cls, seats: int, rounds: int, target: int) -> Self: ...
    def deal(self, dealer: int, pack: Iterable[int]) -> None: ...
    def carry_over(self, scores: Sequence[int], rounds_played: int) -> None: ...
    def arrange(
        self,
        seat: int,
        hand: Iterable[int],
        tableau: Iterable[int],
        scores: Sequence[int],
        rounds_played: int,
    ) -> None: ...
    def hand(self, seat: int) -> tuple[int, ...]: ...
    @property
    def tableau(self) -> tuple[int, ...]: ...
    @property
    def playable(self) -> tuple[int, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
