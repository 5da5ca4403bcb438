# Declares the one-move bots for the state and the expert.

from libc.stdint cimport uint64_t

from core.native.bits cimport bit
from core.native.rng cimport Stream
from core.sevens.house.rules cimport ROW, Moves, Round, Rules
from core.sevens.rules cimport SEVEN


cdef enum:  # slots of a row
    LOWER = 0x003F
    UPPER = 0x3F80

cdef struct Outlook:  # all that a seat goes by
    const Rules* rules
    uint64_t hand
    uint64_t blocked  # the cards that it has covered, and those beyond them
    uint64_t face_up  # in the rows, or stranded


cdef Outlook outlook_of(const Round* r) noexcept nogil
cdef int worth(const Outlook* seat, int kind, int slot) noexcept nogil
cdef int normal_choice(const Outlook* seat, Moves legal) noexcept nogil
cdef void play_normally(Round* r) noexcept nogil
cdef int bot_move(const Round* r, int level, Stream* stream) noexcept nogil


cdef inline uint64_t with_beyond(const Rules* rules, int slot) noexcept nogil:
    """A card, and those that cannot go down before it."""
    cdef int rank = <unsigned>slot % ROW
    cdef uint64_t row = (1 << rank) - 1 if rank < SEVEN else UPPER & -(1 << rank)
    if rank == SEVEN:
        row = LOWER | UPPER
    elif rules.six_first and (rank == SEVEN - 1 or rank == SEVEN + 1):
        row = LOWER >> 1 | UPPER
    return bit(slot) | row << slot - rank
