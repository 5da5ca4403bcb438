"""Words a position of a replay: the move that led to it, and a better one if that was costly."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from client.locales import say, tr, tr_n
from client.window.ui.wording import choice_label, event_sentence
from core import story
from core.bots.analysis import Assessment
from core.captions import Captions
from core.cards import card_label
from core.match import TableMatch
from core.messages import Message, msg
from core.record import Record
from core.registry import game_shown
from core.view import Choice


class Mistake(NamedTuple):
    seat: int
    cost: float
    better: Choice
    why: Message | None  # from what that seat could see

    @property
    def advice(self) -> str:
        better = tr("Better: {move}.", move=choice_label(self.better))
        return f"{better} {say(self.why)}" if self.why else better


def mistake_at(record: Record, position: int, found: Assessment, names: Sequence[str]) -> Mistake | None:
    before = TableMatch.from_record(record, position - 1)
    if before.between_rounds:
        before.deal()
    seat = [seat for one in record.rounds for seat, _ in one.moves][position - 1]
    view = before.view(seat)
    better = next((one for one in view.hand.choices if one.text == found.better), None)
    if better is None:
        return None
    return Mistake(seat, found.cost, better, story.hint_reason(view, better.text, names))


def move_line(match: TableMatch, length: int, names: Sequence[str]) -> str:
    if not match.moves:
        return tr_n(
            "The deal, with {count} move to follow.", "The deal, with {count} moves to follow.", length
        )
    return tr(
        "{number} of {total}: {move}.", number=len(match.moves), total=length, move=_in_full(match, names)
    )


def news(match: TableMatch, captions: Captions, names: Sequence[str]) -> Iterator[str]:
    """What the last move brought about."""
    public = match.public()
    if captions.ending:
        yield tr("{sentence}.", sentence=captions.ending)
    if public.winners:
        yield tr("Won by {names}.", names=tuple(names[seat] for seat in public.winners))
    elif public.finished:
        yield tr("The game is drawn.")
    elif public.between_rounds and not captions.ending:
        yield tr("That ends the round.")
    elif fresh := [one for one in story.call_outs(public, names) if one.move == public.move_count]:
        yield from (say(part) for part in (fresh[-1].text, fresh[-1].detail) if part)


def _in_full(match: TableMatch, names: Sequence[str]) -> Message:
    """A record keeps no secrets."""
    event = match.last_event
    name = names[event.seat]
    if event.kind not in game_shown(match.public()).secret_kinds:
        return event_sentence(event, name)
    card = card_label(match.hand(event.seat).secrets[-1].card)
    if event.taker is None:
        return msg("{name} covered {card}", name=name, card=card)
    return msg("{name} gave {card} to {taker}", name=name, card=card, taker=names[event.taker])
