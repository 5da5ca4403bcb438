"""A Sevens position for the expert to search. A playout ends the round, and weighs the scores."""

cimport cython

from core.native.bits cimport members
from core.native.position cimport SampleBuffer, SearchPosition
from core.native.rng cimport Stream, below
from core.sevens cimport rules
from core.sevens.bots cimport playout
from core.sevens.bots.match_chance cimport Scale, match_chance
from core.sevens.bots.playout cimport Playout
from core.sevens.bots.playout_policy cimport POLICY_SIZE, policy_worth
from core.sevens.bots.sampler cimport Evidence, Sample, first_sample, gather, resample
from core.sevens.rules cimport MOST_SEATS, Round, Tally
from core.sevens.state cimport SevensState

from core.bots.weights import shipped_weights


cdef enum:
    FIRST_SWAPS = 400  # enough to forget the first sample
    SWAPS = 40  # between two deals

cdef Scale SCALE = Scale(points=10, luck=5)
cdef double POINT = 1e-5  # so that it still sheds points when the match is as good as won or lost

cdef float[(MOST_SEATS - 1) * POLICY_SIZE] policies  # for 2 seats, then 3, and so on
policies[:] = shipped_weights("sevens/bots/playout-policy.bin", (MOST_SEATS - 1) * POLICY_SIZE)

assert sizeof(Sample) <= sizeof(SampleBuffer)


@cython.final
cdef class SevensSearchPosition(SearchPosition):
    """From a state, of which it reads no hand but that on turn; each hand's size; and the round's moves."""

    cdef Evidence evidence
    cdef Tally tally
    cdef const float* policy

    def __cinit__(self, SevensState state not None, sizes, moves):
        cdef Round seen = state.round
        cdef int seat
        self.tally = state.tally
        self.policy = &policies[(seen.seats - 2) * POLICY_SIZE]
        self.note_moves(state)
        for seat in range(seen.seats):
            seen.hands[seat] *= seat == seen.turn
        gather(&self.evidence, &seen, sizes, moves)
        if len(self.candidates) > 1:
            hand = seen.hands[seen.turn]
            ranked = [(-policy_worth(self.policy, hand, card), card) for card in self.candidates]
            self.candidates = tuple([card for _, card in sorted(ranked)])

    cdef void first_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        first_sample(&self.evidence, <Sample*>buffer, stream)
        resample(&self.evidence, <Sample*>buffer, FIRST_SWAPS, stream)

    cdef void next_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        resample(&self.evidence, <Sample*>buffer, SWAPS, stream)

    cdef double play_out(self, const SampleBuffer* buffer, int move, Stream stream) noexcept nogil:
        cdef const Round* start = &(<const Sample*>buffer).round
        cdef Playout played
        # Nobody says which of two equal cards another player takes, so it is one way on half of the deals.
        playout.play_out(&played, start, rules.card_of(move), self.policy, below(&stream, 2))
        cdef double usual = self.worth(&played.usual)
        return usual + played.found * max(0, self.worth(&played.best) - usual) if played.found else usual

    cdef double worth(self, const Round* ended) noexcept nogil:
        cdef Tally tally = self.tally
        cdef int own = self.evidence.seen.turn
        rules.score(&tally, ended)
        cdef double gained = tally.scores[own] - self.tally.scores[own]
        return match_chance(&tally, ended.seats, own, SCALE) - POINT * gained

    cdef tuple hands_in(self, const SampleBuffer* buffer):
        cdef const Sample* sample = <const Sample*>buffer
        return tuple([members(sample.round.hands[seat]) for seat in range(sample.round.seats)])
