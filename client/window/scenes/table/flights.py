"""Draws cards on their way: to the table as they are played, and home again as they are taken back."""

from pygame import Rect

from client.window.art.palette import CREAM, GOLD, INK
from client.window.games import renderer_for
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.places import Places
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import HAND, centred
from client.window.ui.motion import FLIGHT, RETURN, fly
from core.view import Event, Public
from net.protocol.room import MatchInfo


def draw(canvas: Canvas, model: TableModel, public: Public, at: Places) -> None:
    for event, began in model.new_moves:
        progress = canvas.progress(began, FLIGHT)
        if progress < 1 and (way := _way(model, public, at, event)):
            fly(canvas, event.card, *way, progress)
    for event, began in model.undone:
        progress = canvas.progress(began, RETURN)
        if progress < 1:
            renderer_for(public).draw_undoing(canvas, at.table, public, event, progress)
        if 0 < progress < 1 and (way := _way(model, public, at, event)):
            fly(canvas, event.card, way[1], way[0], progress)


def mark_taken_back(canvas: Canvas, area: Rect, match: MatchInfo) -> None:
    """Where the moves were. It stays until play goes on, and is all that shows under reduced motion."""
    for event in match.taken_back.events if match.taken_back else ():
        if box := renderer_for(match.public).vacated(area, event):
            canvas.outline(box.inflate(8, 8), INK, 9, radius=14)
            canvas.outline(box.inflate(4, 4), CREAM, 5, radius=12)
            badge = centred((44, 44), (box.centerx, box.top))
            canvas.panel(badge, INK, GOLD, radius=22)
            canvas.icon("take_back", badge.center, 28, GOLD)


def _way(model: TableModel, public: Public, at: Places, event: Event) -> tuple[Rect, Rect] | None:
    """From where to where that move's card went."""
    renderer, row = renderer_for(public), at.players[event.seat]
    home = card_box(HAND.h, HAND.center) if event.seat == model.own_seat else card_box(60, row.center)
    if event.card:
        return home, renderer.landing(at.table, event) or card_box(48, row.midright)
    pile = renderer.pile(at.summary)
    return (card_box(44, pile.midleft), home) if event.kind == "draw" and pile else None
