"""The list of games. A new game is imported here, and added to `GAMES`."""

import functools
import operator
from typing import TYPE_CHECKING

from core.cards import quoted
from core.errors import SetupError
from core.game import Game
from core.sequence.game import Sequence
from core.sevens.game import Sevens
from core.view import Public

GAMES: dict[str, Game] = {game.name: game for game in (Sevens(), Sequence())}
DEFAULT_GAME = GAMES["sequence"]

# A decoder needs the union of the games' own classes. A type checker needs only their base.
if TYPE_CHECKING:
    AnyPublic = Public
else:
    AnyPublic = functools.reduce(operator.or_, (game.public for game in GAMES.values()))


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise SetupError(f"There is no game called {quoted(str(name))}: choose {' or '.join(GAMES)}.")
    return GAMES[name]


def game_shown(public: Public) -> Game:
    return game_named(str(public.__struct_config__.tag))
