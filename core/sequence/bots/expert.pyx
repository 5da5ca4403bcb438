"""A Sequence position for the expert to search.

The value network picks the candidates. A playout makes one, lets the others reply as `normal` would, and
values the seat's best move after that. Cards that a seat would surely have played lately are seldom
dealt to it.
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

from core.native.bits cimport bit, lowest_bit, members
from core.native.position cimport SampleBuffer, SearchPosition
from core.native.rng cimport Stream, below, fraction, shuffle
from core.native.state cimport MAX_MOVES, MAX_SEATS, NOBODY, NORMAL, checked
from core.sequence cimport rules
from core.sequence.board cimport Layout
from core.sequence.bots cimport value_network
from core.sequence.bots.heuristics cimport bot_move, move_worth
from core.sequence.bots.value_network cimport Features, Network
from core.sequence.rules cimport (
    MOST_CARDS, MOST_TO_WIN, PACK, PLACE, REMOVE, TRADE, Position, encode, kind_of
)
from core.sequence.state cimport SequenceState

from core.bots.weights import shipped_weights


cdef enum:
    MOST_CANDIDATES = 6
    MOST_OBSERVED = 5  # for each seat
    MOST_REDRAWS = 30
    OBVIOUS = 100  # by this much worth, a better move is hard to overlook

cdef double MARGIN = 0.03  # a move valued this much worse than the best is not tried
cdef double KEPT_OBVIOUS = 0.04, KEPT_BETTER = 0.25  # how likely a player is to keep a better card back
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


cdef double keeping_chance(Position* before, int card, int played_worth) noexcept:
    """How likely the seat on turn was to make the move that it did, had it held this card too."""
    cdef int[MAX_MOVES] moves
    cdef int i, gain = 0
    before.held[before.turn] = bit(card)
    for i in range(rules.list_moves(before, before.turn, moves)):
        if kind_of(moves[i]) == TRADE:
            return KEPT_BETTER
        if kind_of(moves[i]) in (PLACE, REMOVE):
            gain = max(gain, move_worth(before, moves[i]) - played_worth)
    return KEPT_OBVIOUS if gain >= OBVIOUS else KEPT_BETTER if gain else 1


@cython.final
cdef class SequenceSearchPosition(SearchPosition):
    """From a state, of which it reads no hand but that on turn; each hand's size; and the observations.

    An observation is an earlier state and the move made in it. They come newest first.
    """

    cdef const Network* net
    cdef Position seen
    cdef Layout layout  # `seen` and every sample point to it
    cdef Features features
    cdef uint8_t unseen[PACK]
    cdef int unseen_count
    cdef int sizes[MAX_SEATS]
    cdef int observed_counts[MAX_SEATS]
    cdef float odds[MAX_SEATS][MOST_OBSERVED + 1][52]  # of a card having been kept through that many turns

    def __cinit__(self, SequenceState state not None, sizes, observations):
        self.seen, self.layout = state.position, state.layout
        self.seen.layout = &self.layout
        self.note_moves(state)
        if self.seen.owed_discards or self.seen.owed_draws >> self.seen.turn & 1 or not self.legal:
            raise ValueError("a penalty or a draw comes first")
        self.net = &networks[self.seen.to_win if self.seen.teams == 2 else 0]
        self.hide_cards(sizes)
        for before, move in observations:
            self.observe(before, move)
        self.choose_candidates()

    cdef hide_cards(self, sizes):
        cdef uint8_t[52] copies
        cdef int card, seat, _copy, held = 0
        value_network.count_unseen(&self.seen, self.seen.turn, copies)
        for card in range(52):
            for _copy in range(checked(copies[card], 0, 2, "the copies of a card")):
                self.unseen[self.unseen_count] = <uint8_t>card
                self.unseen_count += 1
        for seat in range(self.seen.seats):
            for card in range(52):
                self.odds[seat][0][card] = 1
            if seat != self.seen.turn:
                self.sizes[seat] = checked(sizes[seat], 0, MOST_CARDS, "the size of a hand")
                self.seen.held[seat] = self.seen.held_twice[seat] = 0
                held += self.sizes[seat]
        if held > self.unseen_count:
            raise ValueError("the hands hold more cards than are left")
        self.seen.missed_draw, self.seen.owed_draws, self.seen.pile_size = False, 0, 0

    cdef observe(self, SequenceState state, int move):
        if state is None or state.seats != self.seen.seats or kind_of(move) not in (PLACE, REMOVE):
            raise ValueError("an observation is a placing or a removal at this table")
        cdef Position before = state.position
        if before.turn == NOBODY or not state.is_allowed(before.turn, move):
            raise ValueError("the recent moves do not fit the board")
        cdef int card, seat = before.turn, known = self.observed_counts[seat]
        cdef int worth = move_worth(&before, move)
        if known == MOST_OBSERVED:
            return
        for card in range(52):
            self.odds[seat][known + 1][card] = (
                self.odds[seat][known][card] * keeping_chance(&before, card, worth)
            )
        self.observed_counts[seat] += 1

    cdef choose_candidates(self):
        cdef Features after
        cdef int[MAX_MOVES] moves
        cdef int i
        value_network.extract(self.net, &self.seen, self.seen.turn, &self.features)
        ranked = []
        for i in range(value_network.promising_moves(&self.seen, &self.features, moves)):
            chance = value_network.chance_after(self.net, &self.seen, &self.features, moves[i], &after)
            ranked.append((-chance, moves[i]))
        ranked.sort()
        if ranked and ranked[0][0] == -1:
            self.candidates = (ranked[0][1],)
        elif not ranked or kind_of(self.candidates[0]) == TRADE:  # a fresh card costs nothing
            self.candidates = self.candidates[:1]
        else:
            worst = ranked[0][0] + MARGIN
            self.candidates = tuple([move for rank, move in ranked[:MOST_CANDIDATES] if rank <= worst])

    cdef void next_deal(self, SampleBuffer* buffer, Stream* stream) noexcept nogil:
        cdef Position* p = <Position*>buffer
        cdef const float* odds
        cdef int i, seat, age, _redraw, pick = 0
        p[0] = self.seen
        for i in range(self.unseen_count):
            p.pile[i] = self.unseen[i]
        p.pile_size = self.unseen_count
        for seat in range(p.seats):
            for age in range(self.sizes[seat]):  # the newest card has been through no turn
                odds = self.odds[seat][min(age, self.observed_counts[seat])]
                for _redraw in range(MOST_REDRAWS):
                    pick = below(stream, p.pile_size)
                    if fraction(stream) < odds[p.pile[pick]]:
                        break
                rules.give(p, seat, p.pile[pick])
                p.pile_size -= 1
                p.pile[pick] = p.pile[p.pile_size]
        shuffle(stream, p.pile, p.pile_size)

    cdef double play_out(self, const SampleBuffer* buffer, int move, Stream stream) noexcept nogil:
        cdef Position p = (<const Position*>buffer)[0]
        cdef int own = p.turn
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
            else:
                value_network.refresh(self.net, &p, &self.features, &features)
                value_network.greedy_move(self.net, &p, &features, &chance)
                return chance

    cdef tuple hands_in(self, const SampleBuffer* buffer):
        cdef const Position* p = <const Position*>buffer
        return tuple([members(p.held[seat]) + members(p.held_twice[seat]) for seat in range(p.seats)])
