# cython: language_level=3, cdivision=True
"""Trains the Sequence value network: TD(lambda) on the positions after its own moves, with Adam."""

from libc.math cimport sqrtf
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from core.native.blocks cimport (
    BLOCK, Block, add_block, add_product, add_scaled, add_where_positive, clear_block, total_of
)
from core.native.rng cimport Stream, below, branch, fraction, shuffle
from core.native.state cimport MAX_SEATS, NOBODY, NORMAL
from core.sequence cimport rules
from core.sequence.board cimport FIVES, SPACES, Board, the_board
from core.sequence.bots cimport value_network
from core.sequence.bots.heuristics cimport bot_move
from core.sequence.bots.lacking cimport Lacking, forget, note_move
from core.sequence.bots.shortlist cimport Shortlist, best_play, every_card
from core.sequence.bots.value_network cimport FACTS, PATTERNS, ROLES, Features, FiveRow, Network, Units
from core.sequence.rules cimport PACK, Position

from core.sequence.bots.value_network import patterns
from core.sequence.layout import HAND_SIZES


cdef enum:
    MOST_STEPS = 400
    JACK_SPACES = 8
    BATCH = 64  # games between two updates
    FAMILIES = 36  # of patterns that differ only in how many copies are unseen

cdef double LAMBDA = 0.5
cdef int WEIGHTS = sizeof(Network) // sizeof(float)
cdef int FROM_POOLED = 2 * BLOCK * BLOCK  # the last weights, whose inputs are large
cdef Board board = the_board()[0]

cdef struct Step:
    Features features
    float chance
    int seat

cdef struct Families:  # a family learns as one too, so that a rare pattern gains from its like
    FiveRow rows[ROLES][FAMILIES]

# A process has one learner.
cdef Network net, gradient, momentum, spread
cdef Families family_gradient, family_momentum, family_spread, family_steps
cdef Step steps[MOST_STEPS]


