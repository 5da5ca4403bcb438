"""Charts each side's chance of winning over a recorded match, worked out in the background."""

import threading
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from client.locales import tr
from client.window.art.palette import CREAM, DANGER, GOLD, INK, MUTED, PANEL, Colour
from client.window.ui.canvas import Canvas
from client.window.ui.layout import HAND, SMALL, centred, columns
from client.window.ui.widgets import EDGE
from core.bots.analysis import Assessment, review
from core.messages import msg
from core.record import Record

BOX = Rect(HAND.x, HAND.y - 18, HAND.w, HAND.h + 18)
LEGEND = Rect(BOX.x + 16, BOX.y + 6, BOX.w - 32, 36)
PLOT = Rect(BOX.x + 20, LEGEND.bottom + 14, BOX.w - 40, BOX.h - 70)
# The first three are the teams' colours, made lighter for a line on a dark ground.
COLOURS: tuple[Colour, ...] = (
    (110, 160, 255),
    (70, 200, 155),
    (255, 120, 80),
    GOLD,
    (220, 150, 255),
    CREAM,
    (120, 225, 240),
    (255, 160, 190),
)
MARKED, WORTH_MARKING = 3, 0.05
REFRESH = 0.25  # seconds between frames while it works


class WinChart:
    def __init__(self, record: Record, length: int) -> None:
        self.known: list[Assessment] = []  # by moves made; the part of `_found` that is drawn
        self._found: list[Assessment] = []
        self._record, self._length = record, length
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="review", daemon=True)
        self._next_look = 0.0

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def tick(self, now: float) -> bool:
        if now < self._next_look or len(self._found) == len(self.known):
            return False
        self.known, self._next_look = list(self._found), now + REFRESH
        return True

    def costliest(self) -> list[int]:
        """The positions just after the moves that cost most, in order."""
        costly = [position for position in range(len(self.known)) if self.mistake(position)]
        return sorted(sorted(costly, key=lambda position: -self.known[position].cost)[:MARKED])

    def mistake(self, position: int) -> Assessment | None:
        """Of the move that led to this position, if it cost enough to mention."""
        return next((one for one in self.known[position : position + 1] if one.cost >= WORTH_MARKING), None)

    def draw(
        self,
        canvas: Canvas,
        sides: Sequence[str],
        position: int,
        go_to: Callable[[int], object],
        *,
        teams: bool,
    ) -> None:
        canvas.panel(BOX, PANEL, EDGE)
        self._draw_legend(canvas, sides, position, teams=teams)
        for level in (0, 0.5, 1):
            canvas.line([self._point(0, level), self._point(self._length, level)], EDGE, 1)
        canvas.line([self._point(position, 0), self._point(position, 1)], CREAM, 3)
        if len(self.known) > 1:
            for side in range(len(sides)):
                points = [self._point(at, one.chances[side]) for at, one in enumerate(self.known)]
                canvas.line(points, _colour(side), 3)
                draw_badge(canvas, self._point(*self._badge_place(side, len(sides))), side, teams=teams)
        for costly in self.costliest():
            x, y = self._point(costly, 1)
            canvas.line([(x, y), self._point(costly, 0)], DANGER, 1)
            canvas.panel(centred((26, 26), (round(x), round(y))), DANGER, radius=13)
            canvas.text("!", 22, (x, y), INK, anchor="center")
        slices = min(self._length + 1, 200)
        for index in range(slices):
            target = round(index * self._length / max(slices - 1, 1))
            box = centred(
                (PLOT.w // slices + 3, PLOT.h + 20), (round(self._point(target, 0)[0]), PLOT.centery)
            )
            canvas.target(f"move:{target}", box, partial(go_to, target), focusable=False)

    def _draw_legend(self, canvas: Canvas, sides: Sequence[str], position: int, *, teams: bool) -> None:
        known = self.known[position].chances if position < len(self.known) else None
        title = Rect(LEGEND.topleft, (290 if len(sides) <= 4 else 0, LEGEND.h))
        if title.w:
            canvas.text(tr("Chance of winning"), SMALL, title.midleft, MUTED, bold=False)
        for side, box in enumerate(
            columns(Rect(title.topright, (LEGEND.w - title.w, LEGEND.h)), len(sides), 6)
        ):
            draw_badge(canvas, (box.x + 14, box.centery), side, teams=teams)
            name = sides[side] if len(sides) <= 5 else ""
            chance = msg("{name} {percent}%", percent=round(100 * known[side])) if known else msg("{name} …")
            words = Rect(box.x + 34, box.y, box.w - 34, box.h)
            canvas.sentence(chance.given(name=name), SMALL, words, _colour(side), bold=False)

    def _badge_place(self, side: int, sides: int) -> tuple[int, float]:
        """Each line wears its badge at a different move, so that the lines differ by more than colour."""
        position = (len(self.known) - 1) * (side + 1) // (sides + 1)
        return position, self.known[position].chances[side]

    def _point(self, position: int, chance: float) -> tuple[float, float]:
        return PLOT.x + PLOT.w * position / max(self._length, 1), PLOT.bottom - PLOT.h * chance

    def _work(self) -> None:
        for assessment in review(self._record):
            if self._stopping.is_set():
                return
            self._found.append(assessment)


def _colour(side: int) -> Colour:
    return COLOURS[side % len(COLOURS)]


def draw_badge(canvas: Canvas, centre: tuple[float, float], side: int, *, teams: bool) -> None:
    if teams:
        canvas.chip(side, centre, 28)
    else:
        canvas.panel(centred((28, 28), (round(centre[0]), round(centre[1]))), _colour(side), radius=14)
        canvas.text(str(side + 1), 20, centre, INK, anchor="center")
