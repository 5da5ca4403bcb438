"""Draws a resumed match while its players come back: how to join, who is here, and how it stands."""

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, GOLD, GOOD, MUTED, PANEL, PANEL_LIGHT, Colour
from client.window.games import renderer_for
from client.window.scenes.table import doorway, invitation, people, television
from client.window.scenes.table.lobby import JOIN, SEATS
from client.window.scenes.table.lobby_settings import RULES
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.notes import Notes
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, BODY, LARGE, SMALL, TITLE, TOOLS, rows
from client.window.ui.widgets import EDGE, Button, button_row
from core.registry import game_shown
from core.view import Public
from net.protocol.room import HoldInfo, SeatInfo

# Seconds before it shows. A match whose players are all here goes on by itself, and it would only flash.
DELAY, DELAY_WITH_ALL_HERE = 0.6, 3.0


class WaitingRoom:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._shown_for: float | None = None  # the `shown_since` of the wait that has been on the screen

    def is_due(self, canvas: Canvas, model: TableModel) -> bool:
        """If not yet, it draws something to bridge the time."""
        missing = any(not seat.connected and not seat.has_left for seat in model.room.seats)
        left = model.shown_since + (DELAY if missing else DELAY_WITH_ALL_HERE) - canvas.now
        if left > 0 and self._shown_for != model.shown_since:
            doorway.draw_busy(canvas, tr("One moment…"))
            canvas.redraw_in(left)
            return False
        self._shown_for = model.shown_since
        return True

    def draw(self, canvas: Canvas, model: TableModel, hold: HoldInfo, public: Public, menu: Action) -> None:
        canvas.felt()
        # These come first, so that the focus rests where a stray Enter does no harm.
        tools = [Button("help", tr("How to play"), model.app.show_guide), Button("menu", tr("Menu"), menu)]
        go_on = model.orders.buttons("goon")
        if model.unattended:
            television.draw_tools(canvas, model, [*reversed(tools), *go_on])
            side = RULES.union(TOOLS)
        else:
            button_row(canvas, TOOLS, tools, SMALL)
            button_row(canvas, ACTION, go_on, BODY)
            side = RULES if go_on else RULES.union(ACTION)
        invitation.draw_with_controls(canvas, JOIN, model)
        _draw_seats(canvas, model, public)
        taken = self._notes.place(canvas, Rect(side.x, side.bottom - 330, side.w, 330))
        _draw_match(canvas, Rect(side.topleft, (side.w, side.h - taken)), hold, public)


def _draw_match(canvas: Canvas, box: Rect, hold: HoldInfo, public: Public) -> None:
    inner, renderer = box.inflate(-40, -40), renderer_for(public)
    canvas.panel(box, PANEL, EDGE)
    at = (inner.centerx, inner.y + 26)
    canvas.text(say(hold.heading), LARGE, at, GOLD, anchor="center", width=inner.w, least=SMALL)
    top = inner.y + 66

    def add(words: str, colour: Colour, gap: int) -> None:
        nonlocal top
        place = Rect(inner.x, top, inner.w, max(0, inner.bottom - top))
        canvas.paragraph(words, SMALL, place, colour, centre=True)
        top += canvas.paragraph_height(words, SMALL, inner.w) + gap

    add(say(hold.text), CREAM, 26)
    if top + 110 <= inner.bottom:
        canvas.line([(inner.x, top), (inner.right, top)], EDGE, 2)
        at = (inner.centerx, top + 50)
        canvas.text(say(game_shown(public).title), TITLE, at, anchor="center", width=inner.w, least=BODY)
        top += 92
        add(say(renderer.standing(public)), MUTED, 0)
    if (room := inner.bottom - top) > 200:
        canvas.fan(renderer.emblem, (inner.centerx, top + room // 2), min(210, room - 70))


def _draw_seats(canvas: Canvas, model: TableModel, public: Public) -> None:
    seats, inner = model.room.seats, SEATS.inflate(-40, -40)
    canvas.panel(SEATS, PANEL, EDGE)
    expected = [seat for seat in seats if not seat.level and not seat.has_left]
    count = tr("{number} of {total}", number=sum(seat.connected for seat in expected), total=len(expected))
    used = canvas.text(count, LARGE, (inner.right, inner.y + 26), MUTED, anchor="midright", width=240)
    canvas.text(tr("Who is back"), LARGE, (inner.x, inner.y + 26), GOLD, width=inner.w - used - 20)
    area = Rect(inner.x, inner.y + 66, inner.w, inner.h - 66)
    area.h -= people.draw_watchers(canvas, area, model.room)
    totals = renderer_for(public).totals(public)
    for seat, box in enumerate(rows(area, len(seats), 80, 6)):
        info = seats[seat]
        canvas.panel(
            box, PANEL_LIGHT if info.connected else PANEL, None if info.connected else EDGE, radius=14
        )
        left = box.x + 20
        if info.team is not None:
            canvas.chip(info.team, (box.x + 34, box.centery), min(48, box.h - 10))
            left += 50
        icon, words, colour = _presence(info)
        canvas.icon(icon, (box.right - 32, box.centery), 30, colour)
        right = box.right - 58
        right -= canvas.text(words, SMALL, (right, box.centery), colour, anchor="midright", bold=False)
        if info.leads:
            canvas.icon("crown", (right - 26, box.centery), 30, GOLD)
            right -= 42
        size, ink = LARGE if box.h > 70 else BODY, CREAM if info.connected else MUTED
        points = say(totals[seat]) if totals else ""
        width = right - left - 28 - canvas.measure(points, SMALL, bold=False)
        left += canvas.text(model.name(seat), size, (left, box.centery), ink, width=width, least=SMALL)
        canvas.text(points, SMALL, (left + 16, box.centery + 3), MUTED, bold=False)


def _presence(info: SeatInfo) -> tuple[str, str, Colour]:
    if info.level:
        return "bot", tr("Bot"), MUTED
    if info.has_left:
        return "door", tr("Left"), MUTED
    return ("check", tr("Here"), GOOD) if info.connected else ("offline", tr("Not back yet"), DANGER)
