"""Why a move of Sequence is worth making, from what its seat can see."""

from core.messages import Message, msg
from core.narrator import EXPERTS_CHOICE, Names
from core.sequence.story.lines import beside, needs_one, rivals, side
from core.sequence.view import OPEN, SequencePublic
from core.view import Choice, View

_PLAIN = {
    "dead": msg("Both its spaces are taken, and trading it does not cost your turn."),
    "draw": msg("If you leave it too long, you lose the card."),
    "pass": msg("None of your cards can be played."),
}


def reason(view: View[SequencePublic], choice: Choice, names: Names) -> Message | None:
    public, team = view.public, view.public.teams[view.hand.seat]
    if choice.space is None:
        if choice.kind == "discard" and any(
            held.dead for held in view.hand.cards if held.card == choice.card
        ):
            return msg("Both its spaces are taken, so you lose the least.")
        return _PLAIN.get(choice.kind)
    if choice.kind == "remove":
        return _for_removing(public, team, choice.space, names)
    return _for_placing(public, team, choice.space, names)


def _for_placing(public: SequencePublic, team: int, space: int, names: Names) -> Message:
    own = beside(public, team, space)
    theirs, rival = max((beside(public, other, space), other) for other in rivals(public, team))
    if own == 4:
        return msg("It wins the game.") if needs_one(public, team) else msg("It makes a sequence.")
    if theirs == 4:
        return msg("It blocks {side}’s four.", side=side(public, rival, names))
    if own == 3:
        return msg("It gives you four of a line of five.")
    if theirs == 3:
        return msg("It blocks {side}’s three.", side=side(public, rival, names))
    if own == 2:
        return msg("It gives you three of a line of five.")
    if theirs == 2:
        return msg("It gets in the way of a line that {side} has begun.", side=side(public, rival, names))
    if own == 1:
        return msg("It gives you two of a line of five.")
    return (
        msg("It is the game’s first chip, so it starts a line.")
        if public.chips.count(OPEN) == 96
        else EXPERTS_CHOICE
    )


def _for_removing(public: SequencePublic, team: int, space: int, names: Names) -> Message:
    rival = int(public.chips[space])
    own, theirs = beside(public, team, space), beside(public, rival, space)
    if theirs == 3:
        return msg("It breaks up {side}’s four.", side=side(public, rival, names))
    if own == 4:
        return msg("It clears the one space that you need for a sequence.")
    if theirs == 2:
        return msg("It breaks up {side}’s three.", side=side(public, rival, names))
    return msg("It clears a space in a line of yours.") if own >= 2 else EXPERTS_CHOICE
