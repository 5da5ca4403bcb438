"""The state of a game of Sequence. It checks what Python passes in, and calls the rules."""

cimport cython
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memcpy

from core.native.bits cimport bit, count_bits, lowest_bit, members
from core.native.rng cimport Stream, below, shuffle
from core.native.state cimport MAX_MOVES, MAX_SEATS, NOBODY, NORMAL, RANDOM, GameState, checked, read_cards
from core.sequence cimport rules
from core.sequence.board cimport CARD_SPACES, FIVES, SPACES, Board, Layout, lay_cards, the_board
from core.sequence.bots.heuristics cimport bot_move
from core.sequence.rules cimport CORNER, EMPTY, MAX_TEAMS, MOST_TO_WIN, PACK, TALK, Position

from core.sequence import layout, view


cdef const Board* geometry = the_board()
cdef str MARKS = "012" + view.OPEN + view.CORNER  # by a space's owner
cdef bytes MARK_TABLE = MARKS.encode().ljust(256)
cdef list FIVE_SPACES = [tuple([geometry.fives[five].spaces[i] for i in range(5)]) for five in range(FIVES)]

# Four kinds of jack on each space but the corners, and two spaces for any other card.
assert 4 * (SPACES - 4) + 2 * rules.MOST_CARDS <= MAX_MOVES


cdef int team_seats(const Position* p, int team) noexcept nogil:
    cdef int seat, seats = 0
    for seat in range(p.seats):
        seats |= (p.team_of[seat] == team) << seat
    return seats


cdef int play_to_end(Position* p, const int* levels, Stream* deals, Stream* choices) noexcept nogil:
    """Returns how many moves it took."""
    cdef int seat, moves = 0
    cdef bint all_random = not p.missed_draw
    for seat in range(p.seats):
        all_random &= levels[seat] == RANDOM
    if all_random:
        return rules.play_at_random(p, deals, choices)
    while p.turn != NOBODY:
        if p.awaiting_pile != NOBODY:
            rules.reshuffle(p, deals)
        seat = lowest_bit(p.owed_draws) if p.owed_draws else p.turn
        rules.make(p, seat, bot_move(p, seat, levels[seat], choices))
        moves += 1
    return moves


cdef int copies_discarded(const Position* p, int card) noexcept:
    cdef int i, copies = 0
    for i in range(p.discard_count):
        copies += p.discards[i] == card
    return copies


cdef lay_chips(Position* p, str chips):
    cdef int space, owner
    if chips is None or len(chips) != SPACES:
        raise ValueError("a board has 100 spaces")
    for space in range(SPACES):
        owner = MARKS.find(chips[space])
        if owner == p.owner[space]:
            continue
        if p.owner[space] == CORNER or not 0 <= owner < p.teams or not p.chips_left[owner]:
            raise ValueError("no game has these chips on its board")
        rules.put_chip(p, owner, space)
    if not p.open[0] | p.open[1]:
        raise ValueError("the board is full")


cdef lock_sequence(Position* p, int team, object spaces):
    cdef int i, five = FIVE_SPACES.index(tuple(spaces))
    for i in range(5):
        if p.owner[geometry.fives[five].spaces[i]] not in (team, CORNER):
            raise ValueError("a sequence lacks its chips")
    rules.add_sequence(p, team, five)


cdef lock_chips(Position* p, object public):
    cdef int team, space
    if len(public.sequences) != p.teams:
        raise ValueError("each team has its own sequences")
    for team in range(p.teams):
        for spaces in public.sequences[team][:p.to_win - 1]:
            lock_sequence(p, team, spaces)
    for locked in public.locked:
        space = checked(locked, 0, SPACES - 1, "a locked space")
        if p.owner[space] == EMPTY:
            raise ValueError("a locked space lacks its chip")
        rules.lock(p, space)


cdef set_turn(Position* p, object public):
    rules.give_turn(p, checked(public.turn, 0, p.seats - 1, "the seat on turn"))
    if p.uneven:
        p.next = checked(public.next, 0, p.seats - 1, "the next seat")
        if p.team_of[p.next] == p.team_of[p.turn]:
            raise ValueError("the teams take turns")


cdef read_board(object cards, Layout* into):
    cdef uint8_t[CARD_SPACES] laid
    cdef int i
    if read_cards(cards, laid, CARD_SPACES, 2) != CARD_SPACES:
        raise ValueError("a board has 96 cards")
    for i in range(CARD_SPACES):
        if rules.is_jack(laid[i]):
            raise ValueError("a board has no jack")
    lay_cards(into, laid)


