"""Parses and labels cards. A record spells one as `7H`; the compiled core uses its place in `CARDS`."""

from typing import TYPE_CHECKING, Literal

RANKS = "A23456789TJQK"
SUITS = "SHDC"
CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)

# A decoder hands out these very strings, where it would make a hundred new ones for each view.
if TYPE_CHECKING:
    Card = str
else:
    Card = Literal[CARDS]

_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_NUMBERS = {spelling: card for card, text in enumerate(CARDS) for spelling in (text, text.replace("T", "10"))}


def parse_card(text: str) -> int:
    """Takes either case, `10` for `T`, and spaces round the card. Anything else is a ValueError."""
    if text in _NUMBERS:
        return _NUMBERS[text]
    spelling = text.strip()
    if not spelling.isascii() or spelling.upper() not in _NUMBERS:
        raise ValueError(f"{quoted(text)} is not a card")
    return _NUMBERS[spelling.upper()]


def card_label(text: str) -> str:
    """How a card is shown to people: `10♥` for `TH`."""
    card = CARDS[parse_card(text)]
    return card[0].replace("T", "10") + _SIGNS[card[1]]


def quoted(text: str) -> str:
    """The start of some text that was not understood, safe to put in a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


LABELS = tuple(map(card_label, CARDS))
