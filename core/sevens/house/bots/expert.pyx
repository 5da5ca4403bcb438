"""A position under house rules for the expert to search. A playout ends the round, and weighs the scores."""

cimport cython

from core.native.bits cimport members
from core.native.position cimport SampleBuffer, SearchPosition
from core.native.rng cimport Stream
from core.sevens.bots.match_chance cimport Scale, match_chance
from core.sevens.house cimport rules
from core.sevens.house.bots.evidence cimport Evidence, gather
from core.sevens.house.bots.heuristics cimport Outlook, outlook_of, play_normally, worth
from core.sevens.house.bots.sampler cimport Sample, first_sample, resample
from core.sevens.house.rules cimport Moves, Round
from core.sevens.house.state cimport HouseState, numbered, slotted
from core.sevens.rules cimport Tally


cdef enum:
    FIRST_SWAPS = 300  # enough to forget the first sample
    SWAPS = 12  # between two deals
    MOST_CANDIDATES = 8  # cards; a whole hand may be given or covered

cdef double POINT = 1e-5  # so that it still sheds points when the match is as good as won or lost

assert sizeof(Sample) <= sizeof(SampleBuffer)


cdef Scale scale_of(const Round* r) noexcept:
    if r.rules.score == rules.PLACES:
        return Scale(r.seats / 2.0, r.seats / 4.0)
    if r.rules.score == rules.POT:
        return Scale(3, 6)
    cdef double cards = 3 if r.rules.stuck in (rules.STUCK_COVER, rules.STUCK_LIMIT) else 1.5
    cdef double points = cards * (7 if r.rules.score == rules.PIPS else 1)
    return Scale(points, points / 2)


@cython.final
cdef class HouseSearchPosition(SearchPosition):
    """From a state that holds what its seat on turn can see; each hand's size; and the round's moves."""

    cdef Evidence evidence
    cdef Tally tally
    cdef Scale scale

    def __cinit__(self, HouseState state not None, sizes, moves):
        cdef Round seen = state.round
        cdef Sample sample
        cdef Stream stream = 0
        cdef int seat
        self.tally, self.scale = state.tally, scale_of(&seen)
        self.note_moves(state)
        for seat in range(seen.seats):
            seen.hands[seat] *= seat == seen.turn
            seen.aside[seat] *= seat == seen.turn or seen.rules.stuck == rules.STUCK_LIMIT
        gather(&self.evidence, &seen, sizes, moves)
        if not first_sample(&self.evidence, &sample, &stream):
            raise ValueError("no deal fits the round's moves")
        self.choose_candidates(&seen)

    cdef choose_candidates(self, const Round* seen):
        cdef Moves legal = rules.legal_moves(seen)
        cdef Outlook own = outlook_of(seen)
        ranked = [(-worth(&own, legal.kind, slot), slot) for slot in members(legal.cards)]
        moves = [legal.kind + slot for _, slot in sorted(ranked)[:MOST_CANDIDATES]]
        self.candidates = tuple([numbered(move) for move in moves + [legal.other] * bool(legal.other)])

    cdef void first_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        first_sample(&self.evidence, <Sample*>buffer, stream)
        resample(&self.evidence, <Sample*>buffer, FIRST_SWAPS, stream)

    cdef void next_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        resample(&self.evidence, <Sample*>buffer, SWAPS, stream)

    cdef double play_out(self, const SampleBuffer* buffer, int move, Stream stream) noexcept nogil:
        cdef Round r = (<const Sample*>buffer).round
        cdef Tally tally = self.tally
        cdef int own = r.turn
        rules.make(&r, slotted(&r.rules, move))
        play_normally(&r)
        rules.score(&tally, &r)
        cdef double gained = tally.scores[own] - self.tally.scores[own]
        return match_chance(&tally, r.seats, own, self.scale) - POINT * gained

    cdef tuple hands_in(self, const SampleBuffer* buffer):
        cdef const Round* r = &(<const Sample*>buffer).round
        hands = [members(r.hands[seat]) for seat in range(r.seats)]
        return tuple([tuple([rules.card_in(slot) for slot in hand]) for hand in hands])
