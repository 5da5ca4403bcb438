from collections.abc import Iterable, Sequence
from typing import Self, final

from core.native.position import SearchPosition
from core.sevens.house.state import HouseState

@final
class HouseSearchPosition(SearchPosition):
    def __new__(cls, state: HouseState, sizes: Sequence[int], moves: Iterable[tuple[int, int]]) -> Self: ...
