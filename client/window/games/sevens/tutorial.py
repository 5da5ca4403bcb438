"""The guided first game of Sevens: one round for four, whose first four turns leave the learner no choice."""

from collections.abc import Container, Iterator, Sequence
from functools import partial

from client.window.games.tutorial import Advice, Tutorial, plain_advice
from core.cards import RANKS, card_label
from core.deal import Round
from core.messages import Message, msg, msg_n
from core.sevens.options import PRINTED
from core.sevens.story.cards import behind
from core.sevens.view import SevensPublic
from core.view import Choice, View

_HANDS = (
    "3S 9S 4H 7H 4D 7D TD QD KD 3C 4C 5C JC",
    "AS 2S 7S 8S 2H 3H JH QH 3D 6D 9D TC QC",
    "4S JS QS 5H 9H KH 8D JD AC 2C 7C 8C KC",
    "5S 6S TS KS AH 6H 8H TH AD 2D 5D 6C 9C",
)


class SevensTutorial(Tutorial[SevensPublic]):
    options = {"rounds": 1}  # noqa: RUF012
    deal = Round(3, tuple(tuple(hand.split()) for hand in _HANDS), ())
    topics = ("opening", "sevens", "building", "passing", "holding", "count")
    summing_up = msg("Cards left in a hand count against it: ace 1, up to king 13. The lowest score wins.")
    pace = 0.7

    def advise(self, view: View[SevensPublic], taught: Container[str], names: Sequence[str]) -> Advice:
        held = [one.card for one in view.hand.cards]
        choice = max(view.hand.choices, key=lambda choice: _worth(choice, held))
        lessons = (one for one in _lessons(view, choice, held) if one.topic not in taught)
        return next(lessons, None) or plain_advice(view, choice, _task(choice), names)

    def reply(self, view: View[SevensPublic]) -> str:
        """The card that lets most others in."""
        return max(view.hand.choices, key=lambda one: len(behind(one.card, PRINTED)) if one.card else 0).text


def _worth(choice: Choice, held: Sequence[str]) -> tuple[int, ...]:
    """Most for a card that the learner's own are waiting for, and least for one that only others need."""
    if choice.card is None:
        return ()
    waiting = behind(choice.card, PRINTED)
    own = sum(card in held for card in waiting)
    return own, own - len(waiting), RANKS.index(choice.card[0])


def _task(choice: Choice) -> Message:
    return msg("Press {card} twice.", card=card_label(choice.card)) if choice.card else msg("Press Pass.")


def _lessons(view: View[SevensPublic], choice: Choice, held: Sequence[str]) -> Iterator[Advice]:
    """Each that this move would show, the most pressing first."""
    lesson = partial(Advice, task=_task(choice), choice=choice)
    if choice.card is None:
        text = msg("None of your cards fits, so you pass. You may never pass while one does.")
        yield lesson(msg("Stuck? Pass"), text, topic="passing")
        return
    if not any(view.public.rows):
        text = msg("Be the first to get rid of your cards. Whoever holds 7♥ starts, and that is you.")
        yield lesson(msg("Welcome to Sevens"), text, topic="opening")
    elif choice.card[0] == "7":
        text = msg("Each suit has its own row, and only its seven can start it.")
        yield lesson(msg("Another seven"), text, topic="sevens")
    else:
        text = msg("A row grows one card at a time: up to the king, and down to the ace.")
        yield lesson(msg("Build the row"), text, topic="building")
    if len(held) == 1:
        text = msg("It ends the round. Every card that the others still hold then counts against them.")
        yield lesson(msg("Your last card"), text, topic="count")
    for other in view.hand.choices:
        waiting = behind(other.card, PRINTED) if other.card and other != choice else []
        if other.card and len(waiting) > 1 and set(waiting).isdisjoint(held):
            text = msg_n(
                "{card} fits too, but only the others need the {count} card behind it. Make them wait!",
                "{card} fits too, but only the others need the {count} cards behind it. Make them wait!",
                len(waiting),
                card=card_label(other.card),
            )
            yield lesson(msg("Hold a card back"), text, topic="holding", kept=other.card)
