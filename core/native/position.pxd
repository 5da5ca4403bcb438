# The methods that a game overrides so that the expert can search it.

from libc.stdint cimport uint64_t

from core.native.rng cimport Stream
from core.native.state cimport GameState


cdef struct SampleBuffer:  # room for any game's sample of the hidden cards
    uint64_t words[128]


cdef class SearchPosition:
    cdef readonly tuple candidates
    cdef readonly int cost
    cdef readonly dict head_starts
    cdef frozenset legal

    cdef note_moves(self, GameState state)
    cdef void first_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil
    cdef void next_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil
    cdef double play_out(self, const SampleBuffer* buffer, int move, Stream stream) noexcept nogil
    cdef tuple hands_in(self, const SampleBuffer* buffer)
