# cython: binding=False, always_allow_keywords=False, embedsignature=True, embedsignature.format=clinic
# Plain built-in methods are much cheaper to call under the stable ABI.
"""The public `Match`. It makes moves on the compiled state, and only notes their numbers.

A view, a record and the reason for a refusal come from the table's own kind of match, which is built when
one is first asked for, and then makes the noted moves.
"""

cimport cython
from cpython.list cimport PyList_New
from cpython.mem cimport PyMem_Free, PyMem_Realloc
from cpython.ref cimport Py_INCREF, Py_XDECREF, Py_XINCREF, PyObject
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from core.native.bits cimport members
from core.native.rng cimport Rng, Stream, below
from core.native.state cimport MAX_MOVES, MOVE_LIMIT, NOBODY, GameState

import operator

from core import registry
from core.bots import starts
from core.errors import CardnightError, IllegalMoveError, NotAMoveError
from core.view import in_english


cdef extern from "Python.h":
    int PyList_SetItem(object listed, Py_ssize_t index, PyObject* stolen) except -1


@cython.final
@cython.internal
cdef class MoveTexts:
    """A game's moves, from number to text and back. Each text is made once."""

    cdef object game
    cdef PyObject** texts  # by number
    cdef dict numbers

    def __cinit__(self, game):
        self.game, self.numbers = game, {}
        self.texts = <PyObject**>calloc(MOVE_LIMIT, sizeof(PyObject*))
        if self.texts == NULL:
            raise MemoryError

    def __dealloc__(self):
        for number in (self.numbers or {}).values():
            Py_XDECREF(self.texts[<int>number])
        free(self.texts)

    cdef inline PyObject* text(self, int move) except NULL:
        if self.texts[move] == NULL:
            text = self.game.choice(move).text
            self.numbers[text] = move
            Py_INCREF(text)
            self.texts[move] = <PyObject*>text
        return self.texts[move]

    cdef inline int number(self, object text) except -1:
        if type(text) is str:
            number = self.numbers.get(text)
            if number is not None:
                return number
        elif not isinstance(text, str):
            raise NotAMoveError(f"A move is given as its text, not as {type(text).__name__}.")
        return self.game.parse(text)


cdef dict TEXTS = {game: MoveTexts(game) for game in registry.GAMES.values()}
cdef GameState NO_GAME = GameState()


