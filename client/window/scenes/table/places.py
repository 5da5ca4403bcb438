"""Where the parts of a match lie on the stage."""

from typing import NamedTuple

from pygame import Rect

from client.window.scenes.table.people import LINE
from client.window.ui.layout import ACTION, MAIN, SIDE, TABLE_ABOVE_HAND, rows

TURN = 92  # the height of the box that says whose turn it is


class Places(NamedTuple):
    table: Rect
    turn: Rect
    panel: Rect
    players: list[Rect]
    summary: Rect
    log: Rect
    invitation: Rect | None
    leader: Rect | None  # for one who has no row among the players


def note_area(seats: int, *, shared: bool, leader: bool) -> Rect:
    """As much of the side as a note may take."""
    side, least = _side_panel(shared=shared), _least_panel(seats, leader=leader)
    return Rect(side.x, side.y + least, side.w, side.h - least)


def places(seats: int, *, shared: bool, inviting: bool, leader: bool = False, note: int = 0) -> Places:
    """`note` is the height that a note takes. It is the log that gives way first."""
    table, panel = MAIN if shared else TABLE_ABOVE_HAND, _side_panel(shared=shared)
    turn = Rect(SIDE.x, table.y, SIDE.w, TURN)
    panel.h -= note
    invite, height = None, 136 if seats > 8 else 176
    if shared and inviting and panel.h - height >= _least_panel(seats, leader=leader):
        invite = Rect(SIDE.x, panel.bottom - height, SIDE.w, height)
        panel.h -= height + 8
    crown = Rect(panel.x + 20, panel.y + 8, panel.w - 40, LINE) if leader else None
    inner = Rect(panel.x, panel.y + LINE * leader, panel.w, panel.h - LINE * leader)
    # With many players the log shrinks to its last line, and then goes, before their rows get too low.
    under = max(174 - note, min(110, inner.h - 44 * seats), 70)
    players = rows(Rect(inner.x + 8, inner.y + 8, inner.w - 16, inner.h - under), seats, 76, 2)
    summary = Rect(inner.x + 16, players[-1].bottom + 8, inner.w - 32, 44)
    log = Rect(summary.x, summary.bottom + 10, summary.w, inner.bottom - summary.bottom - 16)
    return Places(table, turn, panel, players, summary, log, invite, crown)


def _side_panel(*, shared: bool) -> Rect:
    """All that the players, the log, a note and the invitation share."""
    top = (MAIN if shared else TABLE_ABOVE_HAND).y + TURN + 8
    return Rect(SIDE.x, top, SIDE.w, (SIDE.bottom if shared else ACTION.y - 10) - top)


def _least_panel(seats: int, *, leader: bool) -> int:
    return 38 * seats + 78 + LINE * leader
