"""Turns presses on the open hand into a move: a card is picked first and played second."""

from collections.abc import Callable

from client.window.games.renderer import Highlights, Renderer, by_rank, by_suit
from client.window.ui.wording import choice_label
from core.cards import card_label
from core.messages import Message, msg
from core.view import Choice, Hand, HeldCard, Public

NOT_YOUR_TURN = msg("It is not your turn.")


class MovePicker:
    """Knows no rules. It only matches presses with the choices that the table sent."""

    def __init__(self, renderer: Renderer[Public], hand: Hand, play: Callable[[Choice], object]) -> None:
        self.hand = hand
        self.picked: int | None = None  # an index into hand.cards
        self.aim: Choice | None = None  # one choice of the picked card, which waits for a second press
        self.remark: Message | None = None
        self.refused = False  # whether the remark says why not
        self._renderer, self._play = renderer, play

    def order(self, by: str) -> list[int]:
        """The indexes of the cards, sorted by "suit" or by "rank"."""
        place = by_suit if by == "suit" else by_rank
        return sorted(range(len(self.hand.cards)), key=lambda index: place(self.hand.cards[index].card))

    def choices_of(self, card: str | None) -> list[Choice]:
        return [choice for choice in self.hand.choices if choice.card == card]

    def spot(self, choice: Choice) -> str | None:
        return self._renderer.spot(choice.card, choice.space)

    @property
    def lit(self) -> list[Choice]:
        if self.picked is None:
            return []
        return [self.aim] if self.aim else self.choices_of(self.hand.cards[self.picked].card)

    @property
    def ready(self) -> Choice | None:
        """The move that one more press would make, if no space is left to choose."""
        return self.aim or next((choice for choice in self.lit if choice.space is None), None)

    def plays(self, index: int) -> bool:
        """Whether a press on that card would make a move."""
        return index == self.picked and self.ready is not None and self.aim is None

    def card_for(self, spot: str | None) -> int | None:
        """The card that a press on that spot would use: the picked one, or else the plainest."""
        cards = {choice.card for choice in self.hand.choices if spot and self.spot(choice) == spot}
        fitting = [index for index, held in enumerate(self.hand.cards) if held.card in cards]
        return min(
            fitting,
            key=lambda index: (index != self.picked, bool(self.hand.cards[index].note_message)),
            default=None,
        )

    def highlights(self, pointed: HeldCard | None, press: Callable[[str, str], object]) -> Highlights:
        plain = {held.card for held in self.hand.cards if not held.note_message}
        possible = [choice for choice in self.hand.choices if choice.card in plain]
        return Highlights(self.lit, [] if self.lit else possible, pointed.card if pointed else None, press)

    def press_card(self, index: int) -> None:
        held = self.hand.cards[index]
        if self.plays(index) and self.ready:
            self.make(self.ready)
        elif index == self.picked:
            self.drop()
        elif self.choices_of(held.card):
            self._pick(index, None)
        else:
            self.drop()
            self._refuse(held.why_not_message or NOT_YOUR_TURN)

    def press_spot(self, spot: str, name: str) -> None:
        index = self.card_for(spot)
        if index is None:
            self._refuse(self._why_not(name))
            return
        choice = next(one for one in self.choices_of(self.hand.cards[index].card) if self.spot(one) == spot)
        if index == self.picked:
            self.make(choice)
        else:
            self._pick(index, choice)

    def suggest(self, text: str) -> None:
        for choice in self.hand.choices:
            if choice.text == text:
                self.drop()
                if choice.card in (cards := [held.card for held in self.hand.cards]):
                    self._pick(cards.index(choice.card), choice)
                self.remark = msg("Hint: {move}", move=choice_label(choice))

    def make(self, choice: Choice) -> None:
        self.drop()
        self._play(choice)

    def drop(self) -> None:
        self._pick(None, None)

    def _pick(self, index: int | None, aim: Choice | None) -> None:
        self.picked, self.aim, self.remark, self.refused = index, aim, None, False

    def _refuse(self, why: Message) -> None:
        self.remark, self.refused = why, True

    def _why_not(self, name: str) -> Message:
        if not any(choice.kind != "draw" for choice in self.hand.choices):
            return NOT_YOUR_TURN
        if self.picked is None:
            return msg("None of your cards can be played on {space}.", space=name)
        card = card_label(self.hand.cards[self.picked].card)
        return msg("{card} cannot be played on {space}.", card=card, space=name)
