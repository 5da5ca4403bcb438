# The playout policy, by which the expert plays its own later cards. As with `normal`, a card is weighed by
# what the hand holds on its side of the seven, but the weights are trained for each number of seats.

from libc.stdint cimport uint64_t

from core.native.bits cimport lowest_bit
from core.sevens.rules cimport SEVEN


cdef enum:
    POLICY_SIZE = 256  # 64 holdings for each of: below the seven, above it, and the seven's own two sides
    NO_FEATURE = 0  # a card below the seven is itself in the holding, so this weight is unused, and is 0


cdef inline void features_of(uint64_t hand, int card, int* pair) noexcept nogil:
    cdef int rank = <unsigned>card % 13
    cdef int lower = hand >> card - rank & 63, upper = hand >> card - rank + SEVEN + 1 & 63
    pair[0] = lower if rank < SEVEN else 64 + upper if rank > SEVEN else 128 + lower
    pair[1] = 192 + upper if rank == SEVEN else NO_FEATURE


cdef inline float policy_worth(const float* weights, uint64_t hand, int card) noexcept nogil:
    cdef int[2] pair
    features_of(hand, card, pair)
    return weights[pair[0]] + weights[pair[1]]


cdef inline uint64_t policy_card(const float* weights, uint64_t hand, uint64_t legal) noexcept nogil:
    cdef uint64_t best = legal
    cdef float worth, highest = -1e9
    if not legal & legal - 1:
        return legal
    while legal:
        worth = policy_worth(weights, hand, lowest_bit(legal))
        if worth > highest:
            highest, best = worth, legal & ~legal + 1
        legal &= legal - 1
    return best
