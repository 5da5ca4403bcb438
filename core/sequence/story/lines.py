"""How near a team is to a sequence through a space. The compiled rules decide wins; this only explains."""

from collections.abc import Iterator
from functools import cache

from core.messages import Message, msg, verbatim
from core.narrator import Names
from core.sequence.view import CORNER, OPEN, SequencePublic

TEAM_NAMES = (msg("Blue"), msg("Green"), msg("Red"))
_SIDE, _FIVE = 10, 5


def side(public: SequencePublic, team: int, names: Names) -> Message:
    """A team of one goes by its player's name."""
    return verbatim(names[team]) if public.teams.count(team) == 1 else TEAM_NAMES[team]


def rivals(public: SequencePublic, team: int) -> list[int]:
    return [other for other in range(len(public.sequences)) if other != team]


def beside(public: SequencePublic, team: int, space: int) -> int:
    """The most that a team has of the other four spaces of a five that could still be its next sequence.

    Whatever is on the space itself is left out of account. A corner counts.
    """
    own, best = (str(team), CORNER), 0
    for others in fives_through()[space]:
        chips = [public.chips[at] for at in others]
        count = sum(chip in own for chip in chips)
        if count > best and count + chips.count(OPEN) == len(others):
            overlaps = (len({space, *others}.intersection(five)) for five in public.sequences[team])
            best = count if all(overlap <= 1 for overlap in overlaps) else best
    return best


def blocked_four(public: SequencePublic, team: int, space: int) -> int | None:
    """The rival who would have made a sequence on that space."""
    return next((other for other in rivals(public, team) if beside(public, other, space) == 4), None)


def needs_one(public: SequencePublic, team: int) -> bool:
    return len(public.sequences[team]) == public.sequences_to_win - 1


def open_spaces(public: SequencePublic) -> Iterator[int]:
    return (space for space, chip in enumerate(public.chips) if chip == OPEN)


@cache
def fives_through() -> list[list[tuple[int, ...]]]:
    """By space, the other four spaces of each five through it."""
    through: list[list[tuple[int, ...]]] = [[] for _ in range(_SIDE**2)]
    for start in range(_SIDE**2):
        row, column = divmod(start, _SIDE)
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            if row + 4 * down < _SIDE and 0 <= column + 4 * across < _SIDE:
                five = [start + step * (down * _SIDE + across) for step in range(_FIVE)]
                for space in five:
                    through[space].append(tuple(other for other in five if other != space))
    return through
