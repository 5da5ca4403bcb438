"""Draws a resumed match while its players come back: how to join, who is here, and how it stands."""

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import MUTED, PANEL
from client.window.games import renderer_for
from client.window.scenes.table.lobby import game_tiles, seat_cards
from client.window.scenes.table.lobby.lobby_layout import (
    FOOT,
    GAME_TILES,
    HEADING,
    JOIN,
    PEOPLE,
    SETTINGS,
    START,
    TOOLS,
)
from client.window.scenes.table.lobby.seat_cards import SeatCard
from client.window.scenes.table.parts import doorway, invitation, people, television
from client.window.scenes.table.parts.notes import Notes
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, LARGE, SMALL
from client.window.ui.widgets import Button, button_row, heading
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
            television.draw_tools(canvas, model, [*reversed(tools), *go_on, *invitation.ways_to_join(model)])
        else:
            button_row(canvas, TOOLS, tools, SMALL)
            button_row(canvas, START, go_on, BODY)
        invitation.draw(canvas, JOIN, model)
        game_tiles.draw_tile(canvas, GAME_TILES, game_shown(public).name)
        area = PEOPLE.union(FOOT if model.unattended else SETTINGS)
        area.h -= _draw_hold(canvas, area, hold, public) + 12
        area.h -= self._notes.place(canvas, area.move_to(h=200, bottom=area.bottom))
        area.h -= people.draw_watchers(canvas, area, model.room)
        _draw_seats(canvas, area, model, public)


def _draw_hold(canvas: Canvas, area: Rect, hold: HoldInfo, public: Public) -> int:
    """At the foot of `area`: why play waits, and how the match stands. Returns the height taken."""
    width = area.w - 80
    height = min(140, canvas.paragraph_height(say(hold.text), SMALL, width))
    box = area.move_to(h=height + 136, bottom=area.bottom)
    canvas.panel(box, PANEL, radius=22)
    heading(canvas, say(hold.heading), Rect(box.x + 40, box.y + 14, width, 56))
    canvas.paragraph(say(hold.text), SMALL, Rect(box.x + 40, box.y + 76, width, height), centre=True)
    standing = say(renderer_for(public).standing(public))
    canvas.text(standing, SMALL, (box.centerx, box.bottom - 34), MUTED, anchor="center", width=width)
    return box.h


def _draw_seats(canvas: Canvas, area: Rect, model: TableModel, public: Public) -> None:
    seats, totals = model.room.seats, renderer_for(public).totals(public)
    expected = [seat for seat in seats if not seat.level and not seat.has_left]
    count = tr("{number} of {total}", number=sum(seat.connected for seat in expected), total=len(expected))
    used = heading(canvas, tr("Who is back"), HEADING, LARGE + 6, anchor="midleft")
    canvas.text(count, BODY, (HEADING.x + used + 24, HEADING.centery + 6), bold=False)
    cards = [
        SeatCard(info, model.name(seat), (_presence(info), *([say(totals[seat])] if totals else [])))
        for seat, info in enumerate(seats)
    ]
    seat_cards.draw(canvas, area, cards, model.reactions)


def _presence(info: SeatInfo) -> str:
    if info.level:
        return tr("Bot")
    if info.has_left:
        return tr("Left")
    return tr("Here") if info.connected else tr("Not back yet")
