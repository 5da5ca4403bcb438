"""The Sequence bots that look one move ahead."""

from libc.stdint cimport uint16_t, uint64_t

from core.native.bits cimport count_bits, lowest_bit
from core.native.rng cimport Stream, below
from core.native.state cimport EASY, MAX_MOVES, NOBODY, RANDOM
from core.sequence cimport rules
from core.sequence.board cimport SPACES, Board, Face, Five, Space, the_board
from core.sequence.rules cimport (
    CORNER, DISCARD, DRAW, EMPTY, PLACE, REMOVE, TRADE, Position, card_of, encode, is_jack, kind_of, space_of
)


cdef enum:
    JACK_COST = 400
    URGENT = 500  # the worth of blocking a five, which even `easy` sees
    EASY_SLIPS = 40  # in 100 moves

cdef enum:  # what a five is scored for
    BUILDING, BLOCKING, BREAKING

cdef tuple WEIGHTS = ((1, 4, 16, 64, 1000), (0, 3, 12, 48, 500), (3, 12, 48, 500, 0))  # by its chips
cdef Board board = the_board()[0]
# A stretch is a space and the four on each side of it. Each of those eight is a digit of base 3: 0 if no five
# can use it, 1 if it is open, 2 if it counts for the team.
cdef uint16_t[512] DIGITS
cdef uint16_t STRETCH_WORTH[3][6561]


cdef fill_tables():
    cdef int usable, own, start, purpose, five
    for usable in range(512):
        DIGITS[usable] = int(f"{usable >> 5:04b}{usable & 15:04b}", 3)
    for usable in range(512):
        own = usable & ~16
        while usable & 16:  # every subset of the neighbours
            for start in range(5):
                five = 31 << start
                if usable & five == five:
                    for purpose in range(3):
                        STRETCH_WORTH[purpose][DIGITS[usable] + DIGITS[own]] += (
                            WEIGHTS[purpose][count_bits(own & five)]
                        )
            if not own:
                break
            own = own - 1 & usable & ~16


fill_tables()


cdef inline unsigned spent_spaces(int sequence, int line) noexcept nogil:
    """To share two spaces with a sequence is to use one of its middle three."""
    cdef const Five* five = &board.fives[sequence]
    return five.bits << 1 & five.bits >> 1 if five.line == line else 0


cdef inline unsigned open_spaces(const Position* p, int line) noexcept nogil:
    return board.line_spaces[line] & ~(p.lines[0][line] | p.lines[1][line] | p.lines[2][line])


cdef inline int stretch_worth(
    const Position* p, int team, int line, int place, unsigned free, int purpose
) noexcept nogil:
    """Sums a weight for each five through that place of the line that the team could still use."""
    cdef unsigned own = p.lines[team][line], usable = free | own
    if p.sequence_counts[team]:  # at most two, as the game goes on
        usable &= ~spent_spaces(p.sequences[team][0], line)
        if p.sequence_counts[team] > 1:
            usable &= ~spent_spaces(p.sequences[team][1], line)
    return STRETCH_WORTH[purpose][
        DIGITS[usable << 4 >> place & 511] + DIGITS[(own & usable) << 4 >> place & 511]
    ]


cdef inline int removing_worth(const Position* p, int space) noexcept nogil:
    cdef const Space* at = &board.spaces[space]
    cdef int way, line, place, total = 0
    for way in range(4):
        line, place = at.lines[way], lowest_bit(at.bits[way])
        total += stretch_worth(p, p.owner[space], line, place, open_spaces(p, line), BREAKING)
    return total


cdef inline int placing_worth(const Position* p, int team, int space) noexcept nogil:
    cdef const Space* at = &board.spaces[space]
    cdef unsigned free
    cdef int way, line, place, total = 0
    cdef int rival = team == 0, third = 3 - team - rival
    for way in range(4):
        line, place = at.lines[way], lowest_bit(at.bits[way])
        free = open_spaces(p, line)
        total += stretch_worth(p, team, line, place, free, BUILDING)
        total += stretch_worth(p, rival, line, place, free, BLOCKING)
        if p.teams == 3:
            total += stretch_worth(p, third, line, place, free, BLOCKING)
    return total


