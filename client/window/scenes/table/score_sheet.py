"""Draws each round's points and the totals, with the last round counted up."""

from collections.abc import Sequence

from pygame import Rect

from client.locales import tr
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL, PANEL_LIGHT
from client.window.games.renderer import Scores
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, SMALL, TITLE, centred, rows
from client.window.ui.motion import FLIGHT, ease_out
from client.window.ui.widgets import EDGE, Pager

ROUNDS_SHOWN = 7
COLUMN, ROW = 88, 150
COUNTING = 1.4  # seconds


class ScoreSheet:
    def __init__(self) -> None:
        self._pager = Pager(ROUNDS_SHOWN)
        self._rounds = 0

    def draw(self, canvas: Canvas, box: Rect, names: Sequence[str], scores: Scores, began: float) -> None:
        rounds = scores.rounds
        if len(rounds) != self._rounds:
            self._rounds, self._pager.page = len(rounds), -1
        counted = ease_out(canvas.progress(began + FLIGHT, COUNTING))
        so_far = [*rounds[:-1], *([round(points * counted) for points in last] for last in rounds[-1:])]
        finals = [sum(points[seat] for points in rounds) for seat in range(len(names))]
        shown = self._pager.shown(len(rounds))
        box = centred((box.w, min(box.h, 178 + (ROW + 6) * len(names))), box.center)
        inner = box.inflate(-60, -48)
        canvas.panel(box, PANEL, EDGE, radius=20)
        title = tr("After round {round}", round=len(rounds)) if rounds else tr("No round was finished")
        canvas.text(title, TITLE, (inner.x, inner.y + 34), GOLD)
        self._pager.draw(canvas, Rect(inner.right - 400, inner.y + 6, 400, 56), len(rounds))
        head = Rect(inner.x, inner.y + 84, inner.w, 40)
        _draw_row(canvas, head, tr("Round"), [str(number + 1) for number in shown], tr("Total"), None)
        places = rows(
            Rect(inner.x, head.bottom + 6, inner.w, inner.bottom - head.bottom - 6), len(names), ROW, 6
        )
        ranking = sorted(range(len(names)), key=finals.__getitem__, reverse=not scores.lowest_wins)
        for place, seat in zip(places, ranking, strict=True):
            canvas.panel(place, PANEL_LIGHT, radius=12)
            points = [str(so_far[number][seat]) for number in shown]
            total = str(sum(one[seat] for one in so_far))
            _draw_row(
                canvas, place, names[seat], points, total, bool(rounds) and finals[seat] == finals[ranking[0]]
            )


def _draw_row(canvas: Canvas, box: Rect, name: str, points: list[str], total: str, best: bool | None) -> None:
    """`best` is None for the heading."""
    size, colour = (SMALL, MUTED) if best is None else (LARGE, GOLD if best else CREAM)
    right = box.right - 140 - COLUMN * len(points)
    if best:
        canvas.icon("star", (box.x + 30, box.centery), 34, GOLD)
    if best is not None:
        canvas.text(name, size, (box.x + 58, box.centery), colour, width=right - box.x - 66, least=SMALL)
    else:
        canvas.text(name, size, (right, box.centery), colour, anchor="midright", bold=False)
    for index, words in enumerate(points):
        at = (right + COLUMN * (index + 1) - 12, box.centery)
        canvas.text(words, min(size, BODY + 4), at, MUTED, anchor="midright", width=COLUMN - 12, bold=False)
    canvas.text(total, size, (box.right - 20, box.centery), colour, anchor="midright", width=116, least=SMALL)
