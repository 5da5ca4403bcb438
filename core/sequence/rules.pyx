"""The rules of Sequence. Nothing here checks its arguments: `state` does that."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from core.native.bits cimport bit, lowest_bit
from core.native.rng cimport Stream, below, shuffle
from core.native.state cimport NOBODY
from core.sequence.board cimport FIVES, LINES, NO_CARD, SPACES, Board, Face, Five, Space, the_board


cdef extern from "nth_bit.h" nogil:
    uint64_t few_totals(uint64_t bits)
    int nth_of_few(uint64_t bits, uint64_t totals, unsigned n)
    uint64_t many_totals(uint64_t bits)
    int nth_of_many(uint64_t bits, uint64_t totals, unsigned n)


cdef Board board = the_board()[0]
cdef int[4] CORNERS = [space for space in range(SPACES) if board.layout.faces[space].card == NO_CARD]


# The order of turns

cdef inline int left_of(const Position* p, int seat) noexcept nogil:
    return seat + 1 if seat + 1 < p.seats else 0


cdef inline int two_turns_after(const Position* p, int seat) noexcept nogil:
    """Each of two uneven teams goes round its own seats, so past the last seat 0 and 1 change places."""
    return seat + 2 if seat + 2 < p.seats else (seat + 2 - p.seats) ^ p.uneven


cdef inline int two_turns_before(const Position* p, int seat) noexcept nogil:
    return seat - 2 if seat >= 2 else (seat ^ p.uneven) + p.seats - 2


cdef void give_turn(Position* p, int seat) noexcept nogil:
    """The nearest seat of another team to its left is next."""
    p.turn, p.next = seat, left_of(p, seat)
    if p.team_of[p.next] == p.team_of[seat]:
        p.next = left_of(p, p.next)


# The cards

cdef void set_up(Position* p, int seats, int teams, int to_win, bint missed_draw) noexcept nogil:
    """With the printed board. Another layout may take its place until a chip is down."""
    cdef int seat, team, corner, way
    memset(p, 0, sizeof(Position))
    memset(p.owner, EMPTY, SPACES)
    p.layout = &board.layout
    p.seats, p.teams, p.to_win, p.missed_draw = seats, teams, to_win, missed_draw
    p.uneven = teams == 2 and seats & 1
    p.turn = p.winner = p.awaiting_pile = NOBODY
    p.open[0] = p.open[1] = board.printed
    p.chips_left[0], p.chips_left[1], p.chips_left[2] = 50, 50, 35
    for seat in range(seats):
        p.team_of[seat] = <uint8_t>(seat % teams)
    for corner in CORNERS[:4]:
        p.owner[corner] = CORNER
        for team in range(teams):
            for way in range(4):
                p.lines[team][board.spaces[corner].lines[way]] |= board.spaces[corner].bits[way]


cdef void deal(Position* p, int dealer, const uint8_t* pack, int hand_size) noexcept nogil:
    cdef int i, seat = dealer, dealt = p.seats * hand_size
    for i in range(dealt):
        seat = left_of(p, seat)
        give(p, seat, pack[i])
    stack(p, pack + dealt, PACK - dealt)
    give_turn(p, left_of(p, dealer))


cdef inline void stack(Position* p, const uint8_t* top_first, int count) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(count):
        p.pile[count - i - 1] = top_first[i]
    p.pile_size = count


cdef void give(Position* p, int seat, int card) noexcept nogil:
    p.held_twice[seat] |= p.held[seat] & bit(card)
    p.held[seat] |= bit(card)


cdef inline void discard(Position* p, int seat, int card) noexcept nogil:
    p.held[seat] ^= bit(card) & ~p.held_twice[seat]
    p.held_twice[seat] &= ~bit(card)
    p.discards[p.discard_count] = <uint8_t>card
    p.discard_count += 1


cdef inline void draw(Position* p, int seat) noexcept nogil:
    if p.pile_size:
        p.pile_size -= 1
        give(p, seat, p.pile[p.pile_size])
    elif p.discard_count:
        p.awaiting_pile = seat


cdef void restock(Position* p, const uint8_t* pile) noexcept nogil:
    """Turns the discards into the pile, in this order, and finishes the draw that waited for it."""
    cdef int seat = p.awaiting_pile
    stack(p, pile, p.discard_count)
    p.discard_count, p.awaiting_pile = 0, NOBODY
    draw(p, seat)


cdef void reshuffle(Position* p, Stream* stream) noexcept nogil:
    shuffle(stream, p.discards, p.discard_count)
    restock(p, p.discards)


# The chips

cdef inline unsigned five_starts(unsigned line) noexcept nogil:
    cdef unsigned pairs = line & line >> 1
    return pairs & pairs >> 2 & line >> 4


cdef bint put_chip(Position* p, int team, int space) noexcept nogil:
    """Returns whether a line through the space now holds five in a row."""
    return inlined_put_chip(p, team, space)


cdef inline bint inlined_put_chip(Position* p, int team, int space) noexcept nogil:
    cdef const Space* at = &board.spaces[space]
    cdef Face face = p.layout.faces[space]
    cdef uint16_t* line
    cdef uint64_t lines = 0, pairs
    cdef int way
    for way in range(4):
        line = &p.lines[team][at.lines[way]]
        line[0] |= at.bits[way]
        lines = lines << 16 | line[0]
    p.open[face.copy] ^= bit(face.card)
    p.loose[team][face.copy] |= bit(face.card)
    p.owner[space] = <uint8_t>team
    p.chips_left[team] -= 1
    pairs = lines & lines >> 1
    return pairs & pairs >> 2 & lines >> 4 != 0


cdef inline void take_chip(Position* p, int space) noexcept nogil:
    cdef const Space* at = &board.spaces[space]
    cdef Face face = p.layout.faces[space]
    cdef int way, team = p.owner[space]
    for way in range(4):
        p.lines[team][at.lines[way]] ^= at.bits[way]
    p.open[face.copy] |= bit(face.card)
    p.loose[team][face.copy] ^= bit(face.card)
    p.owner[space] = EMPTY
    p.chips_left[team] += 1


# The sequences

cdef void lock(Position* p, int space) noexcept nogil:
    """For a space with a chip, or a corner."""
    cdef Face face = p.layout.faces[space]
    if face.card != NO_CARD:
        p.loose[p.owner[space]][face.copy] &= ~bit(face.card)


cdef void add_sequence(Position* p, int team, int five) noexcept nogil:
    cdef int i
    p.sequences[team][p.sequence_counts[team]] = <uint8_t>five
    p.sequence_counts[team] += 1
    for i in range(5):
        lock(p, board.fives[five].spaces[i])


cdef bint count_as_two(int first, int second) noexcept nogil:
    cdef const Five* a = &board.fives[first]
    cdef const Five* b = &board.fives[second]
    cdef uint16_t shared = a.bits & b.bits
    return a.line != b.line or not shared & shared - 1


cdef int list_fives(const Position* p, int team, int space, uint8_t* found) noexcept nogil:
    """All the team's fives with a chip on the space, in reading order."""
    cdef const Space* at = &board.spaces[space]
    cdef const Five* five
    cdef uint16_t[LINES] lines
    cdef int i, count = 0
    memcpy(lines, p.lines[team], sizeof(lines))
    for i in range(4):
        lines[at.lines[i]] |= at.bits[i]
    for i in range(FIVES):
        five = &board.fives[board.fives_in_order[i]]
        found[count] = board.fives_in_order[i]
        count += lines[five.line] & five.bits == five.bits
    return count


