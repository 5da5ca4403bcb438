"""Draws each round's points and the totals."""

from functools import partial

from pygame import Rect

from client.locales import tr
from client.window.art.palette import CREAM, GOLD, MUTED
from client.window.games.renderer import Scores
from client.window.scenes.table.endings.stage import PLATE, Portraits, draw_face
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, SMALL, rows
from client.window.ui.widgets import Pager
from client.window.ui.wording import shown_score

COLUMN, TOTAL, ROW = 96, 170, 130
NAMES = 480  # the least width that the rounds leave


class ScoreSheet:
    def __init__(self) -> None:
        self._pager = Pager(1)
        self._rounds = 0

    def draw(self, canvas: Canvas, area: Rect, model: TableModel, scores: Scores) -> Portraits:
        rounds, score = scores.rounds, partial(shown_score, chips=scores.chips)
        self._pager.per_page = (area.w - NAMES - TOTAL) // COLUMN
        if len(rounds) != self._rounds:
            self._rounds, self._pager.page = len(rounds), -1
        seats, shown = range(len(model.names)), self._pager.shown(len(rounds))
        area = area.inflate(min(0, 800 + TOTAL + COLUMN * len(rounds) - area.w), 0)
        title = tr("After round {round}", round=len(rounds)) if rounds else tr("No round was finished")
        canvas.text(title, 76, (area.x, area.y + 40), GOLD, width=area.w, least=LARGE, display=True)
        self._pager.draw(canvas, Rect(area.right - 400, area.y + 12, 400, 56), len(rounds))

        head = Rect(area.x, area.y + 88, area.w, 40)
        left = _draw_points(canvas, head, [str(number + 1) for number in shown], SMALL)
        if shown:
            canvas.text(tr("Round"), SMALL, (left, head.centery), MUTED, anchor="midright", bold=False)
        words = tr("Chips") if scores.chips else tr("Total")
        canvas.text(words, SMALL, (head.right - 28, head.centery), MUTED, anchor="midright", width=TOTAL - 28)

        totals = [sum(points[seat] for points in rounds) for seat in seats]
        ranking = sorted(seats, key=totals.__getitem__, reverse=not scores.lowest_wins)
        boxes = rows(Rect(area.x, head.bottom + 4, area.w, area.bottom - head.bottom - 4), len(seats), ROW, 8)
        portraits: Portraits = {}
        for box, seat in zip(boxes, ranking, strict=True):
            best, side = bool(rounds) and totals[seat] == totals[ranking[0]], box.h - 14
            colour = GOLD if best else CREAM
            canvas.panel(box, PLATE, GOLD if best else None, radius=22)
            portraits |= draw_face(canvas, model, seat, (box.x + 14 + side // 2, box.centery), side)
            right = (
                _draw_points(canvas, box, [score(rounds[number][seat]) for number in shown], BODY + 4) - 44
            )
            at = (box.x + side + 32, box.centery)
            used = canvas.text(
                model.name(seat), 46, at, colour, width=right - at[0], least=BODY, display=True
            )
            if best:
                canvas.icon("star", (at[0] + used + 26, box.centery), 34, GOLD)
            at = (box.right - 28, box.centery)
            canvas.text(
                score(totals[seat]),
                54,
                at,
                colour,
                anchor="midright",
                width=TOTAL - 36,
                least=BODY,
                display=True,
            )
        return portraits


def _draw_points(canvas: Canvas, box: Rect, points: list[str], size: int) -> int:
    """Returns where they begin."""
    left = box.right - TOTAL - COLUMN * len(points)
    for index, words in enumerate(points, start=1):
        at = (left + COLUMN * index, box.centery)
        canvas.text(words, size, at, MUTED, anchor="midright", width=COLUMN - 12, least=SMALL, bold=False)
    return left
