# Which cards a seat has lately shown that it lacks, by making a worse move than they would have given it.

from libc.stdint cimport uint8_t
from libc.string cimport memset

from core.sequence.bots.heuristics cimport card_worths, move_worth
from core.sequence.rules cimport Position


cdef enum:
    NOT_SHOWN = 5
    AGES = NOT_SHOWN + 1
    RECENT_MOVES = 10  # about what a view tells of

cdef struct Lacking:
    uint8_t ages[52]  # by card, how many turns the seat has had since


cdef inline void forget(Lacking* lacking) noexcept nogil:
    memset(lacking.ages, NOT_SHOWN, 52)


cdef inline void note_move(Lacking* lacking, const Position* before, int move) noexcept nogil:
    """For a placing or a removal by the seat on turn."""
    cdef int[52] worths
    cdef int card, age, played = move_worth(before, move), remembered = RECENT_MOVES // before.seats
    card_worths(before, worths)
    for card in range(52):
        age = lacking.ages[card] + 1
        lacking.ages[card] = 0 if worths[card] > played else age if age < remembered else NOT_SHOWN
