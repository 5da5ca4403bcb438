# One playout of a round, with an exact search of its ending.

from libc.stdint cimport uint64_t

from core.sevens.rules cimport Round


cdef struct Playout:
    Round usual  # as the round ends when the seat keeps to the playout policy
    Round best  # as it ends if the seat finds a way to go out first
    double found  # how likely it is to find that: 0 if the search knows of none


cdef void play_out(
    Playout* playout, const Round* start, uint64_t card, const float* policy, bint last_suit_first
) noexcept nogil
