"""A Sequence position for the expert to search.

The value network picks the candidates. A playout makes one, and goes on for one or two more of the seat's
turns, with the others replying as `normal` would. It is worth what the network makes of the last move.
"""

cimport cython
from libc.stdint cimport uint64_t

from core.native.bits cimport bit, lowest_bit, members
from core.native.position cimport SampleBuffer, SearchPosition
from core.native.rng cimport Stream
from core.native.state cimport MAX_MOVES, NOBODY, NORMAL
from core.sequence cimport rules
from core.sequence.board cimport Layout
from core.sequence.bots cimport sampler, shortlist, value_network
from core.sequence.bots.heuristics cimport bot_move
from core.sequence.bots.lacking cimport Lacking, forget, note_move
from core.sequence.bots.sampler cimport Evidence
from core.sequence.bots.shortlist cimport Shortlist, every_card
from core.sequence.bots.value_network cimport Features, Network
from core.sequence.rules cimport (
    MOST_TO_WIN, PASS, PLACE, REMOVE, TRADE, Position, card_of, encode, is_jack, kind_of, space_of
)
from core.sequence.state cimport SequenceState

from core.bots.weights import shipped_weights


cdef enum:
    MOST_CANDIDATES = 6
    TRUSTED_DEALS = 20  # the network's own word counts as much as playouts on this many
    SMALL_TABLE = 6  # with more seats, so much luck falls between two turns that a few playouts mislead
    TRUSTED_DEALS_PER_SEAT = 10  # at such a table
    JACK_SPACES = 24  # that are valued for a candidate
    LATER_JACK_SPACES = 2  # and in a playout
    LATER_PLAYS = 3  # of the plain cards that the seat holds now

cdef double MARGIN = 0.04  # a move valued this much worse than the best is not tried
cdef Network[MOST_TO_WIN + 1] networks  # for three teams, and then for two by the number to win

assert sizeof(Position) <= sizeof(SampleBuffer)


cdef load(Network* net, str name):
    cdef int i, count = sizeof(Network) // sizeof(float)
    weights = shipped_weights(f"sequence/bots/value-network-{name}.bin", count)
    for i in range(count):
        (<float*>net)[i] = weights[i]


load(&networks[0], "3-teams")
load(&networks[1], "1-to-win")
load(&networks[2], "2-teams")
load(&networks[3], "3-to-win")


@cython.final
cdef class SequenceSearchPosition(SearchPosition):
    """From a state, of which it reads no hand but that on turn; each hand's size; and the observations.

    An observation is an earlier state and the move made in it. They come newest first.
    """

    cdef const Network* net
    cdef Evidence evidence
    cdef Layout layout  # the position in the evidence and every sample point to it
    cdef Features features
    cdef Shortlist later  # for the seat's next move
    cdef int turns  # of the seat's own in a playout, after the candidate
    cdef int trusted_deals

    def __cinit__(self, SequenceState state not None, sizes, observations):
        cdef Position* seen = &self.evidence.seen
        cdef Lacking lacking
        seen[0], self.layout = state.position, state.layout
        seen.layout = &self.layout
        self.note_moves(state)
        if seen.seats <= SMALL_TABLE:
            self.turns, self.trusted_deals = 2, TRUSTED_DEALS
        else:
            self.turns, self.trusted_deals = 1, TRUSTED_DEALS_PER_SEAT * seen.seats
        self.cost = seen.teams + self.turns - 1  # which keeps a budget of 2,000 well within 50 ms
        if seen.owed_discards or seen.owed_draws >> seen.turn & 1 or not self.legal:
            raise ValueError("a penalty or a draw comes first")
        self.net = &networks[seen.to_win if seen.teams == 2 else 0]
        sampler.hide_cards(&self.evidence, sizes)
        self.observe(list(observations), &lacking)
        value_network.extract(self.net, seen, seen.turn, &lacking, &self.features)
        self.choose_candidates()

    cdef observe(self, list observations, Lacking* lacking):
        cdef SequenceState state
        cdef int move, seats = self.evidence.seen.seats
        for state, move in observations:
            if state is None or state.seats != seats or kind_of(move) not in (PLACE, REMOVE):
                raise ValueError("an observation is a placing or a removal at this table")
            if state.position.turn == NOBODY or not state.is_allowed(state.position.turn, move):
                raise ValueError("the recent moves do not fit the board")
            sampler.observe(&self.evidence, &state.position, move)
        sampler.weigh(&self.evidence)
        forget(lacking)
        for state, move in reversed(observations):
            if state.position.turn == self.evidence.seen.next:
                note_move(lacking, &state.position, move)

    cdef choose_candidates(self):
        cdef const Position* seen = &self.evidence.seen
        cdef Features after
        cdef int[MAX_MOVES] moves
        cdef Shortlist first = every_card(JACK_SPACES)
        cdef int i
        ranked = []
        for i in range(shortlist.list_plays(seen, &self.features, &first, moves)):
            chance = value_network.chance_after(self.net, seen, &self.features, moves[i], &after)
            ranked.append((-chance, moves[i]))
        ranked.sort()
        self.shorten_later([move for _, move in ranked if not is_jack(card_of(move))][:LATER_PLAYS])
        if ranked and ranked[0][0] == -1:
            self.candidates = (ranked[0][1],)
        elif not ranked or kind_of(self.candidates[0]) == TRADE:  # a fresh card costs nothing
            self.candidates = self.candidates[:1]
        else:
            worst = ranked[0][0] + MARGIN
            self.candidates = tuple([move for rank, move in ranked[:MOST_CANDIDATES] if rank <= worst])
            self.head_starts = {move: -rank * self.trusted_deals for rank, move in ranked[:MOST_CANDIDATES]}

    cdef shorten_later(self, list best):
        """Of the cards that it holds now, only the best few are tried later, unless another gets urgent."""
        cdef int move
        self.later.plain[0] = self.later.plain[1] = ~self.evidence.seen.held[self.evidence.seen.turn]
        self.later.jack_spaces = LATER_JACK_SPACES
        for move in best:
            self.later.plain[self.layout.faces[space_of(move)].copy] |= bit(card_of(move))

    cdef void next_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        sampler.deal_hidden(&self.evidence, <Position*>buffer, stream)

    cdef double play_out(self, const SampleBuffer* buffer, int move, Stream stream) noexcept nogil:
        cdef Position p = (<const Position*>buffer)[0]
        cdef int own = p.turn, following = p.next, turns = self.turns
        cdef Lacking lacking = self.features.lacking
        cdef uint64_t dead
        cdef Features features
        cdef float chance
        while True:
            rules.make(&p, p.turn, move)
            if p.awaiting_pile != NOBODY:
                rules.reshuffle(&p, &stream)
            if p.finished:
                return value_network.outcome(&p, own)
            dead = 0 if p.traded else p.held[p.turn] & rules.dead_cards(&p)
            if dead:
                move = encode(TRADE, lowest_bit(dead), 0)
            elif p.turn != own:
                move = bot_move(&p, p.turn, NORMAL, &stream)
                if p.turn == following and kind_of(move) in (PLACE, REMOVE):
                    note_move(&lacking, &p, move)
            else:
                value_network.refresh(self.net, &p, &self.features, &lacking, &features)
                move = shortlist.best_play(self.net, &p, &features, &self.later, &chance)
                turns -= 1
                if not turns or chance == 1 or kind_of(move) == PASS:
                    return chance

    cdef tuple hands_in(self, const SampleBuffer* buffer):
        cdef const Position* p = <const Position*>buffer
        return tuple([members(p.held[seat]) + members(p.held_twice[seat]) for seat in range(p.seats)])
