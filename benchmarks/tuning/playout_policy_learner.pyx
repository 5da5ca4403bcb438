# cython: language_level=3, cdivision=True
"""Trains the Sevens playout policy by policy gradient, with `normal` on the same deal as the baseline."""

from libc.math cimport exp
from libc.stdint cimport uint8_t, uint64_t

from core.native.bits cimport bit, lowest_bit
from core.native.rng cimport Stream, below, branch, fraction, shuffle
from core.native.state cimport NOBODY
from core.sevens cimport rules
from core.sevens.bots.heuristics cimport normal_card, normal_worth
from core.sevens.bots.playout_policy cimport NO_FEATURE, POLICY_SIZE, features_of, policy_card, policy_worth
from core.sevens.rules cimport SEVEN, Round


cdef enum:  # how seat 0 plays
    AS_NORMAL, EXPLORING, BY_POLICY

cdef double POINT = 0.01  # what a point's lead is worth, beside 1 for winning the round

cdef struct Slope:
    int feature
    float size


cdef class Learner:
    cdef float policy[POLICY_SIZE]
    cdef Slope slopes[26 * 8 * 2]
    cdef int seats, slope_count
    cdef Stream stream

    def __cinit__(self, int seats):
        """It starts from about what `normal` does."""
        cdef uint64_t side
        self.seats, self.stream = seats, branch(2**63, seats)
        for side in range(64):
            self.policy[128 + side] = normal_worth(side | 63 << SEVEN + 1, SEVEN) / 32.0
            self.policy[192 + side] = normal_worth(63 | side << SEVEN + 1, SEVEN) / 32.0
            if side:
                self.policy[side] = normal_worth(side, int(side).bit_length() - 1) / 32.0
                self.policy[64 + side] = normal_worth(side << SEVEN + 1, SEVEN + 1 + lowest_bit(side)) / 32.0

    @property
    def weights(self):
        return list(self.policy)

    def train(self, int rounds, double rate):
        cdef Round r
        cdef double gain
        cdef int i, _round
        for _round in range(rounds):
            r, self.slope_count = self.deal(), 0
            gain = reward(self.play(r, EXPLORING)) - reward(self.play(r, AS_NORMAL))
            for i in range(self.slope_count):
                self.policy[self.slopes[i].feature] += rate * gain * self.slopes[i].size
            self.policy[NO_FEATURE] = 0

    def share_won(self, int rounds):
        return sum([not self.play(self.deal(), BY_POLICY).hands[0] for _ in range(rounds)]) / <double>rounds

    cdef Round deal(self) noexcept:
        cdef Round r
        cdef uint8_t[52] pack
        cdef int card
        for card in range(52):
            pack[card] = card
        shuffle(&self.stream, pack, 52)
        r.seats, r.turn = self.seats, NOBODY
        rules.deal(&r, below(&self.stream, self.seats), pack)
        return r

    cdef Round play(self, Round r, int manner) noexcept:
        cdef uint64_t legal
        while r.turn != NOBODY:
            legal = rules.legal_cards(&r)
            if r.turn or manner == AS_NORMAL or not legal & legal - 1:
                rules.play(&r, normal_card(r.hands[r.turn], legal))
            elif manner == BY_POLICY:
                rules.play(&r, policy_card(self.policy, r.hands[0], legal))
            else:
                rules.play(&r, self.explore(r.hands[0], legal))
        return r

    cdef uint64_t explore(self, uint64_t hand, uint64_t legal) noexcept:
        """Draws a card by the softmax of the worths, and notes the slopes of that draw's logarithm."""
        cdef int[8] cards
        cdef int[2] pair
        cdef double[8] odds
        cdef double total = 0, left
        cdef int i, side, chosen = 0, count = 0
        while legal:
            cards[count] = lowest_bit(legal)
            odds[count] = exp(policy_worth(self.policy, hand, cards[count]))
            total += odds[count]
            count += 1
            legal &= legal - 1
        left = fraction(&self.stream) * total - odds[0]
        while left > 0 and chosen < count - 1:
            chosen += 1
            left -= odds[chosen]
        for i in range(count):
            features_of(hand, cards[i], pair)
            for side in range(2):
                self.slopes[self.slope_count] = Slope(pair[side], (i == chosen) - odds[i] / total)
                self.slope_count += 1
        return bit(cards[chosen])


cdef double reward(Round r) noexcept:
    cdef int seat
    cdef double lead = -rules.points(r.hands[0])
    for seat in range(1, r.seats):
        lead += rules.points(r.hands[seat]) / (r.seats - 1.0)
    return (not r.hands[0]) + POINT * lead
