"""Draws each round's points and the totals, with the last round counted up."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from client.locales import tr
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL, PANEL_LIGHT, Colour
from client.window.games.renderer import Scores
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, LARGE, SMALL, TITLE, centred, rows
from client.window.ui.motion import FLIGHT, ease_out
from client.window.ui.widgets import EDGE, Pager
from client.window.ui.wording import shown_score
from core.messages import Message

ROUNDS_SHOWN, ROUNDS_BESIDE_CARDS = 7, 5
CARD = Rect(0, 0, 62, 32)
COLUMN, ROW = 88, 150
COUNTING = 1.4  # seconds


class ScoreSheet:
    def __init__(self) -> None:
        self._pager = Pager(ROUNDS_SHOWN)
        self._rounds = 0

    def draw(
        self,
        canvas: Canvas,
        box: Rect,
        names: Sequence[str],
        scores: Scores,
        ending: Message | None,
        began: float,
    ) -> None:
        """`ending` says how the last round ended."""
        rounds, score = scores.rounds, partial(shown_score, chips=scores.chips)
        self._pager.per_page = ROUNDS_BESIDE_CARDS if any(scores.cards) else ROUNDS_SHOWN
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
        if ending:
            canvas.text(title, LARGE, (inner.x, inner.y + 16), GOLD)
            canvas.sentence(ending, SMALL, Rect(inner.x, inner.y + 44, inner.w - 412, 36), bold=False)
        else:
            canvas.text(title, TITLE, (inner.x, inner.y + 34), GOLD)
        self._pager.draw(canvas, Rect(inner.right - 400, inner.y + 6, 400, 56), len(rounds))
        head = Rect(inner.x, inner.y + 84, inner.w, 40)
        _draw_row(
            canvas,
            head,
            tr("Round"),
            [str(number + 1) for number in shown],
            tr("Chips") if scores.chips else tr("Total"),
            None,
        )
        places = rows(
            Rect(inner.x, head.bottom + 6, inner.w, inner.bottom - head.bottom - 6), len(names), ROW, 6
        )
        ranking = sorted(range(len(names)), key=finals.__getitem__, reverse=not scores.lowest_wins)
        for place, seat in zip(places, ranking, strict=True):
            canvas.panel(place, PANEL_LIGHT, radius=12)
            points = [score(so_far[number][seat]) for number in shown]
            total, cards = score(sum(one[seat] for one in so_far)), scores.cards[seat] if scores.cards else ()
            best = bool(rounds) and finals[seat] == finals[ranking[0]]
            _draw_row(canvas, place, names[seat], points, total, best, cards)


def _draw_row(
    canvas: Canvas,
    box: Rect,
    name: str,
    points: list[str],
    total: str,
    best: bool | None,
    cards: Sequence[str] = (),
) -> None:
    """`best` is None for the heading."""
    size, colour = (SMALL, MUTED) if best is None else (LARGE, GOLD if best else CREAM)
    right = box.right - 140 - COLUMN * len(points)
    if best:
        canvas.icon("star", (box.x + 30, box.centery), 34, GOLD)
    if cards:
        _draw_name_and_cards(canvas, Rect(box.x + 58, box.y, right - box.x - 66, box.h), name, cards, colour)
    elif best is not None:
        canvas.text(name, size, (box.x + 58, box.centery), colour, width=right - box.x - 66, least=SMALL)
    else:
        canvas.text(name, size, (right, box.centery), colour, anchor="midright", bold=False)
    for index, words in enumerate(points):
        at = (right + COLUMN * (index + 1) - 12, box.centery)
        canvas.text(
            words,
            min(size, BODY + 4),
            at,
            MUTED,
            anchor="midright",
            width=COLUMN - 12,
            least=SMALL,
            bold=False,
        )
    canvas.text(total, size, (box.right - 20, box.centery), colour, anchor="midright", width=116, least=SMALL)


def _draw_name_and_cards(canvas: Canvas, box: Rect, name: str, cards: Sequence[str], colour: Colour) -> None:
    """Where the cards need more lines than there is room for, each is a narrow face."""
    size = LARGE if box.h > 100 else BODY if box.h > 72 else SMALL
    across = box.w // CARD.w
    lines = math.ceil(len(cards) / across)
    fits = size + 6 + lines * CARD.h <= box.h
    top = box.centery - (size + 6 + (lines if fits else 1) * CARD.h) // 2
    canvas.text(name, size, (box.x, top + size // 2 + 2), colour, width=box.w, least=SMALL)
    for place, card in enumerate(cards):
        if fits:
            cell = CARD.move(box.x + place % across * CARD.w, top + size + 6 + place // across * CARD.h)
            canvas.small_card(card, cell.inflate(-3, -3))
        else:
            left = box.x + place * min(26, box.w // len(cards))
            canvas.card(card, card_box(CARD.h, (left + 12, top + size + 4 + CARD.h // 2)))
