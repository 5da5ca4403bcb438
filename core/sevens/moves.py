"""The moves of Sevens as text."""

from core.cards import CARDS, LABELS, parse_card, quoted
from core.errors import NotAMoveError
from core.messages import msg
from core.sevens.state import PASS
from core.view import Choice

CHOICES = {
    card: Choice(text, "play", card=text, message=msg("Play {card}", card=LABELS[card]))
    for card, text in enumerate(CARDS)
}
CHOICES[PASS] = Choice("pass", "pass", message=msg("Pass"))
_NUMBERS = {choice.text: move for move, choice in CHOICES.items()}


def parse(text: str) -> int:
    if text in _NUMBERS:
        return _NUMBERS[text]
    if text.strip().lower() == CHOICES[PASS].text:
        return PASS
    try:
        return parse_card(text)
    except ValueError:
        sentence = msg("{text} is not a move in Sevens: give a card, like 7H, or pass.")
        raise NotAMoveError(sentence.given(text=quoted(text))) from None
