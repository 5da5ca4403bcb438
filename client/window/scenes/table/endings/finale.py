"""Draws the finale: who won and with what, the podium, and the highlights of the match."""

from collections.abc import Iterator, Sequence

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from client.locales import say
from client.window.art.palette import CREAM, GOLD, TEAM_COLOURS
from client.window.art.pictures import colour_of
from client.window.games import renderer_for
from client.window.scenes.table.endings import podium
from client.window.scenes.table.endings.stage import FLOOR, PLATE, SHOW, Portraits, draw_confetti, draw_title
from client.window.scenes.table.endings.timing import Cue, Timing
from client.window.scenes.table.state.model import TableModel
from client.window.ui.backdrop import Backdrop
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, MAIN, SMALL, STAGE
from client.window.ui.motion import ease_out
from core.messages import Message, msg
from core.moments import HIGHLIGHT_EVERY, PODIUM_AT, Finale, Highlight
from core.view import Event, Public

LEFT = SHOW.move_to(w=440)
RIGHT = LEFT.move_to(right=SHOW.right)
HEADING = Rect(LEFT.right + 24, SHOW.y, RIGHT.x - LEFT.right - 48, 130)
PODIUM = Rect(HEADING.x, HEADING.bottom, HEADING.w, FLOOR - HEADING.bottom)
PAD, GAP, FACE = 16, 10, 52
LEAST_PICTURE = 110
DIMMED = (110, 120, 115)
SLIDING = 0.4  # seconds


def cues(public: Public) -> Iterator[Cue]:
    if public.winners:
        yield 0, "win"
    yield from ((PODIUM_AT * at / 8, "count") for at in range(4, 9))


def heading(model: TableModel, finale: Finale, public: Public) -> Message:
    if model.own_seat not in public.winners:
        return msg("A shared win!") if len(public.winners) > 2 and not public.teams else finale.heading
    if len(public.winners) == 1:
        return msg("You win!")
    return msg("Your team wins!") if public.teams else msg("You share the win!")


class FinaleView:
    def __init__(self) -> None:
        self._board: tuple[object, Surface] = None, Surface((0, 0))

    def draw(
        self, canvas: Canvas, left: Rect, model: TableModel, finale: Finale, public: Public, timing: Timing
    ) -> Portraits:
        """`left` is as much of LEFT as a note leaves."""
        if public.winners:
            own = [colour_of(model.room.seats[seat].look) for seat in public.winners]
            teams = [TEAM_COLOURS[public.teams[seat]] for seat in public.winners if public.teams]
            draw_confetti(canvas, timing.began, own + teams, HEADING.union(HEADING.move_to(top=0)))
        draw_title(canvas, heading(model, finale, public), HEADING, 124)
        portraits = podium.draw(canvas, PODIUM, model, finale.podium, timing, won=bool(public.winners))

        words = say(finale.move_text) if finale.move_text else ""
        text = canvas.paragraph_height(words, SMALL, left.w - 3 * PAD - FACE) if words else 0
        least = max(text, FACE) + 3 * PAD + LEAST_PICTURE + GAP if words else 0
        heights = _fitting([_height(canvas, one, left.w) for one in finale.highlights], left.h - least)
        top = left.y
        if words and least <= left.h:
            box = left.move_to(h=min(left.h - sum(heights) - GAP * len(heights), 450))
            self._draw_move(canvas, box, model, finale, public, text)
            top = box.bottom + GAP
        for at, (highlight, height) in enumerate(zip(finale.highlights, heights, strict=False)):
            if come := ease_out(timing.progress(canvas, PODIUM_AT + at * HIGHLIGHT_EVERY, SLIDING)):
                _draw_highlight(
                    canvas, Rect(left.x - (1 - come) * left.right, top, left.w, height), model, highlight
                )
            top += height + GAP
        return portraits

    def _draw_move(
        self, canvas: Canvas, box: Rect, model: TableModel, finale: Finale, public: Public, text: int
    ) -> None:
        """`text` is the height of its words."""
        canvas.panel(box, PLATE, GOLD, radius=22)
        inner, move = box.inflate(-2 * PAD, -2 * PAD), finale.move
        line = inner.move_to(h=max(text, FACE), bottom=inner.bottom)
        if move and public.winners:
            canvas.portrait(model.room.seats[move.seat].look, (line.x + FACE // 2, line.centery), FACE)
        words = line.move_to(w=line.w - FACE - PAD, h=text, midright=line.midright)
        canvas.paragraph(say(finale.move_text) if finale.move_text else "", SMALL, words)
        area, card = inner.move_to(h=inner.h - line.h - PAD), move and move.card
        if renderer_for(public).spaces:
            height = min(area.h, (area.w - (70 if card else 0)) * MAIN.h // MAIN.w)
            board = area.move_to(size=(height * MAIN.w // MAIN.h, height), center=area.center)
            board.x += 35 if card else 0
            canvas.put(self._small_board(canvas, public, move, height), board.center)
            area = area.move_to(h=min(area.h, 130), center=(board.x - 14, area.centery))
        if card:
            place = card_box(min(area.h - 12, 260), area.center)
            canvas.put(pygame.transform.rotozoom(canvas.face(card, 2 * place.h), 6, 0.5), place.center)

    def _small_board(self, canvas: Canvas, public: Public, move: Event | None, height: int) -> Surface:
        """The table as the shared screen had it, drawn once and shrunk. What the move completed is lit."""
        key = public, canvas.px(height), canvas.preferences.four_colour
        if self._board[0] != key:
            scale = 2 * canvas.px(height) / MAIN.h
            surface = Surface((round(STAGE.w * scale), round(STAGE.h * scale)))
            surface.fill(PLATE)
            large, renderer = (
                Canvas(surface, Backdrop(), canvas.preferences, canvas.now, None),
                renderer_for(public),
            )
            renderer.draw_static(large, MAIN, public)
            renderer.draw_table(large, MAIN, public, (), None)
            for space in range(renderer.spaces) if move and move.completed else ():
                if move and (box := renderer.landing(MAIN, public, replace(move, space=space))):
                    if space in move.completed:
                        large.outline(box, GOLD, 14)
                    else:
                        large.shade(box, DIMMED)
            board = surface.subsurface(
                Rect(large.to_window(MAIN.topleft), large.size(MAIN)).clip(surface.get_rect())
            )
            self._board = key, pygame.transform.smoothscale_by(board, 0.5)
        return self._board[1]


def _fitting(heights: Sequence[int], room: int) -> Sequence[int]:
    while heights and sum(heights) + GAP * (len(heights) - 1) > room:
        heights = heights[:-1]
    return heights


def _height(canvas: Canvas, highlight: Highlight, width: int) -> int:
    return FACE + 24 + canvas.paragraph_height(say(highlight.text), SMALL, width - 2 * PAD)


def _draw_highlight(canvas: Canvas, box: Rect, model: TableModel, highlight: Highlight) -> None:
    canvas.panel(box, PLATE, radius=22)
    face = Rect(box.x + PAD, box.y + 10, FACE, FACE)
    if highlight.seat is None:
        canvas.icon("star", face.center, FACE - 10, GOLD)
    else:
        canvas.portrait(model.room.seats[highlight.seat].look, face.center, FACE)
    title = (face.right + 12, face.centery)
    canvas.text(
        say(highlight.title), 36, title, GOLD, width=box.right - PAD - title[0], least=BODY, display=True
    )
    words = Rect(box.x + PAD, face.bottom + 2, box.w - 2 * PAD, box.bottom - face.bottom - 2)
    canvas.paragraph(say(highlight.text), SMALL, words, CREAM)
