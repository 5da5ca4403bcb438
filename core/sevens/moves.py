"""The moves of Sevens as text."""

from core.cards import CARDS, LABELS, parse_card, quoted
from core.errors import NotAMoveError
from core.messages import msg
from core.sevens.house.state import FIRST_COVER, FIRST_GIVE, STOP_MOVE, UNKNOWN_CARD
from core.sevens.state import PASS
from core.sevens.view import SevensPublic
from core.view import HIDDEN_CARD, Choice, View

CHOICES = {
    card: Choice(text, "play", card=text, message=msg("Play {card}", card=LABELS[card]))
    for card, text in enumerate(CARDS)
}
CHOICES[PASS] = Choice("pass", "pass", message=msg("Pass"))
CHOICES[STOP_MOVE] = Choice("stop", "stop", message=msg("Stop"))
_SECRET = {"give": (FIRST_GIVE, msg("Give {card}")), "cover": (FIRST_COVER, msg("Cover {card}"))}
CHOICES |= {
    first + card: Choice(f"{kind} {text}", kind, card=text, message=label.given(card=LABELS[card]))
    for kind, (first, label) in _SECRET.items()
    for card, text in enumerate(CARDS)
}
_NUMBERS = {choice.text: move for move, choice in CHOICES.items()}
_SEEN_NUMBERS = _NUMBERS | {
    f"{kind} {HIDDEN_CARD}": first + UNKNOWN_CARD for kind, (first, _) in _SECRET.items()
}


def parse(text: str) -> int:
    if text in _NUMBERS:
        return _NUMBERS[text]
    words = text.lower().split(maxsplit=2)
    try:
        match words:
            case ["pass" | "stop" as word]:
                return _NUMBERS[word]
            case ["give" | "cover" as kind, card] if text.strip().isascii():
                return _SECRET[kind][0] + parse_card(card)
        return parse_card(text)
    except ValueError:
        sentence = msg("{text} is not a move in Sevens: give one like 7H, pass, give 4C, cover 4C or stop.")
        raise NotAMoveError(sentence.given(text=quoted(text))) from None


def parse_seen(text: str) -> int:
    """A move as a view has it, where a secret one may lack its card."""
    return _SEEN_NUMBERS[text] if text in _SEEN_NUMBERS else parse(text)


def known_moves(view: View[SevensPublic]) -> list[tuple[int, int]]:
    """The round's moves by their numbers, with the cards of the secret ones that the seat knows."""
    known = {one.number: f"{one.kind} {one.card}" for one in view.hand.secrets}
    return [
        (seat, parse_seen(known.get(at, text))) for at, (seat, text) in enumerate(view.public.round_moves)
    ]
