# The board's spaces, lines and fives, and the cards that lie on them.

from libc.stdint cimport uint8_t, uint16_t, uint64_t


cdef enum:
    SPACES = 100
    CARD_SPACES = 96  # all but the corners
    LINES = 58  # 10 rows, 10 columns, and 19 diagonals each way
    FIVES = 192
    NO_CARD = 63

cdef struct Space:
    uint8_t lines[4]  # its row, column and diagonals
    uint16_t bits[4]  # where it lies in each; lower bits come first in reading order
    uint8_t five_count
    uint8_t fives[20]  # those that it is part of

cdef struct Five:
    uint8_t spaces[5]
    uint8_t line
    uint16_t bits

cdef struct Face:  # what a space shows
    uint8_t card  # NO_CARD on a corner
    uint8_t copy  # which of that card's two spaces it is

cdef struct Layout:  # all that shuffling a board changes
    Face faces[SPACES]
    uint8_t space_of[2][64]  # by copy and card

cdef struct Board:
    Space spaces[SPACES]
    Five fives[FIVES]
    Layout layout  # as printed
    uint8_t cards[CARD_SPACES]  # as printed, in reading order
    uint8_t fives_in_order[FIVES]  # by their spaces in reading order
    uint8_t five_at[LINES][6]  # by line and lowest bit
    uint16_t line_spaces[LINES]  # the bits of each line that are on the board
    uint64_t printed  # every card but the jacks


cdef const Board* the_board() noexcept nogil
cdef void lay_cards(Layout* into, const uint8_t* cards) noexcept nogil
