"""True things about a game of Sequence."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.cards import card_label
from core.messages import msg, msg_n
from core.moments import Highlight
from core.narrator import Names, sole_most
from core.sequence.layout import SPACE_NAMES
from core.sequence.story.lines import beside, blocked_four, needs_one, open_spaces, rivals, side
from core.sequence.view import SequencePublic


class _Turn(NamedTuple):
    """A chip that was put on, or taken off."""

    number: int  # from 1
    seat: int
    card: str
    space: int
    made_sequence: bool
    stopped: int | None  # the team whose four it blocked or broke up
    saved: bool  # that four would have won the game


def highlights(
    public: SequencePublic, positions: Iterable[SequencePublic], names: Names
) -> Iterator[Highlight | None]:
    if turns := list(_turns(positions)):
        yield _turning_point(public, turns, names)
        yield _near_miss(public, names)
        yield _best_defence(turns, names)
        yield _most_jacks(turns, names)
        yield _first_sequence(public, turns, names)
        first, count = turns[0], len(turns)
        yield Highlight(
            msg("From start to finish"), msg_n("{count} card was played", "{count} cards were played", count)
        )
        text = msg("{name} began with {card} on {space}", name=names[first.seat], card=card_label(first.card))
        yield Highlight(msg("The opening"), text.given(space=SPACE_NAMES[first.space]), first.seat)


def _turns(positions: Iterable[SequencePublic]) -> Iterator[_Turn]:
    numbers = itertools.count(1)
    for before, after in itertools.pairwise(positions):
        event = after.recent[-1]
        if event.card is None or event.space is None:
            continue
        if event.kind == "place":
            stopped = blocked_four(before, before.teams[event.seat], event.space)
        else:
            owner = int(before.chips[event.space])
            stopped = owner if beside(before, owner, event.space) == 3 else None
        saved = stopped is not None and needs_one(before, stopped)
        yield _Turn(next(numbers), event.seat, event.card, event.space, bool(event.completed), stopped, saved)


def _turning_point(public: SequencePublic, turns: list[_Turn], names: Names) -> Highlight | None:
    """The winners' last save."""
    turn = next((turn for turn in reversed(turns) if turn.saved and turn.seat in public.winners), None)
    if turn is None or turn.stopped is None:
        return None
    text = msg(
        "{side} was one chip from winning when {name} struck at {space}",
        side=side(public, turn.stopped, names),
        name=names[turn.seat],
        space=SPACE_NAMES[turn.space],
    )
    return Highlight(msg("The turning point"), text, turn.seat)


def _near_miss(public: SequencePublic, names: Names) -> Highlight | None:
    for team in rivals(public, public.teams[public.winners[0]]) if public.winners else ():
        for space in open_spaces(public) if needs_one(public, team) else ():
            if beside(public, team, space) == 4:
                text = msg("{side} needed only a chip on {space} to win", side=side(public, team, names))
                alone = team if public.teams.count(team) == 1 else None
                return Highlight(msg("So close"), text.given(space=SPACE_NAMES[space]), alone)
    return None


def _best_defence(turns: list[_Turn], names: Names) -> Highlight | None:
    stops = [
        sum(turn.seat == seat and turn.stopped is not None for turn in turns) for seat in range(len(names))
    ]
    if (seat := sole_most(stops, least=2)) is None:
        return None
    text = msg_n("{name} stopped {count} four", "{name} stopped {count} fours", stops[seat], name=names[seat])
    return Highlight(msg("The best defence"), text, seat)


def _most_jacks(turns: list[_Turn], names: Names) -> Highlight | None:
    jacks = [sum(turn.seat == seat and turn.card[0] == "J" for turn in turns) for seat in range(len(names))]
    if (seat := sole_most(jacks, least=2)) is None:
        return None
    text = msg_n("{name} played {count} jack", "{name} played {count} jacks", jacks[seat], name=names[seat])
    return Highlight(msg("The most jacks"), text, seat)


def _first_sequence(public: SequencePublic, turns: list[_Turn], names: Names) -> Highlight | None:
    turn = next((turn for turn in turns if turn.made_sequence), None)
    if turn is None or (public.finished and turn is turns[-1]):
        return None
    text = msg("{name} made it on turn {number}", name=names[turn.seat], number=turn.number)
    return Highlight(msg("The first sequence"), text, turn.seat)
