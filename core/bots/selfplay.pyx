"""Whole matches between bots that do not search, with the GIL released throughout."""

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memset

from core.native.bits cimport lowest_bit
from core.native.rng cimport Stream, branch
from core.native.state cimport MAX_SEATS, NORMAL, RANDOM, GameState, checked


def play_matches(GameState state not None, levels, uint64_t seed, uint64_t first, int count, bint paired):
    """Plays the matches numbered from `first`, with the options of `state`.

    Returns their moves, their draws, and the wins of each entry of `levels`. Seating and seeds are as
    `core.bots.arena` has them for a match that it plays move by move.
    """
    cdef int[2 * MAX_SEATS] skills
    cdef int64_t[2 * MAX_SEATS] wins
    cdef int64_t moves = 0, draws = 0
    cdef uint64_t match, deal
    cdef int i, winners, seats = checked(len(levels), max(state.seats, 1), state.seats, "the count of levels")
    cdef int turned = first % seats
    memset(wins, 0, sizeof(wins))
    for i in range(seats):
        skills[i] = skills[i + seats] = checked(levels[i], RANDOM, NORMAL, "a level")
    with nogil:
        for i in range(count):
            match = first + i
            deal = match // seats if paired else match
            winners = state.play_match(
                skills + turned, branch(seed, 2 * deal), branch(seed, 2 * match + 1), &moves
            )
            draws += not winners
            while winners:
                wins[lowest_bit(winners) + turned] += 1
                winners &= winners - 1
            turned = turned + 1 if turned + 1 < seats else 0
    return moves, draws, tuple([wins[i] + wins[i + seats] for i in range(seats)])


def play_endings(GameState state not None, int count, uint64_t seed):
    """How often each seat wins when bots play on from here with the hands as they really are."""
    cdef GameState own = state.copy()  # another thread may make a move meanwhile
    cdef Stream stream = branch(seed, 0)
    cdef int64_t[MAX_SEATS] wins
    cdef int seat, winners, _ending
    memset(wins, 0, sizeof(wins))
    with nogil:
        for _ending in range(count):
            winners = own.play_ending(&stream)
            for seat in range(own.seats):
                wins[seat] += winners >> seat & 1
    return tuple([wins[seat] for seat in range(own.seats)])
