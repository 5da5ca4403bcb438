"""Reads a round's moves for what they prove of the hidden cards, and for the choices that hint at them.

A seat that was stuck lacks what was playable then, until it is given a card that its giver could have held.
A pass under `limit` proves nothing. A card that the watching seat gave away is with its taker, or with
whoever that seat has given to since.
"""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from core.native.bits cimport bit, count_bits
from core.native.state cimport NOBODY, checked
from core.sevens.house cimport rules
from core.sevens.house.rules cimport COVER, FREE_PASSES, GIVE, PASS, PLAY, SLOT, STOP, STUCK_LIMIT, Round
from core.sevens.house.state cimport UNKNOWN, slotted
from core.sevens.rules cimport MOST_SEATS
from core.sevens.rules cimport PASS as PASS_NUMBER


cdef struct Replay:
    Round round  # only its public part
    uint64_t lacking[MOST_SEATS]
    uint64_t lacking_at_cover[MOST_SEATS][26]
    int covers[MOST_SEATS]
    int passer  # who passed last
    int ended_row  # the seat whose card has just ended a row, if that lets it play again


cdef int read_move(const Round* r, object number) except -1:
    cdef int move = checked(number, 0, COVER + UNKNOWN, "a move"), kind = move & ~SLOT
    if move & SLOT == UNKNOWN and kind in (GIVE, COVER):
        return move
    if move not in (PASS_NUMBER, STOP) and (move & SLOT >= 52 or kind in (PASS, STOP)):
        raise ValueError("the round's moves are not legal")
    return slotted(&r.rules, move)


cdef void note_decision(Evidence* evidence, const Replay* past, int seat, int move) noexcept:
    cdef const Round* r = &past.round
    cdef int count = evidence.decision_count[seat]
    cdef bint may_pass = r.rules.stuck == STUCK_LIMIT and r.tableau and r.spent[seat] < FREE_PASSES
    cdef int other = STOP if past.ended_row == seat else PASS if may_pass else 0
    if count < MOST_DECISIONS and move != GIVE + UNKNOWN:
        evidence.decisions[seat][count] = Decision(
            rules.playable(&r.rules, r.tableau), r.tableau | r.stranded, 0, 0, move, other
        )
        evidence.decision_count[seat] += 1


cdef void note_change(Evidence* evidence, int seat, uint64_t lost, uint64_t gained) noexcept:
    cdef Decision* made
    cdef int i
    for i in range(evidence.decision_count[seat]):
        made = &evidence.decisions[seat][i]
        made.gained_since |= gained & ~made.lost_since
        made.lost_since |= lost


cdef void note_gift(Evidence* evidence, Replay* past, int giver, int slot) noexcept:
    cdef int seat
    if slot == UNKNOWN:
        past.lacking[past.passer] &= past.lacking[giver]
        return
    for seat in range(past.round.seats):
        past.lacking[seat] |= bit(slot)
    past.lacking[past.passer] ^= bit(slot)
    note_change(evidence, giver, bit(slot), 0)
    note_change(evidence, past.passer, 0, bit(slot))


cdef follow(Evidence* evidence, Replay* past, int seat, int move):
    cdef Round* r = &past.round
    cdef int kind = move & ~SLOT
    cdef uint64_t card = bit(move & SLOT), playable = rules.playable(&r.rules, r.tableau)
    if kind == PLAY and not card & playable or kind == COVER and past.covers[seat] == 26:
        raise ValueError("the round's moves are not legal")
    if past.ended_row not in (NOBODY, seat):
        past.lacking[past.ended_row] |= playable
    note_decision(evidence, past, seat, COVER if kind == COVER else move)
    past.ended_row = seat if kind == PLAY and r.rules.again and card & r.rules.row_ends else NOBODY
    if kind == PLAY:
        note_change(evidence, seat, card, 0)
        rules.lay(r, card, 0)
        r.idle_passes = 0
    elif kind == GIVE:
        note_gift(evidence, past, seat, move & SLOT)
    elif kind == COVER:
        past.lacking[seat] |= playable
        past.lacking_at_cover[seat][past.covers[seat]] = past.lacking[seat]
        past.covers[seat] += 1
    elif kind == PASS:
        past.passer = seat
        r.idle_passes += 1
        if r.rules.stuck != STUCK_LIMIT or not r.tableau:
            past.lacking[seat] |= playable
        elif r.spent[seat] < FREE_PASSES:
            r.spent[seat] += 1
        else:
            rules.lay(r, 0, evidence.seen.aside[seat])
            evidence.decision_count[seat] = 0  # its cards are all known


cdef add_holding(Evidence* evidence, int seat, bint is_covered, uint64_t lacking):
    if evidence.count == count_bits(evidence.hidden):
        raise ValueError("no deal fits the round's moves")
    evidence.possible[evidence.count] = evidence.hidden & ~lacking
    evidence.holders[evidence.count], evidence.is_covered[evidence.count] = <uint8_t>seat, is_covered
    evidence.count += 1


cdef gather(Evidence* evidence, const Round* seen, object sizes, object moves):
    """`moves` are the round's, by their numbers, with UNKNOWN for a card that the seat does not know."""
    cdef Replay past
    cdef int seat, i, own = seen.turn
    memset(evidence, 0, sizeof(Evidence))
    memset(&past, 0, sizeof(past))
    evidence.seen = seen[0]
    evidence.hidden = seen.rules.deck & ~(seen.tableau | seen.stranded | seen.hands[own] | seen.aside[own])
    past.round.rules, past.round.seats, past.ended_row = seen.rules, seen.seats, NOBODY
    past.round.tableau = rules.first_tableau(&seen.rules)
    for mover, move in moves:
        follow(evidence, &past, checked(mover, 0, seen.seats - 1, "a seat"), read_move(seen, move))
    if past.ended_row != NOBODY and not seen.again:
        past.lacking[past.ended_row] |= rules.playable(&seen.rules, seen.tableau)
    evidence.seen.idle_passes = past.round.idle_passes
    evidence.decision_count[own] = 0
    for seat in range(seen.seats):
        evidence.first_holding[seat] = evidence.count
        for i in range(past.covers[seat] if seat != own else 0):
            add_holding(evidence, seat, True, past.lacking_at_cover[seat][i])
        for _ in range(checked(sizes[seat], 0, 52, "the size of a hand") if seat != own else 0):
            add_holding(evidence, seat, False, past.lacking[seat])
    # Where nobody covers, a card that has gone would leave a round that never ends.
    cdef bint is_whole = seen.rules.stuck == rules.STUCK_COVER or not (seen.aside[own] or any(past.covers))
    if not is_whole or evidence.count != count_bits(evidence.hidden):
        raise ValueError("no deal fits the round's moves")
    if (past.round.tableau, past.round.stranded) != (seen.tableau, seen.stranded):
        raise ValueError("the round's moves do not fit the tableau")
