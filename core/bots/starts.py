"""How a public `Match` starts, from a seed or from a view, and the table's match that starts the same way."""

import operator
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from core.bots.levels import senseless_view, short_seed
from core.deal import Deal
from core.errors import CardnightError, SetupError
from core.game import CommonFields, Game
from core.match import TableMatch
from core.messages import english
from core.native.rng import Rng
from core.native.state import GameState
from core.options import Options
from core.registry import game_named, game_shown
from core.view import Hand, Public, View


class SeededMatch(TableMatch):
    """Takes the same numbers from its generator as a compiled state does, so the two get the same cards."""

    def __init__(
        self, game: str, players: Sequence[str], options: Options, deals: Rng, view: View[Any] | None = None
    ) -> None:
        super().__init__(game, players, options, deals)
        self.state, self.round, self._earlier_moves = self._state, 1, 0
        if view is None:
            self._deal_from(deals.below(len(players)))
        else:
            self.round, self._earlier_moves = self._engine.resume(view, deals), view.public.move_count
            self._deals.append(Deal(self._engine.dealing, view.public.dealer, pack=b""))
            self._recent.extend(view.public.recent)

    def advance(self, seat: int, move: int) -> None:
        """Makes a legal move, and deals if it ends a round."""
        self._make(seat, move)
        if self.between_rounds:
            self.deal()
            self.round += 1

    def refusal(self, seat: int, move: int) -> str:
        reason = english(self._engine.why_not(seat, move))
        return f"Seat {seat} cannot play {self._game.choice(move).text}. {reason}"

    def _common_fields(self) -> CommonFields:
        fields = super()._common_fields()
        fields["move_count"] += self._earlier_moves
        return fields


class Setup(Struct, frozen=True):
    """What all matches with the same options share."""

    game: Game
    options: Options
    names: tuple[str, ...]  # for players who were given none
    blank: GameState  # never dealt, only copied


class Start(Struct, frozen=True):
    """With its moves, all that decides a match."""

    setup: Setup
    names: tuple[str, ...]
    seed: int
    view: View[Any] | None = None

    def worded(self) -> SeededMatch:
        return SeededMatch(self.setup.game.name, self.names, self.setup.options, Rng(self.seed), self.view)

    def resumed_state(self, rng: Rng) -> tuple[GameState, int]:
        """A state that fits the view, and the number of its round."""
        assert self.view is not None
        game, public, hand = self.setup.game, self.view.public, self.view.hand
        engine = game.new_engine(len(self.names), self.setup.options)
        try:
            number = engine.resume(self.view, rng)
            legal = tuple([game.choice(move).text for move in engine.state.legal(hand.seat)])
            if engine.state.turn != public.turn or legal != tuple([choice.text for choice in hand.choices]):
                raise ValueError("its moves do not fit its cards")
            if public.dealer not in range(len(self.names)):
                raise ValueError("the dealer has no seat")
        except NotImplementedError:
            raise CardnightError(f"{english(game.title)} cannot be dealt from a view.") from None
        except (ValueError, OverflowError, TypeError, LookupError, AttributeError) as error:
            raise senseless_view(error) from None
        return engine.state, number


def new_start(game: str, players: int | Sequence[str], options: object, seed: int | None) -> Start:
    if not isinstance(game, str):
        raise SetupError(f"A game is given by its name, not as {type(game).__name__}.")
    if type(players) is int:
        setup = _setup(game, players, options)
        return Start(setup, setup.names, _seed(seed))
    if isinstance(players, str) or not isinstance(players, Sequence) or not _all_text(players):
        raise SetupError("The players are given as their number, or as a list of their names.")
    return Start(_setup(game, len(players), options), tuple(players), _seed(seed))


def start_from_view(view: View[Any], seed: int | None) -> Start:
    if not (isinstance(view, View) and isinstance(view.public, Public) and isinstance(view.hand, Hand)):
        raise SetupError(f"A match is dealt from a seat's View, not from {type(view).__name__}.")
    public = view.public
    if public.turn is None:
        raise SetupError(
            f"The {'match' if public.finished else 'round'} is over, so there is nothing to deal."
        )
    setup = _setup(game_shown(public).name, len(public.hand_sizes), public.options)
    return Start(setup, setup.names, _seed(seed), view)


def _all_text(names: Sequence[object]) -> bool:
    return all(isinstance(name, str) for name in names)


def _seed(seed: int | None) -> int:
    try:
        return short_seed(None if seed is None else operator.index(seed))
    except TypeError:
        raise SetupError(f"A seed is a whole number, not {type(seed).__name__}.") from None


def _setup(game: str, seats: int, options: object) -> Setup:
    if options is None:
        return _remembered_setup(game, seats, ())
    if not isinstance(options, (dict, Mapping)):  # a dict is much the quicker to tell
        raise SetupError(f"The options are given as a dict, not as {type(options).__name__}.")
    try:
        return _remembered_setup(game, seats, tuple(options), *options.values())
    except TypeError:  # a value that cannot be hashed, which its option will refuse
        return _new_setup(game, seats, tuple(options), *options.values())


def _new_setup(name: str, seats: int, keys: tuple[str, ...], *values: object) -> Setup:
    game = game_named(name)
    options = game.resolve_options(seats, dict(zip(keys, values, strict=True)))
    names = tuple(f"Player {seat + 1}" for seat in range(seats))
    return Setup(game, options, names, game.new_engine(seats, options).state)


# Checking the options takes longer than a whole game. The values come apart so that True is not taken for 1.
_remembered_setup = lru_cache(256, typed=True)(_new_setup)
