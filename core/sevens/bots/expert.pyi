from collections.abc import Iterable, Sequence
from typing import Self, final

from core.native.position import SearchPosition
from core.sevens.state import SevensState

@final
class SevensSearchPosition(SearchPosition):
    def __new__(cls, state: SevensState, sizes: Sequence[int], moves: Iterable[tuple[int, int]]) -> Self: ...
