# The fields of the state, for the expert to read.

cimport cython

from core.native.rng cimport Stream
from core.native.state cimport GameState
from core.sequence.board cimport Layout
from core.sequence.rules cimport Position


@cython.final
cdef class SequenceState(GameState):
    cdef Position position
    cdef Layout layout  # the position points to it
    # These are never written again, so they can be read without the GIL.
    cdef int teams, hand_size
    cdef readonly int to_win
    cdef bint missed_draw
    cdef readonly bint shuffled

    cdef void take(self, const Position* position) noexcept
    cdef void deal_into(self, Position* p, Layout* laid, int dealer, Stream* stream) noexcept nogil
