# One sample of the hidden cards.

from libc.stdint cimport uint8_t

from core.native.rng cimport Stream
from core.sevens.house.bots.evidence cimport Evidence
from core.sevens.house.rules cimport Round
from core.sevens.rules cimport MOST_SEATS


cdef struct Sample:  # one deal of the hidden cards
    Round round
    double likelihoods[MOST_SEATS]
    uint8_t cards[52]  # by holding


cdef bint first_sample(const Evidence* evidence, Sample* sample, Stream* stream) noexcept nogil
cdef void resample(const Evidence* evidence, Sample* sample, int swaps, Stream* stream) noexcept nogil
