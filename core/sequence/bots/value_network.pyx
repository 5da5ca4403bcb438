"""The value network: a seat's chance of winning at Sequence just after its move, from what it can see.

For each team, each five is a pattern: how many of its open spaces have no, one or two cards still unseen,
how many are in the seat's own hand with or without a copy unseen, and whether one loose chip is in the way.
Each pattern has a row of weights. Part of the row goes into sums for the whole board. The rest goes into sums
for each of the five's spaces, which so learn where lines cross, and whether the next seat may hold that card.
All are rectified and weighed into a chance. A move changes few fives, so valuing it is quick.

Each number to win has its own weights. They tell a team that lacks one sequence from one that lacks more,
so where three win, a fixed amount is added for a team's first. No pattern depends on where a card lies.
"""

from libc.math cimport expf
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from core.native.bits cimport bit, count_bits, lowest_bit
from core.native.blocks cimport (
    BLOCK, Block, add_block, add_product, add_rectified, add_scaled, clear_block, swap_block, total_of
)
from core.sequence cimport rules
from core.sequence.board cimport FIVES, SPACES, Board, Face, Space, the_board
from core.sequence.bots.lacking cimport AGES, Lacking
from core.sequence.rules cimport (
    CORNER, EMPTY, MAX_TEAMS, REMOVE, Position, card_of, is_jack, kind_of, space_of
)

from itertools import combinations_with_replacement


cdef enum:  # kinds of space; 0 to 2 are open, with that many of their card unseen
    HELD = 3  # plus the copies unseen
    FREE = 5
    LOOSE = 6  # plus the team
    LOCKED = 9  # plus the team
    KINDS = 12

cdef enum:  # a five's code is the sum of a step for each of its spaces
    IN_THE_WAY = 5 * 366 + 1
    USELESS = 2 * IN_THE_WAY
    CODES = 7 * USELESS

cdef tuple OPEN_STEPS = (1, 6, 31, 108, 366)  # no two sets of five or fewer have the same sum
cdef float FIRST_OF_THREE = 1.5  # in log odds
cdef Board board = the_board()[0]
cdef uint16_t STEPS[MAX_TEAMS][KINDS]
cdef uint16_t[CODES] PATTERN_OF
cdef uint16_t URGENCY[2][PATTERNS]  # of another team's five, and of the seat's own


def patterns():
    """From number 1 on, each pattern's count of chips in the way, and the kinds of its open spaces."""
    return [
        (in_the_way, kinds)
        for in_the_way in range(2)
        for size in range(6 - in_the_way)
        for kinds in combinations_with_replacement(range(FREE), size)
    ]


cdef fill_tables():
    cdef int team, other, kind, code, pattern = 0
    for team in range(MAX_TEAMS):
        for kind in range(FREE):
            STEPS[team][kind] = OPEN_STEPS[kind]
        for other in range(MAX_TEAMS):
            STEPS[team][LOOSE + other] = 0 if other == team else IN_THE_WAY
            STEPS[team][LOCKED + other] = 0 if other == team else USELESS
    for pattern, (in_the_way, kinds) in enumerate(patterns(), 1):
        code = in_the_way * IN_THE_WAY + sum([OPEN_STEPS[kind] for kind in kinds])
        assert not PATTERN_OF[code]
        PATTERN_OF[code] = <uint16_t>pattern
        lacks, held = in_the_way + len(kinds), len([kind for kind in kinds if kind >= HELD])
        if lacks - held <= 2:
            URGENCY[1][pattern] = 4 * FOUR << held >> 2 * lacks
        if lacks <= 2 and not in_the_way:
            URGENCY[0][pattern] = 4 * FOUR >> 2 * lacks
    assert pattern + 1 == PATTERNS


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
    return features.unseen[card] + HELD * (held >> card & 1)


