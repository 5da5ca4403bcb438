# The house rules of Sevens. A set of cards is a word with 14 slots for each suit: a low ace has the first,
# and a high ace the last. So a row is always a run of bits, and a card's value is its slot in the row.

from libc.stdint cimport int8_t, uint8_t, uint64_t

from core.native.bits cimport bit, count_bits, lowest_bit
from core.native.state cimport NOBODY
from core.sevens.rules cimport MOST_SEATS, SEVEN, Tally


cdef enum:
    ROW = 14
    FREE_PASSES = 3  # under `limit`
    NO_PLACE = -1
    STALLED = 8 * MOST_SEATS  # more passes in a row than any real round has

cdef enum:  # these three are in the order of core.sevens.options
    SEVEN_OF_HEARTS, SEVEN_OF_DIAMONDS, SEVEN_OF_CLUBS, SEVEN_OF_SPADES, ANY_SEVEN, ALL_SEVENS

cdef enum:
    STUCK_PASS, STUCK_TAKE, STUCK_COVER, STUCK_LIMIT

cdef enum:
    PIPS, CARDS, POT, PLACES

cdef enum:  # a move is its kind plus any card's slot
    PLAY = 0
    PASS = 64
    STOP = 128
    GIVE = 192
    COVER = 256
    SLOT = 63  # masks the slot

cdef struct Rules:
    uint64_t deck
    uint64_t row_ends
    uint64_t openers  # what may go down first; its holder starts, but for ANY_SEVEN
    int opening, stuck, score
    bint ace_high, six_first, again

cdef struct Round:
    Rules rules
    uint64_t hands[MOST_SEATS]
    uint64_t aside[MOST_SEATS]  # covered, or laid out by a fourth pass
    uint64_t tableau
    uint64_t stranded  # laid out, and not yet in their rows
    int passes[MOST_SEATS]
    uint8_t spent[MOST_SEATS]  # the passes that count under `limit`
    int8_t places[MOST_SEATS]  # from 0, or NO_PLACE
    int seats
    int turn  # NOBODY once the round has ended
    int taker  # the seat to which the seat on turn must give a card, or NOBODY
    int idle_passes  # since a card was last played
    int best_place, worst_place  # that are still free
    bint again


cdef inline uint64_t in_every_suit(uint64_t slots) noexcept nogil:
    return slots * 0x40010004001ULL


cdef inline Rules rules_of(
    int opening, bint ace_high, bint six_first, int stuck, bint again, int score
) noexcept nogil:
    cdef Rules rules
    rules.deck, rules.row_ends = in_every_suit(0x1FFF << ace_high), in_every_suit(0x1001 << ace_high)
    if opening == ANY_SEVEN:
        rules.openers = in_every_suit(1 << SEVEN)
    else:
        rules.openers = bit(ROW * (2 if opening == ALL_SEVENS else (opening + 1) % 4) + SEVEN)
    rules.opening, rules.stuck, rules.score = opening, stuck, score
    rules.ace_high, rules.six_first, rules.again = ace_high, six_first, again
    return rules


cdef inline int slot_of(const Rules* rules, int card) noexcept nogil:
    return card + card // 13 + 13 * (rules.ace_high and card % 13 == 0)


cdef inline int card_in(int slot) noexcept nogil:
    return slot // ROW * 13 + slot % ROW % 13


cdef inline uint64_t first_tableau(const Rules* rules) noexcept nogil:
    return in_every_suit(1 << SEVEN) if rules.opening == ALL_SEVENS else 0


cdef inline uint64_t playable(const Rules* rules, uint64_t tableau) noexcept nogil:
    if not tableau:
        return rules.openers
    cdef uint64_t found = (tableau & in_every_suit(0x1FC0)) << 1 | (tableau & in_every_suit(0x007E)) >> 1
    if rules.six_first:
        found &= ~((~tableau & in_every_suit(1 << SEVEN - 1)) << 2)
        found &= ~((~tableau & in_every_suit(1 << SEVEN + 1)) >> 3)
    return (found | in_every_suit(1 << SEVEN)) & rules.deck & ~tableau


cdef inline uint64_t joined(const Rules* rules, uint64_t tableau, uint64_t stranded) noexcept nogil:
    """The tableau with every stranded card that a row has reached."""
    while stranded & ~tableau and stranded & playable(rules, tableau):
        tableau |= stranded & playable(rules, tableau)
    return tableau


cdef inline void deal(Round* r, int dealer, const uint8_t* pack) noexcept nogil:
    """For a round whose rules and seats are set."""
    cdef int i, seat
    for seat in range(r.seats):
        r.hands[seat] = r.aside[seat] = r.passes[seat] = r.spent[seat] = 0
        r.places[seat] = NO_PLACE
    for i in range(52):
        r.hands[(dealer + 1 + i) % r.seats] |= bit(slot_of(&r.rules, pack[i]))
    r.tableau, r.stranded = first_tableau(&r.rules), 0
    r.turn, r.taker, r.again = (dealer + 1) % r.seats, NOBODY, False
    r.idle_passes, r.best_place, r.worst_place = 0, 0, r.seats - 1
    for seat in range(r.seats):
        if r.rules.opening != ANY_SEVEN and r.hands[seat] & r.rules.openers:
            r.turn = seat
        r.hands[seat] &= ~r.tableau


# Which moves are legal

cdef struct Moves:
    uint64_t cards
    int kind  # of the move that each of those cards makes
    int other  # PASS or STOP if that is legal, or else 0


