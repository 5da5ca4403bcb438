# The evidence that a seat has of the hidden cards, and one sample of them.

from libc.stdint cimport uint8_t, uint64_t

from core.native.rng cimport Stream
from core.sevens.rules cimport MOST_SEATS, Round


cdef struct Decision:  # a card that another seat chose to play
    uint64_t playable
    uint64_t played_since  # by that seat, this card included
    int card

cdef struct Evidence:
    Round seen  # with no hand but the watching seat's, which is on turn
    uint64_t hidden
    uint64_t lacking[MOST_SEATS]  # cards that a seat's passes rule out
    int sizes[MOST_SEATS]
    int decision_count[MOST_SEATS]
    Decision decisions[MOST_SEATS][26]

cdef struct Sample:  # one deal of the hidden cards
    Round round
    double likelihoods[MOST_SEATS]
    uint8_t cards[52]
    uint8_t holders[52]
    int count


cdef gather(Evidence* evidence, const Round* seen, object sizes, object moves)
cdef bint first_sample(const Evidence* evidence, Sample* sample, Stream* stream) noexcept nogil
cdef void resample(const Evidence* evidence, Sample* sample, int swaps, Stream* stream) noexcept nogil