cdef void shuffle_board(Layout* into, Stream* stream) noexcept nogil:
    cdef uint8_t[CARD_SPACES] cards
    memcpy(cards, geometry.cards, CARD_SPACES)
    shuffle(stream, cards, CARD_SPACES)
    lay_cards(into, cards)


@cython.final
cdef class SequenceState(GameState):
    """After a move, `needs_pile` may ask for a `restock` before play can go on."""

    def __cinit__(self, seats, teams, bint missed_draw, to_win=None, bint shuffled=False, bint uneven=False):
        cdef int sides = checked(teams, 2, MAX_TEAMS, "the number of teams")
        cdef int players = checked(seats, 2, MAX_SEATS, "the number of seats")
        if uneven and (sides != 2 or players not in layout.UNEVEN_TABLES):
            raise ValueError("only 5, 7 or 11 players make uneven teams, and they make two")
        if players % sides and not uneven:
            raise ValueError("the teams must be equal")
        if to_win is None:
            self.to_win = 2 if sides == 2 else 1
        else:
            self.to_win = checked(to_win, 1, MOST_TO_WIN if sides == 2 else 1, "the sequences to win")
        self.hand_size = checked(layout.HAND_SIZES.get(players), 1, rules.MOST_CARDS, "the size of a hand")
        self.seats, self.teams, self.missed_draw, self.shuffled = players, sides, missed_draw, shuffled
        rules.set_up(&self.position, players, sides, self.to_win, missed_draw)
        self.take(&self.position)

    cdef void take(self, const Position* position) noexcept:
        """Copies its layout too, as that may not live as long as this state."""
        self.position, self.layout = position[0], position.layout[0]
        self.position.layout = &self.layout

    cdef int seat_on_turn(self) noexcept nogil:
        return self.position.turn

    cdef bint is_over(self) noexcept nogil:
        return self.position.finished

    cdef int winning_seats(self) noexcept nogil:
        return team_seats(&self.position, self.position.winner)

    cdef int list_moves(self, int seat, int* moves) noexcept nogil:
        return rules.list_moves(&self.position, seat, moves)

    cdef bint is_allowed(self, int seat, int move) noexcept nogil:
        if move == rules.encode(TALK, 0, 0):
            return rules.may_rule_talk(&self.position)
        return GameState.is_allowed(self, seat, move)

    cdef void apply(self, int seat, int move) noexcept nogil:
        rules.make(&self.position, seat, move)

    cdef int pick(self, int seat, int level, Stream* stream) noexcept nogil:
        return bot_move(&self.position, seat, level, stream)

    cdef void deal_into(self, Position* p, Layout* laid, int dealer, Stream* stream) noexcept nogil:
        """`laid` is room for a shuffled board."""
        cdef uint8_t[PACK] pack
        cdef int card
        for card in range(52):
            pack[card] = pack[card + 52] = <uint8_t>card
        shuffle(stream, pack, PACK)
        rules.set_up(p, self.seats, self.teams, self.to_win, self.missed_draw)
        if self.shuffled:
            shuffle_board(laid, stream)
            p.layout = laid
        rules.deal(p, dealer, pack, self.hand_size)

    cdef void deal_round(self, int dealer, Stream* stream) noexcept nogil:
        self.deal_into(&self.position, &self.layout, dealer, stream)
        self.position.layout = &self.layout

    cdef void renew_pile(self, Stream* stream) noexcept nogil:
        if self.position.awaiting_pile != NOBODY:
            rules.reshuffle(&self.position, stream)

    cdef int play_match(self, const int* levels, Stream deals, Stream choices, int64_t* moves) noexcept nogil:
        cdef Position p
        cdef Layout laid
        cdef int dealer = below(&deals, self.seats)
        self.deal_into(&p, &laid, dealer, &deals)
        moves[0] += play_to_end(&p, levels, &deals, &choices)
        return team_seats(&p, p.winner)

    cdef int play_ending(self, Stream* stream) noexcept nogil:
        cdef Position p = self.position
        cdef int[MAX_SEATS] levels
        cdef int seat
        for seat in range(self.seats):
            levels[seat] = NORMAL
        p.owed_discards = 0  # a card more or less hardly moves the chances
        shuffle(stream, p.pile, p.pile_size)
        play_to_end(&p, levels, stream, stream)
        return team_seats(&p, p.winner)

    cdef GameState copy(self):
        cdef SequenceState twin = SequenceState(
            self.seats, self.teams, self.missed_draw, self.to_win, self.shuffled, self.position.uneven
        )
        twin.take(&self.position)
        return twin

    def deal(self, dealer, pack, board=None):
        """Deals one card at a time from the dealer's left. The rest is the pile, top card first.

        A shuffled board is given as its cards in reading order.
        """
        cdef Layout laid = geometry.layout
        cdef uint8_t[PACK] cards
        cdef int seat = checked(dealer, 0, self.seats - 1, "the dealer")
        if read_cards(pack, cards, PACK, 2) != PACK:
            raise ValueError("two packs have 104 cards")
        if self.shuffled != (board is not None):
            raise ValueError("a deal has a board if that is shuffled, and only then")
        if self.shuffled:
            read_board(board, &laid)
        if self.position.turn != NOBODY or self.position.finished:
            raise ValueError("no deal is due")
        self.layout = laid
        rules.deal(&self.position, seat, cards, self.hand_size)

    def restock(self, pile):
        cdef uint8_t[PACK] cards
        cdef int count = read_cards(pile, cards, PACK, 2)
        cdef list offered = sorted((<char*>cards)[:count]), discards = sorted(self.discards)
        if offered != discards or count != self.position.discard_count or not self.needs_pile:
            raise ValueError("a new pile is the discards, once the old one has run out")
        rules.restock(&self.position, cards)

    def arrange(self, seat, hand, discards, public):
        """Sets out what a seat can see. The other hands and the pile stay empty."""
        cdef Position p
        cdef uint8_t[rules.MOST_CARDS] cards
        cdef Layout laid
        cdef int i, own = checked(seat, 0, self.seats - 1, "a seat")
        rules.set_up(&p, self.seats, self.teams, self.to_win, self.missed_draw)
        if self.shuffled:
            read_board(layout.cards_on(public.layout), &laid)
            p.layout = &laid
        cdef int held = read_cards(hand, cards, self.hand_size, 2)
        for i in range(held):
            rules.give(&p, own, cards[i])
        p.discard_count = read_cards(discards, p.discards, PACK - held, 2)
        for i in range(52):
            if (p.held[own] >> i & 1) + (p.held_twice[own] >> i & 1) + copies_discarded(&p, i) > 2:
                raise ValueError("there are only two of each card")
        lay_chips(&p, public.chips)
        lock_chips(&p, public)
        set_turn(&p, public)
        p.traded = public.traded
        p.idle_passes = checked(public.idle_passes, 0, 3 * self.seats - 1, "the passes")
        for owing in public.owed_draws:
            p.owed_draws |= 1 << checked(owing, 0, self.seats - 1, "a seat")
        for owing in public.owed_discards:
            p.owed_discards |= 1 << checked(owing, 0, self.seats - 1, "a seat")
        self.take(&p)

    def hand(self, seat):
        cdef int own = checked(seat, 0, self.seats - 1, "a seat")
        return tuple(sorted(members(self.position.held[own]) + members(self.position.held_twice[own])))

    def is_dead(self, card):
        return rules.dead_cards(&self.position) & bit(checked(card, 0, 51, "a card")) != 0

    @property
    def next(self):
        return None if self.position.turn == NOBODY else self.position.next

    @property
    def hand_sizes(self):
        cdef Position* p = &self.position
        return tuple([count_bits(p.held[seat]) + count_bits(p.held_twice[seat]) for seat in range(p.seats)])

    @property
    def chips(self):
        return (<char*>self.position.owner)[:SPACES].translate(MARK_TABLE).decode()

    @property
    def sequences(self):
        cdef int team, i
        found = []
        for team in range(self.position.teams):
            fives = [self.position.sequences[team][i] for i in range(self.position.sequence_counts[team])]
            found.append(tuple([FIVE_SPACES[five] for five in fives]))
        return tuple(found)

    @property
    def chips_left(self):
        return tuple([self.position.chips_left[team] for team in range(self.position.teams)])

    @property
    def pile_size(self):
        return self.position.pile_size

    @property
    def needs_pile(self):
        return self.position.awaiting_pile != NOBODY

    @property
    def discards(self):
        return (<char*>self.position.discards)[:self.position.discard_count]

    @property
    def owed_draws(self):
        return members(self.position.owed_draws)

    @property
    def owed_discards(self):
        return members(self.position.owed_discards)

    @property
    def traded(self):
        return self.position.traded

    @property
    def idle_passes(self):
        return self.position.idle_passes