cdef int first_of_largest_sets(const Position* p, int team, int space, uint8_t* best) noexcept nogil:
    """Of up to three fives. It need not have those that counted before, so every five is tried."""
    cdef uint8_t[FIVES] found
    cdef int i, j, k, count = list_fives(p, team, space, found), size = min(count, 1)
    best[0] = found[0]
    for i in range(count):
        for j in range(i + 1, count):
            if not count_as_two(found[i], found[j]):
                continue
            if size == 1:
                best[0], best[1], size = found[i], found[j], 2
            for k in range(j + 1, count):
                if count_as_two(found[i], found[k]) and count_as_two(found[j], found[k]):
                    best[0], best[1], best[2] = found[i], found[j], found[k]
                    return 3
    return size


cdef int find_sequences(const Position* p, int team, int space, uint8_t* best) noexcept nogil:
    """How many sequences the team has with a chip on the space, up to the number that wins.

    If that is more than it had, `best` gets their fives. Where two win, any five that is not on a line
    through the space is the locked one, or is on that one's line.
    """
    cdef const Space* at = &board.spaces[space]
    cdef uint8_t[25] found
    cdef unsigned starts
    cdef int i, j, way, had = p.sequence_counts[team], count = had > 0
    found[0] = p.sequences[team][0]
    for way in range(4):
        starts = five_starts(p.lines[team][at.lines[way]] | at.bits[way])
        while starts:
            found[count] = board.five_at[at.lines[way]][lowest_bit(starts)]
            count += 1
            starts &= starts - 1
    if count == (had > 0):
        return had
    if p.to_win == 3:
        return first_of_largest_sets(p, team, space, best)
    best[0] = found[0]
    if p.to_win == 1:
        return 1
    for i in range(count):
        for j in range(i + 1, count):
            if count_as_two(found[i], found[j]):
                best[0], best[1] = found[i], found[j]
                return 2
    return 1


