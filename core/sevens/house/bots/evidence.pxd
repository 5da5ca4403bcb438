# What the round so far tells a seat of the hidden cards.

from libc.stdint cimport uint8_t, uint64_t

from core.sevens.house.rules cimport Round
from core.sevens.rules cimport MOST_SEATS


cdef enum:
    MOST_DECISIONS = 64  # for each seat; any more are not weighed

cdef struct Decision:  # a move of another seat
    uint64_t playable
    uint64_t face_up
    uint64_t lost_since  # the known cards that have left its hand since, this move's included
    uint64_t gained_since
    int move  # of a cover, only the kind
    int other  # PASS or STOP, if it could have done that with a card to play

cdef struct Evidence:
    Round seen  # with no hidden cards; the watching seat is on turn
    uint64_t hidden
    # There is a holding for each hidden card: a seat's covered cards in their order, and then its hand.
    int count
    uint64_t possible[52]  # the cards that each could be
    uint8_t holders[52]
    uint8_t is_covered[52]
    int first_holding[MOST_SEATS]
    int decision_count[MOST_SEATS]
    Decision decisions[MOST_SEATS][MOST_DECISIONS]


cdef gather(Evidence* evidence, const Round* seen, object sizes, object moves)
