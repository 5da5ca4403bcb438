"""Why a move of Sequence was refused. The compiled rules decide that it was; this only explains."""

from core.cards import CARDS, LABELS
from core.messages import Message, msg
from core.sequence.layout import SPACE_NAMES
from core.sequence.moves import ONE_EYED_JACKS, TWO_EYED_JACKS, card_of, choice
from core.sequence.state import SequenceState
from core.sequence.view import CORNER, OPEN

_NO_CHIPS = msg("Your team has no chips left.")


def why_not(state: SequenceState, layout: tuple[str, ...], seat: int, move: int) -> Message:
    wanted, card = choice(move), card_of(move)
    if reason := _out_of_order(state, seat, move):
        return reason
    if wanted.kind == "pass":
        return msg("You cannot pass while you have a card to play or trade.")
    if card not in state.hand(seat):
        return msg("You do not hold {card}.", card=LABELS[card])
    if wanted.space is not None:
        return _wrong_space(state, layout, seat, card, wanted.space)
    if state.is_dead(card):
        return msg("You may trade only one dead card a turn.")
    if CARDS[card][0] == "J":
        return msg("A jack is never dead.")
    return msg("{card} still has an open space.", card=LABELS[card])


def why_unplayable(state: SequenceState, card: int) -> Message:
    """For a card of the seat on turn that has no legal move."""
    if card in ONE_EYED_JACKS:
        return msg("No other team has a chip that can be taken off.")
    if state.is_dead(card):
        return msg("Both its spaces are taken, and you have traded a dead card this turn.")
    return _NO_CHIPS


def _out_of_order(state: SequenceState, seat: int, move: int) -> Message | None:
    kind = choice(move).kind
    if seat in state.owed_discards:
        return None if kind == "discard" else msg("First discard a card for the table talk.")
    if state.owed_discards:
        return msg("Play waits until the table talk has been paid for.")
    if kind == "discard":
        return msg("You owe no card for table talk.")
    if kind == "talk":
        return msg("Table talk applies only where a team has more than one player.")
    if kind == "draw":
        return msg("You have no card to draw.")
    return None if seat == state.turn else msg("It is not your turn.")


def _wrong_space(state: SequenceState, layout: tuple[str, ...], seat: int, card: int, space: int) -> Message:
    name, chip = SPACE_NAMES[space], state.chips[space]
    if chip == CORNER:
        return msg("A corner counts for every team, and takes no chip.")
    if card in ONE_EYED_JACKS:
        if chip == OPEN:
            return msg("There is no chip on {space} to take off.", space=name)
        if int(chip) == seat % len(state.chips_left):
            return msg("You cannot take off your own team's chip.")
        return msg("The chip on {space} is locked in a sequence.", space=name)
    if card not in TWO_EYED_JACKS and layout[space] != CARDS[card]:
        return msg("{space} is not a space for {card}.", space=name, card=LABELS[card])
    return _NO_CHIPS if chip == OPEN else msg("There is already a chip on {space}.", space=name)
