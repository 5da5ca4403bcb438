# The fields of the state, for the expert to read.

cimport cython

from core.native.state cimport GameState
from core.sevens.rules cimport Round, Tally


@cython.final
cdef class SevensState(GameState):
    cdef Round round
    cdef Tally tally
    cdef int rounds, target  # never written again, so they can be read without the GIL
