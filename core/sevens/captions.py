"""Words what house rules add to a table of Sevens: passes left, the pot, the places and the secret cards."""

from collections.abc import Sequence

from core.captions import Captions, HandCaptions
from core.cards import card_label
from core.messages import Message, msg, msg_n
from core.sevens.view import SevensPublic
from core.view import Hand

_PLACES = (msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"), msg("6th"), msg("7th"), msg("8th"))


def captions(public: SevensPublic, names: Sequence[str]) -> Captions:
    seats = tuple([_beside_seat(public, seat) for seat in range(len(names))])
    pot = public.pot
    return Captions(
        seats=seats if any(seats) else (),
        table=None if pot is None else msg_n("Pot: {count} chip", "Pot: {count} chips", pot),
        waiting=_waiting(public, names),
        ending=_ending(public, names),
        aim=None if pot is None else msg("Most chips wins"),
        chips=pot is not None,
    )


def hand_captions(public: SevensPublic, hand: Hand, names: Sequence[str]) -> HandCaptions:
    task, advice = _on_turn(public, hand, names) if hand.choices else (None, _off_turn(public, hand, names))
    return HandCaptions(task, advice, _secret(public, hand, names))


def _beside_seat(public: SevensPublic, seat: int) -> Message | None:
    place = public.places[seat] if public.places else None
    if seat in public.put_out:
        return msg("Put out") if place is None else msg("Put out: {place}", place=_PLACES[place])
    if place is not None:
        return _PLACES[place]
    if public.covered and (covered := public.covered[seat]):
        return msg_n("{count} covered", "{count} covered", covered)
    if public.passes_left and public.turn is not None:
        left = public.passes_left[seat]
        return msg_n("{count} pass left", "{count} passes left", left) if left else msg("No passes left")
    return None


def _waiting(public: SevensPublic, names: Sequence[str]) -> Message | None:
    if public.turn is not None and public.taker is not None:
        return msg("{name} picks a card for {taker}", name=names[public.turn], taker=names[public.taker])
    if public.turn is not None and public.again:
        return msg("{name} may play again", name=names[public.turn])
    return None


def _ending(public: SevensPublic, names: Sequence[str]) -> Message | None:
    if not public.round_winners:
        return None
    first = public.round_winners[0]
    if public.covered:
        return msg("The round goes to {names}", names=tuple(names[seat] for seat in public.round_winners))
    if public.pot is not None:
        sentence = msg_n(
            "{name} takes the pot of {count} chip", "{name} takes the pot of {count} chips", public.pot
        )
        return sentence.given(name=names[first])
    if public.hand_sizes[first]:
        return msg("{name} is the last one in", name=names[first])
    return msg("{name} went out first", name=names[first])


def _on_turn(public: SevensPublic, hand: Hand, names: Sequence[str]) -> tuple[Message | None, Message | None]:
    kinds = {choice.kind for choice in hand.choices}
    if public.taker is not None:
        task = msg("Give a card to {name}", name=names[public.taker])
        return task, msg("Pick any card. Only the two of you will know it.")
    if "cover" in kinds:
        return msg("Cover a card"), msg("Nothing fits. Put any card face down: it counts against you.")
    if public.again:
        return msg("Play again?"), msg("You ended a row. Play another card, or stop.")
    return None, _on_passing(public, hand.seat, forced=kinds == {"pass"}) if "pass" in kinds else None


def _on_passing(public: SevensPublic, seat: int, *, forced: bool) -> Message | None:
    if not any(public.rows):
        return msg("You hold no seven, so you have to pass.")
    if public.passes_left and not (left := public.passes_left[seat]):
        return msg("Nothing fits, and you have no passes left. This one puts you out.")
    if public.passes_left and forced:
        return msg_n(
            "Nothing fits. Use your last pass.", "Nothing fits. Use one of your {count} passes.", left
        )
    if public.passes_left:
        return msg_n(
            "Play a card, or use your last pass.", "Play a card, or use one of your {count} passes.", left
        )
    if public.options.get("stuck") == "take":
        return msg("Nothing fits. Pass, and your neighbour may give you a card.")
    return None if public.pot is None else msg("Nothing fits. Pass, and pay a chip into the pot.")


def _off_turn(public: SevensPublic, hand: Hand, names: Sequence[str]) -> Message | None:
    seat = hand.seat
    if public.turn is not None and public.taker == seat:
        return msg("{name} is picking a card for you.", name=names[public.turn])
    if seat in public.put_out:
        return msg("Your fourth pass put you out of this round.")
    if public.places and (place := public.places[seat]) is not None:
        return msg("You came {place} in this round.", place=_PLACES[place])
    if public.turn is not None:
        return None if hand.cards else msg("Your hand is empty. The others play on.")
    if seat in public.round_winners:
        return msg("You won this round!") if public.pot is None else msg("You take the pot!")
    return (
        msg("Your covered cards count against you.")
        if public.covered
        else msg("These cards count against you.")
    )


def _secret(public: SevensPublic, hand: Hand, names: Sequence[str]) -> Message | None:
    if not hand.secrets:
        return None
    last = hand.secrets[-1]
    if last.taker is None:
        return msg("You have covered {cards}.", cards=tuple(card_label(one.card) for one in hand.secrets))
    if any(seat == hand.seat for seat, _ in public.round_moves[last.number + 1 :]):
        return None  # old news, once the seat has moved again
    if last.taker == hand.seat:
        return msg("{name} gave you {card}.", name=names[last.seat], card=card_label(last.card))
    return msg("You gave {card} to {name}.", name=names[last.taker], card=card_label(last.card))
