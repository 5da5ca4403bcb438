"""Deals a round of Sevens that could have led to what one seat has seen, under any rules.

The hidden cards are dealt at random, and the round is traced back to its start. A card that lies where a
move rules it out is swapped with another, until none does. It assumes nothing of how the others choose.
"""

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from core.native.bits cimport bit, count_bits, lowest_bit, without_lowest
from core.native.rng cimport Rng, Stream, below, shuffle
from core.native.state cimport checked
from core.sevens.house cimport rules
from core.sevens.house.rules cimport COVER, FREE_PASSES, GIVE, PASS, PLAY, SLOT, STOP, Round, Rules
from core.sevens.house.state cimport UNKNOWN, HouseState, numbered, slots_of
from core.sevens.rules cimport MOST_SEATS
from core.sevens.rules cimport PASS as PASS_NUMBER


cdef enum:
    MOST_SWAPS = 200_000  # far more than a real round needs

cdef struct Step:  # a move, and what it shows
    int seat, kind
    bint secret
    uint64_t cards  # that left the hand; of a secret move, the last guess
    uint64_t lacked_before, lacked_after
    uint64_t one_of_after  # the seat held at least one of these
    int taker  # the rest is for a gift
    uint64_t given  # the cards that the watching seat has given away and not got back
    uint64_t given_to_taker


cdef inline uint64_t any_of(uint64_t cards, Stream* stream) noexcept:
    return bit(lowest_bit(without_lowest(cards, below(stream, count_bits(cards))))) if cards else 0


