"""Plays one deal of Sevens to the end of the round: the seat on turn by its policy, the others as `normal`.

If the seat does not go out first, its own choices are searched exactly, from the last one backward. By the
ending it will really know most of the hidden cards, so it is credited with a way out that it would find
there. The earlier that way begins, the more it rests on cards that it cannot know, and the less it counts.
"""

from libc.stdint cimport uint64_t
from libc.string cimport memset

from core.native.bits cimport bit, count_bits, lowest_bit
from core.native.state cimport NOBODY
from core.sevens cimport rules
from core.sevens.bots.heuristics cimport worthiest_card
from core.sevens.bots.playout_policy cimport policy_card
from core.sevens.rules cimport Round


cdef enum:
    MOST_TRIED = 30  # other choices in one playout
    SLOT_BITS = 8

cdef double DOUBT = 0.05  # for each card past two in the hand

cdef struct Search:
    uint64_t tried[1 << SLOT_BITS]  # on one deal, the tableau at the seat's turn tells the whole position
    int own, tries_left
    bint last_suit_first  # of cards that `normal` holds equal


cdef inline uint64_t next_choice(const Search* search, Round* r, uint64_t card) noexcept nogil:
    """Plays the card, and on until the seat has a choice of cards, which it returns. None ends the round."""
    cdef uint64_t legal
    rules.play(r, card)
    while r.turn != NOBODY:
        legal = rules.legal_cards(r)
        if r.turn == search.own and legal & legal - 1:
            return legal
        rules.play(r, worthiest_card(r.hands[r.turn], legal, search.last_suit_first))
    return 0


cdef inline bint is_new(Search* search, const Round* r) noexcept nogil:
    cdef uint64_t* slot = &search.tried[r.tableau * 0x9E3779B97F4A7C15ULL >> 64 - SLOT_BITS]
    cdef bint new = slot[0] != r.tableau
    slot[0] = r.tableau
    return new


cdef bint goes_out(Search* search, const Round* r, uint64_t cards, Round* end) noexcept nogil:
    """Whether the seat can go out first by one of those cards."""
    cdef Round after
    cdef uint64_t choice
    while cards and search.tries_left:
        search.tries_left -= 1
        after = r[0]
        choice = next_choice(search, &after, bit(lowest_bit(cards)))
        if not after.hands[search.own]:
            end[0] = after
            return True
        if choice and is_new(search, &after) and goes_out(search, &after, choice, end):
            return True
        cards &= cards - 1
    return False


cdef void play_out(
    Playout* playout, const Round* start, uint64_t card, const float* policy, bint last_suit_first
) noexcept nogil:
    cdef Search search
    cdef Round[26] choices
    cdef uint64_t[26] passed_over
    cdef Round r = start[0]
    cdef int count = 0
    search.own, search.tries_left, search.last_suit_first = r.turn, MOST_TRIED, last_suit_first
    cdef uint64_t legal = next_choice(&search, &r, card)
    while legal:
        card = policy_card(policy, r.hands[search.own], legal)
        choices[count], passed_over[count] = r, legal ^ card
        count += 1
        legal = next_choice(&search, &r, card)
    playout.usual, playout.found = r, 0
    if not r.hands[search.own]:
        return
    memset(search.tried, 0, sizeof(search.tried))
    while count:
        count -= 1
        is_new(&search, &choices[count])
        if goes_out(&search, &choices[count], passed_over[count], &playout.best):
            playout.found = max(0, 1 - DOUBT * (count_bits(choices[count].hands[search.own]) - 2))
            return
