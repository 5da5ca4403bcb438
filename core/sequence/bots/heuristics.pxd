# Declares the one-move bots for the state and the expert.

from core.native.rng cimport Stream
from core.sequence.rules cimport Position


cdef int move_worth(const Position* p, int move) noexcept nogil
cdef int bot_move(const Position* p, int seat, int level, Stream* stream) noexcept nogil
