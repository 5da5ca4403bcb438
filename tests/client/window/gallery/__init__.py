"""Every scene of the window, staged with the fewest and the most players."""

import importlib
import pkgutil

from tests.client.window.gallery.common import (
    AWAY,
    COVER,
    EVERYTHING,
    LEFT,
    LIMIT,
    LONG,
    ODD_SEQUENCE,
    POT,
    SCENES,
    SJUAN,
    STRIPS,
    WARNING,
    WATCHER_LEADS,
    has_stranded,
    just,
    may_pass_or_play,
    midgame,
    offers,
    round_over,
    stage,
)
from tests.client.window.gallery.home_scenes import TABLES, home, search

__all__ = [
    "AWAY",
    "COVER",
    "EVERYTHING",
    "LEFT",
    "LIMIT",
    "LONG",
    "ODD_SEQUENCE",
    "POT",
    "SCENES",
    "SJUAN",
    "STRIPS",
    "TABLES",
    "WARNING",
    "WATCHER_LEADS",
    "has_stranded",
    "home",
    "just",
    "may_pass_or_play",
    "midgame",
    "offers",
    "round_over",
    "search",
    "stage",
]

for module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{module.name}")
