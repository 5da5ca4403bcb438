import hashlib
import itertools
from collections import Counter

import pytest

from core.errors import SetupError
from core.match import Match
from core.registry import GAMES
from core.rng import Rng
from core.shuffler import SecretShuffler
from tests.core.positions import TABLES, finished_match, new_match

SEED = bytes(range(32))


def test_the_first_cards_of_a_seed_never_change():
    sevens, sequence = (
        Match.new(game, "abcd", {}, SEED).record().rounds[0] for game in ("sevens", "sequence")
    )
    assert (sevens.dealer, " ".join(sevens.hands[0])) == (1, "7C 6D 7H 5D 9C AD AC 9D KH 7D 9H JC AS")
    assert (sequence.dealer, " ".join(sequence.hands[0])) == (1, "9C 2D KC 9S 4C JS")


@pytest.mark.parametrize(
    ("game", "seats", "piles", "digest"),
    [("sevens", 5, 0, "b619ed3197a35862"), ("sequence", 12, 2, "fa206a40684ac14d")],
)
def test_the_later_deals_and_reshuffles_of_a_seed_never_change(game, seats, piles, digest):
    """A save holds only its seed and its moves: if this fails, every save is spoiled."""
    match = Match.new(game, "a" * seats, {}, SEED)
    while not match.finished:
        if match.between_rounds:
            match.deal()
        match.play(*max(match.legal(), key=lambda move: hashlib.sha256(move[1].encode()).digest()))
    cards = [(each.dealer, each.hands, each.draw_piles) for each in match.record().rounds]
    assert len(cards[0][2] or ()) == piles
    assert hashlib.sha256(repr(cards).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_seed_and_its_moves_give_the_match_back(table):
    game, _, options = table
    match = Match.new(game, "a" * table[1], options, SEED)
    while not match.finished:
        if match.between_rounds:
            match.deal()
        match.play(*match.legal()[0])
    assert Match.new(game, match.players, options, SEED, match.moves).record() == match.record()


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_record_can_be_stopped_and_played_on(table):
    whole = finished_match(*table, seed=0, level="random")
    match = Match.from_record(whole.record(), upto=9)
    assert match.moves == whole.moves[:9]
    for move in whole.moves[9:]:
        if match.between_rounds:
            match.deal()
        match.play(*move)
    assert match.record() == whole.record()


@pytest.mark.parametrize("shuffler", [SecretShuffler(SEED), Rng(0)], ids=type)
def test_every_order_is_as_likely(shuffler):
    counts = Counter(shuffler.shuffled(b"abcd") for _ in range(12_000))
    assert set(counts) == set(map(bytes, itertools.permutations(b"abcd")))
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 50  # chi-squared; 23 is expected


def test_a_bound_that_does_not_divide_a_byte_favours_nothing():
    shuffler = SecretShuffler(SEED)
    low = sum(shuffler.below(104) < 48 for _ in range(10_000))
    assert low == pytest.approx(10_000 * 48 / 104, abs=200)  # a plain remainder would give 5,625


@pytest.mark.parametrize("game", GAMES)
def test_any_seat_may_deal_first(game):
    dealers = Counter(new_match(game, 4, {}, seed).public().dealer for seed in range(400))
    assert min(dealers[seat] for seat in range(4)) > 70


class Stacked:
    def __init__(self, *cuts):
        self.cuts = list(cuts)

    def shuffled(self, cards):
        return bytes(self.cuts.pop(0))


def test_the_lowest_cut_deals_with_aces_high_and_a_tie_cuts_again():
    ace, two, other_two, king = 0, 1, 14, 12
    referee = GAMES["sequence"].referee(4, {"teams": 2})
    assert referee.first_dealer(Stacked([ace, two, king, other_two], [ace, king])) == 3


def test_without_a_seed_every_deal_is_new():
    assert Match.new("sevens", "ab").record() != Match.new("sevens", "ab").record()


@pytest.mark.parametrize("seed", [b"", bytes(31), bytes(33), 7])
def test_a_seed_is_32_bytes(seed):
    with pytest.raises(SetupError, match="32 bytes"):
        Match.new("sevens", "ab", seed=seed)
