"""Says whose turn it is, on a plate that calls out each new turn."""

import math
from typing import NamedTuple

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, GOLD, INK, PANEL_LIGHT
from client.window.art.pictures import colour_of
from client.window.scenes.table.parts.banners import hold_icon
from client.window.scenes.table.state.model import HURRY, TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, centred
from client.window.ui.motion import popping
from client.window.ui.widgets import raised_panel
from client.window.ui.wording import split_at
from core.messages import Message, msg
from core.view import Public

HEADING = 50


class _Words(NamedTuple):
    heading: Message
    remark: Message | None = None
    seat: int | None = None  # whose face goes with them
    urgent: bool = False


def draw_beside_hand(canvas: Canvas, box: Rect, model: TableModel, public: Public) -> None:
    yours, hold, words = (
        model.own_seat in public.blocking,
        model.hold_beside,
        _words(canvas, model, public),
    )
    strong, weak = (INK, INK) if yours or hold else (GOLD, DANGER if words.urgent else CREAM)
    with popping(canvas, box, model.timeline.turn_since if yours else -math.inf, "midleft", least=0.8):
        face = raised_panel(canvas, box, CREAM if hold else GOLD if yours else PANEL_LIGHT)
        first = Rect(face.x + 92, face.y + 4, face.w - 104, 48)
        if model.room.turn_left is not None:
            first.w -= 80
            _draw_clock(canvas, centred((72, 72), (face.right - 46, face.centery)), model)
        if hold:
            canvas.icon(hold_icon(hold), (face.x + 46, face.centery), 48, INK)
        elif words.seat is not None:
            canvas.portrait(model.room.seats[words.seat].look, (face.x + 46, face.centery), 70)
        else:
            first = first.union(first.move(-72, 0))
        if words.remark:
            canvas.sentence(words.remark, SMALL, first.move_to(top=first.bottom + 2, h=30), weak, bold=False)
        else:
            first.centery = face.centery
        fits = canvas.measure(say(words.heading), HEADING, display=True) <= first.w
        canvas.sentence(words.heading, HEADING if fits else BODY + 6, first, strong, display=True)


