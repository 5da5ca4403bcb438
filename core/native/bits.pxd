# Sets of cards, spaces and seats, each a bit of a word.

from libc.stdint cimport uint64_t


cdef extern from "bits.h" nogil:
    int count_bits(uint64_t bits)
    int lowest_bit(uint64_t bits)


cdef inline uint64_t bit(int index) noexcept nogil:
    return (<uint64_t>1) << index


cdef inline uint64_t without_lowest(uint64_t bits, int count) noexcept nogil:
    cdef int _i
    for _i in range(count):
        bits &= bits - 1
    return bits


cdef inline uint64_t without_lowest_few(uint64_t bits, int count) noexcept nogil:
    # The first steps have no branch: a random count would be mispredicted.
    bits &= bits - (count > 0)
    bits &= bits - (count > 1)
    bits &= bits - (count > 2)
    return without_lowest(bits, count - 3)


cdef inline tuple members(uint64_t bits):
    cdef list found = []
    while bits:
        found.append(lowest_bit(bits))
        bits &= bits - 1
    return tuple(found)