cdef inline Moves legal_moves(const Round* r) noexcept nogil:
    cdef uint64_t hand = r.hands[r.turn], fitting = hand & playable(&r.rules, r.tableau)
    if r.taker != NOBODY:
        return Moves(hand, GIVE, 0)
    if r.again:
        return Moves(fitting, PLAY, STOP)
    if r.tableau and r.rules.stuck == STUCK_COVER and not fitting:
        return Moves(hand, COVER, 0)
    if not fitting or r.tableau and r.rules.stuck == STUCK_LIMIT and r.spent[r.turn] < FREE_PASSES:
        return Moves(fitting, PLAY, PASS)
    return Moves(fitting, PLAY, 0)


cdef inline bint goes_on(const Round* r) noexcept nogil:
    """For bots that play a round out. One set out from a view may lack the card that all wait for."""
    return r.turn != NOBODY and r.idle_passes < STALLED


# Making a move

cdef inline int next_holder(const Round* r, int seat, int step) noexcept nogil:
    """The nearest seat that holds cards: to the left with a step of 1. It may be that seat itself."""
    cdef int _i
    for _i in range(r.seats):
        seat += step
        seat = 0 if seat == r.seats else r.seats - 1 if seat < 0 else seat
        if r.hands[seat]:
            return seat
    return NOBODY


cdef inline void leave_round(Round* r, int seat, bint went_out) noexcept nogil:
    """For a seat whose hand has just become empty, in a round that is not one of covering."""
    if went_out:
        r.places[seat] = <int8_t>r.best_place
        r.best_place += 1
    else:
        r.places[seat] = <int8_t>r.worst_place
        r.worst_place -= 1
    r.turn = NOBODY if went_out and r.rules.score != PLACES else next_holder(r, seat, 1)
    if r.turn != NOBODY and next_holder(r, r.turn, 1) == r.turn:
        r.places[r.turn], r.turn = <int8_t>r.best_place, NOBODY


cdef inline void lay(Round* r, uint64_t played, uint64_t stranded) noexcept nogil:
    r.tableau = joined(&r.rules, r.tableau | played, r.stranded | stranded)
    r.stranded = (r.stranded | stranded) & ~r.tableau


cdef inline void play(Round* r, int seat, uint64_t card) noexcept nogil:
    r.hands[seat] ^= card
    lay(r, card, 0)
    r.idle_passes = 0
    r.again = r.rules.again and card & r.rules.row_ends and r.hands[seat] & playable(&r.rules, r.tableau) != 0
    if not r.hands[seat] and r.rules.stuck != STUCK_COVER:
        leave_round(r, seat, True)
    elif not r.again:
        r.turn = next_holder(r, seat, 1)


cdef inline void pass_turn(Round* r, int seat) noexcept nogil:
    cdef int giver
    r.passes[seat] += 1
    r.idle_passes += 1
    r.turn = next_holder(r, seat, 1)
    if r.tableau and r.rules.stuck == STUCK_TAKE and r.idle_passes <= 2 * r.seats:
        giver = next_holder(r, seat, -1)
        if r.hands[giver] & r.hands[giver] - 1:
            r.turn, r.taker = giver, seat
    elif r.tableau and r.rules.stuck == STUCK_LIMIT and r.spent[seat] < FREE_PASSES:
        r.spent[seat] += 1
    elif r.tableau and r.rules.stuck == STUCK_LIMIT:
        r.aside[seat], r.hands[seat] = r.hands[seat], 0
        lay(r, 0, r.aside[seat])
        leave_round(r, seat, False)


cdef inline void make(Round* r, int move) noexcept nogil:
    cdef int seat = r.turn, kind = move & ~SLOT
    cdef uint64_t card = bit(move & SLOT)
    if kind == PLAY:
        play(r, seat, card)
    elif kind == PASS:
        pass_turn(r, seat)
    elif kind == GIVE:
        r.hands[seat] ^= card
        r.hands[r.taker] |= card
        r.turn, r.taker = next_holder(r, r.taker, 1), NOBODY
    else:
        if kind == COVER:
            r.hands[seat] ^= card
            r.aside[seat] |= card
        r.turn, r.again = next_holder(r, seat, 1), False


# The scores

cdef inline uint64_t counted(const Round* r, int seat) noexcept nogil:
    """The cards that count against a seat, so far."""
    cdef bint hand_counts = r.turn == NOBODY and r.places[seat] != 0 and r.rules.score != PLACES
    return r.aside[seat] | r.hands[seat] * hand_counts


cdef inline int points(const Rules* rules, uint64_t cards) noexcept nogil:
    cdef int total = 0
    if rules.score != PIPS:
        return count_bits(cards)
    while cards:
        total += <unsigned>lowest_bit(cards) % ROW + 1
        cards &= cards - 1
    return total


cdef inline int paid(const Round* r, int seat) noexcept nogil:
    """Into the pot, so far."""
    return 1 + r.passes[seat] + count_bits(counted(r, seat))


cdef inline int pot(const Round* r) noexcept nogil:
    cdef int seat, total = 0
    for seat in range(r.seats):
        total += paid(r, seat)
    return total


cdef inline void score(Tally* tally, const Round* r) noexcept nogil:
    cdef int seat
    tally.rounds_played += 1
    tally.finished = tally.rounds_played == tally.rounds
    for seat in range(r.seats):
        if r.rules.score == PLACES:
            tally.scores[seat] += r.places[seat]
        elif r.rules.score == POT:
            tally.scores[seat] += paid(r, seat) - (pot(r) if r.places[seat] == 0 else 0)
        else:
            tally.scores[seat] += points(&r.rules, counted(r, seat))
        if tally.target and tally.scores[seat] >= tally.target:
            tally.finished = True
