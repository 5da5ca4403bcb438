"""Samples the hidden cards of Sequence. A seat is seldom dealt a card that it would have played.

A good card is played as soon as it is drawn, so most of a hand has been passed over many times, or is a jack
that waits for its moment. Each deal first settles how long each card has been held, and then picks it.
"""

from libc.stdint cimport uint8_t

from core.native.rng cimport Stream, below, fraction, shuffle
from core.native.state cimport checked
from core.sequence cimport rules
from core.sequence.bots.heuristics cimport card_worths, move_worth
from core.sequence.bots.value_network cimport count_unseen
from core.sequence.rules cimport MOST_CARDS, Position, card_of, is_jack


cdef enum:
    MOST_REDRAWS = 100
    OBVIOUS = 100  # by this much worth, a better move is hard to overlook

cdef float KEPT_OBVIOUS = 0.02, KEPT_BETTER = 0.08  # how likely a player is to keep a better card back
cdef float MOST_HOARDED = 3  # times as likely as another card, a jack is to be left from earlier turns


cdef hide_cards(Evidence* evidence, object sizes):
    cdef Position* seen = &evidence.seen
    cdef uint8_t[52] copies
    cdef int card, seat, _copy, held = 0
    count_unseen(seen, seen.turn, copies)
    for card in range(52):
        for _copy in range(checked(copies[card], 0, 2, "the copies of a card")):
            evidence.unseen[evidence.unseen_count] = <uint8_t>card
            evidence.unseen_count += 1
    for seat in range(seen.seats):
        if seat != seen.turn:
            evidence.holders[seat].size = checked(sizes[seat], 0, MOST_CARDS, "the size of a hand")
            seen.held[seat] = seen.held_twice[seat] = 0
            held += evidence.holders[seat].size
    if held > evidence.unseen_count:
        raise ValueError("the hands hold more cards than are left")
    seen.missed_draw, seen.owed_draws, seen.pile_size = False, 0, 0


cdef void observe(Evidence* evidence, const Position* before, int move) noexcept:
    """Placings and removals come newest first."""
    cdef Holder* holder = &evidence.holders[before.turn]
    cdef int[52] worths
    cdef int card, gain, played = move_worth(before, move)
    if holder.turns == MOST_TURNS:
        return
    card_worths(before, worths)
    for card in range(52):
        gain = worths[card] - played
        holder.kept[holder.turns][card] = (
            KEPT_OBVIOUS if gain >= OBVIOUS
            else KEPT_BETTER if gain > 0 or rules.dead_cards(before) >> card & 1
            else 1
        )
    holder.played[holder.turns] = card_of(move)
    holder.turns += 1


cdef void weigh(Evidence* evidence) noexcept:
    """After the last observation."""
    cdef Holder* holder
    cdef int seat, age, card, i
    cdef float earlier_turns, hoarded
    for seat in range(evidence.seen.seats):
        holder = &evidence.holders[seat]
        earlier_turns = max(0, evidence.seen.discard_count // evidence.seen.seats - holder.turns)
        hoarded = min(1 + earlier_turns / max(holder.size, 1), MOST_HOARDED)
        for card in range(52):
            holder.odds[0][card] = 1
            for age in range(holder.turns):
                holder.odds[age + 1][card] = holder.odds[age][card] * holder.kept[age][card]
            holder.odds[holder.turns][card] /= 1 if is_jack(card) else hoarded
        for age in range(holder.turns + 1):
            holder.mean_odds[age] = 1e-9
            for i in range(evidence.unseen_count):
                holder.mean_odds[age] += holder.odds[age][evidence.unseen[i]] / evidence.unseen_count


cdef void count_ages(const Holder* holder, int* counts, Stream* stream) noexcept nogil:
    """How many of its cards have been kept through each number of turns.

    It follows the hand through those turns. The card that it played is likelier to have come at a time
    from which few others would have been kept until now.
    """
    cdef float[MOST_TURNS + 1] weights
    cdef float total
    cdef int turn, age, card
    counts[holder.turns] = holder.size
    for turn in range(holder.turns - 1, -1, -1):
        card, total = holder.played[turn], 0
        for age in range(turn + 1, holder.turns + 1):
            total += counts[age] * holder.odds[age][card] / holder.mean_odds[age]
            weights[age] = total
        total *= fraction(stream)
        age = turn + 1
        while age < holder.turns and weights[age] <= total:
            age += 1
        counts[turn] = counts[age] > 0
        counts[age] -= counts[turn]


cdef void deal_hidden(const Evidence* evidence, Position* p, Stream* stream) noexcept nogil:
    cdef const Holder* holder
    cdef int[MOST_TURNS + 1] counts
    cdef int i, seat, age, _card, _redraw, pick = 0
    p[0] = evidence.seen
    for i in range(evidence.unseen_count):
        p.pile[i] = evidence.unseen[i]
    p.pile_size = evidence.unseen_count
    for seat in range(p.seats):
        holder = &evidence.holders[seat]
        count_ages(holder, counts, stream)
        for age in range(holder.turns, -1, -1):
            for _card in range(counts[age]):
                for _redraw in range(MOST_REDRAWS):
                    pick = below(stream, p.pile_size)
                    if fraction(stream) < holder.odds[age][p.pile[pick]]:
                        break
                rules.give(p, seat, p.pile[pick])
                p.pile_size -= 1
                p.pile[pick] = p.pile[p.pile_size]
    shuffle(stream, p.pile, p.pile_size)
