"""Draws the side of a match that is played with a hand: the players, how it stands, and the last moves."""

from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, GOLD, INK, MUTED, PANEL, PANEL_LIGHT
from client.window.art.pictures import colour_of
from client.window.games import renderer_for
from client.window.scenes.table.match import move_log, turn
from client.window.scenes.table.match.places import HandPlaces, Side
from client.window.scenes.table.parts import people
from client.window.scenes.table.state.model import TableModel
from client.window.ui.backdrop import Still
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, SMALL
from client.window.ui.widgets import EDGE
from net.protocol.room import MatchInfo

TWO_LINES = 54  # the least height of a player's row that has a caption under the name
CALL_OUT = 124
TOAST = 46  # the least height in which one can be read


def arrange(canvas: Canvas, at: HandPlaces, model: TableModel, match: MatchInfo) -> Side:
    """The log gives its place to a call-out, a toast or a watcher's reaction. Without it, the turn does."""
    log, call_out = at.log.inflate(16, 0), at.turn
    if model.timeline.call_out and log.h >= at.turn.h:
        call_out = log.move_to(h=min(CALL_OUT, log.h))
        log = Rect(log.x, call_out.bottom + 6, log.w, log.h - call_out.h - 6)
    if at.log.h < TOAST:
        model.reactions.anchor_watchers(model.app.place_toasts(canvas, at.turn))
    else:
        log = model.reactions.anchor_watchers(model.app.place_toasts(canvas, log))
    paint = partial(_draw_panel, canvas, at._replace(log=log.inflate(-16, 0)), model, match)
    for seat, row in enumerate(at.players):
        face = portrait(row)
        model.reactions.anchor(seat, face.center, max(60, face.w + 8), row.h // 3)
    return Side(
        Still(at.panel.inflate(4, 4), paint, (model.shown_key, at, log)),
        Still(at.turn.inflate(28, 12), partial(turn.draw_beside_hand, canvas, at.turn, model, match.public)),
        call_out,
    )


def _draw_panel(canvas: Canvas, at: HandPlaces, model: TableModel, match: MatchInfo) -> None:
    standing = (model.standing or match).public
    canvas.panel(at.panel, PANEL)
    canvas.line([at.summary.move(0, -4).topleft, at.summary.move(0, -4).topright], EDGE, 2)
    canvas.line([at.summary.move(0, 4).bottomleft, at.summary.move(0, 4).bottomright], EDGE, 2)
    for seat, box in enumerate(at.players):
        _draw_player(canvas, box, model, match, seat)
    renderer_for(standing).draw_summary(canvas, at.summary, standing, model.captions)
    move_log.draw(canvas, at.log, model, match, feature=not model.timeline.call_out)
    if at.leader:
        people.draw_leader(canvas, at.leader, model.room)


def portrait(row: Rect) -> Rect:
    side = min(64, row.h - 4)
    return Rect(row.x + 6, row.centery - side // 2, side, side)


def _draw_player(canvas: Canvas, box: Rect, model: TableModel, match: MatchInfo, seat: int) -> None:
    info, public, face = model.room.seats[seat], match.public, portrait(box)
    renderer, lit = renderer_for(public), seat in public.blocking
    if lit:
        canvas.panel(box, GOLD, radius=10)
    elif seat == model.own_seat:
        canvas.panel(box, PANEL_LIGHT, MUTED, radius=10)
    canvas.portrait(info.look, face.center, face.w)
    left = face.right + 10
    if public.teams:
        diameter = min(40, face.w)
        canvas.chip(public.teams[seat], (face.right + 4 + diameter / 2, face.centery), diameter)
        left += diameter + 2
    sits_out = public.turn is not None and not (lit or public.hand_sizes[seat])
    present = info.connected and not sits_out
    colour = INK if lit else CREAM if present else MUTED
    detail = Rect(box.right - renderer.detail_width - 8, box.y, renderer.detail_width, box.h)
    renderer.draw_seat(canvas, detail, (model.standing or match).public, seat, colour)
    captions = model.captions.seats
    caption = say(said) if captions and (said := captions[seat]) and box.h >= TWO_LINES else ""
    y = box.centery - 15 * bool(caption)
    right = detail.x - 70
    if not sits_out:
        canvas.card(None, card_box(34, (right + 12, box.centery)))
        canvas.text(str(public.hand_sizes[seat]), SMALL, (right + 30, box.centery), colour, width=46)
    if caption:
        ink, width = INK if lit else GOLD, right - left - 4
        canvas.text(caption, SMALL, (left, y + 30), ink, width=width, least=20, bold=False)
    if info.has_left:
        right -= 8 + canvas.text(tr("Left"), SMALL, (right - 8, y), colour, anchor="midright", bold=False)
    for name, tint in [] if info.has_left else people.seat_icons(info):
        right -= 32
        canvas.icon(name, (right + 12, y), 28, INK if lit else tint)
    size = BODY + 2 if caption else 40 if box.h > 60 else 34
    ink = colour_of(info.look) if present and not lit else colour
    canvas.text(model.name(seat), size, (left, y), ink, width=right - left - 8, least=BODY, display=True)
