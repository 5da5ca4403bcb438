"""What the expert makes of a turn at Sevens: it plays the round out, and weighs the scores that follow."""

cimport cython
from libc.math cimport exp, sqrt
from libc.stdint cimport int64_t

from core.bits cimport count_bits, members
from core.rng cimport Stream
from core.sevens cimport rules
from core.sevens.clues cimport Clues, Guess, first_guess, gather, revise
from core.sevens.habits cimport HABITS, habit_worth, habitual_card
from core.sevens.rules cimport MOST_SEATS, Round, Tally
from core.sevens.state cimport SevensState
from core.sevens.tactics cimport normal_card
from core.situation cimport Situation, World
from core.state cimport NOBODY

from core.bots.weights import shipped_weights


cdef enum:
    FIRST_SWAPS = 400  # enough to forget the first guess
    SWAPS = 40  # between two deals

cdef double ROUND_POINTS = 10  # about what the highest score gains in a round
cdef double ROUND_LUCK = 5  # a lead of this many points makes a win e times as likely, with a round to go
cdef double POINT = 1e-5  # so that it still sheds points when the match is as good as won or lost

cdef float[(MOST_SEATS - 1) * HABITS] habits  # for 2 seats, then 3, and so on
habits[:] = shipped_weights("sevens/habits.bin", (MOST_SEATS - 1) * HABITS)

assert sizeof(Guess) <= sizeof(World)


cdef double rounds_to_go(const Tally* tally, int seats) noexcept nogil:
    cdef int64_t highest = 0
    cdef int seat
    cdef double by_count = tally.rounds - tally.rounds_played, by_target
    if not tally.target:
        return by_count
    for seat in range(seats):
        highest = max(highest, tally.scores[seat])
    by_target = 1 + (tally.target - highest) / ROUND_POINTS
    return min(by_count, by_target) if tally.rounds else by_target


cdef double match_chance(const Tally* tally, int seats, int own) noexcept nogil:
    cdef int seat, winners
    cdef double luck, rivals = 0
    if tally.finished:
        winners = rules.leaders(tally, seats)
        return (winners >> own & 1) / <double>count_bits(winners)
    luck = ROUND_LUCK * sqrt(rounds_to_go(tally, seats))
    for seat in range(seats):
        rivals += exp(min((tally.scores[own] - tally.scores[seat]) / luck, 50.0))
    return 1 / rivals


@cython.final
cdef class SevensSituation(Situation):
    """From a state, of which it reads no hand but that on turn; each hand's size; and the round's moves."""

    cdef Clues clues
    cdef Tally tally
    cdef const float* habits

    def __cinit__(self, SevensState state not None, sizes, moves):
        cdef Round seen = state.round
        cdef int seat
        self.tally = state.tally
        self.habits = &habits[(seen.seats - 2) * HABITS]
        self.note_moves(state)
        for seat in range(seen.seats):
            seen.hands[seat] *= seat == seen.turn
        gather(&self.clues, &seen, sizes, moves)
        if len(self.candidates) > 1:
            hand = seen.hands[seen.turn]
            ranked = [(-habit_worth(self.habits, hand, card), card) for card in self.candidates]
            self.candidates = tuple([card for _, card in sorted(ranked)])

    cdef void first_deal(self, World* world, Stream* stream) noexcept nogil:
        first_guess(&self.clues, <Guess*>world, stream)
        revise(&self.clues, <Guess*>world, FIRST_SWAPS, stream)

    cdef void next_deal(self, World* world, Stream* stream) noexcept nogil:
        revise(&self.clues, <Guess*>world, SWAPS, stream)

    cdef double play_out(self, const World* world, int move, Stream stream) noexcept nogil:
        cdef Round r = (<const Guess*>world).round
        cdef Tally tally = self.tally
        cdef int own = r.turn
        rules.play(&r, rules.card_of(move))
        while r.turn != NOBODY:
            if r.turn == own:
                rules.play(&r, habitual_card(self.habits, r.hands[own], rules.legal_cards(&r)))
            else:
                rules.play(&r, normal_card(r.hands[r.turn], rules.legal_cards(&r)))
        rules.score(&tally, &r)
        return match_chance(&tally, r.seats, own) - POINT * (tally.scores[own] - self.tally.scores[own])

    cdef tuple hands_in(self, const World* world):
        cdef const Guess* guess = <const Guess*>world
        return tuple([members(guess.round.hands[seat]) for seat in range(guess.round.seats)])
