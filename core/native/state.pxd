# The limits that every game keeps to, and the methods that its state overrides.

from libc.stdint cimport int64_t, uint8_t

from core.native.rng cimport Stream


cdef enum:
    MAX_SEATS = 12
    MAX_MOVES = 416  # the most that any game may list for one seat
    MOVE_LIMIT = 1 << 19  # every move of every game is a number from 0 to below this
    NOBODY = -1

cdef enum:  # in the order of core.view.LEVELS
    RANDOM, EASY, NORMAL


cdef class GameState:
    cdef readonly int seats

    cdef int seat_on_turn(self) noexcept nogil
    cdef bint is_over(self) noexcept nogil
    cdef int winning_seats(self) noexcept nogil
    cdef int list_moves(self, int seat, int* moves) noexcept nogil
    cdef bint is_allowed(self, int seat, int move) noexcept nogil
    cdef void apply(self, int seat, int move) noexcept nogil
    cdef int pick(self, int seat, int level, Stream* stream) noexcept nogil
    cdef int play_match(self, const int* levels, Stream deals, Stream choices, int64_t* moves) noexcept nogil
    cdef int play_ending(self, Stream* stream) noexcept nogil
    cdef GameState copy(self)
    cdef void deal_round(self, int dealer, Stream* stream) noexcept nogil
    cdef void renew_pile(self, Stream* stream) noexcept nogil
    cdef int seat_to_move(self) noexcept nogil


cdef int checked(object value, int low, int high, str what) except? -99
cdef int read_cards(object cards, uint8_t* into, int room, int copies) except -1
