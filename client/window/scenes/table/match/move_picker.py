"""Turns presses on the open hand into a move: a card is picked first and played second."""

from collections.abc import Callable

from client.window.games import renderer_for
from client.window.games.renderer import Highlights, by_rank, by_suit
from client.window.ui.wording import choice_label
from core.cards import card_label
from core.messages import Message, msg
from core.registry import game_shown
from core.view import Choice, Hand, HeldCard, Public

NOT_YOUR_TURN = msg("It is not your turn.")


class MovePicker:
    """Knows no rules. It only matches presses with the choices that the table sent."""

    def __init__(
        self,
        public: Public,
        hand: Hand,
        play: Callable[[Choice], object],
        sent: Choice | None = None,
        last_played: int | None = None,
    ) -> None:
        """`sent` is a move of this hand that the table has yet to answer. `last_played` tells twins apart."""
        self.hand, self.sent, self.last_played = hand, sent, last_played
        self.picked: int | None = None  # an index into hand.cards
        self.aim: Choice | None = None  # a choice that waits for a second press: the picked card's, or a pass
        self.remark: Message | None = None
        self.why: Message | None = None  # the reason for the hint that the remark gives
        self.refused = False  # whether the remark says why not
        self._renderer, self._play = renderer_for(public), play
        self._ranks, self._secret_kinds = self._renderer.ranks(public), game_shown(public).secret_kinds

    @property
    def parting(self) -> bool:
        """Whether the card to pick leaves the hand in secret, and does not go to the table."""
        return any(choice.kind in self._secret_kinds for choice in self.hand.choices)

    @property
    def gone(self) -> int | None:
        """The index of the card that the sent move took."""
        card = self.sent and self.sent.card
        fitting = [index for index, held in enumerate(self.hand.cards) if held.card == card]
        return self.last_played if self.last_played in fitting else next(iter(fitting), None)

    def declines(self, choice: Choice) -> bool:
        """Whether it is a way not to play a card that could be played."""
        return choice.kind in ("pass", "stop") and any(one.card for one in self.hand.choices)

    def order(self, by: str) -> list[int]:
        """The indexes of the cards, sorted by "suit" or by "rank"."""
        place = by_suit if by == "suit" else by_rank
        return sorted(
            range(len(self.hand.cards)), key=lambda index: place(self.hand.cards[index].card, self._ranks)
        )

    def choices_of(self, card: str | None) -> list[Choice]:
        return [choice for choice in self.hand.choices if choice.card == card]

    def spot(self, choice: Choice) -> str | None:
        return None if choice.kind in self._secret_kinds else self._renderer.spot(choice.card, choice.space)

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
        elif not self.sent:
            self.drop()
            self._refuse(held.why_not_message or NOT_YOUR_TURN)

    def press_spot(self, spot: str, name: str) -> None:
        if self.sent:
            return
        index = self.card_for(spot)
        if index is None:
            self._refuse(self._why_not(name))
            return
        choice = next(one for one in self.choices_of(self.hand.cards[index].card) if self.spot(one) == spot)
        if index == self.picked:
            self.make(choice)
        else:
            self._pick(index, choice)

    def press_button(self, choice: Choice) -> None:
        """For a move with no card. A pass by choice may be one of few, so it waits to be confirmed."""
        if choice == self.aim:
            self.drop()
        elif choice.kind == "pass" and self.declines(choice):
            self._pick(None, choice)
        else:
            self.make(choice)

    def suggest(self, text: str, why: Message | None = None) -> None:
        for choice in self.hand.choices:
            if choice.text == text:
                self.drop()
                if choice.card in (cards := [held.card for held in self.hand.cards]):
                    self._pick(cards.index(choice.card), choice)
                elif self.declines(choice):
                    self._pick(None, choice)
                self.remark, self.why = msg("Hint: {move}", move=choice_label(choice)), why

    def make(self, choice: Choice) -> None:
        self.last_played = self.picked
        self.drop()
        self._play(choice)

    def drop(self) -> None:
        self._pick(None, None)

    def _pick(self, index: int | None, aim: Choice | None) -> None:
        self.picked, self.aim, self.remark, self.refused = index, aim, None, False
        self.why = None

    def _refuse(self, why: Message) -> None:
        self.remark, self.why, self.refused = why, None, True

    def _why_not(self, name: str) -> Message:
        if not any(choice.kind != "draw" for choice in self.hand.choices):
            return NOT_YOUR_TURN
        if self.picked is None:
            return msg("None of your cards can be played on {space}.", space=name)
        card = card_label(self.hand.cards[self.picked].card)
        return msg("{card} cannot be played on {space}.", card=card, space=name)
