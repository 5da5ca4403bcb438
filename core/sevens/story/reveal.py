"""The hands that were left as a round ended, and who was sitting on what."""

from collections.abc import Sequence
from typing import NamedTuple

from core.cards import CARDS, card_label
from core.deal import Deal
from core.messages import Message, msg, msg_n, verbatim
from core.moments import LeftCard, LeftHand, Reveal
from core.narrator import Names, ranked
from core.options import Options, number
from core.sevens.captions import captions
from core.sevens.options import PRINTED
from core.sevens.story.cards import behind, points
from core.sevens.story.hold_ups import HoldUp, played
from core.sevens.view import SevensPublic


class _Blame(NamedTuple):
    cards: Sequence[str] = ()
    remark: Message | None = None
    seat: int | None = None


def reveal(public: SevensPublic, deal: Deal, names: Names) -> Reveal:
    rules, house = PRINTED | public.options, captions(public, names)
    hands, hold_ups = played(deal, len(names), rules)
    counted = public.counted or hands
    left = [sorted({*hand, *counts}, key=CARDS.index) for hand, counts in zip(hands, counted, strict=True)]
    blame = _covered_first(left, rules, names) if public.covered else _sat_on(hold_ups, hands, rules, names)
    out, ranks, sign = public.recent[-1].seat, ranked(public.scores), -1 if house.chips else 1

    def left_hand(seat: int) -> LeftHand:
        cards = [
            LeftCard(card, points(card, rules) * (card in counted[seat]), card in blame.cards)
            for card in left[seat]
        ]
        note = house.seats[seat] if house.seats else msg("Out first") if seat == out and not cards else None
        total = sign * public.scores[seat]
        return LeftHand(
            tuple(cards),
            verbatim(_signed(sign * public.round_scores[-1][seat])),
            note,
            chips(total) if house.chips else msg_n("{count} pt", "{count} pts", total),
            ranks[seat],
        )

    heading = house.ending or msg("{name} went out first", name=names[out])
    return Reveal(tuple(map(left_hand, range(len(names)))), heading, blame.remark, blame.seat, _round(public))


def chips(count: int) -> Message:
    """`count` is negative for chips that were lost."""
    if count < 0:
        return msg_n("−{count} chip", "−{count} chips", -count)
    return (
        msg_n("+{count} chip", "+{count} chips", count)
        if count
        else msg_n("{count} chip", "{count} chips", 0)
    )


def sat_on(hold_up: HoldUp, names: Names) -> Message:
    if hold_up.turns == 1:
        return msg("{name} was sitting on {card}", name=names[hold_up.seat], card=card_label(hold_up.card))
    sentence = msg_n(
        "{name} sat on {card} for {count} turn", "{name} sat on {card} for {count} turns", hold_up.turns
    )
    return sentence.given(name=names[hold_up.seat], card=card_label(hold_up.card))


def _sat_on(hold_ups: list[HoldUp], hands: list[list[str]], rules: Options, names: Names) -> _Blame:
    """The cards that held others up to the end. With none, a long hold-up is still worth a remark."""
    to_the_end = [
        one for one in hold_ups if one.card in hands[one.seat] and _stopped(one.card, one.seat, hands, rules)
    ]
    longest = to_the_end or [one for one in hold_ups if one.turns > 1]
    if not longest:
        return _Blame()
    return _Blame([one.card for one in to_the_end], sat_on(longest[0], names), longest[0].seat)


def _covered_first(left: list[list[str]], rules: Options, names: Names) -> _Blame:
    """The covered cards at which rows stopped, with others' cards behind them."""
    waiting = {one for cards in left for card in cards for one in behind(card, rules)}
    stops = [
        (count, card, seat)
        for seat, cards in enumerate(left)
        for card in cards
        if card not in waiting and (count := _stopped(card, seat, left, rules))
    ]
    if not stops:
        return _Blame()
    count, card, seat = max(stops)
    remark = msg_n(
        "{name} covered {card}, which shut out {count} card of the others",
        "{name} covered {card}, which shut out {count} cards of the others",
        count,
    )
    return _Blame([card for _, card, _ in stops], remark.given(name=names[seat], card=card_label(card)), seat)


def _stopped(card: str, seat: int, hands: list[list[str]], rules: Options) -> int:
    waiting = behind(card, rules)
    return sum(each in waiting for other, hand in enumerate(hands) if other != seat for each in hand)


def _round(public: SevensPublic) -> Message:
    if rounds := number(public.options, "rounds"):
        return msg("Round {round} of {rounds}", round=public.round, rounds=rounds)
    return msg("Round {round}", round=public.round)


def _signed(score: int) -> str:
    return f"{score:+}".replace("-", "−") if score else "0"
