"""A match of any game as a table keeps it: its deals, its moves, and what each seat may see of them.

It is private. The `Match` that bots' authors get is in `core.bots.match`.
"""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from core.deal import Deal, Round
from core.errors import IllegalMoveError, MoveError, NotAMoveError, RecordError, SetupError
from core.game import CommonFields, Engine
from core.messages import msg
from core.record import HOUSE_FORMAT, PRINTED_FORMAT, Record, read_record, refusal_at
from core.registry import AnyPublic, game_named
from core.shuffler import SecretShuffler, Shuffler
from core.storage.files import in_file
from core.view import Event, Hand, Move, View

_FEWEST_RECENT = 10
_OVER = msg("The match is over.")


class TableMatch:
    """Start one with `new` or `from_record`. One thread at a time may use it."""

    def __init__(
        self, game: str, players: Sequence[str], options: Mapping[str, object], shuffler: Shuffler | None
    ) -> None:
        """Nothing is dealt yet. With no shuffler, all cards must come from a record."""
        self._game = game_named(game)
        self.game = game
        self.players = tuple(players)
        self.options = self._game.resolve_options(len(players), options)
        self.moves: list[Move] = []
        self._teams = self._game.teams(len(players), self.options)
        self._engine: Engine[AnyPublic] = self._game.new_engine(len(players), self.options)
        self._state = self._engine.state
        self._shuffler = shuffler
        self._deals: list[Deal] = []
        self._planned: deque[Deal] = deque()
        self._recent: deque[Event] = deque(maxlen=max(len(players), _FEWEST_RECENT))
        self._public: AnyPublic | None = None

    @classmethod
    def new(
        cls,
        game: str,
        players: Sequence[str],
        options: Mapping[str, object] | None = None,
        seed: bytes | None = None,
        moves: Iterable[Move] = (),
    ) -> Self:
        """Deals from a 32-byte seed, or a secret one, and makes `moves`, dealing more rounds as they need."""
        shuffler = SecretShuffler(seed)
        match = cls(game, players, options or {}, shuffler)
        match._deal_from(match._engine.first_dealer(shuffler))
        match.play_through(moves)
        return match

    @classmethod
    def from_record(cls, record: Record, upto: int | None = None, *, seed: bytes | None = None) -> Self:
        """Checks the whole record, and gives the match at its end or after `upto` of its moves.

        Play can go on from there, with the record's cards for as long as they last, and then from `seed`.
        """
        try:
            match = cls(record.game, record.players, record.options, None)
        except SetupError as error:
            raise RecordError(error.message) from None
        if not record.rounds:
            raise RecordError(msg('"rounds" is empty, but a record starts with a deal'))
        for number, written in enumerate(record.rounds, 1):
            match._follow(number, written)
        if upto is not None:
            whole, match = match, cls(record.game, record.players, record.options, None)
            match._planned.extend(replace(deal, piles=[], moves=[]) for deal in whole._deals)
            match._begin(match._planned.popleft())
            match.play_through(whole.moves[: max(upto, 0)])
        match._shuffler = SecretShuffler(seed)
        return match

    @property
    def finished(self) -> bool:
        return self._state.finished

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the end, and after a drawn game."""
        return self._state.winners

    @property
    def scores(self) -> tuple[int, ...] | None:
        """Each seat's total, in a game that keeps score. Only `winners` says who has won."""
        return self._engine.scores()

    @property
    def between_rounds(self) -> bool:
        return self._state.turn is None and not self._state.finished

    @property
    def turn(self) -> int | None:
        return self._state.turn

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have a legal move."""
        return self._state.waiting

    @property
    def blocking(self) -> tuple[int, ...]:
        """The seats that play cannot go on without."""
        return self._engine.blocking()

    @property
    def deals(self) -> Sequence[Deal]:
        """They show every card."""
        return self._deals

    @property
    def last_event(self) -> Event:
        """Once a move has been made in this round."""
        return self._recent[-1]

    def legal(self) -> list[Move]:
        choice, state = self._game.choice, self._state
        return [(seat, choice(move).text) for seat in state.waiting for move in state.legal(seat)]

    def check(self, seat: int, text: str) -> str:
        """The record's spelling of a legal move. A MoveError says why any other is refused."""
        return self._game.choice(self._allowed(seat, text)).text

    def play(self, seat: int, text: str) -> None:
        """Makes a move, or raises a MoveError and changes nothing."""
        self._make(seat, self._allowed(seat, text))

    def deal(self) -> None:
        """Starts the next round. The one that has ended stays in view until then."""
        if not self.between_rounds:
            raise IllegalMoveError(_OVER if self.finished else msg("This round is not over yet."))
        if self._planned:
            self._begin(self._planned.popleft())
        else:
            self._deal_from(self._next_dealer())

    def public(self) -> AnyPublic:
        if self._public is None:
            self._public = self._engine.public(self._common_fields())
        return self._public

    def hand(self, seat: int) -> Hand:
        self._check_seat(seat)
        choices = tuple(map(self._game.choice, self._state.legal(seat)))
        return Hand(seat, self._engine.cards(seat), choices, self._engine.secrets(seat))

    def view(self, seat: int) -> View[AnyPublic]:
        return View(self.public(), self.hand(seat))

    def record(self) -> Record:
        """It shows every card, so keep it from the players until the match is over."""
        rounds = tuple(deal.written() for deal in self._deals)
        number = HOUSE_FORMAT if self._game.house_rules(self.options) else PRINTED_FORMAT
        return Record(number, self.game, self.players, dict(self.options), rounds)

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.players):
            raise IllegalMoveError(
                msg("There is no such seat: they go from 0 to {last}.", last=len(self.players) - 1)
            )

    def _allowed(self, seat: int, text: str) -> int:
        if not isinstance(text, str):
            raise NotAMoveError("A move is given as its text.")
        move = self._game.parse(text)
        self._check_seat(seat)
        if self._state.allows(seat, move):
            return move
        if self.turn is None:
            raise IllegalMoveError(_OVER if self.finished else msg("This round is over."))
        raise IllegalMoveError(self._engine.why_not(seat, move))

    def _make(self, seat: int, move: int) -> None:
        self._recent.append(self._engine.make(seat, move, self._reshuffle))
        made = (seat, self._game.choice(move).text)
        self.moves.append(made)
        self._deals[-1].moves.append(made)
        self._public = None

    def _next_dealer(self) -> int:
        return (self._deals[-1].dealer + 1) % len(self.players)

    def _deal_from(self, dealer: int) -> None:
        assert self._shuffler is not None
        self._begin(Deal.shuffled(self._engine.dealing, dealer, self._shuffler))

    def _begin(self, deal: Deal) -> None:
        self._engine.deal(deal)
        self._deals.append(deal)
        self._recent.clear()
        self._public = None

    def _reshuffle(self, discards: bytes) -> bytes:
        return self._deals[-1].reshuffle(discards, self._shuffler)

    def play_through(self, moves: Iterable[Move]) -> None:
        for seat, text in moves:
            if self.between_rounds:
                self.deal()
            self.play(seat, text)

    def _follow(self, number: int, written: Round) -> None:
        try:
            self._check_due(written.dealer)
            self._begin(Deal.recorded(self._engine.dealing, written))
        except RecordError as error:
            raise refusal_at(error.message, number) from None
        for count, (seat, text) in enumerate(written.moves, 1):
            try:
                self.play(seat, text)
            except IllegalMoveError as error:
                move = self._game.choice(self._game.parse(text)).text
                cause = msg("illegal move (seat {seat} plays {move}). {reason}", seat=seat, move=move)
                raise refusal_at(cause.given(reason=error.message), number, count) from None
            except (MoveError, RecordError) as error:
                raise refusal_at(error.message, number, count) from None

    def _check_due(self, dealer: int) -> None:
        if self.finished:
            raise RecordError(msg("it comes after the end of the match"))
        if not self.between_rounds:
            raise RecordError(msg("it is dealt before the round before it has finished"))
        if self._deals and dealer != self._next_dealer():
            raise RecordError(
                msg("the deal moves left, so the dealer must be seat {seat}", seat=self._next_dealer())
            )

    def _common_fields(self) -> CommonFields:
        turn = self.turn
        return CommonFields(
            options=dict(self.options),
            teams=self._teams,
            dealer=self._deals[-1].dealer,
            turn=turn,
            next=None if turn is None else self._engine.next_seat(turn),
            blocking=self.blocking,
            move_count=len(self.moves),
            recent=tuple(self._recent),
            between_rounds=self.between_rounds,
            finished=self.finished,
            winners=self.winners,
        )


def read_match(path: Path) -> TableMatch:
    """The match in a file, after its last move. Every refusal names the file."""
    record = read_record(path)
    try:
        return TableMatch.from_record(record)
    except RecordError as error:
        raise RecordError(in_file(path, error)) from None
