"""The entries of a match's journal, which only grows. A place in it is the table's only clock.

They are stored in saves as well as sent, so their fields may be added to but never changed.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from net.protocol.fields import Token

Mover = Literal["player", "stand_in", "clock", "referee"]
"""Who made a move: the seat's own player or bot, a bot for an absent player, a bot when the turn's time ran
out, or the referee with a ruling of table talk."""


class Dealt(Struct, frozen=True, array_like=True, tag="deal"):
    """A round was dealt. Every journal starts with one."""


class Moved(Struct, frozen=True, array_like=True, omit_defaults=True, tag="move"):
    seat: int
    text: str  # a secret move is sealed: see `secret_moves`
    by: Mover = "player"
    id: Token = ""  # that its sender gave it, if a guest sent it


class EndedEarly(Struct, frozen=True, array_like=True, tag="end"):
    """The leader ended the match."""


class TakenBack(Struct, frozen=True, array_like=True, tag="back"):
    """A player took back a turn. Its moves and those since stay in the journal, and no longer stand."""

    moves: int  # how many


Entry = Dealt | Moved | TakenBack | EndedEarly


def standing_moves(entries: Iterable[Entry]) -> list[Moved]:
    moves: list[Moved] = []
    for entry in entries:
        if isinstance(entry, Moved):
            moves.append(entry)
        elif isinstance(entry, TakenBack):
            del moves[-entry.moves :]
    return moves
