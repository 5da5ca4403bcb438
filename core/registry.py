"""The games on offer."""

from core.cards import quoted
from core.errors import SetupError
from core.game import Game
from core.sequence.game import Sequence
from core.sequence.view import SequencePublic
from core.sevens.game import Sevens
from core.sevens.view import SevensPublic

GAMES: dict[str, Game] = {game.name: game for game in (Sevens(), Sequence())}
DEFAULT_GAME = GAMES["sequence"]

AnyPublic = SevensPublic | SequencePublic


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise SetupError(f"There is no game called {quoted(str(name))}: choose {' or '.join(GAMES)}.")
    return GAMES[name]


def game_shown(public: AnyPublic) -> Game:
    return game_named(str(public.__struct_config__.tag))
