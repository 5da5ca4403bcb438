# The random number generator, inlined into the compiled games.

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

ctypedef uint64_t Stream


@cython.final
cdef class Rng:
    cdef Stream stream


cdef inline uint64_t scramble(uint64_t value) noexcept nogil:
    # SplitMix64's output function.
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ value >> 27) * 0x94D049BB133111EBULL
    return value ^ value >> 31


cdef inline Stream branch(uint64_t seed, uint64_t index) noexcept nogil:
    """One of the unrelated streams that a seed gives."""
    return scramble(scramble(seed) + (index + 1) * 0x9E3779B97F4A7C15ULL)


cdef inline uint32_t next_word(Stream* stream) noexcept nogil:
    # The high half of a linear congruential generator; its low bits are weak.
    stream[0] = stream[0] * 0xD1342543DE82EF95ULL + 1
    return <uint32_t>(stream[0] >> 32)


cdef inline int below(Stream* stream, int bound) noexcept nogil:
    return <int>(<uint64_t>next_word(stream) * <uint32_t>bound >> 32)


cdef inline double fraction(Stream* stream) noexcept nogil:
    return next_word(stream) * (1.0 / 4294967296.0)


cdef inline void shuffle(Stream* stream, uint8_t* cards, int count) noexcept nogil:
    cdef Stream local = stream[0]  # a byte may alias anything, which would keep this out of a register
    cdef int i, j
    for i in range(1, count):
        j = below(&local, i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    stream[0] = local
