# A seat's chance of winning a match of Sevens, judged from the scores alone.

from libc.math cimport exp, sqrt
from libc.stdint cimport int64_t

from core.native.bits cimport count_bits
from core.sevens.rules cimport Tally, leaders


cdef struct Scale:  # of a way of scoring
    double points  # about what the highest score gains in a round
    double luck  # a lead of this much makes a win e times as likely, with a round to go


cdef inline double rounds_to_go(const Tally* tally, int seats, Scale scale) noexcept nogil:
    cdef int64_t highest = 0
    cdef int seat
    cdef double by_count = tally.rounds - tally.rounds_played, by_target
    if not tally.target:
        return by_count
    for seat in range(seats):
        highest = max(highest, tally.scores[seat])
    by_target = 1 + (tally.target - highest) / scale.points
    return min(by_count, by_target) if tally.rounds else by_target


cdef inline double match_chance(const Tally* tally, int seats, int own, Scale scale) noexcept nogil:
    cdef int seat, winners
    cdef double luck, rivals = 0
    if tally.finished:
        winners = leaders(tally, seats)
        return (winners >> own & 1) / <double>count_bits(winners)
    luck = scale.luck * sqrt(rounds_to_go(tally, seats, scale))
    for seat in range(seats):
        rivals += exp(min((tally.scores[own] - tally.scores[seat]) / luck, 50.0))
    return 1 / rivals