cdef inline int spot_of(const Features* features, int kind, int card) noexcept nogil:
    """A space's own row: by what is known of its card if it is open, and otherwise by whose it is."""
    if kind < FREE:
        return kind * AGES + features.lacking.ages[card]
    if kind == FREE:
        return FREE * AGES
    return FREE * AGES + 1 + 2 * (kind >= LOCKED) + ((kind - LOOSE) % MAX_TEAMS != features.own)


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
    Features* features, const Position* p, uint64_t held, uint64_t twice, uint64_t dead
) noexcept nogil:
    cdef uint64_t wilds = rules.two_eyed_jacks(), removers = rules.one_eyed_jacks()
    cdef const uint8_t* unseen = features.unseen
    cdef int stage = 4 * lacks_one(p, features.own) + 8 * lacks_one(p, features.own == 0)
    features.facts[0] = stage + min(3, count_bits(held & wilds | (twice & wilds) << 1))
    features.facts[1] = stage + min(3, count_bits(held & removers | (twice & removers) << 1))
    features.facts[2] = (unseen[26 + 10] + unseen[39 + 10]) * AGES + features.lacking.ages[26 + 10]
    features.facts[3] = (unseen[10] + unseen[13 + 10]) * AGES + features.lacking.ages[10]
    features.facts[4] = min(2, count_bits(held & dead))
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


cdef int row_of(const Features* features, int team, int five) noexcept nogil:
    return features.first_rows[team] + PATTERN_OF[features.codes[team][five]]


cdef void extract(
    const Network* net, const Position* p, int seat, const Lacking* lacking, Features* features
) noexcept nogil:
    """`lacking` is that of the seat that plays next."""
    cdef Block first, second, local
    cdef const FiveRow* row
    cdef int i, five, team, role, own = p.team_of[seat]
    features.teams, features.own, features.lacking, features.head_start = p.teams, own, lacking[0], 0
    if p.to_win == 3:
        features.head_start = FIRST_OF_THREE * (
            (p.sequence_counts[own] > 0) - (p.sequence_counts[1 - own] > 0)
        )
    count_unseen(p, seat, features.unseen)
    note_facts(features, p, p.held[seat], p.held_twice[seat], rules.dead_cards(p))
    sort_spaces(p, features, seat, features.kinds)
    for i in range(SPACES):
        features.spots[i] = <uint8_t>spot_of(features, features.kinds[i], p.layout.faces[i].card)
        features.local[i] = net.spots[features.spots[i]]
    for team in range(p.teams):
        # Of three teams: own, next and last. Of two: own and other, and then the same when they lack one.
        role = (team - own + p.teams) % p.teams + 2 * lacks_one(p, team)
        features.first_rows[team], features.sequence_counts[team] = role * PATTERNS, p.sequence_counts[team]
        code_fives(p, features, team)
    clear_block(&first)
    clear_block(&second)
    for five in range(FIVES):
        clear_block(&local)
        for team in range(p.teams):
            row = &net.fives[features.first_rows[team] + PATTERN_OF[features.codes[team][five]]]
            add_block(&first, &row.whole[0])
            add_block(&second, &row.whole[1])
            add_block(&local, &row.local)
        for i in range(5):
            add_block(&features.local[board.fives[five].spaces[i]], &local)
    features.whole[0], features.whole[1] = first, second


cdef inline void change_spot(const Network* net, Features* features, int space, int spot) noexcept nogil:
    swap_block(&features.local[space], &net.spots[features.spots[space]], &net.spots[spot])
    features.spots[space] = <uint8_t>spot


cdef void change(
    const Network* net, const Position* p, Features* features, int space, int kind
) noexcept nogil:
    cdef const Space* at = &board.spaces[space]
    cdef Block first = features.whole[0], second = features.whole[1], local
    cdef const FiveRow* old
    cdef const FiveRow* new
    cdef const uint8_t* spaces
    cdef int[MAX_TEAMS] steps
    cdef int i, j, team, five, code
    for team in range(features.teams):
        steps[team] = STEPS[team][kind] - STEPS[team][features.kinds[space]]
    for i in range(at.five_count):
        five = at.fives[i]
        clear_block(&local)
        for team in range(features.teams):
            code = features.codes[team][five]
            features.codes[team][five] = <uint16_t>(code + steps[team])
            old = &net.fives[features.first_rows[team] + PATTERN_OF[code]]
            new = &net.fives[features.first_rows[team] + PATTERN_OF[code + steps[team]]]
            swap_block(&first, &old.whole[0], &new.whole[0])
            swap_block(&second, &old.whole[1], &new.whole[1])
            swap_block(&local, &old.local, &new.local)
        spaces = board.fives[five].spaces
        for j in range(5):
            add_block(&features.local[spaces[j]], &local)
    features.whole[0], features.whole[1] = first, second
    features.kinds[space] = <uint8_t>kind
    change_spot(net, features, space, spot_of(features, kind, p.layout.faces[space].card))


