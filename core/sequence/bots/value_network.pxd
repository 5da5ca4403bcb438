# The value network's weights, and the features of a position that it reads.

from libc.stdint cimport uint8_t, uint16_t

from core.native.blocks cimport Block
from core.native.state cimport NOBODY
from core.sequence.board cimport FIVES, SPACES
from core.sequence.bots.lacking cimport AGES, Lacking
from core.sequence.rules cimport MAX_TEAMS, Position


cdef enum:
    PATTERNS = 379  # of a five; number 0 is one that the team cannot use, and its rows stay zero
    ROLES = 4
    SPOTS = 5 * AGES + 5
    FACTS = 7
    FACT_VALUES = 5 * AGES
    FOUR = 512  # the urgency of a five that lacks one chip. One that lacks two has a quarter of it.

cdef struct FiveRow:
    Block whole[2]
    Block local

cdef struct Network:
    FiveRow fives[ROLES * PATTERNS]
    Block spots[SPOTS]
    Block facts[FACTS][FACT_VALUES][2]
    Block output[2]
    Block from_pooled[16][2]

cdef struct Features:  # a position as one seat sees it
    Block whole[2]
    Block local[SPACES]
    uint16_t codes[MAX_TEAMS][FIVES]
    uint8_t kinds[SPACES]
    uint8_t spots[SPACES]
    uint8_t unseen[52]
    Lacking lacking
    int first_rows[MAX_TEAMS]
    int sequence_counts[MAX_TEAMS]
    int facts[FACTS]
    int teams, own
    float head_start  # in log odds, for what the weights know nothing of

cdef struct Units:
    Block pooled  # over the spaces
    Block hidden[2]


cdef void count_unseen(const Position* p, int seat, uint8_t* unseen) noexcept nogil
cdef void extract(
    const Network* net, const Position* p, int seat, const Lacking* lacking, Features* features
) noexcept nogil
cdef void refresh(
    const Network* net, const Position* p, const Features* past, const Lacking* lacking, Features* features
) noexcept nogil
cdef int row_of(const Features* features, int team, int five) noexcept nogil
cdef void find_units(const Network* net, const Features* features, Units* units) noexcept nogil
cdef float chance(const Network* net, const Features* features) noexcept nogil
cdef float chance_after(
    const Network* net, const Position* p, const Features* now, int move, Features* after
) noexcept nogil
cdef void sum_urgencies(const Features* features, int* urgencies) noexcept nogil


cdef inline double outcome(const Position* p, int seat) noexcept nogil:
    """What a finished game is worth. A draw is only a little better than a loss: the expert plays to win."""
    return 0.05 if p.winner == NOBODY else <double>(p.winner == p.team_of[seat])
