"""What the expert makes of a turn at Sequence.

The judge picks the candidates. A playout makes one, lets the others reply as `normal` would, and judges
the seat's best move after that. Cards that a seat would surely have played lately are seldom dealt to it.
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

from core.bits cimport bit, lowest_bit, members
from core.rng cimport Stream, below, fraction, shuffle
from core.sequence cimport judge, rules
from core.sequence.judge cimport Network, Sight
from core.sequence.rules cimport MOST_CARDS, PACK, PLACE, REMOVE, TRADE, Position, encode, kind_of
from core.sequence.state cimport SequenceState
from core.sequence.tactics cimport bot_move, move_worth
from core.situation cimport Situation, World
from core.state cimport MAX_MOVES, MAX_SEATS, NOBODY, NORMAL, checked

from core.bots.weights import shipped_weights


cdef enum:
    MOST_CANDIDATES = 6
    MOST_CLUES = 5  # for each seat
    MOST_REDRAWS = 30
    GLARING = 100  # by this much worth, a better move is hard to overlook

cdef double MARGIN = 0.03  # a move judged this much worse than the best is not tried
cdef double KEPT_GLARING = 0.04, KEPT_BETTER = 0.25  # how likely a player is to keep a better card back
cdef Network[2] networks  # for two teams, and three

assert sizeof(Position) <= sizeof(World)


cdef load(Network* net, int teams):
    cdef int i, count = sizeof(Network) // sizeof(float)
    weights = shipped_weights(f"sequence/judge-{teams}-teams.bin", count)
    for i in range(count):
        (<float*>net)[i] = weights[i]


load(&networks[0], 2)
load(&networks[1], 3)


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
    return KEPT_GLARING if gain >= GLARING else KEPT_BETTER if gain else 1


@cython.final
cdef class SequenceSituation(Situation):
    """From a state, of which it reads no hand but that on turn; each hand's size; and the clues.

    A clue is an earlier state and the move made in it. They come newest first.
    """

    cdef const Network* net
    cdef Position seen
    cdef Sight sight
    cdef uint8_t unseen[PACK]
    cdef int unseen_count
    cdef int sizes[MAX_SEATS]
    cdef int clue_counts[MAX_SEATS]
    cdef float odds[MAX_SEATS][MOST_CLUES + 1][52]  # of a card having been kept through that many turns

    def __cinit__(self, SequenceState state not None, sizes, clues):
        self.seen = state.position
        self.note_moves(state)
        if self.seen.owed_discards or self.seen.owed_draws >> self.seen.turn & 1 or not self.legal:
            raise ValueError("a penalty or a draw comes first")
        self.net = &networks[self.seen.teams - 2]
        self.hide_cards(sizes)
        for before, move in clues:
            self.note_clue(before, move)
        self.choose_candidates()

    cdef hide_cards(self, sizes):
        cdef uint8_t[52] copies
        cdef int card, seat, _copy, held = 0
        judge.count_unseen(&self.seen, self.seen.turn, copies)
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

    cdef note_clue(self, SequenceState state, int move):
        if state is None or state.seats != self.seen.seats or kind_of(move) not in (PLACE, REMOVE):
            raise ValueError("a clue is a placing or a removal at this table")
        cdef Position before = state.position
        if before.turn == NOBODY or not state.is_allowed(before.turn, move):
            raise ValueError("the recent moves do not fit the board")
        cdef int card, seat = before.turn, known = self.clue_counts[seat], worth = move_worth(&before, move)
        if known == MOST_CLUES:
            return
        for card in range(52):
            self.odds[seat][known + 1][card] = (
                self.odds[seat][known][card] * keeping_chance(&before, card, worth)
            )
        self.clue_counts[seat] += 1

    cdef choose_candidates(self):
        cdef Sight after
        cdef int[MAX_MOVES] moves
        cdef int i
        judge.look(self.net, &self.seen, self.seen.turn, &self.sight)
        ranked = []
        for i in range(judge.promising_moves(&self.seen, &self.sight, moves)):
            chance = judge.chance_after(self.net, &self.seen, &self.sight, moves[i], &after)
            ranked.append((-chance, moves[i]))
        ranked.sort()
        if ranked and ranked[0][0] == -1:
            self.candidates = (ranked[0][1],)
        elif not ranked or kind_of(self.candidates[0]) == TRADE:  # a fresh card costs nothing
            self.candidates = self.candidates[:1]
        else:
            worst = ranked[0][0] + MARGIN
            self.candidates = tuple([move for rank, move in ranked[:MOST_CANDIDATES] if rank <= worst])

    cdef void next_deal(self, World* world, Stream* stream) noexcept nogil:
        cdef Position* p = <Position*>world
        cdef const float* odds
        cdef int i, seat, age, _redraw, pick = 0
        p[0] = self.seen
        for i in range(self.unseen_count):
            p.pile[i] = self.unseen[i]
        p.pile_size = self.unseen_count
        for seat in range(p.seats):
            for age in range(self.sizes[seat]):  # the newest card has been through no turn
                odds = self.odds[seat][min(age, self.clue_counts[seat])]
                for _redraw in range(MOST_REDRAWS):
                    pick = below(stream, p.pile_size)
                    if fraction(stream) < odds[p.pile[pick]]:
                        break
                rules.give(p, seat, p.pile[pick])
                p.pile_size -= 1
                p.pile[pick] = p.pile[p.pile_size]
        shuffle(stream, p.pile, p.pile_size)

    cdef double play_out(self, const World* world, int move, Stream stream) noexcept nogil:
        cdef Position p = (<const Position*>world)[0]
        cdef int own = p.turn
        cdef uint64_t dead
        cdef Sight sight
        cdef float chance
        while True:
            rules.make(&p, p.turn, move)
            if p.awaiting_pile != NOBODY:
                rules.reshuffle(&p, &stream)
            if p.finished:
                return judge.outcome(&p, own)
            dead = 0 if p.traded else p.held[p.turn] & rules.dead_cards(&p)
            if dead:
                move = encode(TRADE, lowest_bit(dead), 0)
            elif p.turn != own:
                move = bot_move(&p, p.turn, NORMAL, &stream)
            else:
                judge.look_again(self.net, &p, &self.sight, &sight)
                judge.favourite(self.net, &p, &sight, &chance)
                return chance

    cdef tuple hands_in(self, const World* world):
        cdef const Position* p = <const Position*>world
        return tuple([members(p.held[seat]) + members(p.held_twice[seat]) for seat in range(p.seats)])
