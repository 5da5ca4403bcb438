"""Keeps the reactions that have just come, and draws them rising from their seats."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from client.window.app import App
from client.window.art import panels, pictures
from client.window.art.cache import cached
from client.window.art.palette import CREAM, INK, Colour
from client.window.ui.canvas import Canvas, Point
from client.window.ui.layout import BODY, SMALL
from client.window.ui.motion import POP, ease_out, overshoot
from client.window.ui.wording import shown_name
from core.looks import REACTIONS, Look
from core.moments import REACTION_LASTS
from net.protocol.replies import Reaction
from net.protocol.room import Room

AT_ONCE = 16
SHRINKING = 0.2  # seconds
TAG = Rect(0, 0, 258, 52)  # a reaction with its sender's face and name
TAG_RISE = 48
BOTTOM_MARGIN = Rect(480, 1027, 3 * TAG.w + 12, TAG.h)


class _Shown(NamedTuple):
    reaction: Reaction
    look: Look
    at: float


class _Anchor(NamedTuple):
    centre: Point
    side: int
    rise: int


class Reactions:
    """A screen says where its seats are as it draws them. The scene calls `draw` afterwards."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: dict[str, _Shown] = {}  # by sender, the oldest first
        self._anchors: dict[int, _Anchor] = {}
        self._watchers = BOTTOM_MARGIN

    def add(self, reaction: Reaction, room: Room) -> None:
        """One that this release has no picture for, or from nobody at the table, is dropped."""
        if reaction.seat is None:
            look = next((one.look for one in room.watchers if one.name == reaction.name), None)
        else:
            look = room.seats[reaction.seat].look if 0 <= reaction.seat < len(room.seats) else None
        if look and reaction.reaction in REACTIONS:
            self._shown.pop(reaction.name, None)
            self._shown[reaction.name] = _Shown(reaction, look, self._app.clock())
            self._shown = dict(list(self._shown.items())[-AT_ONCE:])
            self._app.sounds.play("reaction")

    def anchor(self, seat: int, centre: Point, side: int = 84, rise: int = 56) -> None:
        self._anchors[seat] = _Anchor(centre, side, rise)

    def anchor_watchers(self, area: Rect) -> Rect:
        """Those of watchers rise from the foot of `area`. Returns what they leave of it."""
        self._watchers, now = area, self._app.clock()
        count = sum(
            one.reaction.seat is None and now < one.at + REACTION_LASTS for one in self._shown.values()
        )
        rows = math.ceil(count / max(1, area.w // TAG.w))
        return area.move_to(h=max(0, area.h - (rows and TAG_RISE + rows * (TAG.h + 4))))

    def draw(self, canvas: Canvas) -> None:
        anchors, area = self._anchors, self._watchers
        self._anchors, self._watchers = {}, BOTTOM_MARGIN
        self._shown = {name: one for name, one in self._shown.items() if canvas.now < one.at + REACTION_LASTS}
        unseated = []
        for one in self._shown.values():
            canvas.redraw_in(one.at + REACTION_LASTS - canvas.now)
            if (seat := one.reaction.seat) is not None and seat in anchors:
                _draw_bubble(canvas, one, anchors[seat])
            else:
                unseated.append(one)
        _draw_tags(canvas, area, unseated)


def _risen(canvas: Canvas, shown: _Shown) -> float:
    """With reduced motion it stays where it would have begun."""
    progress = canvas.progress(shown.at, REACTION_LASTS)
    return ease_out(progress) if progress < 1 else 0


def _draw_bubble(canvas: Canvas, shown: _Shown, anchor: _Anchor) -> None:
    picture = _bubble(shown.reaction.reaction, pictures.colour_of(shown.look), canvas.px(anchor.side))
    leaving = canvas.progress(shown.at + REACTION_LASTS - SHRINKING, SHRINKING) % 1
    if (scale := overshoot(canvas.progress(shown.at, POP)) * (1 - leaving)) != 1:
        picture = pygame.transform.smoothscale_by(picture, scale)
    canvas.put(picture, (anchor.centre[0], anchor.centre[1] - anchor.rise * _risen(canvas, shown)))


@cached
def _bubble(reaction: str, rim: Colour, side: int) -> Surface:
    bubble = panels.panel((side, side), side // 2, CREAM, rim, max(2, side // 14)).copy()
    picture = pictures.picture(reaction, max(1, side * 4 // 5))
    bubble.blit(picture, picture.get_rect(center=bubble.get_rect().center))
    return bubble


def _draw_tags(canvas: Canvas, area: Rect, shown: list[_Shown]) -> None:
    """Side by side if there is room. The newer push the older up, and at last out."""
    across = max(1, area.w // TAG.w)
    floors = [area.bottom] * across
    for index, one in reversed(list(enumerate(shown))):
        column = index % across
        bottom = min(floors[column], area.bottom - round(min(TAG_RISE, area.h - TAG.h) * _risen(canvas, one)))
        tag = TAG.move_to(centerx=area.x + (2 * column + 1) * area.w // (2 * across), bottom=bottom)
        if tag.top >= area.top or floors[column] == area.bottom:
            floors[column] = tag.top - 4
            canvas.panel(tag, CREAM, INK, radius=tag.h // 2)
            canvas.portrait(one.look, (tag.x + 27, tag.centery), 44)
            name, at = shown_name(one.reaction.name), (tag.x + 56, tag.centery)
            canvas.text(name, BODY, at, INK, width=tag.w - 122, least=SMALL, display=True)
            canvas.picture(one.reaction.reaction, (tag.right - 34, tag.centery), tag.h)