@cython.final
@cython.internal
cdef class Tracer:
    cdef Round seen  # the rows, and no hand but the watching seat's
    cdef int own
    cdef Step* steps
    cdef int step_count
    cdef uint64_t opener_needed  # by the seat on turn, before the first move
    cdef uint64_t hidden
    cdef uint8_t[52] cards  # a guess: the secret covers in their order, and then each other hand
    cdef int count, covers
    cdef int[MOST_SEATS] sizes
    cdef uint64_t[MOST_SEATS] dealt  # what the last trace led back to
    cdef uint64_t suspects  # the cards that it found out of place

    def __dealloc__(self):
        PyMem_Free(self.steps)

    cdef read_moves(self, list moves, object laid_out):
        cdef Round* r = &self.seen
        cdef Step* step
        cdef int i, move
        self.steps = <Step*>PyMem_Malloc(len(moves) * sizeof(Step))
        if self.steps == NULL:
            raise MemoryError
        self.step_count = checked(len(moves), 0, 1_000_000, "the number of moves")
        memset(self.steps, 0, self.step_count * sizeof(Step))
        r.tableau = rules.first_tableau(&r.rules)
        for i in range(self.step_count):
            step = &self.steps[i]
            mover, number = moves[i]
            step.seat = checked(mover, 0, r.seats - 1, "a seat")
            move = checked(number, 0, COVER + UNKNOWN, "a move")
            step.secret = move in (GIVE + UNKNOWN, COVER + UNKNOWN)
            if not (step.secret or move in (PASS_NUMBER, STOP)):
                if move & SLOT >= 52 or move & ~SLOT in (PASS, STOP):
                    raise ValueError("the round's moves are not legal")
                step.cards = bit(rules.slot_of(&r.rules, move & SLOT))
            step.kind = PASS if move == PASS_NUMBER else move & ~SLOT
            self.follow(step, laid_out)

    cdef follow(self, Step* step, object laid_out):
        cdef Round* r = &self.seen
        cdef bint limited = step.kind == PASS and r.rules.stuck == rules.STUCK_LIMIT and r.tableau != 0
        if limited and r.spent[step.seat] < FREE_PASSES:
            r.spent[step.seat] += 1
        elif step.kind in (PASS, COVER):
            step.lacked_before = rules.playable(&r.rules, r.tableau)
            if limited:
                step.cards = slots_of(&r.rules, laid_out[step.seat])
                rules.lay(r, 0, step.cards)
            elif step.kind == COVER:
                r.aside[step.seat] |= step.cards
                self.covers += step.secret
        elif step.kind == PLAY:
            rules.lay(r, step.cards, 0)
            if r.rules.again and step.cards & r.rules.row_ends:
                step.lacked_after = rules.playable(&r.rules, r.tableau)  # unless it turns out to have gone on

    cdef note_plays_on(self, bint again):
        cdef Step* step
        cdef int i
        for i in range(self.step_count):
            step = &self.steps[i]
            if i + 1 < self.step_count:
                if step[1].seat != step.seat or step[1].kind not in (PLAY, STOP):
                    continue
            elif not again:
                continue
            step.one_of_after, step.lacked_after = step.lacked_after, 0

    cdef note_gifts(self):
        cdef uint64_t[MOST_SEATS] given_to
        cdef uint64_t given = 0
        cdef Step* step
        cdef int i, seat
        memset(given_to, 0, sizeof(given_to))
        for i in range(self.step_count):
            step = &self.steps[i]
            if step.kind != GIVE:
                continue
            if i == 0 or step[-1].kind != PASS:
                raise ValueError("a gift follows a pass")
            step.taker = step[-1].seat
            step.given, step.given_to_taker = given, given_to[step.taker]
            for seat in range(self.seen.seats):
                given_to[seat] &= ~step.cards
            given_to[step.taker] |= step.cards
            given = given & ~step.cards if step.taker == self.own else given | step.cards

    cdef count_hidden(self, object sizes):
        cdef Round* r = &self.seen
        cdef uint64_t left
        cdef int seat, wanted = self.covers
        self.hidden = left = r.rules.deck & ~(r.tableau | r.stranded | r.hands[self.own] | r.aside[self.own])
        while left:
            self.cards[self.count] = <uint8_t>lowest_bit(left)
            self.count += 1
            left &= left - 1
        for seat in range(r.seats):
            self.sizes[seat] = 0 if seat == self.own else checked(sizes[seat], 0, 52, "the size of a hand")
            wanted += self.sizes[seat]
        if wanted != self.count:
            raise ValueError("the hands do not add up to the pack")

    cdef inline uint64_t guess_gift(self, const Step* step, Stream* stream) noexcept:
        """A card that the taker lacked as it passed must be the gift. One on its way from the watching seat
        had better be, but now and then it waits for an earlier gift.
        """
        cdef uint64_t held = self.dealt[step.taker], lacked = held & step[-1].lacked_before
        cdef uint64_t on_the_way = held & step.given & ~step.given_to_taker
        if lacked:
            return any_of(lacked, stream)
        if on_the_way and below(stream, 8):
            return any_of(on_the_way, stream)
        return any_of(held & ~step.given_to_taker or held, stream)

    cdef int trace(self, Stream stream) noexcept:
        """Takes every move back, and returns how many things do not fit."""
        cdef uint64_t* hands = self.dealt
        cdef uint64_t misplaced = 0, missing = 0
        cdef Step* step
        cdef int i, seat, _card, faults = 0, cover = self.covers, at = self.covers
        memcpy(hands, self.seen.hands, sizeof(self.dealt))
        for seat in range(self.seen.seats):
            for _card in range(self.sizes[seat]):
                hands[seat] |= bit(self.cards[at])
                at += 1
        misplaced = self.opener_needed & ~hands[self.seen.turn]
        for i in range(self.step_count - 1, -1, -1):
            step = &self.steps[i]
            misplaced |= hands[step.seat] & step.lacked_after
            if step.one_of_after and not hands[step.seat] & step.one_of_after:
                missing |= step.one_of_after
                faults += 1
            if step.kind == GIVE:
                if step.secret:
                    step.cards = self.guess_gift(step, &stream)
                misplaced |= step.cards & ~hands[step.taker]
                for seat in range(self.seen.seats):
                    hands[seat] &= ~step.cards
            elif step.secret:
                cover -= 1
                step.cards = bit(self.cards[cover])
            hands[step.seat] |= step.cards
            misplaced |= hands[step.seat] & step.lacked_before
        self.suspects = (misplaced | missing) & self.hidden
        return faults + count_bits(misplaced)

    cdef inline void swap(self, int i, int j) noexcept:
        self.cards[i], self.cards[j] = self.cards[j], self.cards[i]

    cdef inline int place_of(self, uint64_t card) noexcept:
        cdef int i = 0
        while bit(self.cards[i]) != card:
            i += 1
        return i

    cdef search(self, Stream* stream):
        """Ends with a trace that fits."""
        cdef Stream fitting
        cdef uint64_t suspects
        cdef int i, j, _swap, faults, after
        shuffle(stream, self.cards, self.count)
        faults = self.trace(stream[0])
        if not faults:
            return
        suspects = self.suspects
        for _swap in range(MOST_SWAPS):
            i, j = below(stream, self.count), below(stream, self.count)
            if suspects and below(stream, 4):
                i = self.place_of(any_of(suspects, stream))
            self.swap(i, j)
            after = self.trace(stream[0])
            if not after:
                break
            if after <= faults or not below(stream, 32):  # a step back, in case no single swap helps
                faults, suspects = after, self.suspects
            else:
                self.swap(i, j)
        else:
            raise ValueError("no deal fits the round's moves")
        # The first deal to fit tends to be one that only just does. Blind swaps even that out.
        fitting = stream[0]
        for _swap in range(2 * self.count):
            i, j = below(stream, self.count), below(stream, self.count)
            self.swap(i, j)
            if self.trace(stream[0]):
                self.swap(i, j)
            else:
                fitting = stream[0]
        self.trace(fitting)

    cdef bytes pack(self, int dealer):
        """Sevens that were laid out at the deal go to the hands that are short."""
        cdef const Rules* house = &self.seen.rules
        cdef uint8_t[52] pack
        cdef uint64_t sevens = rules.first_tableau(house)
        cdef uint64_t* source
        cdef int i
        self.dealt[self.steps[0].seat if self.step_count else self.seen.turn] |= sevens & house.openers
        sevens &= ~house.openers
        for i in range(52):
            source = &self.dealt[(dealer + 1 + i) % self.seen.seats]
            if not source[0]:
                source = &sevens
            if not source[0]:
                raise ValueError("the hands do not fit the deal")
            pack[i] = <uint8_t>rules.card_in(lowest_bit(source[0]))
            source[0] &= source[0] - 1
        return (<char*>pack)[:52]

    cdef list moves(self):
        cdef const Step* step
        cdef int i, slot
        cdef list found = []
        for i in range(self.step_count):
            step = &self.steps[i]
            slot = lowest_bit(step.cards) if step.cards and step.kind != PASS else 0
            found.append((step.seat, numbered(step.kind + slot)))
        return found


def fitting_round(HouseState table not None, seat, hand, moves, public, Rng rng not None):
    """A pack, and the round's moves with a card for each secret one.

    `table` gives the rules. `hand` is as text. `moves` have UNKNOWN for a card that the seat has not seen.
    """
    cdef Tracer tracer = Tracer()
    cdef Round* r = &tracer.seen
    r.rules, r.seats = table.rules, table.seats
    tracer.own = checked(seat, 0, r.seats - 1, "a seat")
    r.turn = checked(public.turn, 0, r.seats - 1, "the seat on turn")
    r.hands[tracer.own] = slots_of(&r.rules, hand)
    tracer.read_moves(list(moves), public.counted)
    tracer.note_plays_on(public.again)
    tracer.note_gifts()
    tracer.count_hidden(public.hand_sizes)
    if not r.tableau and r.rules.opening != rules.ANY_SEVEN:
        tracer.opener_needed = r.rules.openers
    tracer.search(&rng.stream)
    return tracer.pack(checked(public.dealer, 0, r.seats - 1, "the dealer")), tracer.moves()
