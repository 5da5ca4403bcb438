"""Asks a match's game for its moments. `names` are those of the seats now, which may not be the record's."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from core.match import TableMatch
from core.messages import Message, msg
from core.moments import CallOut, Finale, Reveal
from core.narrator import Names, Past
from core.registry import game_shown
from core.view import Public, View

_MOST_HIGHLIGHTS = 3


def call_outs(public: Public, names: Names) -> tuple[CallOut, ...]:
    return game_shown(public).narrator.call_outs(public, names)


def reveal(match: TableMatch, names: Names) -> Reveal | None:
    """None while a round is under way, even if the match was ended there."""
    if match.turn is not None:
        return None
    public = match.public()
    return game_shown(public).narrator.reveal(public, _past(match), names)


def finale(match: TableMatch, names: Names) -> Finale:
    """A match that is not finished is taken to have been ended early."""
    public = match.public()
    narrator = game_shown(public).narrator
    podium = tuple(sorted(narrator.podium(public, names), key=lambda standing: standing.place))
    highlights = tuple(
        islice(filter(None, narrator.highlights(public, _past(match), names)), _MOST_HIGHLIGHTS)
    )
    if not match.finished:
        return Finale(msg("Ended early"), podium, highlights=highlights)
    heading = narrator.verdict(public, names) if public.winners else msg("A draw")
    return Finale(heading, podium, match.last_event, narrator.last_move(public, names), highlights)


def hint_reason(view: View[Any], text: str, names: Names) -> Message | None:
    """Something true of a legal move, from the view alone."""
    choice = next((choice for choice in view.hand.choices if choice.text == text), None)
    return game_shown(view.public).narrator.hint_reason(view, choice, names) if choice else None


def _past(match: TableMatch) -> Past:
    return Past(match.deals, partial(_positions, match))


def _positions(match: TableMatch) -> Iterator[Public]:
    again = TableMatch.from_record(match.record(), upto=0)
    yield again.public()
    for seat, text in match.moves:
        if again.between_rounds:
            again.deal()
        again.play(seat, text)
        yield again.public()
