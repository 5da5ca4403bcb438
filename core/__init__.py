"""The rules, the records and the bots. Nothing here knows of a network or a window.

The names in `__all__` are the public API, for writing bots. The modules inside may change.
"""

try:
    import core.native.state  # noqa: F401
except ModuleNotFoundError as error:
    raise ImportError(
        "Cardnight's compiled core has not been built. In its folder, with a C compiler, run: uv sync"
    ) from error

from core.bots.arena import Arena, Bot, Standings
from core.bots.levels import choose_move
from core.bots.match import Match
from core.errors import CardnightError
from core.record import Record
from core.sequence.view import SequencePublic
from core.sevens.view import SevensPublic
from core.view import Choice, View

__all__ = [
    "Arena",
    "Bot",
    "CardnightError",
    "Choice",
    "Match",
    "Record",
    "SequencePublic",
    "SevensPublic",
    "Standings",
    "View",
    "choose_move",
]
