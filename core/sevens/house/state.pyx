"""The state of a match of Sevens under house rules. It checks what Python passes in, and calls the rules."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memset

from core.native.bits cimport bit, lowest_bit, members
from core.native.rng cimport Stream, below
from core.native.state cimport EASY, NOBODY, GameState, checked, read_cards
from core.sevens.house cimport rules
from core.sevens.house.bots.heuristics cimport bot_move
from core.sevens.house.rules cimport FREE_PASSES, NO_PLACE, Moves, Round, Rules
from core.sevens.rules cimport HORIZON, MOST_SEATS, Tally, leaders
from core.sevens.state cimport limited_tally, read_pack, shuffle_pack, tally_after

from core.cards import parse_card

STOP_MOVE, FIRST_GIVE, FIRST_COVER, UNKNOWN_CARD = <int>STOP, <int>rules.GIVE, <int>rules.COVER, <int>UNKNOWN
"""The move that gives or covers a card is the first of its kind plus that card."""


cdef int play_round(Round r, Tally* tally, const int* levels, Stream* stream) noexcept nogil:
    """Returns how many moves it took."""
    cdef int moves = 0
    while rules.goes_on(&r):
        rules.make(&r, bot_move(&r, levels[r.turn], stream))
        moves += 1
    rules.score(tally, &r)
    return moves


cdef Round fresh_round(const Rules* house, int seats, int dealer, Stream* stream) noexcept nogil:
    cdef Round r
    cdef uint8_t[52] pack
    shuffle_pack(pack, stream)
    memset(&r, 0, sizeof(r))
    r.rules, r.seats = house[0], seats
    rules.deal(&r, dealer, pack)
    return r


cdef uint64_t slots_of(const Rules* house, object texts) except? 0:
    cdef uint8_t[52] listed
    cdef uint64_t found = 0
    cdef int i
    for i in range(read_cards(map(parse_card, texts), listed, 52, 1)):
        found |= bit(rules.slot_of(house, listed[i]))
    return found


cdef tuple cards_in(uint64_t slots):
    return tuple([rules.card_in(slot) for slot in members(slots)])


cdef read_seat(Round* r, int seat, object public):
    """What everyone knows of a seat."""
    if public.counted:
        r.aside[seat] = slots_of(&r.rules, public.counted[seat])
    r.passes[seat] = checked(public.passes[seat], 0, 10_000, "the passes")
    if public.passes_left:
        r.spent[seat] = FREE_PASSES - checked(public.passes_left[seat], 0, FREE_PASSES, "the passes left")
    r.places[seat] = NO_PLACE
    if seat in public.put_out:
        r.worst_place -= 1
        r.places[seat] = r.seats - 1 - checked(public.put_out.index(seat), 0, r.seats - 1, "a place")
    elif public.places and public.places[seat] is not None:
        r.best_place += 1
        r.places[seat] = checked(public.places[seat], 0, r.seats - 1, "a place")


@cython.final
cdef class HouseState(GameState):
    """`house` has the number of each rule's value, in the order of `core.sevens.options.HOUSE_RULES`."""

    def __cinit__(self, seats, rounds, target, house):
        opening, ace, order, stuck, again, score = house
        self.seats = self.round.seats = checked(seats, 2, MOST_SEATS, "the number of seats")
        self.tally = limited_tally(rounds, target)
        self.rounds, self.target = self.tally.rounds, self.tally.target
        self.rules = self.round.rules = rules.rules_of(
            checked(opening, 0, rules.ALL_SEVENS, "the opening"),
            checked(ace, 0, 1, "the ace"),
            checked(order, 0, 1, "the order"),
            checked(stuck, 0, rules.STUCK_LIMIT, "the rule for the stuck"),
            checked(again, 0, 1, "the rule for playing again"),
            checked(score, 0, rules.PLACES, "the scoring"),
        )
        if self.rules.stuck == rules.STUCK_COVER and self.rules.score in (rules.POT, rules.PLACES):
            raise ValueError("covering needs cards that count")
        if self.rules.score == rules.POT and not self.rounds:
            raise ValueError("a pot needs a number of rounds")
        self.round.turn = self.round.taker = NOBODY

    cdef int seat_on_turn(self) noexcept nogil:
        return self.round.turn

    cdef bint is_over(self) noexcept nogil:
        return self.tally.finished

    cdef int winning_seats(self) noexcept nogil:
        return leaders(&self.tally, self.seats) if self.tally.finished else 0

    cdef int list_moves(self, int seat, int* moves) noexcept nogil:
        if seat != self.round.turn:
            return 0
        cdef Moves legal = rules.legal_moves(&self.round)
        cdef int count = 0
        while legal.cards:
            moves[count] = numbered(legal.kind + lowest_bit(legal.cards))
            count += 1
            legal.cards &= legal.cards - 1
        moves[count] = numbered(legal.other)
        return count + (legal.other != 0)

    cdef void apply(self, int seat, int move) noexcept nogil:
        rules.make(&self.round, slotted(&self.rules, move))
        if self.round.turn == NOBODY:
            rules.score(&self.tally, &self.round)

    cdef int pick(self, int seat, int level, Stream* stream) noexcept nogil:
        return numbered(bot_move(&self.round, level, stream))

    cdef int play_match(self, const int* levels, Stream deals, Stream choices, int64_t* moves) noexcept nogil:
        cdef Tally tally
        cdef int dealer = below(&deals, self.seats)
        memset(&tally, 0, sizeof(tally))
        tally.rounds, tally.target = self.rounds, self.target
        while not tally.finished:
            moves[0] += play_round(
                fresh_round(&self.rules, self.seats, dealer, &deals), &tally, levels, &choices
            )
            dealer = (dealer + 1) % self.seats
        return leaders(&tally, self.seats)

    cdef int play_ending(self, Stream* stream) noexcept nogil:
        cdef int[MOST_SEATS] levels
        cdef Tally tally = self.tally
        cdef int seat, dealer
        for seat in range(self.seats):
            levels[seat] = EASY  # `normal` never varies, so one deal would always end the same way
        if self.round.turn != NOBODY:
            play_round(self.round, &tally, levels, stream)
        while not tally.finished and tally.rounds_played < self.tally.rounds_played + HORIZON:
            dealer = below(stream, self.seats)
            play_round(fresh_round(&self.rules, self.seats, dealer, stream), &tally, levels, stream)
        return leaders(&tally, self.seats)

    cdef GameState copy(self):
        cdef const Rules* own = &self.rules
        house = own.opening, own.ace_high, own.six_first, own.stuck, own.again, own.score
        cdef HouseState twin = HouseState(self.seats, self.rounds, self.target, house)
        twin.round, twin.tally = self.round, self.tally
        return twin

    cdef void deal_round(self, int dealer, Stream* stream) noexcept nogil:
        self.round = fresh_round(&self.rules, self.seats, dealer, stream)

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

    def arrange(self, seat, hand, covered, public):
        """Sets out what the seat on turn can see, from cards as text. The other hands stay empty."""
        cdef Round r
        cdef int other
        memset(&r, 0, sizeof(r))
        r.rules, r.seats, r.worst_place = self.rules, self.seats, self.seats - 1
        r.turn = checked(seat, 0, self.seats - 1, "a seat")
        by_seat = public.counted, public.passes_left, public.places
        if len(public.passes) != r.seats or any([len(each) not in (0, r.seats) for each in by_seat]):
            raise ValueError("each seat has its own passes, cards and place")
        for other in range(r.seats):
            read_seat(&r, other, public)
        r.hands[r.turn], r.aside[r.turn] = slots_of(&r.rules, hand), slots_of(&r.rules, covered)
        r.tableau = slots_of(&r.rules, [card for row in public.rows for card in row])
        r.stranded = slots_of(&r.rules, public.stranded)
        if not r.hands[r.turn] or r.hands[r.turn] & (r.tableau | r.stranded | r.aside[r.turn]):
            raise ValueError("the hand does not fit the tableau")
        r.taker = NOBODY if public.taker is None else checked(public.taker, 0, r.seats - 1, "the taker")
        r.again = public.again
        self.tally = tally_after(self.tally, r.seats, public.scores, public.round - 1)
        self.round = r

    def hand(self, seat):
        return cards_in(self.round.hands[checked(seat, 0, self.seats - 1, "a seat")])

    def counted(self, seat):
        """The cards that count against a seat. Until the round ends, those that it covered or laid out."""
        cdef int own = checked(seat, 0, self.seats - 1, "a seat")
        return cards_in(rules.counted(&self.round, own))

    @property
    def tableau(self):
        return cards_in(self.round.tableau)

    @property
    def stranded(self):
        return cards_in(self.round.stranded)

    @property
    def playable(self):
        return () if self.round.turn == NOBODY else cards_in(rules.playable(&self.rules, self.round.tableau))

    @property
    def scores(self):
        return tuple([self.tally.scores[seat] for seat in range(self.seats)])

    @property
    def passes(self):
        return tuple([self.round.passes[seat] for seat in range(self.seats)])

    @property
    def passes_left(self):
        return tuple([FREE_PASSES - self.round.spent[seat] for seat in range(self.seats)])

    @property
    def places(self):
        cdef list places = [self.round.places[seat] for seat in range(self.seats)]
        return tuple([None if place == NO_PLACE else place for place in places])

    @property
    def pot(self):
        return rules.pot(&self.round)

    @property
    def taker(self):
        return None if self.round.taker == NOBODY else self.round.taker

    @property
    def again(self):
        return self.round.again

    @property
    def next(self):
        """Whose turn follows, as far as is known before the move."""
        cdef const Round* r = &self.round
        return None if r.turn == NOBODY else rules.next_holder(r, r.turn if r.taker == NOBODY else r.taker, 1)
