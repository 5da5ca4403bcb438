"""Runs one match of Sevens on the compiled state, and builds its events and views."""

import operator
from functools import cache

from core.cards import CARDS, LABELS, RANKS, SUITS
from core.deal import Deal, Dealing
from core.game import CommonFields, Engine, Reshuffle
from core.messages import Message, msg
from core.native.rng import Rng
from core.options import Options
from core.sevens.hidden import fitting_round
from core.sevens.house.state import HouseState
from core.sevens.moves import CHOICES, known_moves
from core.sevens.options import PRINTED, numbered
from core.sevens.reasons import awaited, waits_for
from core.sevens.state import PASS, SevensState
from core.sevens.view import SevensPublic
from core.view import Event, HeldCard, Move, View

_OUT_OF_PLACE = {
    "pass": msg("You cannot pass while you have a card to play."),
    "stop": msg("You can stop only when you may play again."),
    "give": msg("Nobody is waiting for a card from you."),
    "cover": msg("You cannot cover a card now."),
}


class SevensEngine(Engine[SevensPublic]):
    state: SevensState | HouseState

    def __init__(self, state: SevensState | HouseState, rules: Options = PRINTED) -> None:
        self.state, self._rules = state, rules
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
            self._round_scores.append(tuple(map(operator.sub, self._totals, before)))
        return _event(seat, move)

    def resume(self, view: View[SevensPublic], rng: Rng) -> int:
        """The round is played again from a deal that fits, so the rules check all of it."""
        state, public, hand = self.state, view.public, view.hand
        table = state if isinstance(state, HouseState) else _printed_table(state.seats)
        cards = [held.card for held in hand.cards]
        pack, moves = fitting_round(table, hand.seat, cards, known_moves(view), public, rng)
        state.carry_over(public.scores, public.round - 1)
        state.deal(public.dealer, pack)
        for seat, move in moves:
            state.make(seat, move)
        if [CARDS[card] for card in state.tableau] != [card for row in public.rows for card in row]:
            raise ValueError("the round's moves do not fit the rows")
        self._round, self._totals = public.round, state.scores
        self._moves, self._round_scores = list(public.round_moves), list(public.round_scores)
        self._recall(public, moves)
        return public.round

    def why_not(self, seat: int, move: int) -> Message:
        if seat != self.state.turn:
            return msg("It is not your turn.")
        if CHOICES[move].kind in _OUT_OF_PLACE:
            return _OUT_OF_PLACE[CHOICES[move].kind]
        if move not in self.state.hand(seat):
            return msg("You do not hold {card}.", card=LABELS[move])
        return waits_for(move, awaited(move, self.state.tableau, self._rules))

    def scores(self) -> tuple[int, ...]:
        return self._totals

    def cards(self, seat: int) -> tuple[HeldCard, ...]:
        hand = self.state.hand(seat)
        if not self._must_play(seat):
            return tuple(map(_held, hand))
        playable, tableau, rules = self.state.playable, self.state.tableau, self._rules
        return tuple(
            [_held(card, None if card in playable else awaited(card, tableau, rules)) for card in hand]
        )

    def public(self, common: CommonFields) -> SevensPublic:
        rows: list[list[str]] = [[] for _ in SUITS]
        for card in self.state.tableau:
            rows[card // len(RANKS)].append(CARDS[card])
        return SevensPublic(
            **common,
            hand_sizes=tuple([len(self.state.hand(seat)) for seat in range(self.state.seats)]),
            may_be_called=(),
            rows=tuple(map(tuple, rows)),
            playable=tuple([CARDS[card] for card in self.state.playable]),
            round=self._round,
            round_moves=tuple(self._moves),
            round_scores=tuple(self._round_scores),
            scores=self._totals,
        )

    def _recall(self, public: SevensPublic, moves: list[tuple[int, int]]) -> None:
        """Takes up whatever else it keeps of a resumed round."""

    def _must_play(self, seat: int) -> bool:
        """Whether its cards are to be judged by how they fit the rows."""
        return seat == self.state.turn


@cache
def _printed_table(seats: int) -> HouseState:
    """The printed game in the terms of the house rules, so that one way of dealing serves both."""
    return HouseState(seats, 1, 0, numbered(PRINTED))


@cache
def _held(card: int, first: int | None = None) -> HeldCard:
    return HeldCard(CARDS[card], why_not_message=None if first is None else waits_for(card, first))


@cache
def _event(seat: int, move: int) -> Event:
    if move >= PASS:
        return Event(seat, "pass", message=msg("{name} passed"))
    return Event(seat, "play", card=CARDS[move], message=msg("{name} played {card}", card=LABELS[move]))
