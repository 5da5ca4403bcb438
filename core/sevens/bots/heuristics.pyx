"""The Sevens bots that look one move ahead. Each returns a set of one card, or the empty set to pass."""

from libc.stdint cimport int8_t, uint64_t

from core.native.bits cimport bit, lowest_bit
from core.native.rng cimport Stream, below
from core.sevens.rules cimport SEVEN


cdef int8_t WORTH[13][64]  # by rank, and by the cards held on one side of the seven
cdef int8_t SEVEN_DOWNWARD[64]


cdef int one_way(int held, int rank, int step) noexcept:
    """Twice the need less the gift, looking from a rank toward one end of its suit."""
    cdef int need = 0, lacking = 0
    rank += step
    while 0 <= rank < 13:
        if held >> rank & 1:
            need += lacking
            lacking = 0
        else:
            lacking += 1
        rank += step
    return 2 * need - lacking


cdef void fill_tables() noexcept:
    cdef int rank, side
    for side in range(64):
        for rank in range(SEVEN):
            WORTH[rank][side] = <int8_t>one_way(side, rank, -1)
        for rank in range(SEVEN, 13):
            WORTH[rank][side] = <int8_t>one_way(side << SEVEN + 1, rank, 1)
        SEVEN_DOWNWARD[side] = <int8_t>one_way(side, SEVEN, -1)


fill_tables()


cdef int normal_worth(uint64_t hand, int card) noexcept nogil:
    """Orders cards as `normal` does: by twice the need less the gift, then by rank."""
    cdef int rank = <unsigned>card % 13
    cdef uint64_t suit = hand >> card - rank
    cdef int worth = WORTH[rank][suit >> (0 if rank < SEVEN else SEVEN + 1) & 63]
    return (worth + (rank == SEVEN) * SEVEN_DOWNWARD[suit & 63]) * 16 + rank


cdef uint64_t normal_card(uint64_t hand, uint64_t legal) noexcept nogil:
    return worthiest_card(hand, legal, False)


cdef uint64_t worthiest_card(uint64_t hand, uint64_t legal, bint last_suit_first) noexcept nogil:
    """The flag settles which of two cards of one rank and worth it takes."""
    cdef int card, best = 0, flip = 0 if last_suit_first else 63
    if not legal & legal - 1:
        return legal
    while legal:
        card = lowest_bit(legal)
        best = max(best, (normal_worth(hand, card) + 256) * 64 + (card ^ flip))
        legal &= legal - 1
    return bit(best & 63 ^ flip)


cdef uint64_t easy_card(uint64_t hand, uint64_t legal, Stream* stream) noexcept nogil:
    return random_card(legal, stream) if below(stream, 100) < EASY_SLIPS else normal_card(hand, legal)
