"""The two classes that a game fills in: its declaration, and the engine that runs one match of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypedDict

from core.cards import quoted
from core.deal import Deal, Dealing
from core.errors import SetupError
from core.messages import Message, english, msg
from core.native.position import SearchPosition
from core.native.state import GameState
from core.options import Option, Options
from core.shuffler import Shuffler
from core.view import Choice, Event, HeldCard, MoveKind, Public, PublicT_co, View

Reshuffle = Callable[[bytes], bytes]
"""Turns the discards into a new pile."""


class CommonFields(TypedDict):
    """The fields of `Public` that a match fills in for any game."""

    options: Options
    teams: tuple[int, ...]
    dealer: int
    turn: int | None
    next: int | None
    blocking: tuple[int, ...]
    move_count: int
    recent: tuple[Event, ...]
    between_rounds: bool
    finished: bool
    winners: tuple[int, ...]


class Engine(ABC, Generic[PublicT_co]):
    """Holds the compiled state of one match, and puts what happens in it into words."""

    state: GameState
    dealing: Dealing

    @abstractmethod
    def deal(self, deal: Deal) -> None: ...

    @abstractmethod
    def make(self, seat: int, move: int, reshuffle: Reshuffle) -> Event:
        """Makes a legal move."""

    @abstractmethod
    def cards(self, seat: int) -> tuple[HeldCard, ...]: ...

    @abstractmethod
    def public(self, common: CommonFields) -> PublicT_co: ...

    def first_dealer(self, shuffler: Shuffler) -> int:
        return shuffler.below(self.dealing.seats)

    def why_not(self, seat: int, move: int) -> Message:
        """Why a move is illegal, in a round that is under way."""
        return (
            msg("That move is not allowed now.") if seat == self.state.turn else msg("It is not your turn.")
        )

    def scores(self) -> tuple[int, ...] | None:
        """Each seat's total over the finished rounds, or None if the game keeps no score."""
        return None

    def blocking(self) -> tuple[int, ...]:
        return () if self.state.turn is None else (self.state.turn,)


class Game(ABC):
    """What a game is, apart from any match of it. `core.registry` holds one of each."""

    name: str
    title: Message
    blurb: Message
    seat_counts: tuple[int, ...]  # ascending
    public: type[Public]  # its tag is the game's name
    options: tuple[Option, ...] = ()
    # A record must give a number for one of these options, so that it does not depend on today's defaults.
    record_needs: tuple[str, ...] = ()
    # Whether its state has `pick`, `play_match`, `play_ending` and `copy`, and so plays itself.
    compiled_selfplay = False
    why_pass = msg("You have no move, so you have to pass.")
    # Kinds of move that take a card from the pile out of the usual order. If one is taken back, a card that
    # has been seen could go to someone else.
    extra_draws: tuple[MoveKind, ...] = ()

    def resolve_options(self, players: int, chosen: Mapping[str, object]) -> Options:
        """The full options for this many players, or a SetupError that says why they make no game."""
        options = self.checked_options(chosen)
        fewest, most = self.seat_counts[0], self.seat_counts[-1]
        if not fewest <= players <= most:
            raise SetupError(
                msg(
                    "{game} is for {fewest} to {most} players, not {players}.",
                    game=self.title,
                    fewest=fewest,
                    most=most,
                    players=players,
                )
            )
        return self.fit_players(players, options)

    def checked_options(self, chosen: Mapping[str, object]) -> Options:
        """Every option, as far as it can be told without knowing how many play."""
        keys = [option.key for option in self.options]
        for key in chosen:
            if key not in keys:
                others = f", only {' and '.join(keys)}" if keys else ""
                raise SetupError(f"{english(self.title)} has no option {quoted(str(key))}{others}.")
        return self.fill_options(
            {option.key: option.checked(chosen.get(option.key, option.default)) for option in self.options}
        )

    def fill_options(self, options: Options) -> Options:
        """Gives a value to any option whose default depends on the others."""
        return options

    def fit_players(self, players: int, options: Options) -> Options:
        """The same for those that depend on the number of players. Raises SetupError if they do not fit."""
        return options

    def teams(self, players: int, options: Options) -> tuple[int, ...]:
        """Each seat's team under resolved options. Empty where everyone plays alone."""
        return ()

    @abstractmethod
    def new_engine(self, players: int, options: Options) -> Engine[Any]:
        """For a new match with resolved options."""

    @abstractmethod
    def parse(self, text: str) -> int:
        """The compiled core's number for a move, or a NotAMoveError."""

    @abstractmethod
    def choice(self, move: int, /) -> Choice: ...

    def seen_state(self, view: View[Any]) -> GameState | None:
        """A state that holds only what the view shows, for its `pick`. With None, bots play at random.

        A view that makes no sense is a ValueError.
        """
        return None

    def search_position(self, view: View[Any]) -> SearchPosition | None:
        """What the expert searches, from the view alone. None where it does as `normal` does."""
        return None
