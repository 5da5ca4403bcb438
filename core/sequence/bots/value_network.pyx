"""The value network: a seat's chance of winning at Sequence just after its move, from what it can see.

For each team, each five is a pattern: how many of its open spaces have no, one or two cards still unseen,
how many are in the seat's own hand, and whether one loose chip is in the way. Each pattern has a row of
weights. The rows of all the fives and of a few facts are summed, rectified and weighed into a chance.
A move changes few fives, so valuing it is quick.

Each number to win has its own weights. They tell a team that lacks one sequence from one that lacks more,
so where three win, a fixed amount is added for a team's first. No pattern depends on where a card lies.
"""

from libc.math cimport expf
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from core.native.bits cimport bit, count_bits, lowest_bit
from core.native.state cimport MAX_MOVES
from core.sequence cimport rules
from core.sequence.board cimport FIVES, SPACES, Board, Space, the_board
from core.sequence.rules cimport (
    CORNER, EMPTY, MAX_TEAMS, PLACE, REMOVE, Position, card_of, is_jack, kind_of, space_of
)


cdef extern from "rows.h" nogil:
    ctypedef struct RowSum:
        pass
    void add_row(RowSum* sums, const float* row)
    void swap_row(RowSum* sums, const float* old, const float* new)


cdef enum:  # kinds of space; 0 to 2 are open, with that many of their card unseen
    HELD = 3
    FREE = 4
    LOOSE = 5  # plus the team
    LOCKED = 8  # plus the team
    KINDS = 11

cdef enum:  # a five's code counts each kind of open space in a digit of base 6, and then the chips in its way
    IN_THE_WAY = 6 * 6 * 6 * 6
    USELESS = 2 * IN_THE_WAY
    CODES = 7 * USELESS

cdef float FIRST_OF_THREE = 1.5  # in log odds
cdef Board board = the_board()[0]
cdef uint16_t STEPS[MAX_TEAMS][KINDS]  # what a space adds to a five's code
cdef uint8_t[CODES] PATTERN_OF
cdef uint8_t[CODES] IS_CLOSE  # the five lacks at most two chips


cdef fill_tables():
    cdef int team, other, kind, code, spaces, patterns = 1
    for team in range(MAX_TEAMS):
        for kind in range(FREE):
            STEPS[team][kind] = (1, 6, 36, 216)[kind]
        for other in range(MAX_TEAMS):
            STEPS[team][LOOSE + other] = 0 if other == team else IN_THE_WAY
            STEPS[team][LOCKED + other] = 0 if other == team else USELESS
    for code in range(USELESS):
        spaces = code % 6 + code // 6 % 6 + code // 36 % 6 + code // 216 % 6 + code // IN_THE_WAY
        if spaces <= 5:
            PATTERN_OF[code], IS_CLOSE[code] = <uint8_t>patterns, spaces <= 2
            patterns += 1
    assert patterns == PATTERNS and sizeof(RowSum) == WIDTH * sizeof(float)


fill_tables()


cdef void count_unseen(const Position* p, int seat, uint8_t* unseen) noexcept nogil:
    cdef uint64_t held = p.held[seat]
    cdef int i
    memset(unseen, 2, 52)
    while held:
        unseen[lowest_bit(held)] = not p.held_twice[seat] & bit(lowest_bit(held))
        held &= held - 1
    for i in range(p.discard_count):
        unseen[p.discards[i]] -= 1


cdef inline int open_kind(const Features* features, uint64_t held, int card) noexcept nogil:
    return features.unseen[card] | HELD * (held >> card & 1)


cdef void sort_spaces(const Position* p, const Features* features, int seat, uint8_t* kinds) noexcept nogil:
    cdef uint8_t[CORNER + 1] by_owner  # to spare a branch
    cdef int card, space, team, five, i
    by_owner[0], by_owner[1], by_owner[2], by_owner[CORNER] = LOOSE, LOOSE + 1, LOOSE + 2, FREE
    for space in range(SPACES):
        card = p.layout.faces[space].card
        by_owner[EMPTY] = <uint8_t>open_kind(features, p.held[seat], card if card < 52 else 0)
        kinds[space] = by_owner[p.owner[space]]
    for team in range(p.teams):
        for five in range(p.sequence_counts[team]):
            for i in range(5):
                space = board.fives[p.sequences[team][five]].spaces[i]
                if p.owner[space] == team:
                    kinds[space] = <uint8_t>(LOCKED + team)


cdef inline bint lacks_one(const Position* p, int team) noexcept nogil:
    """As a team that has its first sequence in the printed game for two."""
    return p.teams == 2 and p.sequence_counts[team] + 1 >= p.to_win


