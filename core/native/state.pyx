# cython: binding=False, always_allow_keywords=False
# Plain built-in methods are much cheaper to call under the stable ABI.
"""The base class of every game's compiled state.

A card is a number below 52, and a move is a number that its game defines.
Methods that Python calls check all that they are given and keep the GIL, so threads may share a state.
"""

from cpython.list cimport PyList_New
from cpython.ref cimport Py_INCREF, Py_XINCREF, PyObject
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memset

from core.native.bits cimport members
from core.native.rng cimport Rng, Stream


cdef extern from "Python.h":
    int PyList_SetItem(object listed, Py_ssize_t index, PyObject* stolen) except -1

# Making the ints was most of the cost of listing moves, so each is made once and kept.
cdef PyObject* numbers[MOVE_LIMIT]


cdef inline PyObject* new_reference(int move) except NULL:
    cdef object number
    if numbers[move] == NULL:
        number = move
        Py_INCREF(number)
        numbers[move] = <PyObject*>number
    Py_XINCREF(numbers[move])
    return numbers[move]


cdef int checked(object value, int low, int high, str what) except? -99:
    cdef int64_t number
    try:
        number = value
    except (TypeError, OverflowError):
        number = <int64_t>low - 1
    if not low <= number <= high:
        raise ValueError(f"{what} must be from {low} to {high}")
    return <int>number


cdef int read_cards(object cards, uint8_t* into, int room, int copies) except -1:
    """Copies at most `room` cards, of which at most `copies` are alike. Returns how many there were."""
    cdef int[52] seen
    cdef int card, count = 0
    memset(seen, 0, sizeof(seen))
    for value in cards:
        card = checked(value, 0, 51, "a card")
        seen[card] += 1
        if count == room or seen[card] > copies:
            raise ValueError("there are too many cards")
        into[count] = <uint8_t>card
        count += 1
    return count


cdef class GameState:
    """A whole match, hidden cards included. By itself it is a game with no seats."""

    cdef int seat_on_turn(self) noexcept nogil:
        return NOBODY

    cdef bint is_over(self) noexcept nogil:
        return False

    cdef int winning_seats(self) noexcept nogil:
        """A bit for each."""
        return 0

    cdef int list_moves(self, int seat, int* moves) noexcept nogil:
        return 0

    cdef bint is_allowed(self, int seat, int move) noexcept nogil:
        cdef int[MAX_MOVES] moves
        cdef int i
        for i in range(self.list_moves(seat, moves)):
            if moves[i] == move:
                return True
        return False

    cdef void apply(self, int seat, int move) noexcept nogil:
        pass

    cdef int pick(self, int seat, int level, Stream* stream) noexcept nogil:
        """The move of a bot that does not search, for a seat that has one."""
        return 0

    cdef int play_match(self, const int* levels, Stream deals, Stream choices, int64_t* moves) noexcept nogil:
        """Plays a fresh match with these options, and returns its winners. This state stays as it is."""
        return 0

    cdef int play_ending(self, Stream* stream) noexcept nogil:
        """Plays on from here with the true hands, and returns the winners. This state stays as it is."""
        return 0

    cdef GameState copy(self):
        return GameState()

    cdef void deal_round(self, int dealer, Stream* stream) noexcept nogil:
        """Shuffles as `Deal.shuffled` does with an Rng, and deals."""

    cdef void renew_pile(self, Stream* stream) noexcept nogil:
        """Shuffles the discards, if the last move left a draw waiting for them."""

    cdef int seat_to_move(self) noexcept nogil:
        """A seat that may move out of turn, as to draw, goes first."""
        cdef int[MAX_MOVES] moves
        cdef int seat, turn = self.seat_on_turn()
        for seat in range(self.seats):
            if seat != turn and self.list_moves(seat, moves):
                return seat
        return turn

    @property
    def turn(self):
        cdef int seat = self.seat_on_turn()
        return None if seat == NOBODY else seat

    @property
    def scores(self):
        """Each seat's total over the finished rounds. Empty in a game that keeps no score."""
        return ()

    @property
    def finished(self):
        return self.is_over()

    @property
    def winners(self):
        return members(self.winning_seats())

    @property
    def waiting(self):
        """The seats that have a legal move."""
        cdef int[MAX_MOVES] moves
        cdef int seat, seats = 0
        for seat in range(self.seats):
            seats |= (self.list_moves(seat, moves) > 0) << seat
        return members(seats)

    def legal(self, seat, /):
        cdef int[MAX_MOVES] moves
        cdef int i, count = self.list_moves(checked(seat, 0, self.seats - 1, "a seat"), moves)
        cdef list listed = PyList_New(count)
        for i in range(count):
            PyList_SetItem(listed, i, new_reference(moves[i]))
        return listed

    def allows(self, seat, int move):
        return self.is_allowed(checked(seat, 0, self.seats - 1, "a seat"), move)

    def make(self, seat, int move):
        cdef int mover = checked(seat, 0, self.seats - 1, "a seat")
        if not self.is_allowed(mover, move):
            raise ValueError("that move is not legal")
        self.apply(mover, move)

    def choose(self, seat, level, Rng rng not None):
        """The move of a bot that does not search. It looks at no hand but the seat's own."""
        cdef int[MAX_MOVES] moves
        cdef int mover = checked(seat, 0, self.seats - 1, "a seat")
        cdef int skill = checked(level, RANDOM, NORMAL, "a level")
        if not self.list_moves(mover, moves):
            raise ValueError("that seat has no move")
        return self.pick(mover, skill, &rng.stream)
