# The rules of Sevens. A set of cards is a word: 13 bits for each suit, ace lowest.

from libc.stdint cimport int64_t, uint8_t, uint64_t

from core.native.bits cimport bit, lowest_bit
from core.native.state cimport NOBODY


cdef enum:
    MOST_SEATS = 8
    SEVEN = 6  # its rank, counted from 0
    OPENING_CARD = 13 + SEVEN
    PASS = 52  # every other move is its card
    HORIZON = 20  # rounds; an ending that bots play out goes to whoever leads by then

cdef struct Round:
    uint64_t hands[MOST_SEATS]
    uint64_t tableau
    int seats
    int turn  # NOBODY once a hand is empty

cdef struct Tally:
    int64_t scores[MOST_SEATS]
    int rounds_played
    int rounds  # 0 for no limit
    int target  # 0 for none
    bint finished


cdef inline uint64_t in_every_suit(uint64_t ranks) noexcept nogil:
    return ranks * 0x8004002001ULL


cdef inline uint64_t playable(uint64_t tableau) noexcept nogil:
    if not tableau:
        return bit(OPENING_CARD)
    cdef uint64_t upward = (tableau & in_every_suit(0x0FC0)) << 1
    cdef uint64_t downward = (tableau & in_every_suit(0x007E)) >> 1
    return (in_every_suit(1 << SEVEN) | upward | downward) & ~tableau


cdef inline uint64_t legal_cards(const Round* r) noexcept nogil:
    """With none, the seat on turn passes."""
    return r.hands[r.turn] & playable(r.tableau)


cdef inline void deal(Round* r, int dealer, const uint8_t* pack) noexcept nogil:
    cdef int i, first, seat = dealer
    cdef uint64_t hand
    r.tableau = 0
    for first in range(r.seats):
        seat = seat + 1 if seat + 1 < r.seats else 0
        hand, i = 0, first
        while i < 52:
            hand |= bit(pack[i])
            i += r.seats
        r.hands[seat] = hand
        if hand & bit(OPENING_CARD):
            r.turn = seat


cdef inline void play(Round* r, uint64_t card) noexcept nogil:
    """Plays a set of one card, or passes with the empty set."""
    r.hands[r.turn] ^= card
    r.tableau |= card
    if not r.hands[r.turn]:
        r.turn = NOBODY
    else:
        r.turn = r.turn + 1 if r.turn + 1 < r.seats else 0


cdef inline uint64_t card_of(int move) noexcept nogil:
    return 0 if move == PASS else bit(move)


cdef inline int points(uint64_t hand) noexcept nogil:
    cdef int total = 0
    while hand:
        total += <unsigned>lowest_bit(hand) % 13 + 1
        hand &= hand - 1
    return total


cdef inline void score(Tally* tally, const Round* r) noexcept nogil:
    cdef int seat
    tally.rounds_played += 1
    tally.finished = tally.rounds_played == tally.rounds
    for seat in range(r.seats):
        tally.scores[seat] += points(r.hands[seat])
        if tally.target and tally.scores[seat] >= tally.target:
            tally.finished = True


cdef inline int leaders(const Tally* tally, int seats) noexcept nogil:
    """A bit for each seat with the lowest score."""
    cdef int seat, found = 0
    cdef int64_t lowest = tally.scores[0]
    for seat in range(1, seats):
        lowest = min(lowest, tally.scores[seat])
    for seat in range(seats):
        found |= (tally.scores[seat] == lowest) << seat
    return found
