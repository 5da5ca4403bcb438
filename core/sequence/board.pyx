"""The board's geometry, worked out once: which spaces, lines and fives belong together."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from core.native.bits cimport bit, lowest_bit

from core.sequence import layout


cdef Board board


cdef const Board* the_board() noexcept nogil:
    return &board


cdef void lay_cards(Layout* into, const uint8_t* cards) noexcept nogil:
    """Two of each card but the jacks, for the spaces in reading order."""
    cdef uint64_t laid = 0
    cdef Face* face
    cdef int space
    for space in range(SPACES):
        face = &into.faces[space]
        if space in (0, 9, 90, 99):
            face.card, face.copy = NO_CARD, 0
            continue
        face.card, face.copy = cards[0], laid >> cards[0] & 1
        into.space_of[face.copy][face.card] = <uint8_t>space
        laid |= bit(face.card)
        cards += 1


cdef lay_space(int index):
    cdef Space* space = &board.spaces[index]
    cdef int way, row = index // 10, column = index % 10
    for way, line in enumerate((row, 10 + column, 29 + row - column, 39 + row + column)):
        space.lines[way] = line
        space.bits[way] = <uint16_t>(1 << (row if way else column))
        board.line_spaces[line] |= space.bits[way]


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
    cdef int i, first, fives = 0
    for i, card in enumerate(layout.cards_on(layout.LAYOUT)):
        board.cards[i] = card
        board.printed |= bit(card)
    lay_cards(&board.layout, board.cards)
    for first in range(SPACES):
        lay_space(first)
    for first in range(SPACES):
        for way, (down, right) in enumerate(((0, 1), (1, 0), (1, 1), (1, -1))):
            if first // 10 + 4 * down < 10 and 0 <= first % 10 + 4 * right < 10:
                lay_five(fives, first, way, 10 * down + right)
                fives += 1
    ranked = sorted([(board.fives[i].spaces[0], board.fives[i].spaces[1], i) for i in range(FIVES)])
    for i in range(FIVES):
        board.fives_in_order[i] = ranked[i][2]


lay_board()
