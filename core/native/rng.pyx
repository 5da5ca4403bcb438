"""Fast random numbers for bots and the arena. They can be predicted, so they never deal at a real table."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t


@cython.final
cdef class Rng:
    """The stream numbered `index` of a 64-bit seed."""

    def __cinit__(self, uint64_t seed, uint64_t index=0):
        self.stream = branch(seed, index)

    def below(self, int bound):
        if bound < 1:
            raise ValueError("the bound must be at least 1")
        return below(&self.stream, bound)

    def next_seed(self):
        """A seed for another generator."""
        next_word(&self.stream)
        return scramble(self.stream)

    def shuffled(self, bytes cards not None):
        cdef uint8_t[256] pack
        cdef int i, count
        if len(cards) > 256:
            raise ValueError("too many cards to shuffle")
        count = <int>len(cards)
        for i in range(count):
            pack[i] = cards[i]
        shuffle(&self.stream, pack, count)
        return (<char*>pack)[:count]
