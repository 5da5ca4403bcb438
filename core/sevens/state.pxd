# The fields of the state, for the expert to read, and what the state of the house rules shares with it.

cimport cython
from libc.stdint cimport uint8_t

from core.native.rng cimport Stream, shuffle
from core.native.state cimport GameState
from core.sevens.rules cimport Round, Tally


@cython.final
cdef class SevensState(GameState):
    cdef Round round
    cdef Tally tally
    cdef int rounds, target  # never written again, so they can be read without the GIL


cdef read_pack(object pack, uint8_t* cards)
cdef Tally limited_tally(object rounds, object target) except *
cdef Tally tally_after(Tally tally, int seats, object scores, object rounds_played) except *


cdef inline void shuffle_pack(uint8_t* pack, Stream* stream) noexcept nogil:
    cdef int card
    for card in range(52):
        pack[card] = <uint8_t>card
    shuffle(stream, pack, 52)
