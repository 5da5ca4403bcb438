"""The rules of Pegs. A move is a hole, and a card's holes are its own number counted from either end."""

from libc.stdint cimport uint64_t

from core.native.bits cimport members
from core.native.state cimport MAX_SEATS, NOBODY, GameState

cdef enum:
    LAST_HOLE = 143

HOLES = LAST_HOLE + 1


cpdef int card_of(int hole) noexcept nogil:
    return min(hole, LAST_HOLE - hole)


cdef class PegsState(GameState):
    cdef uint64_t[MAX_SEATS] hands
    cdef int[MAX_SEATS] points
    cdef int on_turn, rounds_left, far_bonus

    def __init__(self, seats, rounds, far_bonus):
        self.seats, self.rounds_left, self.far_bonus = seats, rounds, far_bonus
        self.on_turn = NOBODY

    def deal(self, dealer, cards):
        for place, card in enumerate(cards):
            self.hands[(dealer + 1 + place) % self.seats] |= <uint64_t>1 << <int>card
        self.on_turn = (dealer + 1) % self.seats

    def hand(self, int seat):
        return members(self.hands[seat])

    @property
    def scores(self):
        return tuple(self.points[seat] for seat in range(self.seats))

    cdef int seat_on_turn(self) noexcept nogil:
        return self.on_turn

    cdef bint is_over(self) noexcept nogil:
        return self.rounds_left == 0

    cdef int winning_seats(self) noexcept nogil:
        cdef int seat, best = 0, winners = 0
        for seat in range(self.seats):
            best = max(best, self.points[seat])
        for seat in range(self.seats):
            winners |= (self.is_over() and self.points[seat] == best) << seat
        return winners

    cdef int list_moves(self, int seat, int* moves) noexcept nogil:
        cdef int hole, count = 0
        for hole in range(LAST_HOLE + 1):
            if seat == self.on_turn and card_of(hole) < 52 and self.hands[seat] >> card_of(hole) & 1:
                moves[count] = hole
                count += 1
        return count

    cdef void apply(self, int seat, int move) noexcept nogil:
        self.hands[seat] ^= <uint64_t>1 << card_of(move)
        self.points[seat] += card_of(move) % 13 + 1 + self.far_bonus * (move >= 52)
        self.on_turn = (seat + 1) % self.seats
        if not self.hands[self.on_turn]:
            self.on_turn = NOBODY
            self.rounds_left -= 1
