from collections.abc import Iterable, Sequence
from typing import Self, final

from core.native.position import SearchPosition
from core.sequence.state import SequenceState

@final
class SequenceSearchPosition(SearchPosition):
    def __new__(
        cls, state: SequenceState, sizes: Sequence[int], observations: Iterable[tuple[SequenceState, int]]
    ) -> Self: ...
