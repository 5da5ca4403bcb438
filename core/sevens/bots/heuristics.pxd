# Declares the one-move bots for the state and the expert.

from libc.stdint cimport uint64_t

from core.native.bits cimport count_bits, without_lowest_few
from core.native.rng cimport Stream, below


cdef enum:
    EASY_SLIPS = 50  # in 100 moves


cdef int normal_worth(uint64_t hand, int card) noexcept nogil
cdef uint64_t normal_card(uint64_t hand, uint64_t legal) noexcept nogil
cdef uint64_t worthiest_card(uint64_t hand, uint64_t legal, bint last_suit_first) noexcept nogil
cdef uint64_t easy_card(uint64_t hand, uint64_t legal, Stream* stream) noexcept nogil


cdef inline uint64_t random_card(uint64_t legal, Stream* stream) noexcept nogil:
    legal = without_lowest_few(legal, below(stream, count_bits(legal)))
    return legal & (~legal + 1)