cdef void note_facts(
    Features* features, const Position* p, int team, uint64_t held, uint64_t twice
) noexcept nogil:
    cdef uint64_t wilds = rules.two_eyed_jacks(), removers = rules.one_eyed_jacks()
    cdef int stage = 4 * lacks_one(p, team) + 8 * lacks_one(p, team == 0)
    features.facts[0] = stage + min(3, count_bits(held & wilds | (twice & wilds) << 1))
    features.facts[1] = stage + min(3, count_bits(held & removers | (twice & removers) << 1))
    features.facts[2] = features.unseen[26 + 10] + features.unseen[39 + 10]
    features.facts[3] = features.unseen[10] + features.unseen[13 + 10]
    features.facts[4] = min(2, count_bits(held & rules.dead_cards(p)))
    features.facts[5] = (count_bits(p.open[0]) + count_bits(p.open[1])) // 8
    features.facts[6] = p.seats - p.uneven  # a table that the weights were learned at


cdef void code_fives(const Position* p, Features* features, int team) noexcept nogil:
    cdef uint16_t[SPACES] steps
    cdef const uint8_t* spaces
    cdef int i, five, locked
    for i in range(SPACES):
        steps[i] = STEPS[team][features.kinds[i]]
    for i in range(FIVES):
        spaces = board.fives[i].spaces
        features.codes[team][i] = (
            steps[spaces[0]] + steps[spaces[1]] + steps[spaces[2]] + steps[spaces[3]] + steps[spaces[4]]
        )
    for five in range(p.sequence_counts[team]):
        locked = p.sequences[team][five]
        for i in range(FIVES):
            if board.fives[i].line == board.fives[locked].line and not rules.count_as_two(i, locked):
                features.codes[team][i] += USELESS


cdef void extract(const Network* net, const Position* p, int seat, Features* features) noexcept nogil:
    cdef RowSum sums
    cdef int i, team, role, own = p.team_of[seat]
    memset(&sums, 0, sizeof(sums))
    features.teams, features.head_start = p.teams, 0
    if p.to_win == 3:
        features.head_start = FIRST_OF_THREE * (
            (p.sequence_counts[own] > 0) - (p.sequence_counts[1 - own] > 0)
        )
    count_unseen(p, seat, features.unseen)
    note_facts(features, p, own, p.held[seat], p.held_twice[seat])
    sort_spaces(p, features, seat, features.kinds)
    for team in range(p.teams):
        # Of three teams: own, next and last. Of two: own and other, and then the same when they lack one.
        role = (team - own + p.teams) % p.teams + 2 * lacks_one(p, team)
        features.first_rows[team], features.sequence_counts[team] = role * PATTERNS, p.sequence_counts[team]
        code_fives(p, features, team)
        for i in range(FIVES):
            add_row(&sums, net.rows[role * PATTERNS + PATTERN_OF[features.codes[team][i]]])
    memcpy(features.sums, &sums, sizeof(sums))


cdef void change(const Network* net, Features* features, int space, int kind) noexcept nogil:
    cdef const Space* at = &board.spaces[space]
    cdef RowSum sums
    cdef const float* rows
    cdef uint16_t* codes
    cdef size_t i, old, new
    cdef int team, step
    memcpy(&sums, features.sums, sizeof(sums))
    for team in range(features.teams):
        step = STEPS[team][kind] - STEPS[team][features.kinds[space]]
        rows = <const float*>net.rows + WIDTH * features.first_rows[team]
        codes = features.codes[team]
        for i in range(at.five_count):
            old = codes[at.fives[i]]
            new = old + step
            codes[at.fives[i]] = <uint16_t>new
            swap_row(&sums, rows + WIDTH * <size_t>PATTERN_OF[old], rows + WIDTH * <size_t>PATTERN_OF[new])
    memcpy(features.sums, &sums, sizeof(sums))
    features.kinds[space] = <uint8_t>kind


cdef void refresh(
    const Network* net, const Position* p, const Features* past, Features* features
) noexcept nogil:
    """As `extract` for the seat on turn, but quicker, given what that seat saw a few moves ago."""
    cdef uint8_t[SPACES] kinds
    cdef int team, space
    for team in range(p.teams):
        if p.sequence_counts[team] != past.sequence_counts[team]:
            extract(net, p, p.turn, features)
            return
    features[0] = past[0]
    count_unseen(p, p.turn, features.unseen)
    note_facts(features, p, p.team_of[p.turn], p.held[p.turn], p.held_twice[p.turn])
    sort_spaces(p, features, p.turn, kinds)
    for space in range(SPACES):
        if kinds[space] != features.kinds[space]:
            change(net, features, space, kinds[space])


