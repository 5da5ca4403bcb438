"""Plays a finished round again, to find who kept back a card that others were waiting for."""

from collections import Counter
from typing import NamedTuple

from core.cards import CARDS
from core.deal import Deal
from core.options import Options
from core.sevens import moves
from core.sevens.house.state import HouseState
from core.sevens.options import numbered
from core.sevens.story.cards import behind


class HoldUp(NamedTuple):
    turns: int  # on which it could have been played, while another player held a card behind it
    seat: int
    card: str


class PlayedRound(NamedTuple):
    hands: list[list[str]]  # by seat, as the round ended
    hold_ups: list[HoldUp]  # the longest first


def played(deal: Deal, seats: int, rules: Options) -> PlayedRound:
    state = HouseState(seats, 1, 0, numbered(rules))
    state.deal(deal.dealer, deal.pack)
    kept = Counter[tuple[int, str]]()
    turn: set[str] = set()  # the cards that have been kept back in this turn so far
    for seat, text in deal.moves:
        move = moves.parse(text)
        turn.discard(text)
        if spare := [CARDS[card] for card in state.legal(seat) if card < len(CARDS) and card != move]:
            others = {CARDS[card] for other in range(seats) if other != seat for card in state.hand(other)}
            turn.update(card for card in spare if not others.isdisjoint(behind(card, rules)))
        state.make(seat, move)
        if not state.again or state.turn is None:
            kept.update((seat, card) for card in sorted(turn))
            turn.clear()
    hands = [[CARDS[card] for card in state.hand(seat)] for seat in range(seats)]
    return PlayedRound(hands, [HoldUp(turns, *whose) for whose, turns in kept.most_common()])
