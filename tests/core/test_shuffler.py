import hashlib
import itertools
from collections import Counter

import pytest

from core.errors import SetupError
from core.match import TableMatch
from core.native.rng import Rng
from core.shuffler import SecretShuffler

SEED = bytes(range(32))


def test_the_first_cards_of_a_seed_never_change():
    sevens, sequence = (
        TableMatch.new(game, "abcd", {}, SEED).record().rounds[0] for game in ("sevens", "sequence")
    )
    assert (sevens.dealer, " ".join(sevens.hands[0])) == (1, "7C 6D 7H 5D 9C AD AC 9D KH 7D 9H JC AS")
    assert (sequence.dealer, " ".join(sequence.hands[0])) == (1, "9C 2D KC 9S 4C JS")


@pytest.mark.parametrize(
    ("game", "seats", "piles", "digest"),
    [("sevens", 5, 0, "b619ed3197a35862"), ("sequence", 12, 2, "fa206a40684ac14d")],
)
def test_the_later_deals_and_reshuffles_of_a_seed_never_change(game, seats, piles, digest):
    """A save holds only its seed and its moves: if this fails, every save is spoiled."""
    match = TableMatch.new(game, "a" * seats, {}, SEED)
    while not match.finished:
        if match.between_rounds:
            match.deal()
        match.play(*max(match.legal(), key=lambda move: hashlib.sha256(move[1].encode()).digest()))
    cards = [(each.dealer, each.hands, each.draw_piles) for each in match.record().rounds]
    assert len(cards[0][2] or ()) == piles
    assert hashlib.sha256(repr(cards).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("shuffler", [SecretShuffler(SEED), Rng(0)], ids=type)
def test_every_order_is_as_likely(shuffler):
    counts = Counter(shuffler.shuffled(b"abcd") for _ in range(12_000))
    assert set(counts) == set(map(bytes, itertools.permutations(b"abcd")))
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 50  # chi-squared; 23 is expected


def test_a_bound_that_does_not_divide_a_byte_favours_nothing():
    shuffler = SecretShuffler(SEED)
    low = sum(shuffler.below(104) < 48 for _ in range(10_000))
    assert low == pytest.approx(10_000 * 48 / 104, abs=200)  # a plain remainder would give 5,625


def test_without_a_seed_every_deal_is_new():
    assert TableMatch.new("sevens", "ab").record() != TableMatch.new("sevens", "ab").record()


@pytest.mark.parametrize("seed", [b"", bytes(31), bytes(33), 7])
def test_a_seed_is_32_bytes(seed):
    with pytest.raises(SetupError, match="32 bytes"):
        TableMatch.new("sevens", "ab", seed=seed)
