"""Other matches that one seat cannot tell from the real one."""

import contextlib

from msgspec.structs import replace

from core.errors import RecordError
from core.match import TableMatch
from tests.core.model.sevens import DECK, SEVENS

SWAPS = 6


def with_hidden_cards_changed(match, seat, rng):
    return (_sevens if match.game == "sevens" else _sequence)(match, seat, rng)


def _with_last_round(record, **parts):
    return TableMatch.from_record(
        replace(record, rounds=(*record.rounds[:-1], replace(record.rounds[-1], **parts)))
    )


def _sevens(match, seat, rng):
    """Swaps pairs of cards in the deal and in the secret moves, wherever the open moves stay legal."""
    public, last = match.public(), match.record().rounds[-1]
    shown = {*last.hands[seat], *(card for out in public.put_out for card in last.hands[out])}
    shown |= set(SEVENS if match.options.get("opening") == "all" else ())
    # A gift follows its taker's pass.
    shown |= {
        text[-2:]
        for (mover, text), (before, _) in zip(last.moves[1:], last.moves, strict=False)
        if text.startswith("give") and seat in (mover, before)
    }
    played = {text for _, text in last.moves}
    unseen = [card for card in DECK if card not in shown | played]
    # These include cards that have been played since: their player might have held them all along.
    secret = [text[-2:] for _, text in last.moves if " " in text and text[-2:] not in shown]
    for _ in range(SWAPS if unseen else 0):
        one, other = rng.choice(rng.choice([secret or unseen, unseen])), rng.choice(unseen)
        with contextlib.suppress(RecordError):
            swapped = _swapped(match.record(), {one: other, other: one})
            # The rules show who opens, and whether the player who ended a row can play on.
            if (swapped.turn, swapped.public().again) == (match.turn, public.again):
                match = swapped
    return match


def _swapped(record, swap):
    last = record.rounds[-1]
    hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in last.hands)
    moves = tuple(
        (mover, text[:-2] + swap.get(text[-2:], text[-2:]) if " " in text else text)
        for mover, text in last.moves
    )
    return _with_last_round(record, hands=hands, moves=moves)


def _sequence(match, seat, rng):
    """Deals out anew the cards that this seat has never seen."""
    record = match.record()
    last = record.rounds[-1]
    piles = [list(cards) for cards in [*last.hands, *last.draw_piles]]
    places = [(len(piles) - 1, -1 - index) for index in range(match.public().pile)]
    # A pass tells something of a hand, and a reshuffle must hold the discards.
    passed = {mover for mover, text in last.moves if text == "pass"}
    if len(last.draw_piles) == 1:
        # A dealt card is still hidden if no copy of it has been put down by its holder.
        places += [
            (other, index)
            for other, hand in enumerate(last.hands)
            for index, card in enumerate(hand)
            if other not in {seat, *passed}
            and not any(mover == other and card in text for mover, text in last.moves)
        ]
    cards = rng.sample([piles[pile][index] for pile, index in places], len(places))
    for (pile, index), card in zip(places, cards, strict=True):
        piles[pile][index] = card
    dealt, players = tuple(map(tuple, piles)), len(last.hands)
    return _with_last_round(record, hands=dealt[:players], draw_piles=dealt[players:])
