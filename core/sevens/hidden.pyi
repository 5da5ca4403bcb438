from collections.abc import Iterable

from core.native.rng import Rng
from core.sevens.house.state import HouseState
from core.sevens.view import SevensPublic

def fitting_round(
    table: HouseState,
    seat: int,
    hand: Iterable[str],
    moves: Iterable[tuple[int, int]],
    public: SevensPublic,
    rng: Rng,
) -> tuple[bytes, list[tuple[int, int]]]: ...