cdef void refresh(
    const Network* net, const Position* p, const Features* past, const Lacking* lacking, Features* features
) noexcept nogil:
    """As `extract` for the seat on turn, but quicker, given what that seat saw a few moves ago."""
    cdef uint8_t[SPACES] kinds
    cdef int team, space
    for team in range(p.teams):
        if p.sequence_counts[team] != past.sequence_counts[team]:
            extract(net, p, p.turn, lacking, features)
            return
    features[0] = past[0]
    features.lacking = lacking[0]
    count_unseen(p, p.turn, features.unseen)
    note_facts(features, p, p.held[p.turn], p.held_twice[p.turn], rules.dead_cards(p))
    sort_spaces(p, features, p.turn, kinds)
    for space in range(SPACES):
        if kinds[space] != features.kinds[space]:
            change(net, p, features, space, kinds[space])
        elif kinds[space] < FREE:
            change_spot(net, features, space, spot_of(features, kinds[space], p.layout.faces[space].card))


cdef void find_units(const Network* net, const Features* features, Units* units) noexcept nogil:
    cdef Block first = features.whole[0], second = features.whole[1], pooled, more
    cdef int i
    clear_block(&pooled)
    clear_block(&more)
    for i in range(SPACES // 2):  # two sums, so that neither waits for the other
        add_rectified(&pooled, &features.local[2 * i])
        add_rectified(&more, &features.local[2 * i + 1])
    add_block(&pooled, &more)
    units.pooled = pooled
    for i in range(FACTS):
        add_block(&first, &net.facts[i][features.facts[i]][0])
        add_block(&second, &net.facts[i][features.facts[i]][1])
    for i in range(BLOCK):
        add_scaled(&first, &net.from_pooled[i][0], (<float*>&units.pooled)[i])
        add_scaled(&second, &net.from_pooled[i][1], (<float*>&units.pooled)[i])
    clear_block(&units.hidden[0])
    clear_block(&units.hidden[1])
    add_rectified(&units.hidden[0], &first)
    add_rectified(&units.hidden[1], &second)


cdef float chance(const Network* net, const Features* features) noexcept nogil:
    cdef Units units
    cdef Block weighed
    find_units(net, features, &units)
    clear_block(&weighed)
    add_product(&weighed, &units.hidden[0], &net.output[0])
    add_product(&weighed, &units.hidden[1], &net.output[1])
    # Short of certainty, so that a move that wins at once is always better.
    return <float>(0.9999 / (1 + expf(-features.head_start - total_of(&weighed))))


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
    cdef Face face = p.layout.faces[space]
    cdef uint64_t twice = p.held_twice[p.turn], held = p.held[p.turn] ^ bit(card) & ~twice
    cdef uint64_t dead = board.printed & ~(p.open[face.copy] ^ bit(face.card) | p.open[1 - face.copy])
    after[0] = now[0]
    if kind_of(move) == REMOVE:
        change(net, p, after, space, open_kind(now, held, face.card))
    elif rules.would_win(p, team, space):
        return 1
    else:
        change(net, p, after, space, LOOSE + team)
        if completes(after, team, space):  # locking changes every five
            locked = p[0]
            locked.missed_draw = True
            rules.make(&locked, p.turn, move)
            extract(net, &locked, p.turn, &now.lacking, after)
            return chance(net, after)
    if is_jack(card):
        note_facts(after, p, held, twice & ~bit(card), dead)
    else:
        after.facts[4] = min(2, count_bits(held & dead))
        twin = p.layout.space_of[1 - face.copy][card]
        if p.owner[twin] == EMPTY and not held & bit(card):
            change(net, p, after, twin, now.unseen[card])
    return chance(net, after)


cdef void sum_urgencies(const Features* features, int* urgencies) noexcept nogil:
    """For each space, a rough measure of how near its fives are to being made."""
    cdef int team, five, i, urgency
    memset(urgencies, 0, SPACES * sizeof(int))
    for team in range(features.teams):
        for five in range(FIVES):
            urgency = URGENCY[team == features.own][PATTERN_OF[features.codes[team][five]]]
            if urgency:
                for i in range(5):
                    urgencies[board.fives[five].spaces[i]] += urgency
