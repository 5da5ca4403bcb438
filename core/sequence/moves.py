"""The moves of Sequence as text. The compiled core packs a move's kind, card and space into one number."""

import re
from functools import cache

from core.cards import CARDS, LABELS, parse_card, quoted
from core.errors import NotAMoveError
from core.messages import Message, msg
from core.sequence.layout import SPACE_NAMES
from core.view import Choice, MoveKind

KINDS: tuple[MoveKind, ...] = ("place", "remove", "dead", "discard", "draw", "pass", "talk")
ONE_EYED_JACKS = (parse_card("JS"), parse_card("JH"))
TWO_EYED_JACKS = (parse_card("JD"), parse_card("JC"))

_LABELS = {
    "place": msg("Put a chip on {space}"),
    "remove": msg("Take the chip off {space}"),
    "dead": msg("Trade the dead {card}"),
    "discard": msg("Discard {card}"),
    "draw": msg("Draw a card"),
    "pass": msg("Pass"),
    "talk": msg("Call table talk"),
}
_MOVE = re.compile(
    r"(?P<played>\w{2,3}) ?@ ?(?P<space>[a-j](?:10|[1-9]))|(?P<verb>dead|discard) (?P<card>\w{2,3})"
    r"|(?P<word>draw|pass|talk)"
)
_LONGEST = 1000  # characters, with any spaces round the move


def encode(kind: MoveKind, card: int = 0, space: int = 0) -> int:
    return KINDS.index(kind) << 16 | card << 8 | space


def card_of(move: int) -> int:
    return move >> 8 & 255


def parse(text: str) -> int:
    try:
        if len(text) <= _LONGEST and (spelling := " ".join(text.split())).isascii():
            return _parse_tidy(spelling.lower())
    except ValueError:
        pass
    sentence = msg(
        "{text} is not a move in Sequence: give one like 5H@e5, dead 9S, discard 4C, draw or pass."
    )
    raise NotAMoveError(sentence.given(text=quoted(text)))


@cache  # only moves are kept, and they have only so many spellings
def _parse_tidy(spelling: str) -> int:
    found = _MOVE.fullmatch(spelling)
    if not found:
        raise ValueError(spelling)
    if found["played"]:
        card = parse_card(found["played"])
        return encode(
            "remove" if card in ONE_EYED_JACKS else "place", card, SPACE_NAMES.index(found["space"])
        )
    kind = next(kind for kind in KINDS if kind == (found["verb"] or found["word"]))
    return encode(kind, parse_card(found["card"]) if found["card"] else 0)


@cache
def choice(move: int) -> Choice:
    kind, card, space = KINDS[move >> 16], card_of(move), move & 255
    message = about(_LABELS[kind], move)
    if kind in ("place", "remove"):
        return Choice(
            f"{CARDS[card]}@{SPACE_NAMES[space]}", kind, card=CARDS[card], space=space, message=message
        )
    if kind in ("dead", "discard"):
        return Choice(f"{kind} {CARDS[card]}", kind, card=CARDS[card], message=message)
    return Choice(kind, kind, message=message)


def about(sentence: Message, move: int) -> Message:
    """The sentence with the move's card and space, where it names them."""
    args = {"card": LABELS[card_of(move)], "space": SPACE_NAMES[move & 255]}
    return sentence.given(**{name: value for name, value in args.items() if f"{{{name}}}" in sentence.id})
