"""Draws cards on their way: to the table, to another player or face down, and home again when taken back."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from client.window.art.palette import CREAM, GOLD, INK
from client.window.games import renderer_for
from client.window.scenes.table.match import seats, sidebar
from client.window.scenes.table.match.places import Places, SharedPlaces
from client.window.scenes.table.state.model import TableModel
from client.window.scenes.table.state.timeline import flight_time
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import HAND, centred
from client.window.ui.motion import RETURN, fly
from core.registry import game_shown
from core.view import Event, Public
from net.protocol.room import MatchInfo


class _Way(NamedTuple):
    card: str | None  # None for one that is face down
    start: Rect
    end: Rect


def draw(
    canvas: Canvas, model: TableModel, public: Public, at: Places, picked: tuple[str, Rect] | None
) -> None:
    """`picked` is the card that was last picked from the hand, with its place."""
    for event, began, _ in model.moving:
        progress = canvas.progress(began, flight_time(public, event))
        for way in _ways(model, public, at, event, picked) if progress < 1 else ():
            fly(canvas, *way, progress)
    for event, began, _ in model.undone:
        progress = canvas.progress(began, RETURN)
        if progress < 1:
            renderer_for(public).draw_undoing(canvas, at.table, public, event, progress)
        for way in _ways(model, public, at, event, picked) if 0 < progress < 1 else ():
            fly(canvas, way.card, way.end, way.start, progress)


def mark_taken_back(canvas: Canvas, area: Rect, match: MatchInfo) -> None:
    """Where the moves were. It stays until play goes on, and is all that shows under reduced motion."""
    for event in match.taken_back.events if match.taken_back else ():
        if box := renderer_for(match.public).vacated(area, match.public, event):
            canvas.outline(box.inflate(8, 8), INK, 9, radius=14)
            canvas.outline(box.inflate(4, 4), CREAM, 5, radius=12)
            badge = centred((44, 44), (box.centerx, box.top))
            canvas.panel(badge, INK, GOLD, radius=22)
            canvas.icon("take_back", badge.center, 28, GOLD)


def _ways(
    model: TableModel, public: Public, at: Places, event: Event, picked: tuple[str, Rect] | None
) -> Iterator[_Way]:
    """From where to where each of that move's cards went."""
    renderer, row, home = renderer_for(public), at.players[event.seat], _home(model, at, event.seat)
    secret = event.kind in game_shown(public).secret_kinds
    if picked and event.seat == model.own_seat and (secret or event.card == picked[0]):
        home = picked[1]
    for card in filter(None, (event.card, *event.laid)):
        landing = renderer.landing(at.table, public, replace(event, card=card))
        yield _Way(card, home, landing or card_box(48, row.move(-40, 0).midright))
    if event.taker is not None:
        yield _Way(None, home, _home(model, at, event.taker))
    elif secret:
        pile = (HAND.right - 70, HAND.centery) if event.seat == model.own_seat else (row.x + 60, row.centery)
        yield _Way(None, home, card_box(48, pile))
    elif event.kind == "draw" and (draw_pile := renderer.pile(at.summary)):
        yield _Way(None, card_box(44, draw_pile.midleft), home)


def _home(model: TableModel, at: Places, seat: int) -> Rect:
    if isinstance(at, SharedPlaces):
        fan = seats.parts(at.players[seat], model).fan
        return card_box(max(60, fan.h), fan.center)
    if seat == model.own_seat:
        return card_box(HAND.h, HAND.center)
    return card_box(60, sidebar.portrait(at.players[seat]).center)