cdef bint would_win(const Position* p, int team, int space) noexcept nogil:
    cdef uint8_t[MOST_TO_WIN] unused
    return find_sequences(p, team, space, unused) == p.to_win


cdef void claim(Position* p, int team, int space) noexcept nogil:
    cdef uint8_t[MOST_TO_WIN] found
    cdef int i, count = find_sequences(p, team, space, found)
    if count <= p.sequence_counts[team]:
        return
    p.sequence_counts[team] = 0  # the new set takes the place of the old, whose chips stay locked
    for i in range(count):
        add_sequence(p, team, found[i])
    if count == p.to_win:
        p.winner = team


# Which moves are legal

cdef uint64_t dead_cards(const Position* p) noexcept nogil:
    return board.printed & ~(p.open[0] | p.open[1])


cdef void find_plays(const Position* p, Plays* plays) noexcept nogil:
    plays[0] = plays_of(p)


cdef inline Plays plays_of(const Position* p) noexcept nogil:
    cdef Plays plays
    cdef int copy, team = p.team_of[p.turn]
    cdef uint64_t held = p.held[p.turn]
    cdef uint64_t placeable = held if p.chips_left[team] else 0
    for copy in range(2):
        plays.plain[copy] = placeable & p.open[copy]
        plays.removable[copy] = (p.loose[0][copy] | p.loose[1][copy] | p.loose[2][copy]) ^ p.loose[team][copy]
    plays.dead = 0 if p.traded else held & dead_cards(p)
    plays.wilds = placeable & two_eyed_jacks()
    plays.removers = held & one_eyed_jacks()
    return plays


cdef inline int* add_card_moves(int* moves, int kind, uint64_t cards) noexcept nogil:
    while cards:
        moves[0] = encode(kind, lowest_bit(cards), 0)
        moves += 1
        cards &= cards - 1
    return moves


cdef inline int* add_space_moves(
    const Position* p, int* moves, int kind, int jack, const uint64_t* spaces
) noexcept nogil:
    """With NO_CARD for the jack, each space takes its own card."""
    cdef uint64_t cards
    cdef int copy, card
    for copy in range(2):
        cards = spaces[copy]
        while cards:
            card = lowest_bit(cards)
            moves[0] = encode(kind, card if jack == NO_CARD else jack, p.layout.space_of[copy][card])
            moves += 1
            cards &= cards - 1
    return moves


