"""Where the parts of a match lie on the stage: beside a hand, or round the table on the shared screen."""

from typing import NamedTuple

from pygame import Rect

from client.window.scenes.table.parts.people import LINE
from client.window.ui.backdrop import Still
from client.window.ui.layout import ACTION, MAIN, SAFE, SIDE, TABLE_ABOVE_HAND, rows

GAP = 10
TURN = Rect(SIDE.x, TABLE_ABOVE_HAND.y, SIDE.w, 92)
PANEL = Rect(SIDE.x, TURN.bottom + 8, SIDE.w, ACTION.y - TURN.bottom - 18)
REACTING = 52  # the height of the row of reactions

MIDDLE = MAIN.move_to(centerx=SAFE.centerx)
LEFT = SAFE.move_to(w=MIDDLE.x - SAFE.x - 12)
RIGHT = LEFT.move_to(right=SAFE.right)
HEAD, FOOT = 196, 268  # the heights above and below the seats
LOW_FOOT = 150  # with no invitation to show
SUMMARY, WATCHERS, LEADER = 84, 48, 72
LOWEST_SEAT, TALLEST_SEAT = 62, 420


class HandPlaces(NamedTuple):
    table: Rect
    turn: Rect
    panel: Rect
    players: list[Rect]
    summary: Rect
    log: Rect
    leader: Rect | None  # for one who has no row among the players
    reacting: Rect | None


class SharedPlaces(NamedTuple):
    table: Rect
    turn: Rect
    latest: Rect
    players: list[Rect]  # clockwise: up the left, and down the right
    summary: Rect
    log: Rect
    invitation: Rect | None
    leader: Rect | None
    watchers: Rect | None


Places = HandPlaces | SharedPlaces


class Side(NamedTuple):
    """What stands beside the table in one frame."""

    players: Still
    turn: Still
    call_out: Rect


def note_area(seats: int, *, shared: bool, leader: bool) -> Rect:
    """As much of the side as a note may take."""
    if shared:
        least = HEAD + GAP + (LOWEST_SEAT + 2) * (seats // 2) + 6
        return Rect(RIGHT.x, RIGHT.y + least, RIGHT.w, RIGHT.h - least)
    least = 38 * seats + 78 + LINE * leader
    return Rect(PANEL.x, PANEL.y + least, PANEL.w, PANEL.h - least)


def beside_hand(seats: int, *, leader: bool, reacting: bool, note: int) -> HandPlaces:
    """`note` is the height that a note takes. The reactions give way to it first, and then the log."""
    row = PANEL.move_to(h=REACTING, bottom=PANEL.bottom) if reacting and not note else None
    taken = REACTING + 8 if row else note
    panel = PANEL.move_to(h=PANEL.h - taken)
    crown = Rect(panel.x + 20, panel.y + 8, panel.w - 40, LINE) if leader else None
    inner = Rect(panel.x, panel.y + LINE * leader, panel.w, panel.h - LINE * leader)
    # With many players the log shrinks to its last line, and then goes, before their rows get too low.
    under = max(184 - note, min(110, inner.h - 44 * seats), 70)
    players = rows(Rect(inner.x + 8, inner.y + 8, inner.w - 16, inner.h - under), seats, 76, 2)
    summary = Rect(inner.x + 16, players[-1].bottom + 8, inner.w - 32, 44)
    log = Rect(summary.x, summary.bottom + 10, summary.w, inner.bottom - summary.bottom - 16)
    return HandPlaces(TABLE_ABOVE_HAND, TURN, panel, players, summary, log, crown, row)


def round_table(seats: int, *, inviting: bool, leader: bool, watchers: bool, note: int) -> SharedPlaces:
    """`note` is the height that a note takes. It has the log's place, and if need be squeezes the seats."""
    foot = FOOT if inviting else LOW_FOOT
    left, right = (side.move_to(h=foot, bottom=side.bottom) for side in (LEFT, RIGHT))
    invitation = Rect(left.x, left.y + SUMMARY + 8, left.w, left.h - SUMMARY - 8) if inviting else None
    summary = left.move_to(h=SUMMARY) if inviting else left.move_to(h=SUMMARY, bottom=left.bottom)
    log = right.move_to(h=foot - note)
    crown = faces = None
    if leader and log.h >= LEADER:
        crown, log = log.move_to(h=LEADER), Rect(log.x, log.y + LEADER + 6, log.w, log.h - LEADER - 6)
    if watchers and log.h >= WATCHERS:
        faces, log = log.move_to(h=WATCHERS), Rect(log.x, log.y + WATCHERS + 6, log.w, log.h - WATCHERS - 6)
    on_left = _slots(LEFT, seats - seats // 2, foot + GAP)
    slots = [*reversed(on_left), *_slots(RIGHT, seats // 2, max(foot + GAP, note))]
    tallest = min([TALLEST_SEAT, *(slot.h for slot in on_left)])  # the same on both sides
    players = [slot.inflate(0, min(0, tallest - slot.h)) for slot in slots]
    turn, latest = LEFT.move_to(h=HEAD), RIGHT.move_to(h=HEAD)
    return SharedPlaces(
        MIDDLE, turn, latest, players, summary.inflate(-20, -8), log, invitation, crown, faces
    )


def _slots(side: Rect, count: int, foot: int) -> list[Rect]:
    """From the top, spread over the room that there is."""
    room = side.h - HEAD - GAP - foot
    gap = max(2, min(12, (room // max(count, 1) - LOWEST_SEAT) // 4))
    step = (room + gap) // max(count, 1)
    return [Rect(side.x, side.y + HEAD + GAP + index * step, side.w, step - gap) for index in range(count)]