def draw_shared(canvas: Canvas, box: Rect, model: TableModel, public: Public) -> None:
    hold, words = model.hold_beside, _words(canvas, model, public)
    info = None if words.seat is None else model.room.seats[words.seat]
    # In team play a person's colour could be taken for a team's.
    fill = CREAM if info is None else GOLD if public.teams else colour_of(info.look)
    calls = info is not None and info.frontend != "program"  # bots play too fast for it
    with popping(canvas, box, model.timeline.turn_since if calls else -math.inf, "midright", least=0.8):
        inner = raised_panel(canvas, box, fill, radius=20).inflate(-20, -8)
        remark = canvas.shortened(words.remark, SMALL, inner.w, 2) if words.remark else ""
        lines = min(canvas.paragraph_height(remark, SMALL, inner.w), 68) if remark else 0
        top = inner.move_to(h=(inner.h - lines) // 2)
        middle = top.move_to(top=top.bottom - 2)
        if remark:
            canvas.paragraph(remark, SMALL, inner.move_to(h=lines, bottom=inner.bottom), INK, centre=True)
        side = min(middle.h, 64)
        left, right = (middle.x + side // 2, middle.centery), (middle.right - side // 2, middle.centery)
        if info is None:
            icon = hold_icon(hold) if hold else "eye" if remark else "star"
            canvas.icon(icon, top.move(0, 8).center, side, INK)
            _draw_line(canvas, middle, say(words.heading))
            right = top.right - side // 2, top.centery
        else:
            beside = middle.inflate(-2 * side, 0)
            if model.room.turn_left is None and not public.teams:  # nothing stands at the right
                left, beside = (left[0] + side // 2, left[1]), beside.move(side // 2, 0)
            canvas.portrait(info.look, left, side)
            _draw_heading(canvas, top, beside, words.heading)
        if model.room.turn_left is not None:
            _draw_clock(canvas, centred((side, side), right), model)
        elif public.teams and words.seat is not None:
            canvas.chip(public.teams[words.seat], right, side - 6)


def _draw_heading(canvas: Canvas, first: Rect, second: Rect, heading: Message) -> None:
    """On two lines: the words that come before its name, or else its last word, have one of their own."""
    before, name, after = split_at(heading, "name")
    if before:
        _draw_line(canvas, first, before.strip())
        _draw_line(canvas, second, name + after)
        return
    after, _, last = after.rpartition(" ")
    size = 60
    while size > BODY + 4 and canvas.measure(name + after, size, display=True) > first.w - 4:
        size -= 4
    widths = [canvas.measure(part, size, display=True) for part in (name, after)]
    widths[0] = min(widths[0], max(size, first.w - widths[1]))
    left = max(first.x, first.centerx - sum(widths) // 2)
    for part, width in zip((name, after), widths, strict=True):
        left += canvas.text(
            part, size, (left, first.centery), INK, width=min(width + 2, first.w), display=True
        )
    _draw_line(canvas, second, last)


def _draw_line(canvas: Canvas, box: Rect, words: str) -> None:
    canvas.text(words, HEADING, box.center, INK, anchor="center", width=box.w, least=BODY, display=True)


def _words(canvas: Canvas, model: TableModel, public: Public) -> _Words:
    if hold := model.hold_beside:
        return _Words(hold.heading)
    if public.turn is None and (model.timeline.landed or not public.recent):
        return _Words(msg("Match over") if public.finished else msg("Round over"))
    if model.sent and not public.blocking:
        return _Words(msg("You have moved"), seat=model.sent[-1].event.seat)
    if public.turn is not None and public.blocking != (public.turn,):
        names = tuple(map(model.name, public.blocking))
        return _Words(msg("Table talk!"), msg("To discard: {names}", names=names))
    seat = public.recent[-1].seat if public.turn is None else public.turn
    yours = seat == model.own_seat
    heading = msg("{name}’s turn", name=model.name(seat))
    if yours:
        heading = model.hand_captions.task or msg("Your turn")
    if public.turn is None:  # the last move is still on its way
        return _Words(heading, seat=seat)
    if absence := _absence(canvas, model, seat):
        return _Words(heading, absence, seat, urgent=not model.room.seats[seat].has_left)
    return _Words(heading, (None if yours else model.captions.waiting) or _who_is_next(model, public), seat)


def _absence(canvas: Canvas, model: TableModel, turn: int) -> Message | None:
    room = model.room
    if room.seats[turn].has_left:
        return msg("Left. A bot has taken over")
    if room.away_left is not None:
        left = model.seconds_left(room.away_left)
        _redraw_each_second(canvas, left)
        return msg("Away. A bot plays in {seconds} s", seconds=math.ceil(left))
    return msg("Away. A bot is standing in") if room.seats[turn].stand_in else None


def _who_is_next(model: TableModel, public: Public) -> Message | None:
    if public.next is None:
        return None
    return (
        msg("Next: you")
        if public.next == model.own_seat
        else msg("Next: {name}", name=model.name(public.next))
    )


def _draw_clock(canvas: Canvas, box: Rect, model: TableModel) -> None:
    left = model.seconds_left(model.room.turn_left or 0)
    colour = DANGER if left <= HURRY else CREAM
    canvas.panel(box, INK, colour, radius=box.w // 2)
    words = str(math.ceil(left)) if left < 100 else tr("{minutes}m", minutes=math.ceil(left / 60))
    canvas.text(words, 40, box.center, colour, anchor="center", width=box.w - 8, least=SMALL, display=True)
    _redraw_each_second(canvas, left)


def _redraw_each_second(canvas: Canvas, left: float) -> None:
    if left > 0:
        canvas.redraw_in(max(left % 1, 0.05) if left % 1 else 1)
