from collections.abc import Sequence

from core.native.state import GameState

def play_matches(
    state: GameState, levels: Sequence[int], seed: int, first: int, count: int, paired: bool
) -> tuple[int, int, tuple[int, ...]]: ...
def play_endings(state: GameState, count: int, seed: int) -> tuple[int, ...]: ...