cdef float chance(const Network* net, const Features* features) noexcept nogil:
    cdef RowSum sums
    cdef float[WIDTH] units
    cdef float total = features.head_start
    cdef int fact, unit
    memcpy(&sums, features.sums, sizeof(sums))
    for fact in range(FACTS):
        add_row(&sums, net.rows[FIRST_FACT + 16 * fact + features.facts[fact]])
    memcpy(units, &sums, sizeof(sums))
    for unit in range(WIDTH):
        total += (units[unit] > 0) * units[unit] * net.output[unit]
    # Short of certainty, so that a move that wins at once is always better.
    return <float>(0.9999 / (1 + expf(-total)))


cdef inline bint completes(const Features* features, int team, int space) noexcept nogil:
    cdef const Space* at = &board.spaces[space]
    cdef int i
    for i in range(at.five_count):
        if not features.codes[team][at.fives[i]]:
            return True
    return False


cdef float chance_after(
    const Network* net, const Position* p, const Features* now, int move, Features* after
) noexcept nogil:
    """For a move that places or removes a chip, before its draw. A move that wins is worth exactly 1."""
    cdef Position locked
    cdef int team = p.team_of[p.turn], card = card_of(move), space = space_of(move), twin
    cdef uint64_t twice = p.held_twice[p.turn], held = p.held[p.turn] ^ bit(card) & ~twice
    after[0] = now[0]
    if kind_of(move) == REMOVE:
        change(net, after, space, open_kind(now, held, p.layout.faces[space].card))
    elif rules.would_win(p, team, space):
        return 1
    else:
        change(net, after, space, LOOSE + team)
        if completes(after, team, space):  # locking changes every five
            locked = p[0]
            locked.missed_draw = True
            rules.make(&locked, p.turn, move)
            extract(net, &locked, p.turn, after)
            return chance(net, after)
    if is_jack(card):
        note_facts(after, p, team, held, twice & ~bit(card))
    elif not held & bit(card):
        twin = p.layout.space_of[1 - p.layout.faces[space].copy][card]
        if p.owner[twin] == EMPTY:
            change(net, after, twin, now.unseen[card])
    return chance(net, after)


cdef void mark_contested(const Features* features, uint8_t* contested) noexcept nogil:
    cdef int team, five, i
    memset(contested, 0, SPACES)
    for team in range(features.teams):
        for five in range(FIVES):
            if IS_CLOSE[features.codes[team][five]]:
                for i in range(5):
                    contested[board.fives[five].spaces[i]] = True


cdef int promising_moves(const Position* p, const Features* features, int* moves) noexcept nogil:
    """The placings and removals of the seat on turn, less those that would waste a jack if it has others."""
    cdef uint8_t[SPACES] contested
    cdef int[MAX_MOVES] legal
    cdef uint64_t jacks = rules.one_eyed_jacks() | rules.two_eyed_jacks()
    cdef int i, kind, space, count = 0, total = rules.list_moves(p, p.turn, legal)
    cdef bint choosy = True
    if p.held[p.turn] & jacks:
        mark_contested(features, contested)
    while True:
        for i in range(total):
            kind, space = kind_of(legal[i]), space_of(legal[i])
            if kind != PLACE and kind != REMOVE:
                continue
            if choosy and is_jack(card_of(legal[i])) and not contested[space]:
                if kind == REMOVE or not rules.would_win(p, p.team_of[p.turn], space):
                    continue
            moves[count] = legal[i]
            count += 1
        if count or not choosy:
            return count
        choosy = False


cdef int greedy_move(const Network* net, const Position* p, const Features* now, float* best) noexcept nogil:
    """The placing or removal of the highest value, or a pass if there is none. Its chance goes to `best`."""
    cdef Features after
    cdef int[MAX_MOVES] moves
    cdef float value
    cdef int i, move = rules.encode(rules.PASS, 0, 0)
    best[0] = chance(net, now)
    for i in range(promising_moves(p, now, moves)):
        value = chance_after(net, p, now, moves[i], &after)
        if i == 0 or value > best[0]:
            best[0], move = value, moves[i]
    return move


cdef int active_rows(const Features* features, uint16_t* rows) noexcept nogil:
    """The rows that a chance is made of, for training. Those of useless fives stay zero."""
    cdef int team, i, pattern, count = FACTS
    for i in range(FACTS):
        rows[i] = <uint16_t>(FIRST_FACT + 16 * i + features.facts[i])
    for team in range(features.teams):
        for i in range(FIVES):
            pattern = PATTERN_OF[features.codes[team][i]]
            rows[count] = <uint16_t>(features.first_rows[team] + pattern)
            count += pattern != 0
    return count
