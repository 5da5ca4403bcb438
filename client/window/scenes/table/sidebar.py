"""Draws the side of a match: whose turn it is, the players, and the last moves."""

import math
from itertools import zip_longest

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, GOLD, GOOD, INK, MUTED, PANEL, PANEL_LIGHT, Colour
from client.window.games import renderer_for
from client.window.scenes.table.model import HURRY, TableModel
from client.window.scenes.table.people import seat_icons
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, LARGE, SMALL, centred
from client.window.ui.wording import event_sentence, under_name
from core.messages import msg
from core.view import Event, Public
from net.protocol.journal import Mover
from net.protocol.room import MatchInfo

LINE = 32
FEATURED = 140  # the least height of the latest move, when it is shown large
MARKS = {"stand_in": ("bot", msg("A bot stood in")), "clock": ("clock", msg("Time ran out"))}


def draw_turn(canvas: Canvas, box: Rect, model: TableModel, public: Public) -> None:
    room = model.room
    yours = model.own_seat in public.blocking
    canvas.panel(box, GOLD if yours else PANEL, GOLD)
    strong, weak = (INK, INK) if yours else (GOLD, CREAM)
    first = Rect(box.x + 20, box.y + 6, box.w - 40, 48)
    if room.turn_left is not None:
        first.w -= 84
        _draw_clock(
            canvas, centred((76, 76), (box.right - 50, box.centery)), model.seconds_left(room.turn_left)
        )
    second = Rect(first.x, first.bottom, first.w, LINE)
    if public.turn is None:
        canvas.text(tr("The round is over"), LARGE, first.midleft, strong)
        slow = [
            info.name
            for info in room.seats
            if info.frontend != "program" and info.connected and not info.ready
        ]
        words = tr("Waiting for {names}", names=tuple(slow)) if slow else tr("Dealing…")
        canvas.text(words, SMALL, second.midleft, weak, width=second.w, bold=False)
    elif public.blocking != (public.turn,):
        canvas.text(tr("Table talk!"), LARGE, first.midleft, strong)
        words = tr("To discard: {names}", names=tuple(map(model.name, public.blocking)))
        canvas.text(words, SMALL, second.midleft, weak, width=second.w, bold=False)
    else:
        heading = msg("Your turn") if yours else msg("{name}’s turn", name=model.name(public.turn))
        canvas.sentence(heading, LARGE, first, strong)
        words, colour = _what_follows(canvas, model, public, weak)
        canvas.text(words, SMALL, second.midleft, colour, width=second.w, bold=False)


def _what_follows(canvas: Canvas, model: TableModel, public: Public, colour: Colour) -> tuple[str, Colour]:
    room = model.room
    if public.turn is not None and room.seats[public.turn].has_left:
        return tr("Left. A bot has taken over"), colour
    if room.away_left is not None:
        left = model.seconds_left(room.away_left)
        _redraw_each_second(canvas, left)
        return tr("Away. A bot plays in {seconds} s", seconds=math.ceil(left)), DANGER
    if public.turn is not None and room.seats[public.turn].stand_in:
        return tr("Away. A bot is standing in"), DANGER
    if public.next is None:
        return "", colour
    if public.next == model.own_seat:
        return tr("Next: you"), colour
    return tr("Next: {name}", name=model.name(public.next)), colour


