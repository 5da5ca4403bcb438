"""The board's geometry, worked out once: which spaces, lines and fives belong together."""

from libc.stdint cimport uint8_t, uint16_t

from core.native.bits cimport bit, lowest_bit

from core.cards import parse_card
from core.sequence import layout


cdef Board board


cdef const Board* the_board() noexcept nogil:
    return &board


cdef lay_space(int index):
    cdef Space* space = &board.spaces[index]
    cdef int way, row = index // 10, column = index % 10
    for way, line in enumerate((row, 10 + column, 29 + row - column, 39 + row + column)):
        space.lines[way] = line
        space.bits[way] = <uint16_t>(1 << (row if way else column))
        board.line_spaces[line] |= space.bits[way]
    if layout.LAYOUT[index] == layout.FREE_CORNER:
        space.card = NO_CARD
        return
    space.card = parse_card(layout.LAYOUT[index])
    space.copy = board.printed >> space.card & 1
    board.space_of[space.copy][space.card] = <uint8_t>index
    board.printed |= bit(space.card)


cdef lay_five(int index, int first, int way, int step):
    cdef Five* five = &board.fives[index]
    cdef Space* space
    cdef int i
    five.line = board.spaces[first].lines[way]
    for i in range(5):
        five.spaces[i] = <uint8_t>(first + i * step)
        space = &board.spaces[five.spaces[i]]
        five.bits |= space.bits[way]
        space.fives[space.five_count] = <uint8_t>index
        space.five_count += 1
    board.five_at[five.line][lowest_bit(five.bits)] = <uint8_t>index


cdef lay_board():
    cdef int first, fives = 0
    for first in range(SPACES):
        lay_space(first)
    for first in range(SPACES):
        for way, (down, right) in enumerate(((0, 1), (1, 0), (1, 1), (1, -1))):
            if first // 10 + 4 * down < 10 and 0 <= first % 10 + 4 * right < 10:
                lay_five(fives, first, way, 10 * down + right)
                fives += 1


lay_board()
