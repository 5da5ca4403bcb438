# The fields of the state, for the expert to read.

cimport cython

from core.native.state cimport GameState
from core.sequence.rules cimport Position


@cython.final
cdef class SequenceState(GameState):
    cdef Position position
    cdef int teams, hand_size  # these three are never written again, so they can be read without the GIL
    cdef bint missed_draw
