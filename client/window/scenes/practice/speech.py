"""Draws the coach and its speech bubble."""

import pygame
from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, INK, WHITE, WINE
from client.window.games.tutorial import Advice
from client.window.scenes.practice.pointers import POINTER
from client.window.ui.canvas import Canvas, Point
from client.window.ui.layout import BODY, SMALL
from core.looks import Look

COACH = Look("owl", "violet")
BESIDE, ABOVE = 104, 140  # the sides of its portrait
GAP, PAD, TITLE_LINE = 14, 16, 46


def draw_beside(canvas: Canvas, box: Rect, advice: Advice) -> None:
    canvas.portrait(COACH, (box.x + BESIDE // 2, box.y + BESIDE // 2), BESIDE)
    bubble = box.move_to(w=box.w - BESIDE - GAP, right=box.right)
    tail = (bubble.x + 2, box.y + 44), (bubble.x + 2, box.y + 78), (bubble.x - 20, box.y + 68)
    _draw_bubble(canvas, bubble, tail, advice)


def draw_above(canvas: Canvas, box: Rect, advice: Advice) -> None:
    x = box.right - ABOVE // 2 - 24
    canvas.portrait(COACH, (x, box.y + ABOVE // 2), ABOVE)
    bubble = box.move_to(h=box.h - ABOVE - GAP, bottom=box.bottom)
    _draw_bubble(
        canvas, bubble, ((x - 62, bubble.y + 2), (x - 22, bubble.y + 2), (x - 24, bubble.y - 24)), advice
    )


def _draw_bubble(canvas: Canvas, bubble: Rect, tail: tuple[Point, ...], advice: Advice) -> None:
    canvas.panel(bubble, CREAM, radius=22)
    pygame.draw.polygon(canvas.surface, CREAM, [canvas.to_window(at) for at in tail])
    inner = bubble.inflate(-2 * PAD, -16)
    title_at = (inner.x, inner.y + TITLE_LINE // 2)
    canvas.text(say(advice.title), 38, title_at, WINE, width=inner.w, least=30, display=True)
    task = say(advice.task)
    height = canvas.paragraph_height(task, SMALL, inner.w) + 12
    strip = Rect(inner.x - 8, inner.bottom - height, inner.w + 16, height)
    if advice.text:
        text, words = (
            say(advice.text),
            Rect(inner.x, inner.y + TITLE_LINE, inner.w, strip.y - inner.y - TITLE_LINE),
        )
        size = BODY if canvas.paragraph_height(text, BODY, words.w) <= words.h else SMALL
        canvas.paragraph(text, size, words, INK)
    canvas.panel(strip, POINTER, radius=14)
    canvas.paragraph(task, SMALL, strip.inflate(-16, -12), WHITE, centre=True)