cdef class Learner:
    cdef int family_of[PATTERNS]
    cdef Stream stream
    cdef int step_count, to_win

    def __cinit__(self, uint64_t seed, int to_win):
        cdef int i, role
        self.to_win, self.stream = to_win, branch(seed, 0)
        for i in range(WEIGHTS - FROM_POOLED):
            (<float*>&net)[i] = 0.02 * (fraction(&self.stream) - 0.5)
        for i in range(2 * BLOCK):
            (<float*>net.output)[i] = 0.3 if i % 2 else -0.3
        for role in range(ROLES):
            memset(&net.fives[role * PATTERNS], 0, sizeof(FiveRow))
        families = {}
        for i, (in_the_way, kinds) in enumerate(patterns(), 1):
            family = in_the_way, len(kinds), len([kind for kind in kinds if kind >= 3])
            self.family_of[i] = families.setdefault(family, len(families))

    @property
    def weights(self):
        return [(<float*>&net)[i] for i in range(WEIGHTS)]

    @weights.setter
    def weights(self, values):
        for i in range(WEIGHTS):
            (<float*>&net)[i] = values[i]

    def train(self, int seats, int teams, int games, double rate, bint imitate, bint against_itself):
        """Returns the share that team 0 won. With `imitate` it only watches `normal` play."""
        cdef int game, wins = 0, hand_size = HAND_SIZES[seats]
        cdef int greedy = 0 if imitate else 7 if against_itself else 1
        cdef int learning = greedy or 7
        for game in range(games):
            wins += self.play(seats, teams, hand_size, greedy, learning) == 0
            if game % BATCH == BATCH - 1:
                self.update(rate)
        return wins / <double>games

    cdef int play(self, int seats, int teams, int hand_size, int greedy, int learning) noexcept:
        cdef Position p
        cdef uint8_t[PACK] pack
        cdef Lacking[MAX_SEATS] lacking
        cdef Features now
        cdef Shortlist listed = every_card(JACK_SPACES)
        cdef float unused
        cdef int card, seat, move, team
        for card in range(PACK):
            pack[card] = card % 52
        for seat in range(seats):
            forget(&lacking[seat])
        shuffle(&self.stream, pack, PACK)
        rules.set_up(&p, seats, teams, self.to_win, False)
        rules.deal(&p, below(&self.stream, seats), pack, hand_size)
        self.step_count = 0
        while not p.finished:
            team = p.team_of[p.turn]
            if learning >> team & 1:
                value_network.extract(&net, &p, p.turn, &lacking[p.next], &now)
            if greedy >> team & 1 and (p.traded or not p.held[p.turn] & rules.dead_cards(&p)):
                move = best_play(&net, &p, &now, &listed, &unused)
            else:
                move = bot_move(&p, p.turn, NORMAL, &self.stream)
            if rules.kind_of(move) in (rules.PLACE, rules.REMOVE):
                if learning != 1 << team:
                    note_move(&lacking[p.turn], &p, move)
                if learning >> team & 1:
                    self.remember(&p, &now, move)
            rules.make(&p, p.turn, move)
            if p.awaiting_pile != NOBODY:
                rules.reshuffle(&p, &self.stream)
        self.learn(&p)
        return p.winner

    cdef void remember(self, const Position* p, const Features* now, int move) noexcept:
        cdef Step* step = &steps[self.step_count]
        step.seat, step.chance = p.turn, value_network.chance_after(&net, p, now, move, &step.features)
        self.step_count += step.chance < 1 and self.step_count < MOST_STEPS - 1

    cdef void learn(self, const Position* p) noexcept:
        cdef double[MAX_SEATS] targets
        cdef Step* step
        cdef int seat, i
        for seat in range(p.seats):
            targets[seat] = value_network.outcome(p, seat)
        for i in range(self.step_count - 1, -1, -1):
            step = &steps[i]
            self.add_gradient(&step.features, targets[step.seat] - step.chance)
            targets[step.seat] = LAMBDA * targets[step.seat] + (1 - LAMBDA) * step.chance

    cdef void add_gradient(self, const Features* features, float error) noexcept:
        cdef Units units
        cdef Block[2] slopes
        cdef Block pooled_slopes, scaled
        cdef int half, i
        value_network.find_units(&net, features, &units)
        for half in range(2):
            add_scaled(&gradient.output[half], &units.hidden[half], error)
            clear_block(&scaled)
            add_scaled(&scaled, &net.output[half], error)
            clear_block(&slopes[half])
            add_scaled(&slopes[half], &scaled, 0.01)  # through a unit that is off, so that none dies for good
            add_where_positive(&slopes[half], &units.hidden[half], &scaled)
            for i in range(FACTS):
                add_block(&gradient.facts[i][features.facts[i]][half], &slopes[half])
        for i in range(BLOCK):
            clear_block(&scaled)
            for half in range(2):
                add_scaled(&gradient.from_pooled[i][half], &slopes[half], (<float*>&units.pooled)[i])
                add_product(&scaled, &net.from_pooled[i][half], &slopes[half])
            (<float*>&pooled_slopes)[i] = total_of(&scaled)
        self.add_board_gradient(features, slopes, &pooled_slopes)

    cdef void add_board_gradient(
        self, const Features* features, const Block* slopes, const Block* pooled_slopes
    ) noexcept:
        cdef Block[SPACES] local_slopes
        cdef Block local
        cdef FiveRow* row
        cdef int i, five, team
        for i in range(SPACES):
            clear_block(&local_slopes[i])
            add_where_positive(&local_slopes[i], &features.local[i], pooled_slopes)
            add_block(&gradient.spots[features.spots[i]], &local_slopes[i])
        for five in range(FIVES):
            clear_block(&local)
            for i in range(5):
                add_block(&local, &local_slopes[board.fives[five].spaces[i]])
            for team in range(features.teams):
                row = &gradient.fives[value_network.row_of(features, team, five)]
                add_block(&row.whole[0], &slopes[0])
                add_block(&row.whole[1], &slopes[1])
                add_block(&row.local, &local)

    cdef void update(self, float rate) noexcept:
        cdef int last = WEIGHTS - FROM_POOLED
        self.update_families(rate / 2)
        adam(&net, &gradient, &momentum, &spread, 0, last, rate)
        adam(&net, &gradient, &momentum, &spread, last, WEIGHTS, rate / 8)

    cdef void update_families(self, float rate) noexcept:
        cdef int role, i, count = sizeof(Families) // sizeof(float)
        memset(&family_steps, 0, sizeof(Families))
        for role in range(ROLES):
            memset(&gradient.fives[role * PATTERNS], 0, sizeof(FiveRow))
            for i in range(1, PATTERNS):
                add_row(
                    &family_gradient.rows[role][self.family_of[i]],
                    &gradient.fives[role * PATTERNS + i],
                )
        adam(&family_steps, &family_gradient, &family_momentum, &family_spread, 0, count, rate)
        for role in range(ROLES):
            for i in range(1, PATTERNS):
                add_row(&net.fives[role * PATTERNS + i], &family_steps.rows[role][self.family_of[i]])


cdef inline void add_row(FiveRow* total, const FiveRow* more) noexcept:
    add_block(&total.whole[0], &more.whole[0])
    add_block(&total.whole[1], &more.whole[1])
    add_block(&total.local, &more.local)


cdef void adam(void* net, void* slopes, void* means, void* squares, int start, int end, float rate) noexcept:
    """Takes one step up the gradient, and clears it. All four are arrays of floats of one shape."""
    cdef float* gradient = <float*>slopes
    cdef float* momentum = <float*>means
    cdef float* spread = <float*>squares
    cdef float quick = 0.1, slow = 0.002, floor = 1e-3
    cdef float tiny = 1e-20  # keeps an idle weight's averages out of the slow, denormal range
    cdef int i
    for i in range(start, end):
        momentum[i] += quick * (gradient[i] - momentum[i]) + tiny
        spread[i] += slow * (gradient[i] * gradient[i] - spread[i]) + tiny
        (<float*>net)[i] += rate * momentum[i] / (sqrtf(spread[i]) + floor)
        gradient[i] = 0
