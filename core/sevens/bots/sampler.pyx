"""Samples the hidden cards of Sevens to fit the round so far.

A pass rules cards out. A play makes some hands likelier than others, so cards are swapped between the
hands by the Metropolis rule, and each deal comes up as often as it would have led to those plays.
"""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from core.native.bits cimport bit, count_bits, lowest_bit
from core.native.rng cimport Stream, below, fraction, shuffle
from core.native.state cimport checked
from core.sevens cimport rules
from core.sevens.bots.heuristics cimport normal_worth
from core.sevens.rules cimport PASS, Round


# A player is taken to be either strict or loose: `normal`, but for this share of moves made at random.
cdef double STRICT_SLIPS = 0.01, LOOSE_SLIPS = 0.6, STRICT_SHARE = 0.8
cdef double[9] ONE_IN = [0, 1, 1 / 2.0, 1 / 3.0, 1 / 4.0, 1 / 5.0, 1 / 6.0, 1 / 7.0, 1 / 8.0]


cdef note_play(Evidence* evidence, int seat, int card, uint64_t playable):
    cdef int i, count = evidence.decision_count[seat]
    if not playable & bit(card) or count == 26:
        raise ValueError("the round's moves are not legal")
    evidence.decisions[seat][count] = Decision(playable, 0, card)
    evidence.decision_count[seat] += 1
    for i in range(count + 1):
        evidence.decisions[seat][i].played_since |= bit(card)


cdef gather(Evidence* evidence, const Round* seen, object sizes, object moves):
    cdef Sample sample
    cdef Stream stream = 0
    cdef uint64_t tableau = 0
    cdef int seat, card, held = 0
    memset(evidence, 0, sizeof(Evidence))
    evidence.seen = seen[0]
    evidence.hidden = (bit(52) - 1) & ~seen.tableau & ~seen.hands[seen.turn]
    for mover, move in moves:
        seat, card = checked(mover, 0, seen.seats - 1, "a seat"), checked(move, 0, PASS, "a move")
        if card == PASS:
            evidence.lacking[seat] |= rules.playable(tableau)
        else:
            note_play(evidence, seat, card, rules.playable(tableau))
            tableau |= bit(card)
    for seat in range(seen.seats):
        if seat != seen.turn:
            evidence.sizes[seat] = checked(sizes[seat], 1, 26, "the size of a hand")
            held += evidence.sizes[seat]
    cdef bint adds_up = tableau == seen.tableau and held == count_bits(evidence.hidden)
    if not adds_up or not first_sample(evidence, &sample, &stream):
        raise ValueError("no deal fits the round's moves")


cdef double likelihood(const Evidence* evidence, int seat, uint64_t hand) noexcept nogil:
    """How likely the seat's plays were, if this is what it holds now."""
    cdef const Decision* made
    cdef uint64_t held, others
    cdef double strict = STRICT_SHARE, loose = 1 - STRICT_SHARE, as_normal, by_chance
    cdef int i, chosen, worth, ties
    for i in range(evidence.decision_count[seat]):
        made = &evidence.decisions[seat][i]
        held = hand | made.played_since
        others = held & made.playable ^ bit(made.card)
        if not others:
            continue
        by_chance = ONE_IN[count_bits(others) + 1]
        chosen, ties = normal_worth(held, made.card), 1
        while others and ties:
            worth = normal_worth(held, lowest_bit(others))
            ties = 0 if worth > chosen else ties + (worth == chosen)
            others &= others - 1
        as_normal = ONE_IN[ties]
        strict *= as_normal + STRICT_SLIPS * (by_chance - as_normal)
        loose *= as_normal + LOOSE_SLIPS * (by_chance - as_normal)
    return strict + loose


cdef inline void hand_out(Sample* sample, int* room, int seat, int card) noexcept nogil:
    sample.cards[sample.count], sample.holders[sample.count] = <uint8_t>card, <uint8_t>seat
    sample.count += 1
    room[seat] -= 1


cdef bint place(
    const Evidence* evidence, Sample* sample, int* room, uint64_t cards, Stream* stream
) noexcept nogil:
    """Finds each card a seat that may hold it, backtracking if it must."""
    if not cards:
        return True
    cdef int i, seat, card = lowest_bit(cards), first = below(stream, evidence.seen.seats)
    for i in range(evidence.seen.seats):
        seat = (first + i) % evidence.seen.seats
        if room[seat] and not evidence.lacking[seat] & bit(card):
            hand_out(sample, room, seat, card)
            if place(evidence, sample, room, cards & cards - 1, stream):
                return True
            sample.count -= 1
            room[seat] += 1
    return False


cdef bint first_sample(const Evidence* evidence, Sample* sample, Stream* stream) noexcept nogil:
    """Any deal that fits the passes, if there is one."""
    cdef int[rules.MOST_SEATS] room
    cdef uint8_t[52] rest
    # Only a card that is playable now can have been passed over and still be held.
    cdef uint64_t bound = evidence.hidden & rules.playable(evidence.seen.tableau)
    cdef uint64_t free = evidence.hidden ^ bound
    cdef int i, seat = 0, count = 0
    sample.round, sample.count = evidence.seen, 0
    memcpy(room, evidence.sizes, sizeof(room))
    if not place(evidence, sample, room, bound, stream):
        return False
    while free:
        rest[count] = <uint8_t>lowest_bit(free)
        count += 1
        free &= free - 1
    shuffle(stream, rest, count)
    for i in range(count):
        while not room[seat]:
            seat += 1
        hand_out(sample, room, seat, rest[i])
    for i in range(sample.count):
        sample.round.hands[sample.holders[i]] |= bit(sample.cards[i])
    for seat in range(evidence.seen.seats):
        sample.likelihoods[seat] = likelihood(evidence, seat, sample.round.hands[seat])
    return True


cdef void resample(const Evidence* evidence, Sample* sample, int swaps, Stream* stream) noexcept nogil:
    cdef uint64_t* hands = sample.round.hands
    cdef uint64_t pair
    cdef double first, second
    cdef int _swap, i, j, a, b
    for _swap in range(swaps):
        i, j = below(stream, sample.count), below(stream, sample.count)
        a, b = sample.holders[i], sample.holders[j]
        if a == b or evidence.lacking[b] & bit(sample.cards[i]) or evidence.lacking[a] & bit(sample.cards[j]):
            continue
        pair = bit(sample.cards[i]) | bit(sample.cards[j])
        first, second = likelihood(evidence, a, hands[a] ^ pair), likelihood(evidence, b, hands[b] ^ pair)
        if first * second >= fraction(stream) * sample.likelihoods[a] * sample.likelihoods[b]:
            hands[a] ^= pair
            hands[b] ^= pair
            sample.holders[i], sample.holders[j] = <uint8_t>b, <uint8_t>a
            sample.likelihoods[a], sample.likelihoods[b] = first, second
