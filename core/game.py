"""The two classes that a game fills in: its declaration, and the engine that runs one match of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypedDict

from core.captions import Captions, HandCaptions, Lesson
from core.cards import quoted
from core.deal import Deal, Dealing
from core.errors import SetupError
from core.messages import Message, english, msg
from core.narrator import Narrator
from core.native.position import SearchPosition
from core.native.rng import Rng
from core.native.state import GameState
from core.options import TRADITION, Option, Options, Tradition, Value, plain_spelling
from core.shuffler import Shuffler
from core.view import Choice, Event, HeldCard, MoveKind, Public, PublicT_co, Secret, View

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

    def next_seat(self, turn: int) -> int | None:
        """Whose turn follows that of the seat on turn."""
        return (turn + 1) % self.dealing.seats

    def secrets(self, seat: int) -> tuple[Secret, ...]:
        """The secret moves of this round that the seat knows."""
        return ()

    def resume(self, view: View[Any], rng: Rng) -> int:
        """In place of a first deal: takes up the round that a view shows, and returns its number.

        The cards that the seat cannot see are dealt to fit. A view that makes no sense is a ValueError.
        """
        raise NotImplementedError


class Game(ABC):
    """What a game is, apart from any match of it. `core.registry` holds one of each."""

    name: str
    title: Message
    blurb: Message
    seat_counts: tuple[int, ...]  # ascending
    public: type[Public]  # its tag is the game's name
    options: tuple[Option, ...] = ()
    traditions: tuple[Tradition, ...] = ()  # the printed game first
    lessons: Mapping[str, Lesson] = {}  # by key, all that any options could call for
    narrator: Narrator[Any] = Narrator()
    # A record must give a number for one of these options, so that it does not depend on today's defaults.
    record_needs: tuple[str, ...] = ()
    # Whether its state has `pick`, `play_match`, `play_ending`, `copy`, `deal_round` and `renew_pile`, and
    # so plays itself.
    compiled_selfplay = False
    why_pass = msg("You have no move, so you have to pass.")
    # Kinds of move that take a card from the pile out of the usual order. If one is taken back, a card that
    # has been seen could go to someone else.
    extra_draws: tuple[MoveKind, ...] = ()
    # Kinds of move whose card is not for everyone. The text of each is its kind, a space and the card.
    secret_kinds: tuple[MoveKind, ...] = ()

    @cached_property
    def _by_key(self) -> dict[str, Option]:
        return {option.key: option for option in self.options}

    @cached_property
    def _defaults(self) -> Options:
        return {option.key: option.default for option in self.options}

    @cached_property
    def printed(self) -> Options:
        """Each house rule at its default."""
        return {option.key: option.default for option in self.options if option.is_house_rule}

    def resolve_options(self, players: int, chosen: Mapping[str, object]) -> Options:
        """The options for this many players, or a SetupError that says why they make no game.

        Of the house rules it has only those that change the printed game.
        """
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
        options, printed = self.fit_players(players, options), self.printed
        return {key: value for key, value in options.items() if key not in printed or value != printed[key]}

    def checked_options(self, chosen: Mapping[str, object]) -> Options:
        """Every option, as far as it can be told without knowing how many play."""
        return self.fill_options(self._defaults | self.given_options(chosen))

    def given_options(self, chosen: Mapping[str, object]) -> Options:
        """Only those that were chosen, each checked by itself, and a tradition spelled out."""
        options, chosen = self._by_key, self._spelled_out(chosen)
        for key in chosen:
            if key not in options:
                others = f", only {', '.join(options)}" if options else ""
                raise SetupError(f"{english(self.title)} has no option {quoted(str(key))}{others}.")
        return {key: options[key].checked(value) for key, value in chosen.items()}

    def _spelled_out(self, chosen: Mapping[str, object]) -> Mapping[str, object]:
        """An option beside a tradition's name has the say."""
        given = dict(chosen)
        if not (self.traditions and TRADITION in given):
            return given
        name = str(given.pop(TRADITION))
        for tradition in self.traditions:
            if tradition.name == plain_spelling(name):
                return {**self.printed, **tradition.rules, **given}
        names = ", ".join(tradition.name for tradition in self.traditions)
        raise SetupError(f"{english(self.title)} has no rules called {quoted(name)}: choose from {names}.")

    def house_rules(self, options: Options) -> Options:
        """Those of the options that change the printed game."""
        return {key: value for key, value in options.items() if value != self.printed.get(key, value)}

    def fill_options(self, options: Options) -> Options:
        """Fills in any option whose default depends on the others. Raises SetupError if they clash."""
        return options

    def offered(self, option: Option, options: Options) -> tuple[Value, ...]:
        """The values that a lobby steps through, beside those other options."""
        return option.steps

    def changed(self, options: Options, changes: Options) -> Options:
        """The options after a choice in a lobby, which may move others along with it."""
        return options | changes

    def fit_players(self, players: int, options: Options) -> Options:
        """The same for those that depend on the number of players. Raises SetupError if they do not fit."""
        return options

    def teams(self, players: int, options: Options) -> tuple[int, ...]:
        """Each seat's team under resolved options. Empty where everyone plays alone."""
        return ()

    def turn_order(self, public: Any) -> list[int]:
        """Every seat, in the order of its next turn, if it still has one."""
        seats, following = len(public.hand_sizes), public.next or 0
        return sorted(range(seats), key=lambda seat: (seat != public.turn, (seat - following) % seats))

    def way_to_fit(self, players: int) -> tuple[Options, Message] | None:
        """Options that would let so many play, who cannot as things stand, and the words that offer them."""
        return None

    def lesson_keys(self, options: Options) -> tuple[str, ...]:
        """The pages of How to play under those options, in order. One that is left out has its default."""
        return tuple(self.lessons)

    def captions(self, public: Any, names: Sequence[str]) -> Captions | None:
        return None

    def hand_captions(self, view: View[Any], names: Sequence[str]) -> HandCaptions | None:
        return None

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
