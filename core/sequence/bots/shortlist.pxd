# Which moves are put to the value network.

from libc.stdint cimport uint64_t

from core.sequence.bots.value_network cimport Features, Network
from core.sequence.rules cimport Position


cdef struct Shortlist:
    uint64_t plain[2]  # the spaces on which a plain card is tried, besides the urgent ones
    int jack_spaces  # on how many a jack is, from the most urgent down


cdef int list_plays(
    const Position* p, const Features* now, const Shortlist* listed, int* moves
) noexcept nogil
cdef int best_play(
    const Network* net, const Position* p, const Features* now, const Shortlist* listed, float* best
) noexcept nogil


cdef inline Shortlist every_card(int jack_spaces) noexcept nogil:
    cdef Shortlist whole
    whole.plain[0] = whole.plain[1] = ~(<uint64_t>0)
    whole.jack_spaces = jack_spaces
    return whole