@cython.final
cdef class Match:
    """Match(game, players, options=None, *, seed=None)
--

A match to play moves in, hidden cards included. One thread at a time may use it.

`players` is their number or their names. `options` are those of a record. A seed repeats the cards.
"""

    cdef object start
    cdef MoveTexts texts
    cdef GameState state
    cdef bint compiled  # whether the state can deal and copy itself; if not, it is that of `worded`
    cdef Stream deals
    cdef int mover, dealer, round_number
    cdef int* made  # each move, plus its seat times MOVE_LIMIT
    cdef Py_ssize_t count, room
    cdef object worded
    cdef Py_ssize_t worded_count

    def __cinit__(self):
        self.state, self.mover = NO_GAME, NOBODY

    def __init__(self, game, players, options=None, *, seed=None):
        self.begin(starts.new_start(game, players, options, seed))
        if self.compiled:
            self.state = (<GameState?>self.start.setup.blank).copy()
            self.deals = Rng(self.start.seed).stream
            self.dealer = below(&self.deals, self.state.seats)
            self.state.deal_round(self.dealer, &self.deals)
        else:
            self.catch_up()
        self.mover = self.state.seat_to_move()

    def __dealloc__(self):
        PyMem_Free(self.made)

    @staticmethod
    def from_view(view, *, seed=None):
        """A match in which that seat has this very view. The cards that it cannot see are dealt at random."""
        cdef Match match = Match.__new__(Match)
        match.begin(starts.start_from_view(view, seed))
        cdef Rng rng = Rng(match.start.seed)
        match.state, match.round_number = match.start.resumed_state(rng)
        match.deals, match.dealer = rng.stream, view.public.dealer
        if not match.compiled:
            match.catch_up()
        match.mover = view.hand.seat if view.hand.choices else match.state.seat_to_move()
        return match

    @property
    def to_move(self):
        """The seat that moves next, or None at the end. One that owes a draw or a discard goes first."""
        return None if self.mover == NOBODY else self.mover

    @property
    def finished(self):
        return self.mover == NOBODY

    @property
    def winners(self):
        """The seats that have won. Empty until the end, and after a drawn game."""
        return members(self.state.winning_seats())

    @property
    def scores(self):
        """Each seat's total over the finished rounds. Empty in a game that keeps no score."""
        return self.state.scores if self.compiled else self.worded.scores or ()

    @property
    def round(self):
        """Counts from 1. The move that ends a round also deals the next."""
        return self.round_number

    def legal_moves(self, seat=None):
        """The texts of the moves that a seat may make now: by default, the seat `to_move`."""
        cdef int[MAX_MOVES] moves
        cdef int i, mover = self.mover if seat is None else self.checked_seat(seat)
        if mover == NOBODY:
            return []
        cdef int count = self.state.list_moves(mover, moves)
        cdef list listed = PyList_New(count)
        cdef PyObject* text
        for i in range(count):
            text = self.texts.text(moves[i])
            Py_XINCREF(text)
            PyList_SetItem(listed, i, text)
        return listed

    def play(self, move, seat=None):
        """Makes a move, by default for the seat `to_move`. One that is refused changes nothing."""
        cdef int mover = self.mover if seat is None else self.checked_seat(seat)
        if self.mover == NOBODY:
            raise IllegalMoveError("The match is over.")
        cdef int number = self.texts.number(move)
        if not self.state.is_allowed(mover, number):
            raise IllegalMoveError(self.catch_up().refusal(mover, number))
        if self.count == self.room:
            self.make_room(2 * self.room + 128)
        self.made[self.count] = mover * MOVE_LIMIT + number
        self.count += 1
        if self.compiled:
            self.advance(mover, number)
        else:
            self.catch_up()
        self.mover = self.state.seat_to_move()

    def copy(self):
        """A match that goes on by itself, with the same cards, and the same shuffles to come."""
        cdef Match twin = Match.__new__(Match)
        twin.start, twin.texts, twin.compiled, twin.deals = self.start, self.texts, self.compiled, self.deals
        twin.make_room(self.count + 128)
        if self.count:
            memcpy(twin.made, self.made, self.count * sizeof(int))
        twin.count, twin.dealer, twin.round_number = self.count, self.dealer, self.round_number
        if self.compiled:
            twin.state = self.state.copy()
        else:
            twin.catch_up()
        twin.mover = self.mover
        return twin

    def __copy__(self):
        return self.copy()

    def __deepcopy__(self, memo):
        return self.copy()

    def view(self, seat=None):
        """What a seat sees, as its bot would be given it: by default, the seat `to_move`."""
        cdef int viewer = self.mover if seat is None else self.checked_seat(seat)
        if viewer == NOBODY:
            raise CardnightError("The match is over and no seat is to move, so say whose view you want.")
        return in_english(self.catch_up().view(viewer))

    def record(self):
        """The deals and the moves so far. It shows every card."""
        if self.start.view is not None:
            raise CardnightError("A match that was dealt from a view has no record: its past is not known.")
        return self.catch_up().record()

    cdef begin(self, start):
        game = start.setup.game
        self.start, self.texts, self.compiled = start, TEXTS[game], game.compiled_selfplay
        self.worded, self.worded_count, self.count, self.round_number = None, 0, 0, 1

    cdef int checked_seat(self, object seat) except -1:
        if not isinstance(seat, bool) and hasattr(seat, "__index__"):
            if 0 <= operator.index(seat) < self.state.seats:
                return operator.index(seat)
        raise IllegalMoveError(f"There is no such seat: they go from 0 to {self.state.seats - 1}.")

    cdef make_room(self, Py_ssize_t room):
        cdef int* made = <int*>PyMem_Realloc(self.made, room * sizeof(int))
        if made == NULL:
            raise MemoryError
        self.made, self.room = made, room

    cdef inline void advance(self, int seat, int move) noexcept:
        self.state.apply(seat, move)
        self.state.renew_pile(&self.deals)
        if self.state.seat_on_turn() == NOBODY and not self.state.is_over():
            self.dealer = (self.dealer + 1) % self.state.seats
            self.round_number += 1
            self.state.deal_round(self.dealer, &self.deals)

    cdef object catch_up(self):
        """The table's match, after the same moves."""
        cdef int made
        worded, self.worded = self.worded, None  # if Ctrl-C cuts a move short, the next call starts again
        if worded is None:
            worded, self.worded_count = self.start.worded(), 0
        while self.worded_count < self.count:
            made = self.made[self.worded_count]
            worded.advance(made // MOVE_LIMIT, made % MOVE_LIMIT)
            self.worded_count += 1
        self.worded = worded
        if not self.compiled:
            self.state, self.round_number = worded.state, worded.round
        return worded
