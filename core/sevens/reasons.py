"""Why a card of Sevens cannot go down. The compiled rules decide that it cannot; this only explains."""

from core.cards import LABELS, RANKS, parse_card
from core.messages import Message, msg
from core.options import Options

_FIVE, _SIX, _SEVEN, _EIGHT = map(RANKS.index, "5678")
_ANY_SEVEN = -1


def awaited(card: int, tableau: tuple[int, ...], rules: Options) -> int:
    """What has to go down before it. For the opening of the round, a negative number."""
    if not tableau:
        return _ANY_SEVEN if rules["opening"] == "any" else -parse_card(str(rules["opening"]))
    rank = card % len(RANKS)
    ace = card - rank
    if ace + _SEVEN not in tableau:
        return ace + _SEVEN
    if rank in (_FIVE, _EIGHT) and rules["order"] == "six_first":
        return ace + (_EIGHT if ace + _SIX in tableau else _SIX)
    if rank == 0 and rules["ace"] == "high":
        return ace + len(RANKS) - 1
    return card - 1 if rank > _SEVEN else card + 1


def waits_for(card: int, first: int) -> Message:
    """`first` is what `awaited` gives."""
    if first == _ANY_SEVEN:
        return msg("The round opens with a seven.")
    if first < 0:
        return msg("The round opens with {card}.", card=LABELS[-first])
    if first % len(RANKS) == _SEVEN:
        return msg("{seven} has to open this suit first.", seven=LABELS[first])
    return msg("{first} has to go down before {card}.", first=LABELS[first], card=LABELS[card])
