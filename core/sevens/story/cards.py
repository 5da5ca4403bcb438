"""What a card costs, and which cards wait for it. The compiled rules decide both; this only explains."""

from collections.abc import Container, Iterable
from functools import cache

from core.cards import CARDS, RANKS, card_label
from core.options import Options

_ACE_HIGH_VALUE = 14


def points(card: str, rules: Options) -> int:
    """What it adds to a score, if it counts."""
    if rules["score"] != "pips":
        return int(rules["score"] != "places")
    return _ACE_HIGH_VALUE if (card[0], rules["ace"]) == ("A", "high") else RANKS.index(card[0]) + 1


def behind(card: str, rules: Options, through: Container[str] = frozenset(CARDS)) -> list[str]:
    """The cards that cannot go down before it, nearest first, as far as they are all among `through`."""
    following = _following(rules["ace"] == "high", rules["order"] == "six_first")
    found = [card]
    for each in found:
        found += [rank + card[1] for rank in following[each[0]] if rank + card[1] in through]
    return found[1:]


def labels(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(card_label, cards))


@cache
def _following(ace_high: bool, six_first: bool) -> dict[str, str]:
    """By rank, the ranks that it lets in."""
    up, down = "789TJQK" + "A" * ace_high, "765432" + "A" * (not ace_high)
    following = {rank: run[at + 1 : at + 2] for run in (up, down) for at, rank in enumerate(run)}
    return following | ({"7": "6", "6": "8", "8": "59"} if six_first else {"7": "68"})
