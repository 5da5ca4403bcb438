"""The base class of a position to search: it samples the hidden cards, and runs playouts on each sample."""

from libc.stdint cimport uint64_t

from core.native.rng cimport Stream, branch, scramble
from core.native.state cimport NOBODY, GameState, checked


cdef enum:
    MOST_TRIED = 16


cdef class SearchPosition:
    """All that the seat on turn knows. It never changes, so any number of threads may search it.

    `candidates` are the moves worth trying, the likeliest first. A playout here counts as `cost` of a budget.
    `head_starts` has what a candidate's total starts from, so that a few playouts do not outvote all else.
    """

    def __cinit__(self):
        self.candidates, self.cost, self.head_starts, self.legal = (), 1, {}, frozenset()

    cdef note_moves(self, GameState state):
        cdef int seat = state.seat_on_turn()
        if seat == NOBODY:
            raise ValueError("nobody is on turn")
        self.candidates = tuple(state.legal(seat))
        self.legal = frozenset(self.candidates)

    cdef void first_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        pass

    cdef void next_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        """Deals the hidden cards anew, perhaps by changing the last deal."""

    cdef double play_out(self, const SampleBuffer* buffer, int move, Stream stream) noexcept nogil:
        """The chance that the seat's side wins the match after this move, on this deal."""
        return 0

    cdef tuple hands_in(self, const SampleBuffer* buffer):
        return ()

    def try_moves(self, moves, uint64_t seed, uint64_t run, int deals):
        """Each move's total over the same deals, with the same luck. The GIL is released."""
        cdef int[MOST_TRIED] tried
        cdef double[MOST_TRIED] totals
        cdef SampleBuffer buffer
        cdef Stream stream = branch(seed, run)
        cdef int i, _deal, count = checked(len(moves), 1, MOST_TRIED, "the number of moves")
        for i in range(count):
            tried[i], totals[i] = moves[i], 0
            if tried[i] not in self.legal:
                raise ValueError("that move is not legal")
        with nogil:
            self.first_deal(&buffer, &stream)
            for _deal in range(deals):
                self.next_deal(&buffer, &stream)
                for i in range(count):
                    totals[i] += self.play_out(&buffer, tried[i], scramble(stream))
        return [totals[i] for i in range(count)]

    def sample(self, uint64_t seed, uint64_t run, int deals):
        """Every seat's hand in each of the deals that `try_moves` would use."""
        cdef SampleBuffer buffer
        cdef Stream stream = branch(seed, run)
        self.first_deal(&buffer, &stream)
        found = []
        for _ in range(deals):
            self.next_deal(&buffer, &stream)
            found.append(self.hands_in(&buffer))
        return found
