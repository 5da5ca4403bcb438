"""Charts each side's chance of winning over a recorded match, worked out in the background."""

import math
import threading
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, INK, MUTED, PANEL, Colour
from client.window.art.pictures import colour_of
from client.window.scenes.replay.replay_hands import Player
from client.window.ui.canvas import Canvas
from client.window.ui.layout import HAND, SMALL, centred, columns
from client.window.ui.widgets import EDGE
from client.window.ui.wording import TEAM_NAMES
from core.bots.analysis import Assessment, review
from core.messages import msg
from core.record import Record

BOX = Rect(HAND.x, HAND.y + 42, HAND.w, HAND.h - 42)
LEGEND = Rect(BOX.right - 362, BOX.y + 4, 350, BOX.h - 8)
PLOT = Rect(BOX.x + 22, BOX.y + 16, BOX.w - LEGEND.w - 60, BOX.h - 32)
LINE = 35  # of the legend, which has its title and three more
# The teams' colours, made lighter for a line on a dark ground.
TEAM_LINES: tuple[Colour, ...] = (
    (110, 160, 255),
    (70, 200, 155),
    (255, 120, 80),
)
MARKED, WORTH_MARKING = 3, 0.05
REFRESH = 0.25  # seconds between frames while it works


class WinChart:
    def __init__(self, record: Record, length: int, players: Sequence[Player], teams: Sequence[int]) -> None:
        self.known: list[Assessment] = []  # by moves made; the part of `_found` that is drawn
        self._found: list[Assessment] = []
        self._record, self._length = record, length
        self._players, self._teams = players, len(set(teams))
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

    def draw(self, canvas: Canvas, position: int, go_to: Callable[[int], object]) -> None:
        sides = [say(name) for name in TEAM_NAMES[: self._teams]] or [one.name for one in self._players]
        canvas.panel(BOX, PANEL)
        self._draw_legend(canvas, sides, position)
        for level in (0, 0.5, 1):
            canvas.line([self._point(0, level), self._point(self._length, level)], EDGE, 1)
        canvas.line([self._point(position, 0), self._point(position, 1)], CREAM, 3)
        if len(self.known) > 1:
            for side in range(len(sides)):
                points = [self._point(at, one.chances[side]) for at, one in enumerate(self.known)]
                canvas.line(points, self._colour(side), 3)
                self._draw_badge(canvas, self._point(*self._badge_place(side, len(sides))), side)
        for costly in self.costliest():
            x, y = self._point(costly, 1)
            canvas.line([(x, y), self._point(costly, 0)], DANGER, 1)
            draw_warning(canvas, (x, y + 2), 28)
        slices = min(self._length + 1, 200)
        for index in range(slices):
            target = round(index * self._length / max(slices - 1, 1))
            box = centred(
                (PLOT.w // slices + 3, PLOT.h + 20), (round(self._point(target, 0)[0]), PLOT.centery)
            )
            canvas.target(f"move:{target}", box, partial(go_to, target), focusable=False)

    def _draw_legend(self, canvas: Canvas, sides: Sequence[str], position: int) -> None:
        known = self.known[position].chances if position < len(self.known) else None
        title = (LEGEND.x, LEGEND.y + LINE // 2)
        canvas.text(tr("Chance of winning"), SMALL, title, MUTED, width=LEGEND.w, bold=False)
        across = math.ceil(len(sides) / 3)
        for side, name in enumerate(sides):
            row, column = divmod(side, across)
            box = columns(Rect(LEGEND.x, LEGEND.y + LINE * (row + 1), LEGEND.w, LINE), across, 2)[column]
            self._draw_badge(canvas, (box.x + 16, box.centery), side)
            chance = msg("{name} {percent}%", percent=round(100 * known[side])) if known else msg("{name} …")
            words, colour = Rect(box.x + 38, box.y, box.w - 38, box.h), self._colour(side)
            if across == 1:
                canvas.sentence(chance.given(name=name), SMALL, words, colour, bold=False)
            else:  # the portrait says who
                canvas.text(say(chance.given(name="")).strip(), SMALL, words.midleft, colour, bold=False)

    def _badge_place(self, side: int, sides: int) -> tuple[int, float]:
        """Each line wears its badge at a different move, so that the lines differ by more than colour."""
        position = (len(self.known) - 1) * (side + 1) // (sides + 1)
        return position, self.known[position].chances[side]

    def _colour(self, side: int) -> Colour:
        return TEAM_LINES[side] if self._teams else colour_of(self._players[side].look)

    def _draw_badge(self, canvas: Canvas, centre: tuple[float, float], side: int) -> None:
        if self._teams:
            canvas.chip(side, centre, 28)
        else:
            canvas.portrait(self._players[side].look, centre, 34)

    def _point(self, position: int, chance: float) -> tuple[float, float]:
        return PLOT.x + PLOT.w * position / max(self._length, 1), PLOT.bottom - PLOT.h * chance

    def _work(self) -> None:
        for assessment in review(self._record):
            if self._stopping.is_set():
                return
            self._found.append(assessment)


def draw_warning(canvas: Canvas, centre: tuple[float, float], side: int) -> None:
    """The mark of a costly move."""
    canvas.panel(centred((side, side), (round(centre[0]), round(centre[1]))), DANGER, INK, radius=side // 2)
    canvas.text("!", side - 6, centre, INK, anchor="center")
