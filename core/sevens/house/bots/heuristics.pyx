"""The bots that look one move ahead under house rules. They read only what the seat on turn knows."""

from libc.stdint cimport int8_t, uint64_t

from core.native.bits cimport count_bits, lowest_bit, without_lowest
from core.native.rng cimport Stream, below
from core.native.state cimport EASY, RANDOM
from core.sevens.bots.heuristics cimport EASY_SLIPS
from core.sevens.house.rules cimport (
    COVER, GIVE, PASS, PLAY, ROW, Moves, Round, goes_on, legal_moves, make, points
)
from core.sevens.rules cimport SEVEN


cdef enum:
    ZERO = 4096  # lifts every worth above 0

# Twice the need less the gift on one side of a seven, by the slots that the seat holds and those it lacks.
cdef int8_t UPWARD[128][128]
cdef int8_t DOWNWARD[64][64]


cdef int one_way(int held, int lacked, int slot, int step) noexcept:
    cdef int need = 0, gift = 0
    while 0 <= slot < 7:
        if held >> slot & 1:
            need, gift = need + gift, 0
        gift += lacked >> slot & 1
        slot += step
    return 2 * need - gift


cdef void fill_tables() noexcept:
    cdef int held, lacked
    for held in range(128):
        for lacked in range(128):
            UPWARD[held][lacked] = <int8_t>one_way(held, lacked, 0, 1)
            if held < 64 and lacked < 64:
                DOWNWARD[held][lacked] = <int8_t>one_way(held, lacked, 5, -1)


fill_tables()


cdef Outlook outlook_of(const Round* r) noexcept nogil:
    cdef uint64_t covered = r.aside[r.turn], blocked = 0
    while covered:
        blocked |= with_beyond(&r.rules, lowest_bit(covered))
        covered &= covered - 1
    return Outlook(&r.rules, r.hands[r.turn], blocked, r.tableau | r.stranded)


cdef int worth(const Outlook* seat, int kind, int slot) noexcept nogil:
    """Orders the cards for a kind of move as `normal` does."""
    cdef int rank = <unsigned>slot % ROW, first = slot - rank, wait
    cdef uint64_t lacked = seat.rules.deck & ~(seat.hand | seat.face_up | seat.blocked)
    cdef uint64_t after = with_beyond(seat.rules, slot), held = after & seat.hand & ~seat.blocked
    if kind == PLAY:
        held, lacked = held >> first, (lacked & after) >> first
        return rank + 16 * (
            DOWNWARD[held & 63][lacked & 63] + UPWARD[held >> SEVEN + 1 & 127][lacked >> SEVEN + 1 & 127]
        )
    wait = count_bits(lacked >> first & (2 << max(rank, <int>SEVEN)) - (1 << min(rank, <int>SEVEN)))
    if kind == GIVE:
        return rank + 16 * (2 * wait - count_bits(held))
    return wait - 16 * points(seat.rules, held)


cdef int normal_choice(const Outlook* seat, Moves legal) noexcept nogil:
    cdef int slot, best = 0
    if not legal.cards:
        return legal.other
    while legal.cards:
        slot = lowest_bit(legal.cards)
        best = max(best, (worth(seat, legal.kind, slot) + ZERO) * 64 + 63 - slot)
        legal.cards &= legal.cards - 1
    if legal.other == PASS and best < ZERO * 64 and seat.hand & seat.hand - 1:
        return PASS
    return legal.kind + 63 - (best & 63)


cdef inline int normal_move(const Round* r) noexcept nogil:
    cdef Moves legal = legal_moves(r)
    if legal.cards and not legal.cards & legal.cards - 1 and legal.other != PASS:
        return legal.kind + lowest_bit(legal.cards)
    cdef Outlook seat = outlook_of(r)
    return normal_choice(&seat, legal)


cdef void play_normally(Round* r) noexcept nogil:
    """To the end of the round."""
    while goes_on(r):
        make(r, normal_move(r))


cdef int bot_move(const Round* r, int level, Stream* stream) noexcept nogil:
    cdef Moves legal = legal_moves(r)
    cdef int pick, count = count_bits(legal.cards)
    if level == RANDOM:
        pick = below(stream, count + (legal.other != 0))
    elif level == EASY and legal.kind != COVER and below(stream, 100) < EASY_SLIPS:
        pick = below(stream, count)  # to pass by mistake, or to cover a seven, would look broken
    else:
        return normal_move(r)
    return legal.kind + lowest_bit(without_lowest(legal.cards, pick)) if pick < count else legal.other
