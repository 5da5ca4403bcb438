"""Why a move of Sevens is worth making, from what its seat can see."""

from core.cards import CARDS, card_label
from core.messages import Message, msg, msg_n
from core.narrator import EXPERTS_CHOICE
from core.options import Options
from core.sevens.options import PRINTED
from core.sevens.story.cards import behind, labels, points
from core.sevens.view import SevensPublic
from core.view import Choice, View

_MOST_NAMED = 3


def reason(view: View[SevensPublic], choice: Choice) -> Message:
    rules, card = PRINTED | view.public.options, choice.card
    held = [one.card for one in view.hand.cards]
    if card and choice.kind == "play":
        return _for_playing(view, card, held, rules)
    if card:
        return _for_parting(card, held, rules, covers=choice.kind == "cover")
    if len(view.hand.choices) == 1:
        return msg("None of your cards fits.")
    return _for_keeping(view, None, held, rules) or EXPERTS_CHOICE


def _for_playing(view: View[SevensPublic], card: str, held: list[str], rules: Options) -> Message:
    if held == [card]:
        return msg("It is your last card.")
    if freed := [one for one in behind(card, rules, {*held, *view.public.stranded}) if one in held]:
        return msg("It frees your {cards}.", cards=labels(freed[:_MOST_NAMED]))
    if len(view.hand.choices) == 1:
        return msg("It is your only card that fits.")
    covered = {secret.card for secret in view.hand.secrets if secret.taker is None}
    if further := [one for one in behind(card, rules, set(CARDS) - covered) if one in held]:
        return msg("It builds towards your {cards}.", cards=labels(further[:_MOST_NAMED]))
    if not behind(card, rules):
        return msg("It ends the row, so it lets nobody else in.")
    if keeping := _for_keeping(view, card, held, rules):
        return keeping
    if rules["score"] == "pips" and points(card, rules) == max(points(one, rules) for one in _playable(view)):
        return msg("It is the costliest card that you can get rid of.")
    return EXPERTS_CHOICE


def _for_keeping(
    view: View[SevensPublic], played: str | None, held: list[str], rules: Options
) -> Message | None:
    """A card that fits, and that only the others need."""
    seen = {*held, *view.public.stranded, *(one.card for one in view.hand.secrets if one.taker is None)}
    kept = [
        (len(waiting), card)
        for card in _playable(view)
        if card != played and (waiting := behind(card, rules)) and seen.isdisjoint(waiting)
    ]
    if not kept:
        return None
    count, card = max(kept)
    return msg_n(
        "It keeps back {card}, which holds up {count} card of the others.",
        "It keeps back {card}, which holds up {count} cards of the others.",
        count,
        card=card_label(card),
    )


def _for_parting(card: str, held: list[str], rules: Options, *, covers: bool) -> Message:
    if held == [card]:
        return msg("It is your last card.")
    unneeded = set(held).isdisjoint(behind(card, rules))
    if covers and rules["score"] == "pips" and points(card, rules) == min(points(one, rules) for one in held):
        return msg("None of your cards would cost you less.")
    return msg("None of your other cards is waiting for it.") if unneeded else EXPERTS_CHOICE


def _playable(view: View[SevensPublic]) -> list[str]:
    return [choice.card for choice in view.hand.choices if choice.card and choice.kind == "play"]
