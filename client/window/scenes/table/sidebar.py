"""Draws the side of a match: whose turn it is, and the players."""

import math

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, GOLD, GOOD, INK, MUTED, PANEL, PANEL_LIGHT, Colour
from client.window.games import renderer_for
from client.window.scenes.table.banners import hold_icon
from client.window.scenes.table.model import HURRY, TableModel
from client.window.scenes.table.people import seat_icons
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, LARGE, SMALL, centred
from core.messages import msg
from core.view import Public

LINE = 32
TWO_LINES = 56  # the least height of a player's row that has a caption under the name


def draw_turn(canvas: Canvas, box: Rect, model: TableModel, public: Public) -> None:
    room = model.room
    yours, hold = model.own_seat in public.blocking, model.hold_beside
    canvas.panel(box, CREAM if hold else GOLD if yours else PANEL, GOLD)
    strong, weak = (INK, INK) if yours else (GOLD, CREAM)
    first = Rect(box.x + 20, box.y + 6, box.w - 40, 48)
    if room.turn_left is not None:
        first.w -= 84
        _draw_clock(
            canvas, centred((76, 76), (box.right - 50, box.centery)), model.seconds_left(room.turn_left)
        )
    second = Rect(first.x, first.bottom, first.w, LINE)
    if hold:
        canvas.icon(hold_icon(hold), (first.x + 24, box.centery), 48, INK)
        at = (first.x + 66, box.centery)
        canvas.text(say(hold.heading), LARGE + 4, at, INK, width=first.w - 66, least=SMALL)
    elif public.turn is None:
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
        task, waiting = model.hand_captions.task, model.captions.waiting
        if yours and task:
            canvas.sentence(
                task, LARGE if canvas.measure(say(task), LARGE) <= first.w else BODY, first, strong
            )
        else:
            canvas.sentence(heading, LARGE, first, strong)
        if absence := _absence(canvas, model, public.turn, weak):
            canvas.text(absence[0], SMALL, second.midleft, absence[1], width=second.w, bold=False)
        elif waiting and not yours:
            canvas.sentence(waiting, SMALL, second, weak, bold=False)
        else:
            canvas.text(_who_is_next(model, public), SMALL, second.midleft, weak, width=second.w, bold=False)


def _absence(canvas: Canvas, model: TableModel, turn: int, colour: Colour) -> tuple[str, Colour] | None:
    room = model.room
    if room.seats[turn].has_left:
        return tr("Left. A bot has taken over"), colour
    if room.away_left is not None:
        left = model.seconds_left(room.away_left)
        _redraw_each_second(canvas, left)
        return tr("Away. A bot plays in {seconds} s", seconds=math.ceil(left)), DANGER
    return (tr("Away. A bot is standing in"), DANGER) if room.seats[turn].stand_in else None


def _who_is_next(model: TableModel, public: Public) -> str:
    if public.next is None:
        return ""
    return (
        tr("Next: you") if public.next == model.own_seat else tr("Next: {name}", name=model.name(public.next))
    )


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
    captions = model.captions.seats
    caption = say(said) if captions and (said := captions[seat]) else ""
    sits_out = public.turn is not None and not (on_turn or public.hand_sizes[seat])
    colour = INK if on_turn else CREAM if info.connected and not sits_out else MUTED
    accent = INK if on_turn else GOLD
    left = box.x + 12
    if public.teams:
        diameter = min(48, box.h - 6)
        canvas.chip(public.teams[seat], (box.x + 6 + diameter / 2, box.centery), diameter)
        left += diameter + 2
    detail = Rect(box.right - renderer.detail_width - 8, box.y, renderer.detail_width, box.h)
    if caption and box.h < TWO_LINES:  # then it matters more than the score
        used = canvas.text(caption, SMALL, detail.midright, accent, anchor="midright", width=210, bold=False)
        detail.x, caption = min(detail.x, detail.right - used), ""
    else:
        renderer.draw_seat(canvas, detail, public, seat, colour)
    right = detail.x - 78
    if not sits_out:
        canvas.card(None, card_box(34, (right + 12, box.centery)))
        canvas.text(str(public.hand_sizes[seat]), SMALL, (right + 30, box.centery), colour, width=46)
    ready = [("check", GOOD)] if info.ready and public.between_rounds else []
    if info.has_left:
        right -= 8 + canvas.text(
            tr("Left"), SMALL, (right - 8, box.centery), colour, anchor="midright", bold=False
        )
    for name, tint in [] if info.has_left else [*seat_icons(info), *ready]:
        right -= 34
        canvas.icon(name, (right + 12, box.centery), 28, INK if on_turn else tint)
    size, y = 36 if box.h > 60 else BODY, box.centery
    if caption:
        size, y = BODY, y - 14
        canvas.text(caption, SMALL, (left, y + 29), accent, width=right - left - 4, least=20, bold=False)
    canvas.text(model.name(seat), size, (left, y), colour, width=right - left - 8, least=SMALL)
