# The bots that look one move ahead. They read only what the seat on turn knows.

from libc.stdint cimport uint64_t

from core.native.bits cimport bit, count_bits, lowest_bit, without_lowest
from core.native.rng cimport Stream, below
from core.native.state cimport EASY, RANDOM
from core.sevens.bots.heuristics cimport EASY_SLIPS
from core.sevens.house.rules cimport (
    COVER, GIVE, PLAY, ROW, Moves, Round, Rules, in_every_suit, legal_moves, points
)
from core.sevens.rules cimport SEVEN


cdef enum:  # slots of a row
    LOWER = 0x003F
    UPPER = 0x3F80

cdef struct Outlook:  # what a seat goes by
    const Rules* rules
    uint64_t hand
    uint64_t blocked  # the cards that it has covered, and those beyond them
    uint64_t face_up  # in the rows, or stranded


cdef inline unsigned beyond(const Rules* rules, int rank) noexcept nogil:
    """The slots of a row that wait for that one."""
    if rank == SEVEN:
        return LOWER | UPPER
    if rules.six_first and (rank == SEVEN - 1 or rank == SEVEN + 1):
        return (LOWER | UPPER) & ~(1 << SEVEN - 1 | 1 << rank)
    return (1 << rank) - 1 if rank < SEVEN else UPPER & ~((2 << rank) - 1)


cdef inline uint64_t with_beyond(const Rules* rules, int slot) noexcept nogil:
    cdef int rank = <unsigned>slot % ROW
    return bit(slot) | <uint64_t>beyond(rules, rank) << slot - rank


cdef inline Outlook outlook_of(const Round* r) noexcept nogil:
    cdef uint64_t covered = r.aside[r.turn], blocked = 0
    while covered:
        blocked |= with_beyond(&r.rules, lowest_bit(covered))
        covered &= covered - 1
    return Outlook(&r.rules, r.hands[r.turn], blocked, r.tableau | r.stranded)


cdef inline uint64_t awaited(const Outlook* seat) noexcept nogil:
    """The cards that the seat lacks, and that lie between a seven and a card that it can hope to play."""
    cdef uint64_t live = seat.hand & ~seat.blocked
    cdef uint64_t lower = live & in_every_suit(LOWER), upper = live & in_every_suit(UPPER)
    cdef int _step
    for _step in range(6):
        lower |= lower << 1 & in_every_suit(LOWER)
        upper |= upper >> 1 & in_every_suit(UPPER)
    return (lower | upper) & ~seat.hand & ~seat.face_up


cdef inline int worth(const Outlook* seat, uint64_t needed, int kind, int slot) noexcept nogil:
    """Orders the cards for a move as `normal` does. `needed` is what `awaited` gives."""
    cdef int rank = <unsigned>slot % ROW
    cdef uint64_t others = seat.rules.deck & ~(seat.hand | seat.face_up | seat.blocked)
    cdef uint64_t after = with_beyond(seat.rules, slot)
    if kind == PLAY:
        return (2 * count_bits(after & needed) - count_bits(after & others & ~needed)) * 16 + rank
    cdef int low = min(rank, SEVEN), high = max(rank, SEVEN)
    cdef int wait = count_bits(others & <uint64_t>((2 << high) - (1 << low)) << slot - rank)
    if kind == GIVE:
        return (2 * wait - count_bits(after & seat.hand)) * 16 + rank
    return wait - 16 * points(seat.rules, after & seat.hand & ~seat.blocked)


cdef inline int normal_slot(const Outlook* seat, int kind, uint64_t cards) noexcept nogil:
    if not cards & cards - 1:
        return lowest_bit(cards)
    cdef uint64_t needed = awaited(seat) if kind == PLAY else 0
    cdef int slot, best = 0
    while cards:
        slot = lowest_bit(cards)
        best = max(best, (worth(seat, needed, kind, slot) + 4096) * 64 + 63 - slot)
        cards &= cards - 1
    return 63 - (best & 63)


cdef inline int normal_move(const Round* r) noexcept nogil:
    cdef Moves legal = legal_moves(r)
    if not legal.cards & legal.cards - 1:
        return legal.kind + lowest_bit(legal.cards) if legal.cards else legal.other
    cdef Outlook seat = outlook_of(r)
    return legal.kind + normal_slot(&seat, legal.kind, legal.cards)


cdef inline int bot_move(const Round* r, int level, Stream* stream) noexcept nogil:
    cdef Moves legal = legal_moves(r)
    cdef int pick, count = count_bits(legal.cards)
    if level == RANDOM:
        pick = below(stream, count + (legal.other != 0))
    elif level == EASY and legal.kind != COVER and below(stream, 100) < EASY_SLIPS:
        pick = below(stream, count)  # to pass by mistake, or to cover a seven, would look broken
    else:
        return normal_move(r)
    return legal.kind + lowest_bit(without_lowest(legal.cards, pick)) if pick < count else legal.other