cdef int* add_plays(const Position* p, int* moves) noexcept nogil:
    cdef Plays plays
    cdef int* end
    find_plays(p, &plays)
    end = add_space_moves(p, add_card_moves(moves, TRADE, plays.dead), PLACE, NO_CARD, plays.plain)
    while plays.wilds:
        end = add_space_moves(p, end, PLACE, lowest_bit(plays.wilds), p.open)
        plays.wilds &= plays.wilds - 1
    while plays.removers:
        end = add_space_moves(p, end, REMOVE, lowest_bit(plays.removers), plays.removable)
        plays.removers &= plays.removers - 1
    if end != moves:
        return end
    moves[0] = encode(PASS, 0, 0)
    return moves + 1


cdef int list_moves(const Position* p, int seat, int* moves) noexcept nogil:
    cdef int* end = moves
    if p.turn == NOBODY or p.awaiting_pile != NOBODY:
        return 0
    if p.owed_discards:
        return <int>(add_card_moves(moves, DISCARD, p.held[seat] * (p.owed_discards >> seat & 1)) - moves)
    if seat == p.turn:
        end = add_plays(p, moves)
    if p.owed_draws >> seat & 1:
        end[0] = encode(DRAW, 0, 0)
        end += 1
    return <int>(end - moves)


cdef bint may_rule_talk(const Position* p) noexcept nogil:
    return p.seats > p.teams and p.turn != NOBODY and p.awaiting_pile == NOBODY and not p.owed_discards


# A random move: any that `add_plays` would list, each as likely, without making the list

cdef struct Counted:  # a set of spaces, counted so that the nth is quickly found
    uint64_t cards[2]
    uint64_t totals[2]
    int firsts, count


cdef inline Counted count_spaces(const uint64_t* spaces) noexcept nogil:
    cdef Counted counted
    cdef int copy
    for copy in range(2):
        counted.cards[copy], counted.totals[copy] = spaces[copy], many_totals(spaces[copy])
    counted.firsts = <int>(counted.totals[0] >> 56)
    counted.count = counted.firsts + <int>(counted.totals[1] >> 56)
    return counted


cdef inline Counted count_plain(const Plays* plays) noexcept nogil:
    """A dead card counts as a space."""
    cdef Counted own
    own.cards[0], own.cards[1] = plays.plain[0] | plays.dead, plays.plain[1]
    own.totals[0], own.totals[1] = few_totals(own.cards[0]), few_totals(own.cards[1])
    own.firsts = <int>(own.totals[0] >> 60)
    own.count = own.firsts + <int>(own.totals[1] >> 60)
    return own


cdef inline int count_jacks(uint64_t jacks) noexcept nogil:
    """Of one kind, of which there are two."""
    return (jacks != 0) + (jacks & jacks - 1 != 0)


cdef inline int nth_jack_move(
    const Position* p, int kind, uint64_t jacks, const Counted* spaces, int n
) noexcept nogil:
    if n >= spaces.count:
        jacks, n = jacks & jacks - 1, n - spaces.count
    cdef int copy = n >= spaces.firsts
    cdef int shown = nth_of_many(spaces.cards[copy], spaces.totals[copy], n - (spaces.firsts & -copy))
    return encode(kind, lowest_bit(jacks), p.layout.space_of[copy][shown])


cdef inline int nth_plain_move(const Position* p, const Counted* own, uint64_t dead, int n) noexcept nogil:
    cdef int copy = n >= own.firsts
    cdef int card = nth_of_few(own.cards[copy], own.totals[copy], n - (own.firsts & -copy))
    if dead >> card & 1:
        return encode(TRADE, card, 0)
    return encode(PLACE, card, p.layout.space_of[copy][card])


cdef int random_play(const Position* p, Stream* stream) noexcept nogil:
    cdef Plays plays = plays_of(p)
    cdef Counted own = count_plain(&plays), spaces, removable
    cdef int n, wild = 0, removing = 0
    if plays.wilds:
        spaces = count_spaces(p.open)
        wild = count_jacks(plays.wilds) * spaces.count
    if plays.removers:
        removable = count_spaces(plays.removable)
        removing = count_jacks(plays.removers) * removable.count
    n = below(stream, own.count + wild + removing)
    if n < own.count:
        return nth_plain_move(p, &own, plays.dead, n)
    if n < own.count + wild:
        return nth_jack_move(p, PLACE, plays.wilds, &spaces, n - own.count)
    if removing:
        return nth_jack_move(p, REMOVE, plays.removers, &removable, n - own.count - wild)
    return encode(PASS, 0, 0)


