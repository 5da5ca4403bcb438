# The evidence that a seat has of the hidden cards at Sequence.

from libc.stdint cimport uint8_t

from core.native.rng cimport Stream
from core.native.state cimport MAX_SEATS
from core.sequence.rules cimport PACK, Position


cdef enum:
    MOST_TURNS = 5  # of each seat that are weighed

cdef struct Holder:  # another seat. Its turns are counted back from its last, which is 0.
    int size, turns
    int played[MOST_TURNS]
    float kept[MOST_TURNS][52]  # how likely it was to make that turn's move, had it held this card too
    float odds[MOST_TURNS + 1][52]  # of each card, for one that has been kept through that many turns
    float mean_odds[MOST_TURNS + 1]  # over the unseen cards

cdef struct Evidence:
    Position seen  # with no hand but the watching seat's, which is on turn
    Holder holders[MAX_SEATS]
    uint8_t unseen[PACK]
    int unseen_count


cdef hide_cards(Evidence* evidence, object sizes)
cdef void observe(Evidence* evidence, const Position* before, int move) noexcept
cdef void weigh(Evidence* evidence) noexcept
cdef void deal_hidden(const Evidence* evidence, Position* p, Stream* stream) noexcept nogil
