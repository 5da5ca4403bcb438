"""What holds of every game, at every table, whatever is played."""

import itertools
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.bots.arena import Arena
from core.bots.levels import choose_move
from core.errors import MoveError
from core.match import TableMatch
from core.registry import GAMES
from core.view import LEVELS, in_english
from tests.core.hiding import with_hidden_cards_changed
from tests.core.model import sequence, sevens
from tests.core.positions import new_match

TABLES = [("sevens", players, {"rounds": 2}) for players in range(2, 9)] + [
    ("sequence", players, {"teams": teams, "missed_draw": missed_draw})
    for players, teams in sequence.TABLES
    for missed_draw in (False, True)
]
TABLES += [
    ("sevens", 2 + number, {"rounds": 1, "rules": tradition.name})
    for number, tradition in enumerate(GAMES["sevens"].traditions[1:])
]
TABLES += [("sequence", 5, {"missed_draw": True, "uneven": True, "to_win": 3, "board": "shuffled"})]
CARDS = sevens.DECK
TEXTS = {
    "sevens": [
        *(f"{word}{card}" for word in ("", "give ", "cover ") for card in CARDS),
        *("pass", "stop", "draw", "dead 7H", "7H@e5", "give ??", "cover ??"),
    ],
    "sequence": [
        *(f"{card}@{space}" for card in CARDS for space in sequence.SPACE_NAMED),
        *(f"{word} {card}" for word in ("dead", "discard") for card in CARDS),
        *("pass", "draw", "7H"),
    ],
}
LONGEST = 2000
PLAYOUTS = 8


def hands(match):
    return [[held.card for held in match.hand(seat).cards] for seat in range(len(match.players))]


def check_conserved(match):
    public = match.public()
    held = [card for hand in hands(match) for card in hand]
    assert list(public.hand_sizes) == list(map(len, hands(match)))
    if match.game == "sevens":
        down = [card for row in public.rows for card in row]
        known = [secret for seat in range(len(match.players)) for secret in match.hand(seat).secrets]
        covered = [secret.card for secret in known if secret.kind == "cover"]
        assert sorted([*held, *down, *public.stranded, *covered]) == sorted(CARDS)
        assert len(covered) == sum(public.covered)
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


def known_to(match, seat):
    """All that the seat is shown, and what each level of bot makes of it."""
    game, view = GAMES[match.game], match.view(seat)
    captions = game.captions(view.public, match.players), game.hand_captions(view, match.players)
    moves = [choose_move(view, level, seed=0, playouts=PLAYOUTS) for level in LEVELS if view.hand.choices]
    return view, captions, moves


def check_view_hides(match, rng):
    """Gives what could be changed. A finished round is left out, as its scores tell of the hands."""
    if match.finished or match.between_rounds:
        return []
    seat = rng.choice([match.turn, rng.randrange(len(match.players))])
    other = with_hidden_cards_changed(match, seat, rng)
    assert known_to(other, seat) == known_to(match, seat)
    before, after = match.record().rounds[-1], other.record().rounds[-1]
    return [
        part for part in ("hands", "draw_piles", "moves") if getattr(before, part) != getattr(after, part)
    ]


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
    match = TableMatch.new(game, [f"P{seat}" for seat in range(players)], options, seed)
    shuffles = 0
    while not match.finished:
        assert len(match.moves) < LONGEST
        check_conserved(match)
        if len(match.moves) % 5 == 0:
            shuffles += len(check_view_hides(match, rng))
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


def check_a_mix(game, players, options):
    """Plays a round with each move by some level of bot, and counts the hidden parts that were changed."""
    rng, changed = random.Random(str(options)), Counter()
    match = new_match(game, players, options, rng.random())
    while not match.finished:
        assert len(match.moves) < LONGEST
        if rng.random() < 0.04:
            check_conserved(match)
            changed.update(check_view_hides(match, rng))
        seat = rng.choice(match.waiting)
        view = in_english(match.view(seat))
        match.play(seat, choose_move(view, rng.choice(LEVELS), seed=len(match.moves), playouts=PLAYOUTS))
    check_conserved(match)
    return changed


def sevens_tables(**fixed):
    """Every mix that has those rules, each with some number of players."""
    for mix in sevens.MIXES:
        if fixed.items() <= mix.items():
            yield "sevens", random.Random(str(mix)).randint(2, 8), {"rounds": 1} | mix


def sequence_tables():
    for number, mix in enumerate(sequence.HOUSE_MIXES):
        for tables in (sequence.TABLES, sequence.UNEVEN_TABLES):
            players, teams = tables[number % len(tables)]
            yield "sequence", players, {"teams": teams, "missed_draw": number % 3 == 0, "uneven": True} | mix


@pytest.mark.slow
@pytest.mark.parametrize("stuck", sevens.HOUSE_RULES["stuck"])
def test_every_mix_of_sevens(stuck):
    changed = sum(itertools.starmap(check_a_mix, sevens_tables(stuck=stuck)), Counter())
    assert changed["hands"] > 50
    assert changed["moves"] > 20 or stuck not in ("take", "cover")


@pytest.mark.slow
def test_every_mix_of_sequence():
    changed = sum(itertools.starmap(check_a_mix, sequence_tables()), Counter())
    assert min(changed["hands"], changed["draw_piles"]) > 20


def bot_of_release_1_0(view):
    """It knows no kind of move, and takes them as they come."""
    return view.hand.choices[view.public.move_count % len(view.hand.choices)].text


@pytest.mark.slow
def test_a_bot_that_picks_from_its_choices_plays_every_mix():
    for game, players, options in [*sevens_tables(), *sequence_tables()]:
        seated = [bot_of_release_1_0, *itertools.islice(itertools.cycle(LEVELS[:3]), players - 1)]
        standings = Arena(game, seated, options, seed=0).play(1)
        assert any(standings.wins) or (game, standings.draws) == ("sequence", 1)
