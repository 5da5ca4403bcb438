from collections.abc import Sequence

from typing_extensions import disjoint_base

@disjoint_base
class SearchPosition:
    @property
    def candidates(self) -> tuple[int, ...]: ...
    def try_moves(self, moves: Sequence[int], seed: int, run: int, deals: int) -> list[float]: ...
    def sample(self, seed: int, run: int, deals: int) -> list[tuple[tuple[int, ...], ...]]: ...
