# A position of Sequence as a flat struct, and a move as one number.

from libc.stdint cimport int8_t, uint8_t, uint16_t, uint64_t

from core.native.bits cimport bit
from core.native.rng cimport Stream
from core.native.state cimport MAX_SEATS
from core.sequence.board cimport LINES, SPACES, Layout


cdef enum:
    PACK = 104
    MOST_CARDS = 7
    MAX_TEAMS = 3
    MOST_TO_WIN = 3

cdef enum:  # what a space holds, if not a team's chip
    EMPTY = 3
    CORNER = 4

cdef enum:  # the kinds of move, in the order of core.sequence.moves.KINDS
    PLACE, REMOVE, TRADE, DISCARD, DRAW, PASS, TALK

# A set of spaces is two sets of cards: those whose first space is in it, and those whose second is.
cdef struct Position:
    const Layout* layout  # whoever holds the position keeps this alive
    uint64_t open[2]
    uint64_t loose[MAX_TEAMS][2]  # chips that are not locked
    uint64_t held[MAX_SEATS]
    uint64_t held_twice[MAX_SEATS]
    uint16_t lines[MAX_TEAMS][LINES]  # a team's chips and the corners
    uint8_t owner[SPACES]
    uint8_t sequences[MAX_TEAMS][MOST_TO_WIN]  # the fives that count
    uint8_t sequence_counts[MAX_TEAMS]  # none ever falls, as the fives that count are locked
    uint8_t team_of[MAX_SEATS]
    uint8_t pile[PACK]  # top card last
    uint8_t discards[PACK]
    int8_t chips_left[MAX_TEAMS]
    int seats, teams, to_win
    int turn  # NOBODY before the deal and after the end
    int next  # the seat whose turn follows
    int winner  # a team, or NOBODY
    int pile_size, discard_count, idle_passes
    int owed_draws, owed_discards  # a bit for each seat
    int awaiting_pile  # the seat that must draw from an empty pile, or NOBODY
    bint missed_draw, uneven, traded, finished

cdef struct Plays:  # what the seat on turn can do with its cards
    uint64_t plain[2]  # spaces for which it holds the card
    uint64_t dead
    uint64_t wilds
    uint64_t removers
    uint64_t removable[2]


cdef void set_up(Position* p, int seats, int teams, int to_win, bint missed_draw) noexcept nogil
cdef void deal(Position* p, int dealer, const uint8_t* pack, int hand_size) noexcept nogil
cdef void give_turn(Position* p, int seat) noexcept nogil
cdef void give(Position* p, int seat, int card) noexcept nogil
cdef void restock(Position* p, const uint8_t* pile) noexcept nogil
cdef void reshuffle(Position* p, Stream* stream) noexcept nogil
cdef bint put_chip(Position* p, int team, int space) noexcept nogil
cdef void lock(Position* p, int space) noexcept nogil
cdef void add_sequence(Position* p, int team, int five) noexcept nogil
cdef bint count_as_two(int first, int second) noexcept nogil
cdef bint would_win(const Position* p, int team, int space) noexcept nogil
cdef uint64_t dead_cards(const Position* p) noexcept nogil
cdef void find_plays(const Position* p, Plays* plays) noexcept nogil
cdef int list_moves(const Position* p, int seat, int* moves) noexcept nogil
cdef int random_play(const Position* p, Stream* stream) noexcept nogil
cdef bint may_rule_talk(const Position* p) noexcept nogil
cdef void make(Position* p, int seat, int move) noexcept nogil
cdef int play_at_random(Position* p, Stream* deals, Stream* choices) noexcept nogil


cdef inline uint64_t one_eyed_jacks() noexcept nogil:
    return bit(10) | bit(13 + 10)


cdef inline uint64_t two_eyed_jacks() noexcept nogil:
    return bit(26 + 10) | bit(39 + 10)


cdef inline bint is_jack(int card) noexcept nogil:
    return (one_eyed_jacks() | two_eyed_jacks()) >> card & 1


cdef inline int encode(int kind, int card, int space) noexcept nogil:
    return kind << 16 | card << 8 | space


cdef inline int kind_of(int move) noexcept nogil:
    return move >> 16


cdef inline int card_of(int move) noexcept nogil:
    return move >> 8 & 255


cdef inline int space_of(int move) noexcept nogil:
    return move & 255