def _draw_clock(canvas: Canvas, box: Rect, left: float) -> None:
    colour = DANGER if left <= HURRY else CREAM
    canvas.panel(box, INK, colour, radius=box.w // 2)
    words = str(math.ceil(left)) if left < 100 else tr("{minutes}m", minutes=math.ceil(left / 60))
    canvas.text(words, 36, box.center, colour, anchor="center", width=box.w - 8, least=20)
    _redraw_each_second(canvas, left)


def _redraw_each_second(canvas: Canvas, left: float) -> None:
    if left > 0:
        canvas.redraw_in(max(left % 1, 0.05) if left % 1 else 1)


def draw_player(canvas: Canvas, box: Rect, model: TableModel, public: Public, seat: int) -> None:
    info, renderer = model.room.seats[seat], renderer_for(public)
    on_turn = seat in public.blocking
    if on_turn:
        canvas.panel(box, GOLD, radius=10)
    elif seat == model.own_seat:
        canvas.panel(box, PANEL_LIGHT, MUTED, radius=10)
    colour = INK if on_turn else CREAM if info.connected else MUTED
    left = box.x + 12
    if public.teams:
        diameter = min(48, box.h - 6)
        canvas.chip(public.teams[seat], (box.x + 6 + diameter / 2, box.centery), diameter)
        left += diameter + 2
    detail = Rect(box.right - renderer.detail_width - 8, box.y, renderer.detail_width, box.h)
    renderer.draw_seat(canvas, detail, public, seat, colour)
    right = detail.x - 78
    canvas.card(None, card_box(34, (right + 12, box.centery)))
    canvas.text(str(public.hand_sizes[seat]), SMALL, (right + 30, box.centery), colour, width=46)
    ready = [("check", GOOD)] if info.ready and public.between_rounds else []
    if info.has_left:
        right -= 8 + canvas.text(
            tr("Left"), SMALL, (right - 8, box.centery), colour, anchor="midright", bold=False
        )
    for name, tint in [] if info.has_left else [*seat_icons(info, devices=False), *ready]:
        right -= 34
        canvas.icon(name, (right + 12, box.centery), 28, INK if on_turn else tint)
    size = 36 if box.h > 60 else BODY
    canvas.text(model.name(seat), size, (left, box.centery), colour, width=right - left - 8, least=SMALL)


def draw_log(canvas: Canvas, box: Rect, model: TableModel, match: MatchInfo) -> None:
    """The newest move first. Where there is room, it is shown large, with its card."""
    recent = match.public.recent
    moves = list(zip_longest(recent, match.movers))[::-1]
    line, colour = Rect(box.topleft, (box.w, LINE)), CREAM
    if moves and box.h >= FEATURED + 2 * LINE:
        height = min(box.h - 2 * LINE, 220)
        _draw_featured(canvas, Rect(box.x, box.y + 6, box.w, height - 16), model, *moves.pop(0))
        line.y, colour = line.y + height, MUTED
    for event, mover in moves[: max(0, (box.bottom - line.y) // LINE)]:
        words = line.copy()
        if mover in MARKS:
            canvas.icon(MARKS[mover][0], (line.right - 12, line.centery), 26, GOLD)
            words.w -= 28
        canvas.sentence(event_sentence(event, model.name(event.seat)), SMALL, words, colour, bold=False)
        line.y, colour = line.y + LINE, MUTED


def _draw_featured(canvas: Canvas, box: Rect, model: TableModel, event: Event, mover: Mover | None) -> None:
    card = card_box(box.h, box.center).move_to(left=box.x)
    if event.card or event.kind == "draw":
        canvas.card(event.card, card)
    else:
        canvas.panel(card, PANEL_LIGHT, radius=10)
        canvas.icon("arrow" if event.kind == "pass" else "eye", card.center, card.w // 2, MUTED)
    words = Rect(card.right + 20, box.centery - 14, box.w - card.w - 20, 76)
    sentence, size = under_name(event_sentence(event, model.name(event.seat))), BODY
    if mover in MARKS:
        icon, label = MARKS[mover]
        size = SMALL
        words.h = min(words.h, canvas.paragraph_height(sentence, size, words.w))
        words.centery = box.centery + 8
        canvas.icon(icon, (words.x + 13, words.bottom + 16), 26, GOLD)
        canvas.text(
            say(label), SMALL, (words.x + 36, words.bottom + 16), GOLD, width=words.w - 36, bold=False
        )
    canvas.text(model.name(event.seat), LARGE, (words.x, words.y - 26), width=words.w, least=SMALL)
    canvas.paragraph(sentence, size, words)
