# cython: language_level=3, cdivision=True
"""Trains the Sequence value network: TD(lambda) on the positions after its own moves, with Adam."""

from libc.math cimport sqrt
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from core.native.rng cimport Stream, below, branch, fraction, shuffle
from core.native.state cimport MAX_SEATS, NOBODY, NORMAL
from core.sequence cimport rules
from core.sequence.bots cimport value_network
from core.sequence.bots.heuristics cimport bot_move
from core.sequence.bots.value_network cimport (
    FACTS, FIRST_FACT, MOST_ACTIVE, PATTERNS, ROWS, WIDTH, Features, Network
)
from core.sequence.rules cimport PACK, Position

from core.sequence.layout import HAND_SIZES


cdef enum:
    WEIGHTS = (ROWS + 1) * WIDTH
    MOST_STEPS = 400
    BATCH = 16  # games between two updates

cdef double LAMBDA = 0.6

cdef struct Step:
    uint16_t rows[MOST_ACTIVE]
    float units[WIDTH]
    float chance
    int count, seat


cdef class Learner:
    cdef Network net, gradient, momentum, spread
    cdef Step steps[MOST_STEPS]
    cdef Stream stream
    cdef int step_count, to_win

    def __cinit__(self, uint64_t seed, int to_win):
        cdef int row, unit
        self.to_win = to_win
        self.stream = branch(seed, 0)
        for unit in range(WIDTH):
            self.net.output[unit] = 0.3 if unit % 2 else -0.3
            for row in range(ROWS):
                if row >= FIRST_FACT:
                    self.net.rows[row][unit] = 0.1 * fraction(&self.stream)
                elif row % PATTERNS:
                    self.net.rows[row][unit] = 0.02 * (fraction(&self.stream) - 0.5)

    @property
    def weights(self):
        return [(<float*>&self.net)[i] for i in range(WEIGHTS)]

    @weights.setter
    def weights(self, values):
        for i in range(WEIGHTS):
            (<float*>&self.net)[i] = values[i]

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
        cdef Features now
        cdef float unused
        cdef int card, move, team
        for card in range(PACK):
            pack[card] = card % 52
        shuffle(&self.stream, pack, PACK)
        rules.set_up(&p, seats, teams, self.to_win, False)
        rules.deal(&p, below(&self.stream, seats), pack, hand_size)
        self.step_count = 0
        while not p.finished:
            team = p.team_of[p.turn]
            if learning >> team & 1:
                value_network.extract(&self.net, &p, p.turn, &now)
            if greedy >> team & 1 and (p.traded or not p.held[p.turn] & rules.dead_cards(&p)):
                move = value_network.greedy_move(&self.net, &p, &now, &unused)
            else:
                move = bot_move(&p, p.turn, NORMAL, &self.stream)
            if learning >> team & 1 and rules.kind_of(move) in (rules.PLACE, rules.REMOVE):
                self.remember(&p, &now, move)
            rules.make(&p, p.turn, move)
            if p.awaiting_pile != NOBODY:
                rules.reshuffle(&p, &self.stream)
        self.learn(&p)
        return p.winner

    cdef void remember(self, const Position* p, const Features* now, int move) noexcept:
        cdef Features after
        cdef Step* step = &self.steps[self.step_count]
        cdef int unit, fact
        step.seat, step.chance = p.turn, value_network.chance_after(&self.net, p, now, move, &after)
        step.count = value_network.active_rows(&after, step.rows)
        for unit in range(WIDTH):
            step.units[unit] = after.sums[unit]
            for fact in range(FACTS):
                step.units[unit] += self.net.rows[step.rows[fact]][unit]
        self.step_count += step.chance < 1 and self.step_count < MOST_STEPS - 1

    cdef void learn(self, const Position* p) noexcept:
        cdef double[MAX_SEATS] targets
        cdef Step* step
        cdef int seat, i
        for seat in range(p.seats):
            targets[seat] = value_network.outcome(p, seat)
        for i in range(self.step_count - 1, -1, -1):
            step = &self.steps[i]
            self.add_gradient(step, targets[step.seat] - step.chance)
            targets[step.seat] = LAMBDA * targets[step.seat] + (1 - LAMBDA) * step.chance

    cdef void add_gradient(self, const Step* step, float error) noexcept:
        cdef float[WIDTH] slopes
        cdef float* row
        cdef int i, unit
        for unit in range(WIDTH):
            # A little gets through a unit that is off, so that none dies for good.
            slopes[unit] = error * self.net.output[unit] * (1 if step.units[unit] > 0 else 0.01)
            self.gradient.output[unit] += error * max(step.units[unit], 0)
        for i in range(step.count):
            row = self.gradient.rows[step.rows[i]]
            for unit in range(WIDTH):
                row[unit] += slopes[unit]

    cdef void update(self, double rate) noexcept:
        cdef float* gradient = <float*>&self.gradient
        cdef float* momentum = <float*>&self.momentum
        cdef float* spread = <float*>&self.spread
        cdef int i
        for i in range(WEIGHTS):
            # The small constants keep an idle weight's averages out of the slow, denormal range.
            momentum[i] += 0.1 * (gradient[i] - momentum[i]) + 1e-20
            spread[i] += 0.002 * (gradient[i] * gradient[i] - spread[i]) + 1e-20
            (<float*>&self.net)[i] += rate * momentum[i] / (sqrt(spread[i]) + 1e-3)
        memset(gradient, 0, sizeof(Network))
