"""What everyone sees of a game of Sequence."""

from typing import Literal

from core.cards import Card
from core.view import Public

OPEN = "."
CORNER = "*"


class SequencePublic(Public, frozen=True, kw_only=True, omit_defaults=True, tag="sequence"):
    layout: tuple[Card | Literal["**"], ...]  # the card on each of the 100 spaces, `**` on a corner
    chips: str  # a character for each space: OPEN, CORNER or the team's digit (0 blue, 1 green, 2 red)
    sequences: tuple[tuple[tuple[int, ...], ...], ...]  # by team, the five spaces of each that counts
    sequences_to_win: int
    chips_left: tuple[int, ...]  # by team
    pile: int  # cards left to draw
    discards: tuple[Card, ...]  # every card put down since the last shuffle
    last_discards: tuple[Card | None, ...]  # by seat
    owed_draws: tuple[int, ...]  # seats that have yet to take their end-of-turn draw
    owed_discards: tuple[int, ...]  # seats that have yet to pay for table talk
    traded: bool  # whether this turn's one dead card has been traded
    idle_passes: int  # passes since a chip was last placed or taken off
    # Where three win, the spaces of every five that counts or once did. Otherwise a team's first is locked.
    locked: tuple[int, ...] = ()
