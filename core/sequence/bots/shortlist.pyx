"""Picks the few moves that are worth putting to the value network, and finds the best of them."""

from libc.stdint cimport uint64_t

from core.native.bits cimport bit, lowest_bit
from core.native.state cimport MAX_MOVES
from core.sequence cimport rules
from core.sequence.board cimport SPACES
from core.sequence.bots cimport value_network
from core.sequence.bots.value_network cimport FOUR, Features, Network
from core.sequence.rules cimport EMPTY, PASS, PLACE, REMOVE, Plays, Position, encode


cdef enum:
    URGENT = FOUR // 4
    WINNING = 1 << 20


cdef inline bint wins(const Position* p, int space, int urgency) noexcept nogil:
    """A five that runs through a locked one has no urgency, yet the line that it ends may win."""
    cdef int team = p.team_of[p.turn]
    return (urgency >= FOUR or p.sequence_counts[team] > 0) and rules.would_win(p, team, space)


cdef int* add_jack_moves(
    const Position* p, int* moves, int move, const uint64_t* spaces, const int* urgencies, int most
) noexcept nogil:
    """Adds the move, which has no space yet, on the most urgent of those."""
    cdef int[SPACES] ranked
    cdef int i, j, copy, space, count = 0
    cdef uint64_t cards
    for copy in range(2):
        cards = spaces[copy]
        while cards:
            space = p.layout.space_of[copy][lowest_bit(cards)]
            ranked[count] = urgencies[space] << 8 | space
            count += 1
            cards &= cards - 1
    for i in range(min(count, most)):
        for j in range(i + 1, count):
            ranked[i], ranked[j] = max(ranked[i], ranked[j]), min(ranked[i], ranked[j])
        moves[i] = move | ranked[i] & 255
    return moves + min(count, most)


cdef int list_plays(
    const Position* p, const Features* now, const Shortlist* listed, int* moves
) noexcept nogil:
    """Placings and removals of the seat on turn. If one of its moves wins, that is among them."""
    cdef Plays plays
    cdef int[SPACES] urgencies
    cdef int* end = moves
    cdef int copy, card, space, move
    rules.find_plays(p, &plays)
    value_network.sum_urgencies(now, urgencies)
    for copy in range(2):
        while plays.plain[copy]:
            card = lowest_bit(plays.plain[copy])
            space = p.layout.space_of[copy][card]
            end[0] = encode(PLACE, card, space)
            if listed.plain[copy] >> card & 1 or urgencies[space] >= URGENT or wins(p, space, 0):
                end += 1
            urgencies[space] = 0  # no jack is needed there
            plays.plain[copy] ^= bit(card)
    if plays.wilds:
        for space in range(SPACES):
            if p.owner[space] == EMPTY and wins(p, space, urgencies[space]):
                urgencies[space] = WINNING
        move = encode(PLACE, lowest_bit(plays.wilds), 0)
        end = add_jack_moves(p, end, move, p.open, urgencies, listed.jack_spaces)
    if plays.removers:
        move = encode(REMOVE, lowest_bit(plays.removers), 0)
        end = add_jack_moves(p, end, move, plays.removable, urgencies, listed.jack_spaces)
    return <int>(end - moves)


cdef int best_play(
    const Network* net, const Position* p, const Features* now, const Shortlist* listed, float* best
) noexcept nogil:
    """The listed move of the highest value, or a pass if there is none. Its chance goes to `best`."""
    cdef Features after
    cdef int[MAX_MOVES] moves
    cdef float value
    cdef int i, move = encode(PASS, 0, 0), count = list_plays(p, now, listed, moves)
    best[0] = -1 if count else value_network.chance(net, now)
    for i in range(count):
        value = value_network.chance_after(net, p, now, moves[i], &after)
        if value > best[0]:
            best[0], move = value, moves[i]
    return move
