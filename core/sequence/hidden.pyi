from collections.abc import Sequence

from core.native.rng import Rng
from core.sequence.state import SequenceState
from core.view import Event

def deal_hidden(
    state: SequenceState, seat: int, sizes: Sequence[int], recent: Sequence[Event], rng: Rng
) -> None: ...
