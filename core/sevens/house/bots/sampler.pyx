"""Samples the hidden cards to fit the evidence, as `core.sevens.bots.sampler` does for the printed game."""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from core.native.bits cimport bit, count_bits, lowest_bit, without_lowest
from core.native.rng cimport Stream, below, fraction
from core.sevens.house.bots.evidence cimport Decision, Evidence
from core.sevens.house.bots.heuristics cimport Outlook, normal_choice, with_beyond
from core.sevens.house.rules cimport COVER, GIVE, PASS, PLAY, SLOT, STUCK_TAKE, Moves


cdef enum:
    NO_HOLDING = 255

# A player is taken to be either strict or loose: `normal`, but for this share of moves made at random.
cdef double STRICT_SLIPS = 0.01, LOOSE_SLIPS = 0.6, STRICT_SHARE = 0.8
cdef double GIFT_SLIPS = 0.1  # secret gifts blur what a seat held when it chose


cdef double likelihood(const Evidence* evidence, const Sample* sample, int seat) noexcept nogil:
    """How likely the seat's moves were, if it has the cards of this sample."""
    cdef const Decision* made
    cdef const uint8_t* covers = sample.cards + evidence.first_holding[seat]
    cdef Outlook then = Outlook(&evidence.seen.rules, 0, 0, 0)
    cdef uint64_t own = sample.round.hands[seat] | sample.round.aside[seat]
    cdef double strict = STRICT_SHARE, loose = 1 - STRICT_SHARE, as_normal, by_chance
    cdef double slips = GIFT_SLIPS if then.rules.stuck == STUCK_TAKE else STRICT_SLIPS
    cdef Moves legal
    cdef int i, move
    for i in range(evidence.decision_count[seat]):
        made = &evidence.decisions[seat][i]
        then.hand, then.face_up = (own | made.lost_since) & ~made.gained_since, made.face_up
        move = made.move + covers[0] if made.move == COVER else made.move
        if move & ~SLOT in (GIVE, COVER):
            legal = Moves(then.hand, move & ~SLOT, 0)
        else:
            legal = Moves(then.hand & made.playable, PLAY, made.other)
        if not legal.cards or legal.cards == bit(move & SLOT) and move < PASS and not legal.other:
            continue
        as_normal = normal_choice(&then, legal) == move
        by_chance = 1.0 / (count_bits(legal.cards) + (legal.other != 0 or move == PASS))
        strict *= as_normal + slips * (by_chance - as_normal)
        loose *= as_normal + LOOSE_SLIPS * (by_chance - as_normal)
        if legal.kind == COVER:
            own &= ~bit(covers[0])
            then.blocked |= with_beyond(then.rules, covers[0])
            covers += 1
    return strict + loose


cdef bint fill(
    const Evidence* evidence, uint8_t* holdings, int holding, uint64_t* untried, Stream* stream
) noexcept nogil:
    """Finds a holding a card, if need be by finding another for the one that has it."""
    cdef uint64_t cards
    cdef int slot
    while evidence.possible[holding] & untried[0]:
        cards = evidence.possible[holding] & untried[0]
        slot = lowest_bit(without_lowest(cards, below(stream, count_bits(cards))))
        untried[0] ^= bit(slot)
        if holdings[slot] == NO_HOLDING or fill(evidence, holdings, holdings[slot], untried, stream):
            holdings[slot] = <uint8_t>holding
            return True
    return False


cdef inline void toggle(const Evidence* evidence, Sample* sample, int holding, uint64_t cards) noexcept nogil:
    if evidence.is_covered[holding]:
        sample.round.aside[evidence.holders[holding]] ^= cards
    else:
        sample.round.hands[evidence.holders[holding]] ^= cards


cdef bint first_sample(const Evidence* evidence, Sample* sample, Stream* stream) noexcept nogil:
    """Any deal that fits what is proved, if there is one."""
    cdef uint8_t[64] holdings  # by slot
    cdef uint64_t untried
    cdef int i
    memset(holdings, NO_HOLDING, sizeof(holdings))
    for i in range(evidence.count):
        untried = evidence.hidden
        if not fill(evidence, holdings, i, &untried, stream):
            return False
    sample.round = evidence.seen
    for i in range(64):
        if holdings[i] != NO_HOLDING:
            sample.cards[holdings[i]] = <uint8_t>i
            toggle(evidence, sample, holdings[i], bit(i))
    for i in range(evidence.seen.seats):
        sample.likelihoods[i] = likelihood(evidence, sample, i)
    return True


cdef inline void swap(const Evidence* evidence, Sample* sample, int i, int j) noexcept nogil:
    cdef uint64_t pair = bit(sample.cards[i]) | bit(sample.cards[j])
    toggle(evidence, sample, i, pair)
    toggle(evidence, sample, j, pair)
    sample.cards[i], sample.cards[j] = sample.cards[j], sample.cards[i]


cdef void resample(const Evidence* evidence, Sample* sample, int swaps, Stream* stream) noexcept nogil:
    cdef double first, second
    cdef int _swap, i, j, a, b
    for _swap in range(swaps if evidence.count else 0):
        i, j = below(stream, evidence.count), below(stream, evidence.count)
        a, b = evidence.holders[i], evidence.holders[j]
        if i == j or a == b and not (evidence.is_covered[i] or evidence.is_covered[j]):
            continue
        if not (evidence.possible[i] & bit(sample.cards[j]) and evidence.possible[j] & bit(sample.cards[i])):
            continue
        swap(evidence, sample, i, j)
        first = likelihood(evidence, sample, a)
        second = sample.likelihoods[b] if a == b else likelihood(evidence, sample, b)
        if first * second >= fraction(stream) * sample.likelihoods[a] * sample.likelihoods[b]:
            sample.likelihoods[b] = second
            sample.likelihoods[a] = first
        else:
            swap(evidence, sample, i, j)
