"""How each game looks in the window. A new game adds a folder here, and its renderer to RENDERERS."""

from typing import Any

from client.window.games.renderer import Renderer
from client.window.games.sequence.renderer import SequenceRenderer
from client.window.games.sequence.tutorial import SequenceTutorial
from client.window.games.sevens.renderer import SevensRenderer
from client.window.games.sevens.tutorial import SevensTutorial
from client.window.games.tutorial import AnyTutorial
from core.registry import game_shown
from core.view import Public

# By the game's name, in the order of the home screen. "Host a table" opens with the first.
RENDERERS: dict[str, Renderer[Any]] = {
    "sequence": SequenceRenderer(),
    "sevens": SevensRenderer(),
}
# A game need not have one.
TUTORIALS: dict[str, AnyTutorial] = {"sequence": SequenceTutorial(), "sevens": SevensTutorial()}


def renderer_for(public: Public) -> Renderer[Any]:
    return RENDERERS[game_shown(public).name]
