"""Deals the cards that one seat of Sequence cannot see: the other hands, and the pile."""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from core.native.bits cimport bit
from core.native.rng cimport Rng, Stream, below, shuffle
from core.native.state cimport MAX_MOVES, MAX_SEATS, checked
from core.sequence cimport rules
from core.sequence.board cimport NO_CARD, SPACES, Face
from core.sequence.rules cimport MAX_TEAMS, PACK, PASS, Position
from core.sequence.state cimport SequenceState


cdef enum:
    MOST_SWAPS = 200_000  # far more than a real game needs


cdef uint64_t useless_cards(Position* then, int seat) noexcept:
    """Those with which the seat would have had to pass."""
    cdef int[MAX_MOVES] moves
    cdef uint64_t found = 0
    cdef int card
    then.turn = seat
    for card in range(52):
        then.held[seat] = bit(card)
        rules.list_moves(then, seat, moves)
        if rules.kind_of(moves[0]) == PASS:
            found |= bit(card)
    return found


cdef take_back(Position* p, int team, object event):
    """As far as it bears on who could play. Where the view leaves a doubt, fewer cards could be played."""
    cdef Face face = p.layout.faces[checked(event.space, 0, SPACES - 1, "a space")]
    cdef int other
    if face.card == NO_CARD:
        raise ValueError("a corner takes no chip")
    if event.kind == "place":
        p.open[face.copy] |= bit(face.card)
        p.loose[team][face.copy] &= ~bit(face.card)
        p.chips_left[team] += 1
        return
    p.open[face.copy] &= ~bit(face.card)
    for other in range(MAX_TEAMS):
        if other != team and other < p.teams:
            p.chips_left[other] = max(p.chips_left[other] - 1, 0)
            if p.teams == 2:
                p.loose[other][face.copy] |= bit(face.card)


cdef read_passes(const Position* now, tuple recent, uint64_t* useless, int* drawn):
    """For each seat that passed lately: the cards that it can have held, and how many it has drawn since."""
    cdef Position then = now[0]
    cdef int i, seat, passed = 0
    then.owed_draws = then.owed_discards = 0
    for i in range(len(recent) - 1, -1, -1):
        event = recent[i]
        seat, kind = checked(event.seat, 0, now.seats - 1, "a seat"), event.kind
        if kind in ("place", "remove"):
            take_back(&then, now.team_of[seat], event)
        if passed >> seat & 1:
            continue
        if kind == "pass":
            turns = [earlier for earlier in recent[:i] if earlier.kind not in ("draw", "talk", "discard")]
            then.traded = not turns or turns[-1].kind == "dead"
            useless[seat] = useless_cards(&then, seat)
            passed |= 1 << seat
        elif kind in ("dead", "draw") or kind in ("place", "remove") and not now.missed_draw:
            drawn[seat] += 1


cdef int list_unseen(const Position* p, int own, uint8_t* cards) noexcept:
    cdef int[52] copies
    cdef int card, i, _copy, count = 0
    for card in range(52):
        copies[card] = 2 - <int>(p.held[own] >> card & 1) - <int>(p.held_twice[own] >> card & 1)
    for i in range(p.discard_count):
        copies[p.discards[i]] -= 1
    for card in range(52):
        for _copy in range(copies[card]):
            cards[count] = <uint8_t>card
            count += 1
    return count


cdef fit(uint8_t* cards, int count, const uint64_t* allowed, int held, Stream* stream):
    """Swaps cards until each of the first `held` is one that its place allows."""
    cdef int other, _swap, place = 0
    for _swap in range(MOST_SWAPS):
        while place < held and allowed[place] >> cards[place] & 1:
            place += 1
        if place == held:
            return
        other = below(stream, count)
        if allowed[place] >> cards[other] & 1:
            cards[place], cards[other] = cards[other], cards[place]
            place = min(place, other)
    raise ValueError("no deal fits the passes")


def deal_hidden(SequenceState state not None, seat, sizes, recent, Rng rng not None):
    """For a state that `arrange` has set out for that seat. `recent` are its view's events."""
    cdef Position p = state.position
    cdef uint8_t[PACK] cards, holders
    cdef uint64_t[PACK] allowed
    cdef uint64_t[MAX_SEATS] useless
    cdef int[MAX_SEATS] drawn
    cdef int other, i, held = 0, own = checked(seat, 0, p.seats - 1, "a seat")
    cdef int count = list_unseen(&p, own, cards)
    memset(useless, 255, sizeof(useless))
    memset(drawn, 0, sizeof(drawn))
    read_passes(&p, tuple(recent), useless, drawn)
    for other in range(p.seats):
        if other == own:
            continue
        p.held[other] = p.held_twice[other] = 0
        for i in range(checked(sizes[other], 0, state.hand_size, "the size of a hand")):
            holders[held] = <uint8_t>other
            allowed[held] = ~(<uint64_t>0) if i < drawn[other] else useless[other]
            held += 1
    if held > count:
        raise ValueError("the hands hold more cards than are left")
    shuffle(&rng.stream, cards, count)
    fit(cards, count, allowed, held, &rng.stream)
    for i in range(held):
        rules.give(&p, holders[i], cards[i])
    p.pile_size = count - held
    memcpy(p.pile, cards + held, p.pile_size)
    state.take(&p)
