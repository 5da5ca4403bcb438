# The value network's weights, and the features of a position that it reads.

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from core.native.state cimport NOBODY
from core.sequence.board cimport FIVES, SPACES
from core.sequence.rules cimport MAX_TEAMS, Position


cdef enum:
    WIDTH = 32
    PATTERNS = 197  # of a five; number 0 is one that the team cannot use
    FACTS = 7
    FIRST_FACT = 4 * PATTERNS
    ROWS = FIRST_FACT + FACTS * 16
    MOST_ACTIVE = MAX_TEAMS * FIVES + FACTS

cdef struct Network:
    float rows[ROWS][WIDTH]
    float output[WIDTH]

cdef struct Features:  # a position as one seat sees it
    float sums[WIDTH]
    uint16_t codes[MAX_TEAMS][FIVES]
    uint8_t kinds[SPACES]
    uint8_t unseen[52]
    int first_rows[MAX_TEAMS]
    int sequence_counts[MAX_TEAMS]
    int facts[FACTS]
    int teams
    float head_start  # in log odds, for what the weights know nothing of


cdef void count_unseen(const Position* p, int seat, uint8_t* unseen) noexcept nogil
cdef void extract(const Network* net, const Position* p, int seat, Features* features) noexcept nogil
cdef void refresh(
    const Network* net, const Position* p, const Features* past, Features* features
) noexcept nogil
cdef float chance(const Network* net, const Features* features) noexcept nogil
cdef float chance_after(
    const Network* net, const Position* p, const Features* now, int move, Features* after
) noexcept nogil
cdef int promising_moves(const Position* p, const Features* features, int* moves) noexcept nogil
cdef int greedy_move(const Network* net, const Position* p, const Features* now, float* best) noexcept nogil
cdef int active_rows(const Features* features, uint16_t* rows) noexcept nogil


cdef inline double outcome(const Position* p, int seat) noexcept nogil:
    """What a finished game is worth. A draw is only a little better than a loss: the expert plays to win."""
    return 0.05 if p.winner == NOBODY else <double>(p.winner == p.team_of[seat])
