"""Runs one match of Sevens on the compiled state, and builds its events and views."""

from functools import cache

from core.cards import CARDS, LABELS, RANKS, SUITS
from core.deal import Deal, Dealing
from core.game import CommonFields, Engine, Reshuffle
from core.messages import Message, msg
from core.sevens.moves import CHOICES
from core.sevens.state import PASS, SevensState
from core.sevens.view import SevensPublic
from core.view import Event, HeldCard, Move

_SEVEN = RANKS.index("7")
_OPENING = -1  # stands for the first card of the round


class SevensEngine(Engine[SevensPublic]):
    state: SevensState

    def __init__(self, state: SevensState) -> None:
        self.state = state
        self.dealing = Dealing(state.seats, packs=1, dealt=len(CARDS))
        self._round = 0
        self._moves: list[Move] = []
        self._round_scores: list[tuple[int, ...]] = []
        self._totals = state.scores

    def deal(self, deal: Deal) -> None:
        self.state.deal(deal.dealer, deal.pack)
        self._round += 1
        self._moves = []

    def make(self, seat: int, move: int, reshuffle: Reshuffle) -> Event:
        self.state.make(seat, move)
        self._moves.append((seat, CHOICES[move].text))
        if self.state.turn is None:
            before, self._totals = self._totals, self.state.scores
            self._round_scores.append(tuple(now - was for now, was in zip(self._totals, before, strict=True)))
        return _event(seat, move)

    def why_not(self, seat: int, move: int) -> Message:
        if seat != self.state.turn:
            return msg("It is not your turn.")
        if move == PASS:
            return msg("You cannot pass while you have a card to play.")
        if move not in self.state.hand(seat):
            return msg("You do not hold {card}.", card=LABELS[move])
        return _waits_for(move, _awaited(move, self.state.tableau))

    def scores(self) -> tuple[int, ...]:
        return self._totals

    def cards(self, seat: int) -> tuple[HeldCard, ...]:
        hand = self.state.hand(seat)
        if seat != self.state.turn:
            return tuple(map(_held, hand))
        playable, tableau = self.state.playable, self.state.tableau
        return tuple(_held(card, None if card in playable else _awaited(card, tableau)) for card in hand)

    def public(self, common: CommonFields) -> SevensPublic:
        rows: list[list[str]] = [[] for _ in SUITS]
        for card in self.state.tableau:
            rows[card // len(RANKS)].append(CARDS[card])
        return SevensPublic(
            **common,
            hand_sizes=tuple(len(self.state.hand(seat)) for seat in range(self.state.seats)),
            may_be_called=(),
            rows=tuple(map(tuple, rows)),
            playable=tuple(CARDS[card] for card in self.state.playable),
            round=self._round,
            round_moves=tuple(self._moves),
            round_scores=tuple(self._round_scores),
            scores=self._totals,
        )


def _awaited(card: int, tableau: tuple[int, ...]) -> int:
    """What has to go down before a card that cannot be played."""
    if not tableau:
        return _OPENING
    seven = card - card % len(RANKS) + _SEVEN
    if seven not in tableau:
        return seven
    return card - 1 if card > seven else card + 1


def _waits_for(card: int, awaited: int) -> Message:
    if awaited == _OPENING:
        return msg("The round opens with 7♥.")
    if awaited % len(RANKS) == _SEVEN:
        return msg("{seven} has to open this suit first.", seven=LABELS[awaited])
    return msg("{first} has to go down before {card}.", first=LABELS[awaited], card=LABELS[card])


@cache
def _held(card: int, awaited: int | None = None) -> HeldCard:
    return HeldCard(CARDS[card], why_not_message=None if awaited is None else _waits_for(card, awaited))


@cache
def _event(seat: int, move: int) -> Event:
    if move == PASS:
        return Event(seat, "pass", message=msg("{name} passed"))
    return Event(seat, "play", card=CARDS[move], message=msg("{name} played {card}", card=LABELS[move]))