cdef int move_worth(const Position* p, int move) noexcept nogil:
    cdef int space = space_of(move)
    if kind_of(move) == REMOVE:
        return removing_worth(p, space) - JACK_COST
    return placing_worth(p, p.team_of[p.turn], space) - JACK_COST * is_jack(card_of(move))


cdef void card_worths(const Position* p, int* worths) noexcept nogil:
    """For each of the 52 cards, the worth of its best move, were the seat on turn to hold it."""
    cdef int card, space, worth, team = p.team_of[p.turn], wild = NO_MOVE, remover = NO_MOVE
    cdef Face face
    for card in range(52):
        worths[card] = NO_MOVE
    for space in range(SPACES):
        face = p.layout.faces[space]
        if p.owner[space] == EMPTY:
            worth = placing_worth(p, team, space)
            worths[face.card], wild = max(worths[face.card], worth), max(wild, worth - JACK_COST)
        elif p.owner[space] not in (team, CORNER) and p.loose[p.owner[space]][face.copy] >> face.card & 1:
            remover = max(remover, removing_worth(p, space) - JACK_COST)
    worths[10] = worths[13 + 10] = remover
    worths[26 + 10] = worths[39 + 10] = wild


cdef int normal_play(const Position* p, Stream* stream) noexcept nogil:
    cdef int[MAX_MOVES] moves
    cdef int i, worth, best = -JACK_COST, ties = 0, count = rules.list_moves(p, p.turn, moves)
    if count == 1 or kind_of(moves[0]) == TRADE:
        return moves[0]
    for i in range(count):
        worth = move_worth(p, moves[i])
        if worth > best:
            best, ties = worth, 0
        if worth == best:
            moves[ties] = moves[i]
            ties += 1
    return moves[below(stream, ties)]


cdef int winning_play(const Position* p) noexcept nogil:
    """A move that wins at once for the seat on turn, or NOBODY."""
    cdef int[MAX_MOVES] moves
    cdef int i
    for i in range(rules.list_moves(p, p.turn, moves)):
        if kind_of(moves[i]) == PLACE and rules.would_win(p, p.team_of[p.turn], space_of(moves[i])):
            return moves[i]
    return NOBODY


cdef int easy_play(const Position* p, Stream* stream) noexcept nogil:
    """Now and then it puts down any plain card, but not when a five is at stake."""
    cdef int[MAX_MOVES] moves
    cdef int i, plain = 0, move = winning_play(p)
    if move != NOBODY:
        return move
    move = normal_play(p, stream)
    if kind_of(move) != PLACE or is_jack(card_of(move)) or move_worth(p, move) >= URGENT:
        return move
    if below(stream, 100) >= EASY_SLIPS:
        return move
    for i in range(rules.list_moves(p, p.turn, moves)):
        if not is_jack(card_of(moves[i])):
            moves[plain] = moves[i]
            plain += 1
    return moves[below(stream, plain)]


cdef int card_worth(const Position* p, int team, int card) noexcept nogil:
    cdef int copy, space, worth = -1
    if is_jack(card):
        return JACK_COST
    for copy in range(2):
        space = p.layout.space_of[copy][card]
        if p.owner[space] == EMPTY:
            worth = max(worth, placing_worth(p, team, space))
    return worth


cdef int least_useful_card(const Position* p, int seat) noexcept nogil:
    cdef uint64_t cards = p.held[seat]
    cdef int least = lowest_bit(cards)
    while cards:
        if card_worth(p, p.team_of[seat], lowest_bit(cards)) < card_worth(p, p.team_of[seat], least):
            least = lowest_bit(cards)
        cards &= cards - 1
    return least


cdef int bot_move(const Position* p, int seat, int level, Stream* stream) noexcept nogil:
    """For a seat that has a legal move."""
    if p.owed_discards:
        return encode(DISCARD, least_useful_card(p, seat), 0)
    if p.owed_draws >> seat & 1:
        return encode(DRAW, 0, 0)
    if level == RANDOM:
        return rules.random_play(p, stream)
    return easy_play(p, stream) if level == EASY else normal_play(p, stream)
