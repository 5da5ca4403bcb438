"""Draws a player's seat at the shared screen's table, as large as its place allows."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from client.locales import say, tr
from client.window.art import cards, vector
from client.window.art.cache import cached
from client.window.art.palette import CREAM, DANGER, GOLD, INK, MUTED, PANEL, TEAM_COLOURS, Colour, mix
from client.window.art.pictures import colour_of
from client.window.games import renderer_for
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, STAGE, centred
from core.view import Public
from net.protocol.room import MatchInfo, SeatInfo

PLATE, CAPTION = 92, 28  # heights: of the name over the score, and of a house rule's line
MOST_BACKS = 9
PAD = 10


class Parts(NamedTuple):
    plate: Rect
    portrait: Rect
    fan: Rect
    name: Rect
    detail: Rect  # the line with the score or the last discard
    caption: Rect | None
    large: bool  # whether the player sits above the plate, and not on it


def parts(box: Rect, model: TableModel) -> Parts:
    return _parts(*box, bool(model.captions.seats))


@lru_cache(maxsize=32)
def _parts(x: int, y: int, width: int, height: int, captioned: bool) -> Parts:
    box, foot = Rect(x, y, width, height), CAPTION * captioned
    above = height - PLATE - foot
    if above < 56:
        return _small_parts(box, foot if height >= 62 + foot else 0)
    plate = box.move_to(h=PLATE + foot, bottom=box.bottom)
    name = Rect(plate.x + PAD, plate.y + 6, plate.w - 2 * PAD, 42)
    detail = name.move_to(top=name.bottom - 2, h=38)
    if above >= 190:  # the cards are held before the face
        side = min(200, above * 2 // 3)
        portrait = Rect(box.centerx - side // 2, box.y + 4, side, side)
        fan = Rect(box.x, 0, box.w, above - side * 9 // 10).move_to(bottom=plate.y - 2)
    else:
        sunk = 6 if above >= 110 else 44  # how far the face reaches into the plate
        side = min(above + sunk, 144 if above >= 110 else 96)
        portrait = Rect(box.x + 4, plate.y + sunk - side, side, side)
        fan = Rect(portrait.right + 2, 0, box.w - side - 6, min(above, 100)).move_to(bottom=plate.y - 2)
        beside = name.move_to(w=name.w - side, right=name.right)
        if box.centerx > STAGE.centerx:  # the cards are toward the table
            portrait.right, fan.x, beside.x = box.right - 4, box.x, name.x
        name = beside if sunk > 6 else name
    caption = detail.move_to(top=detail.bottom - 2, h=foot) if foot else None
    return Parts(plate, portrait, fan, name, detail, caption, large=True)


def _small_parts(box: Rect, foot: int) -> Parts:
    face = box.move_to(h=box.h - foot - (4 if box.h > 70 else 2))
    side = min(face.h - 10, 68)
    portrait = Rect(face.x + 7, face.centery - side // 2 + 2, side, side)
    name = Rect(portrait.right + 8, face.y + 2, face.right - portrait.right - 16, face.h // 2 - 1)
    detail = name.move_to(top=name.bottom, h=min(name.h, 46))
    fan = detail.move_to(w=48)
    caption = Rect(box.x + PAD, face.bottom - 3, box.w - 2 * PAD, foot) if foot else None
    return Parts(box, portrait, fan, name, detail, caption, large=False)


def draw(canvas: Canvas, at: Parts, model: TableModel, match: MatchInfo, seat: int) -> None:
    info, public, standing = model.room.seats[seat], match.public, model.standing or match
    lit = seat in public.blocking
    if lit:
        canvas.glow(at.plate.inflate(-4, -4), GOLD, 12, radius=16)
    _draw_plate_and_face(canvas, at, info, public.teams[seat] if public.teams else None, lit=lit)
    sits_out = public.turn is not None and not (lit or public.hand_sizes[seat])
    colour = INK if lit else CREAM if info.connected and not sits_out else MUTED
    if not sits_out:
        _draw_cards(canvas, at, public.hand_sizes[seat])
    right = _draw_marks(canvas, at.name, info, _ran_out_of_time(match, seat), colour, lit=lit)
    room, size = Rect(at.name.topleft, (right - at.name.x, at.name.h)), 42 if at.large else 34
    anchor = "center" if at.large else "midleft"
    canvas.text(
        model.name(seat), size, getattr(room, anchor), colour, anchor=anchor, width=room.w, least=BODY - 2,
        display=True,
    )  # fmt: skip
    _draw_detail(canvas, at, standing.public, seat, colour)
    if at.caption and (caption := model.captions.seats[seat]):
        ink = INK if lit else GOLD
        canvas.text(
            say(caption), SMALL, at.caption.center, ink, anchor="center", width=at.caption.w, bold=False
        )


def anchor_reactions(at: Parts, model: TableModel, seat: int) -> None:
    """On a small face, and beside a large one."""
    side = max(76, min(at.portrait.w - 12, 140))
    x = at.portrait.centerx + at.large * min(at.portrait.w // 2, 64) * (
        1 if at.plate.centerx < STAGE.centerx else -1
    )
    model.reactions.anchor(seat, (x, at.portrait.centery), side, min(56, at.portrait.h // 2))


def _draw_plate_and_face(canvas: Canvas, at: Parts, info: SeatInfo, team: int | None, *, lit: bool) -> None:
    tint = colour_of(info.look) if team is None else TEAM_COLOURS[team]
    canvas.panel(at.plate, GOLD if lit else tint)
    if not lit:
        canvas.panel(at.plate.inflate(-6, -6), PANEL if team is None else mix(PANEL, tint, 0.25), radius=13)
    canvas.portrait(info.look, at.portrait.center, at.portrait.w)
    if not info.connected:
        canvas.panel(at.portrait, (*PANEL[:3], 130), radius=at.portrait.w // 2)
    if team is not None and at.large:
        canvas.chip(team, (at.detail.x + 19, at.detail.centery), 40)
    elif team is not None:
        canvas.chip(team, (at.portrait.right - 12, at.portrait.bottom - 14), 36)


def _draw_detail(canvas: Canvas, at: Parts, public: Public, seat: int, colour: Colour) -> None:
    renderer = renderer_for(public)
    box = at.detail.move_to(w=min(renderer.detail_width, at.detail.w - 76), right=at.detail.right)
    if at.large and not public.teams:
        box.centerx = at.detail.centerx - 12
    renderer.draw_seat(canvas, box, public, seat, colour)


def _draw_cards(canvas: Canvas, at: Parts, count: int) -> None:
    if count > 0:
        canvas.put(_fan(min(count, MOST_BACKS if at.large else 3), canvas.size(at.fan)), at.fan.center)
    if at.large:
        side = 56 if at.fan.h > 110 else 42
        disc = Rect(0, 0, side, side).move_to(midbottom=at.fan.midbottom)
    else:
        side = min(at.fan.h, 34)
        disc = centred((max(side, 19 * len(str(count))), side), at.fan.move(4, 0).midright)
    canvas.panel(disc, CREAM, INK, radius=side // 2)
    size = max(SMALL, side * 3 // 4)
    canvas.text(str(count), size, disc.center, INK, anchor="center", width=disc.w, display=True)


@cached
def _fan(count: int, size: tuple[int, int]) -> Surface:
    """So many backs, turned about a point below them, and as wide as fits."""
    fan, height = vector.blank(size), max(2, round(size[1] * 0.82))
    reach = max(0, (size[0] - height * 1.05) / 2)
    spread = min(1, (count - 1) * height * 0.16 / max(reach, 1))
    for index in range(count):
        across = spread * (2 * index / (count - 1) - 1) if count > 1 else 0
        back = pygame.transform.rotozoom(cards.back(2 * height), -22 * across, 0.5)
        centre = Vector2(size[0] / 2 + reach * across, height * (0.52 + 0.1 * across**2))
        fan.blit(back, back.get_rect(center=centre))
    return fan


def _ran_out_of_time(match: MatchInfo, seat: int) -> bool:
    """In that seat's last move."""
    made = zip(match.events, match.movers, strict=True) if match.movers else ()
    movers = [mover for event, mover in made if event.seat == seat]
    return movers[-1:] == ["clock"]


def _draw_marks(canvas: Canvas, line: Rect, info: SeatInfo, late: bool, colour: Colour, *, lit: bool) -> int:
    """At the right of the name's line. Returns where they begin."""
    if info.has_left:
        return (
            line.right
            - 6
            - canvas.text(tr("Left"), SMALL, line.midright, colour, anchor="midright", bold=False)
        )
    right = line.right
    for shown, icon, tint in (
        (info.leads, "crown", GOLD),
        (not info.connected, "offline", DANGER),
        (info.stand_in, "bot", MUTED),
        (late, "clock", GOLD),
    ):
        if shown:
            canvas.icon(icon, (right - 14, line.centery), 28, INK if lit else tint)
            right -= 32
    return right
