"""The state of a match of Sevens. It checks what Python passes in, and calls the rules."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memset

from core.native.bits cimport bit, lowest_bit, members
from core.native.rng cimport Stream, below
from core.native.state cimport EASY, NOBODY, NORMAL, RANDOM, GameState, checked, read_cards
from core.sevens cimport rules
from core.sevens.bots.heuristics cimport easy_card, normal_card, random_card
from core.sevens.rules cimport HORIZON, MOST_SEATS, Round, Tally

PASS = <int>rules.PASS
LONGEST = 1_000_000_000
"""The most that `rounds` or `target` can be."""


cdef inline uint64_t bot_card(const Round* r, int level, Stream* stream) noexcept nogil:
    cdef uint64_t legal = rules.legal_cards(r)
    if level == RANDOM:
        return random_card(legal, stream)
    if level == NORMAL:
        return normal_card(r.hands[r.turn], legal)
    return easy_card(r.hands[r.turn], legal, stream)


cdef inline Round fresh_round(int seats, int dealer, Stream* stream) noexcept nogil:
    cdef Round r
    cdef uint8_t[52] pack
    shuffle_pack(pack, stream)
    memset(&r, 0, sizeof(r))
    r.seats = seats
    rules.deal(&r, dealer, pack)
    return r


cdef int play_round(Round r, Tally* tally, const int* levels, Stream* stream) noexcept nogil:
    """Returns how many moves it took."""
    cdef Stream local = stream[0]
    cdef int moves = 0
    while r.turn != NOBODY:
        rules.play(&r, bot_card(&r, levels[r.turn], &local))
        moves += 1
    rules.score(tally, &r)
    stream[0] = local
    return moves


cdef uint64_t card_set(object cards) except? 0:
    cdef uint8_t[52] listed
    cdef uint64_t found = 0
    cdef int i
    for i in range(read_cards(cards, listed, 52, 1)):
        found |= bit(listed[i])
    return found


cdef read_pack(object pack, uint8_t* cards):
    if read_cards(pack, cards, 52, 1) != 52:
        raise ValueError("a pack has 52 cards")


cdef Tally limited_tally(object rounds, object target) except *:
    cdef Tally tally
    memset(&tally, 0, sizeof(tally))
    tally.target = checked(target, 0, LONGEST, "the target")
    tally.rounds = checked(rounds, not tally.target, LONGEST, "the number of rounds")
    return tally


cdef Tally tally_after(Tally tally, int seats, object scores, object rounds_played) except *:
    cdef int seat
    if len(scores) != seats:
        raise ValueError("each seat has one score")
    for seat in range(seats):
        tally.scores[seat] = checked(scores[seat], -2 * LONGEST, 2 * LONGEST, "a score")
    tally.rounds_played = checked(rounds_played, 0, (tally.rounds or LONGEST) - 1, "the rounds played")
    tally.finished = False
    return tally


@cython.final
cdef class SevensState(GameState):
    """`rounds` or `target` is 0 where the match has no such limit."""

    def __cinit__(self, seats, rounds, target):
        self.seats = self.round.seats = checked(seats, 2, MOST_SEATS, "the number of seats")
        self.tally = limited_tally(rounds, target)
        self.rounds, self.target = self.tally.rounds, self.tally.target
        self.round.turn = NOBODY

    cdef int seat_on_turn(self) noexcept nogil:
        return self.round.turn

    cdef bint is_over(self) noexcept nogil:
        return self.tally.finished

    cdef int winning_seats(self) noexcept nogil:
        return rules.leaders(&self.tally, self.seats) if self.tally.finished else 0

    cdef int list_moves(self, int seat, int* moves) noexcept nogil:
        if seat != self.round.turn:
            return 0
        cdef uint64_t legal = rules.legal_cards(&self.round)
        cdef int count = 0
        moves[0] = rules.PASS
        while legal:
            moves[count] = lowest_bit(legal)
            count += 1
            legal &= legal - 1
        return max(count, 1)

    cdef void apply(self, int seat, int move) noexcept nogil:
        rules.play(&self.round, rules.card_of(move))
        if self.round.turn == NOBODY:
            rules.score(&self.tally, &self.round)

    cdef int pick(self, int seat, int level, Stream* stream) noexcept nogil:
        cdef uint64_t card = bot_card(&self.round, level, stream)
        return lowest_bit(card) if card else rules.PASS

    cdef int play_match(self, const int* levels, Stream deals, Stream choices, int64_t* moves) noexcept nogil:
        cdef Tally tally
        cdef int dealer = below(&deals, self.seats)
        memset(&tally, 0, sizeof(tally))
        tally.rounds, tally.target = self.rounds, self.target
        while not tally.finished:
            moves[0] += play_round(fresh_round(self.seats, dealer, &deals), &tally, levels, &choices)
            dealer = (dealer + 1) % self.seats
        return rules.leaders(&tally, self.seats)

    cdef int play_ending(self, Stream* stream) noexcept nogil:
        cdef int[MOST_SEATS] levels
        cdef Tally tally = self.tally
        cdef int seat
        for seat in range(self.seats):
            levels[seat] = EASY  # `normal` never varies, so one deal would always end the same way
        if self.round.turn != NOBODY:
            play_round(self.round, &tally, levels, stream)
        while not tally.finished and tally.rounds_played < self.tally.rounds_played + HORIZON:
            play_round(fresh_round(self.seats, below(stream, self.seats), stream), &tally, levels, stream)
        return rules.leaders(&tally, self.seats)

    cdef GameState copy(self):
        cdef SevensState twin = SevensState(self.seats, self.rounds, self.target)
        twin.round, twin.tally = self.round, self.tally
        return twin

    cdef void deal_round(self, int dealer, Stream* stream) noexcept nogil:
        self.round = fresh_round(self.seats, dealer, stream)

    def deal(self, dealer, pack):
        """Deals the pack one card at a time, from the dealer's left."""
        cdef uint8_t[52] cards
        cdef int seat = checked(dealer, 0, self.seats - 1, "the dealer")
        read_pack(pack, cards)
        if self.round.turn != NOBODY or self.tally.finished:
            raise ValueError("no deal is due")
        rules.deal(&self.round, seat, cards)

    def carry_over(self, scores, rounds_played):
        """Takes the scores of earlier rounds."""
        self.tally = tally_after(self.tally, self.seats, scores, rounds_played)

    def arrange(self, seat, hand, tableau, scores, rounds_played):
        """Sets out what the seat on turn can see. The other hands stay empty."""
        cdef Round r = self.round
        memset(r.hands, 0, sizeof(r.hands))
        r.turn = checked(seat, 0, self.seats - 1, "a seat")
        r.hands[r.turn], r.tableau = card_set(hand), card_set(tableau)
        if r.hands[r.turn] & r.tableau or not r.hands[r.turn]:
            raise ValueError("the hand does not fit the tableau")
        self.tally = tally_after(self.tally, self.seats, scores, rounds_played)
        self.round = r

    def hand(self, seat):
        return members(self.round.hands[checked(seat, 0, self.seats - 1, "a seat")])

    @property
    def tableau(self):
        return members(self.round.tableau)

    @property
    def playable(self):
        return () if self.round.turn == NOBODY else members(rules.playable(self.round.tableau))

    @property
    def scores(self):
        return tuple([self.tally.scores[seat] for seat in range(self.seats)])
