"""Chooses the move of a built-in bot at any level, from one seat's view and nothing else."""

import hashlib
import secrets

from core.bots.search import best_move
from core.errors import CardnightError, IllegalMoveError, SetupError
from core.game import Game
from core.messages import msg
from core.native.position import SearchPosition
from core.native.rng import Rng
from core.registry import AnyPublic, game_shown
from core.view import LEVELS, Level, View

_THINKING_SECONDS = 0.5  # only a slow or busy computer needs this long for the usual playouts
_USUAL_PLAYOUTS = 20_000
_THINKING_THREADS = 2


def choose_move(
    view: View[AnyPublic], level: Level = "normal", *, seed: int | None = None, playouts: int | None = None
) -> str:
    """The text of the move that a bot would make. The same view and seed give the same move.

    `playouts` is a fixed budget for `expert`. Without it, a slow computer may cut the search short.
    """
    check_bot(level, playouts)
    choices = view.hand.choices
    if not choices:
        raise IllegalMoveError(
            msg("The match is over.") if view.public.finished else msg("That seat has no move now.")
        )
    if len(choices) == 1:
        return choices[0].text
    game = game_shown(view.public)
    try:
        text = _decide(game, view, level, short_seed(seed), playouts)
    except (ValueError, OverflowError) as error:
        raise senseless_view(error) from None
    if all(text != choice.text for choice in choices):
        raise CardnightError(msg("The view of the table makes no sense: its moves do not fit its cards."))
    return text


def senseless_view(cause: Exception) -> CardnightError:
    return CardnightError(msg("The view of the table makes no sense: {cause}.", cause=str(cause)))


def check_bot(level: str, playouts: int | None) -> None:
    if level not in LEVELS:
        raise SetupError(f"There is no level {level!r}: choose from {', '.join(LEVELS)}.")
    if playouts is not None and playouts < 1:
        raise SetupError("The number of playouts must be at least 1.")


def short_seed(seed: int | None) -> int:
    """The 64 bits that the compiled core takes, from any whole number or from chance."""
    if seed is None:
        return secrets.randbits(64)
    return int.from_bytes(hashlib.blake2b(hex(seed).encode(), digest_size=8).digest(), "big")


def _decide(game: Game, view: View[AnyPublic], level: Level, seed: int, playouts: int | None) -> str:
    if level == "expert" and (position := game.search_position(view)) is not None:
        return game.choice(_search(position, seed, playouts)).text
    if (state := game.seen_state(view)) is not None:
        skill = LEVELS.index("normal" if level == "expert" else level)
        return game.choice(state.choose(view.hand.seat, skill, Rng(seed))).text
    return view.hand.choices[Rng(seed).below(len(view.hand.choices))].text


def _search(position: SearchPosition, seed: int, playouts: int | None) -> int:
    if playouts is None:
        return best_move(
            position, _USUAL_PLAYOUTS, seed, seconds=_THINKING_SECONDS, threads=_THINKING_THREADS
        )
    return best_move(position, playouts, seed)
