# Declares the one-move bots for the state and the expert.

from core.native.rng cimport Stream
from core.sequence.rules cimport Position


cdef enum:
    NO_MOVE = -1000  # the worth of a card that cannot be played


cdef void card_worths(const Position* p, int* worths) noexcept nogil
cdef int move_worth(const Position* p, int move) noexcept nogil
cdef int bot_move(const Position* p, int seat, int level, Stream* stream) noexcept nogil
