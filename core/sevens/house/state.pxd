# The fields of the state, for the expert to read, and moves as Python numbers them.

cimport cython
from libc.stdint cimport uint64_t

from core.native.state cimport GameState
from core.sevens cimport rules as printed
from core.sevens.house.rules cimport PASS, SLOT, STOP, Round, Rules, card_in, slot_of
from core.sevens.rules cimport Tally


cdef enum:
    UNKNOWN = 63  # stands for the card of a secret move


@cython.final
cdef class HouseState(GameState):
    cdef Round round
    cdef Tally tally
    cdef Rules rules  # these three are never written again, so they can be read without the GIL
    cdef int rounds, target


cdef uint64_t slots_of(const Rules* house, object texts) except? 0


cdef inline int numbered(int move) noexcept nogil:
    """With its card in place of its slot, and a pass as the printed game has it."""
    if move == PASS:
        return printed.PASS
    return move if move == STOP else (move & ~SLOT) + card_in(move & SLOT)


cdef inline int slotted(const Rules* rules, int number) noexcept nogil:
    if number == printed.PASS:
        return PASS
    return number if number == STOP else (number & ~SLOT) + slot_of(rules, number & SLOT)
