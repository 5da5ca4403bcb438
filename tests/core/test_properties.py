"""What holds of every game, at every table, whatever is played."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from core.errors import MoveError
from core.match import Match
from tests.core.model import sequence, sevens

TABLES = [("sevens", players, {"rounds": 2}) for players in range(2, 9)] + [
    ("sequence", players, {"teams": teams, "missed_draw": missed_draw})
    for players, teams in sequence.TABLES
    for missed_draw in (False, True)
]
CARDS = sevens.DECK
TEXTS = {
    "sevens": [*CARDS, "pass", "draw", "dead 7H", "7H@e5"],
    "sequence": [
        *(f"{card}@{space}" for card in CARDS for space in sequence.SPACE_NAMED),
        *(f"{word} {card}" for word in ("dead", "discard") for card in CARDS),
        *("pass", "draw", "7H"),
    ],
}
LONGEST = 2000


def hands(match):
    return [[held.card for held in match.hand(seat).cards] for seat in range(len(match.players))]


def check_conserved(match):
    public = match.public()
    held = [card for hand in hands(match) for card in hand]
    assert list(public.hand_sizes) == list(map(len, hands(match)))
    if match.game == "sevens":
        assert Counter(held + [card for row in public.rows for card in row]) == Counter(CARDS)
        return
    last_pile = match.record().rounds[0].draw_piles[-1]
    undrawn = last_pile[len(last_pile) - public.pile :]
    assert Counter([*held, *public.discards, *undrawn]) == Counter(sequence.DECK)
    for team, left in enumerate(public.chips_left):
        assert left >= 0
        assert left + public.chips.count(str(team)) == sequence.CHIPS[team]


def accepts(attempt, seat, text):
    try:
        attempt(seat, text)
    except MoveError:
        return False
    return True


def check_only_listed_moves(match, rng):
    legal = set(match.legal())
    assert len(legal) == len(match.legal())
    assert set(match.waiting) == {seat for seat, _ in legal}
    seats = range(len(match.players))
    assert {(seat, choice.text) for seat in seats for choice in match.hand(seat).choices} == legal
    for seat, text in legal:
        assert match.check(seat, text) == text
    before = match.public(), match.record(), hands(match)
    # Every text for a seat that may move; for the others, the texts that are legal for somebody.
    mover = rng.choice(match.waiting or seats)
    others = {(mover, text) for text in TEXTS[match.game]}
    others |= {(seat, text) for seat in [-1, *seats, len(seats)] for _, text in [*legal, (0, "draw")]}
    assert [move for move in sorted(others - legal) if accepts(match.play, *move)] == []
    assert (match.public(), match.record(), hands(match)) == before


def with_hidden_cards_shuffled(match, seat, rng):
    """The same record, with the cards that this seat has never seen dealt out anew."""
    record = match.record()
    last = record.rounds[-1]
    piles = [list(cards) for cards in [*last.hands, *(last.draw_piles or ())]]
    # A dealt card is still hidden if no copy of it has been put down by its holder.
    places = [
        (other, index)
        for other, hand in enumerate(last.hands)
        for index, card in enumerate(hand)
        if other != seat and not any(mover == other and card in text for mover, text in last.moves)
    ]
    # A pass tells something of a hand, and a reshuffle must hold the discards.
    passed = {mover for mover, text in last.moves if text == "pass"}
    places = [(other, index) for other, index in places if other not in passed]
    if match.game == "sevens":
        places = [(other, index) for other, index in places if piles[other][index] != "7H"]
    else:
        undrawn = [(len(piles) - 1, -1 - index) for index in range(match.public().pile)]
        places = undrawn + (places if len(last.draw_piles) == 1 else [])
    cards = rng.sample([piles[pile][index] for pile, index in places], len(places))
    for (pile, index), card in zip(places, cards, strict=True):
        piles[pile][index] = card
    dealt, players = tuple(map(tuple, piles)), len(last.hands)
    last = replace(last, hands=dealt[:players], draw_piles=dealt[players:] or None)
    return replace(record, rounds=(*record.rounds[:-1], last))


def check_view_hides(match, rng):
    """Whether the shuffle changed anything. A finished round is left out, as its scores tell of the hands."""
    if match.finished or match.between_rounds:
        return False
    seat = rng.randrange(len(match.players))
    shuffled = with_hidden_cards_shuffled(match, seat, rng)
    assert Match.from_record(shuffled).view(seat) == match.view(seat)
    return shuffled != match.record()


# One table of each game runs among the quick tests.
QUICK = [TABLES[2], ("sequence", 4, {"teams": 2, "missed_draw": True})]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [pytest.param(*table, marks=() if table in QUICK else pytest.mark.slow) for table in TABLES],
    ids=str,
)
@settings(max_examples=3)
@given(seed=st.binary(min_size=32, max_size=32))
def test_any_game(game, players, options, seed):
    rng = random.Random(seed)
    match = Match.new(game, [f"P{seat}" for seat in range(players)], options, seed)
    shuffles = 0
    while not match.finished:
        assert len(match.moves) < LONGEST
        check_conserved(match)
        if len(match.moves) % 5 == 0:
            shuffles += check_view_hides(match, rng)
        if rng.random() < (0.02 if game == "sequence" else 0.3):
            check_only_listed_moves(match, rng)
        called = match.public().may_be_called
        if match.between_rounds:
            match.deal()
        elif called and rng.random() < 0.02:
            match.play(rng.choice(called), "talk")
        else:
            match.play(*rng.choice(match.legal()))
    check_conserved(match)
    check_only_listed_moves(match, rng)
    assert match.legal() == []
    assert shuffles or players == 2