cdef inline int inlined_random_play(const Position* p, Stream* stream) noexcept nogil:
    """The same move. Most hands have no jack, and this much is small enough to be inlined."""
    cdef Plays plays = plays_of(p)
    if plays.wilds | plays.removers or not plays.plain[0] | plays.plain[1] | plays.dead:
        return random_play(p, stream)
    cdef Counted own = count_plain(&plays)
    return nth_plain_move(p, &own, plays.dead, below(stream, own.count))


# Making a move

cdef inline void finish(Position* p) noexcept nogil:
    p.finished, p.turn, p.owed_draws, p.traded = True, NOBODY, 0, False
    if p.to_win == 3 and p.sequence_counts[0] != p.sequence_counts[1]:
        p.winner = p.sequence_counts[1] > p.sequence_counts[0]


cdef inline void end_turn(Position* p) noexcept nogil:
    p.turn, p.next, p.traded = p.next, two_turns_after(p, p.turn), False


cdef inline void use_card(Position* p, int seat, int move) noexcept nogil:
    cdef int team = p.team_of[seat]
    discard(p, seat, card_of(move))
    p.idle_passes = 0
    if kind_of(move) == REMOVE:
        take_chip(p, space_of(move))
    elif inlined_put_chip(p, team, space_of(move)):
        claim(p, team, space_of(move))
    if p.winner != NOBODY or not p.open[0] | p.open[1]:
        finish(p)
        return
    if p.missed_draw:
        p.owed_draws |= 1 << seat
    else:
        draw(p, seat)
    end_turn(p)


cdef void take_owed_draw(Position* p, int seat) noexcept nogil:
    # Goes back through the turns as far as this seat's. Only those who have played since keep their draws.
    cdef int last = two_turns_before(p, p.next), before = two_turns_before(p, p.turn), since = 0
    while last != seat:
        since |= 1 << last
        last, before = before, two_turns_before(p, last)
    p.owed_draws &= since
    draw(p, seat)


cdef void rule_talk(Position* p, int seat) noexcept nogil:
    cdef int member
    for member in range(p.seats):
        if p.team_of[member] == p.team_of[seat] and p.held[member]:
            p.owed_discards |= 1 << member


cdef void make(Position* p, int seat, int move) noexcept nogil:
    cdef int kind = kind_of(move)
    if kind == PLACE or kind == REMOVE:
        use_card(p, seat, move)
    elif kind == TRADE:
        p.owed_draws &= ~(1 << seat)
        p.traded = True
        discard(p, seat, card_of(move))
        draw(p, seat)
    elif kind == PASS:
        p.owed_draws &= ~(1 << seat)
        p.idle_passes += 1
        end_turn(p)
        if p.idle_passes >= 3 * p.seats:
            finish(p)
    elif kind == DRAW:
        take_owed_draw(p, seat)
    elif kind == DISCARD:
        p.owed_discards &= ~(1 << seat)
        discard(p, seat, card_of(move))
    else:
        rule_talk(p, seat)


cdef int play_at_random(Position* p, Stream* deals, Stream* choices) noexcept nogil:
    """Plays to the end where nobody can owe a draw or a discard, and returns how many moves it took.

    It is in this module so that the rules are inlined into it.
    """
    cdef int move, moves = 0
    while p.turn != NOBODY:
        if p.awaiting_pile != NOBODY:
            reshuffle(p, deals)
        move = inlined_random_play(p, choices)
        if kind_of(move) == PLACE:
            use_card(p, p.turn, move)  # as `make` would, without the call
        else:
            make(p, p.turn, move)
        moves += 1
    return moves
