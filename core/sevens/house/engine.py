"""Runs one match of Sevens under house rules. Its events and public views name no secret card."""

from collections.abc import Iterable

from msgspec.structs import replace

from core.cards import CARDS, LABELS, card_label
from core.deal import Deal
from core.game import CommonFields, Reshuffle
from core.messages import Message, msg
from core.options import Options
from core.sevens.engine import SevensEngine
from core.sevens.house.state import HouseState
from core.sevens.moves import CHOICES
from core.sevens.options import PRINTED
from core.sevens.view import SevensPublic
from core.view import HIDDEN_CARD, Event, Secret

_EVENTS = {
    "give": msg("{name} gave a card away"),
    "cover": msg("{name} covered a card"),
    "stop": msg("{name} stopped"),
}


class HouseEngine(SevensEngine):
    state: HouseState

    def __init__(self, state: HouseState, options: Options) -> None:
        super().__init__(state, PRINTED | options)
        self._secrets: list[Secret] = []
        self._put_out: list[int] = []

    def deal(self, deal: Deal) -> None:
        super().deal(deal)
        self._secrets, self._put_out = [], []

    def make(self, seat: int, move: int, reshuffle: Reshuffle) -> Event:
        state, made, taker = self.state, CHOICES[move], self.state.taker
        event = super().make(seat, move, reshuffle)
        if made.kind in _EVENTS:
            if made.card:
                self._moves[-1] = seat, f"{made.kind} {HIDDEN_CARD}"
                self._secrets.append(Secret(len(self._moves) - 1, seat, made.kind, made.card, taker))
            return Event(seat, made.kind, message=_EVENTS[made.kind], taker=taker)
        if state.hand(seat):
            return event
        if made.card:
            return replace(
                event, message=msg("{name} played their last card, {card}", card=card_label(made.card))
            )
        self._put_out.append(seat)
        return replace(event, message=msg("{name} passed once too often"), laid=_texts(state.counted(seat)))

    def why_not(self, seat: int, move: int) -> Message:
        state, kind = self.state, CHOICES[move].kind
        if seat != state.turn:
            return super().why_not(seat, move)
        due = CHOICES[state.legal(seat)[0]].kind
        if due == "give" != kind:
            return msg("You have to give a card now.")
        if due == "cover" != kind and kind != "play":
            return msg("None of your cards fits, so you have to cover one.")
        if kind == due != "play":
            return msg("You do not hold {card}.", card=LABELS[CARDS.index(str(CHOICES[move].card))])
        if kind == "pass" and state.again:
            return msg("Play another card, or stop.")
        if kind == "pass" and self._rules["stuck"] == "limit" and state.tableau:
            return msg("You have no passes left, and a card to play.")
        if kind == self._rules["stuck"] == "cover" and due == "play":
            return msg("You cannot cover a card while you have one to play.")
        return super().why_not(seat, move)

    def next_seat(self, turn: int) -> int | None:
        return self.state.next

    def secrets(self, seat: int) -> tuple[Secret, ...]:
        return tuple([secret for secret in self._secrets if seat in (secret.seat, secret.taker)])

    def public(self, common: CommonFields) -> SevensPublic:
        state, stuck, score = self.state, self._rules["stuck"], self._rules["score"]
        seats, ended = range(state.seats), state.turn is None
        return replace(
            super().public(common),
            passes=state.passes,
            passes_left=state.passes_left if stuck == "limit" else (),
            put_out=tuple(self._put_out),
            stranded=_texts(state.stranded),
            covered=tuple([len(state.counted(seat)) for seat in seats]) if stuck == "cover" else (),
            taker=state.taker,
            again=state.again,
            pot=state.pot if score == "pot" else None,
            places=state.places if score == "places" else (),
            round_winners=self._round_winners() if ended else (),
            counted=tuple([_texts(state.counted(seat)) for seat in seats]) if ended or self._put_out else (),
        )

    def _recall(self, public: SevensPublic, moves: list[tuple[int, int]]) -> None:
        self._put_out = list(public.put_out)
        for number, (seat, move) in enumerate(moves):
            if (made := CHOICES[move]).card and made.kind != "play":
                taker = moves[number - 1][0] if made.kind == "give" else None
                self._secrets.append(Secret(number, seat, made.kind, made.card, taker))

    def _must_play(self, seat: int) -> bool:
        return seat == self.state.turn and CHOICES[self.state.legal(seat)[0]].kind not in ("give", "cover")

    def _round_winners(self) -> tuple[int, ...]:
        ranks = self._round_scores[-1] if self._rules["stuck"] == "cover" else self.state.places
        best = min(rank for rank in ranks if rank is not None)
        return tuple(seat for seat, rank in enumerate(ranks) if rank == best)


def _texts(cards: Iterable[int]) -> tuple[str, ...]:
    return tuple([CARDS[card] for card in cards])
