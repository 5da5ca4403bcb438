"""Draws the hands that were left at the end of a round, as they turn face up and are counted."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from client.locales import say, tr
from client.window.art import cards
from client.window.art.palette import CREAM, DANGER, GOLD, GOOD, INK, MUTED, PANEL, mix
from client.window.art.pictures import colour_of
from client.window.scenes.table.endings.stage import PLATE, Portraits, draw_face, draw_title
from client.window.scenes.table.endings.timing import Cue, Timing
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, SMALL, centred, columns, rows
from client.window.ui.motion import ease_out
from core.messages import Message
from core.moments import COUNT_AT, COUNTED_AT, FLIP_AT, LeftHand, Reveal

HEAD, REMARK, GAP = 92, 84, 12
TALLEST_CARD, CARD_GAP = 190, 8
SCORE_WIDTH, CHIPS_WIDTH = 170, 214
WIDE, NAME_WIDTH = 1200, 240  # from that width of a tile, the name stands beside the cards
BARE = 190  # the most height for a hand with no cards, where others can use the rest
CLEARED = mix(PLATE, GOOD, 0.08)
TURNING, HOP, LIFTING = 0.3, 0.2, 0.35  # seconds, for one card
MOST_TICKS = 12


class _Beats(NamedTuple):
    """When the cards of one hand turn over and are counted."""

    first_flip: float
    flip_every: float
    count_every: float

    def flip_at(self, card: int) -> float:
        return self.first_flip + card * self.flip_every

    def count_at(self, card: int) -> float:
        return COUNT_AT + card * self.count_every


def _beats(reveal: Reveal) -> dict[int, _Beats]:
    """By seat, the best placed first. The hands turn one after another, and are counted side by side."""
    order = sorted(range(len(reveal.hands)), key=lambda seat: reveal.hands[seat].rank)
    held = [seat for seat in order if reveal.hands[seat].cards]
    each = (COUNT_AT - FLIP_AT - TURNING) / max(len(held), 1)
    step = (COUNTED_AT - COUNT_AT) / max(_longest(reveal), 1)
    return {
        seat: _Beats(FLIP_AT + each * held.index(seat), each / len(reveal.hands[seat].cards), step)
        if seat in held
        else _Beats(0, 0, 0)
        for seat in order
    }


def _longest(reveal: Reveal) -> int:
    return max((len(hand.cards) for hand in reveal.hands), default=0)


def cues(reveal: Reveal) -> Iterator[Cue]:
    yield from ((beats.first_flip, "flip") for beats in _beats(reveal).values() if beats.first_flip)
    ticks = min(_longest(reveal), MOST_TICKS)
    yield from ((COUNT_AT + (COUNTED_AT - COUNT_AT) * at / ticks, "count") for at in range(ticks))


def draw(canvas: Canvas, area: Rect, model: TableModel, reveal: Reveal, timing: Timing) -> Portraits:
    _draw_head(canvas, area.move_to(h=HEAD - GAP), model, reveal)
    room = Rect(area.x, area.y + HEAD, area.w, area.h - HEAD - (REMARK + GAP if reveal.remark else 0))
    beats, tiles = _beats(reveal), _tiles(room, [reveal.hands[seat] for seat in _beats(reveal)])
    portraits: Portraits = {}
    for seat, tile in zip(beats, tiles, strict=True):
        portraits |= _draw_hand(canvas, tile, model, seat, reveal, beats[seat], timing)
    if reveal.remark and (risen := ease_out(timing.progress(canvas, COUNTED_AT, LIFTING))):
        box = area.move_to(h=REMARK, bottom=area.bottom + round(16 * (1 - risen)))
        _draw_remark(canvas, box, model, reveal.remark, reveal.seat)
    return portraits


def _draw_head(canvas: Canvas, box: Rect, model: TableModel, reveal: Reveal) -> None:
    aim = say(model.captions.aim) if model.captions.aim else tr("Lowest score wins")
    right = canvas.text(aim, SMALL, (box.right, box.y + 62), MUTED, anchor="midright", width=400, bold=False)
    if reveal.round:
        at = (box.right, box.y + 22)
        right = max(
            right, canvas.text(say(reveal.round), LARGE, at, anchor="midright", width=400, display=True)
        )
    draw_title(canvas, reveal.heading, box.move_to(w=box.w - right - 24), 76, anchor="midleft")


def _tiles(area: Rect, hands: list[LeftHand]) -> list[Rect]:
    """One under another, or in two columns. An odd one out is in the middle."""
    count, held = len(hands), sum(bool(hand.cards) for hand in hands)
    if count <= 3:
        bare = min(BARE, area.h // (count + 1)) if held else area.h // count - GAP
        full = (area.h - (count - held) * bare - (count - 1) * GAP) // max(held, 1)
        heights = [full if hand.cards else bare for hand in hands]
        return [
            Rect(area.x, area.y + sum(heights[:at]) + at * GAP, area.w, heights[at]) for at in range(count)
        ]
    tiles = [tile for line in rows(area, math.ceil(count / 2), area.h, GAP) for tile in columns(line, 2, GAP)]
    if count % 2:
        tiles[count - 1].centerx = area.centerx
    return tiles[:count]


def _draw_hand(
    canvas: Canvas, tile: Rect, model: TableModel, seat: int, reveal: Reveal, beats: _Beats, timing: Timing
) -> Portraits:
    hand, info, counted = reveal.hands[seat], model.room.seats[seat], timing.reached(canvas, COUNTED_AT)
    canvas.panel(
        tile,
        PLATE if hand.cards else CLEARED,
        colour_of(info.look) if seat == model.own_seat else None,
        radius=22,
    )
    side = min(tile.h - 32, tile.w // 7, 140)
    face = centred((side, side), (tile.x + 18 + side // 2, tile.centery))
    portrait = draw_face(canvas, model, seat, face.center, side)
    badge = (face.right - side // 8, face.bottom - side // 8)
    if not info.connected or (info.ready and model.room.phase == "playing"):
        canvas.panel(centred((44, 44), badge), GOOD if info.connected else DANGER, PANEL, radius=22)
        canvas.icon("check" if info.connected else "offline", badge, 28, INK)

    middle = Rect(face.right + 20, tile.y + 4, 0, tile.h - 14)
    score = tile.move_to(w=CHIPS_WIDTH if model.captions.chips else SCORE_WIDTH, right=tile.right - 16)
    middle.w = score.x - 8 - middle.x
    if hand.cards and tile.w < WIDE:
        line = middle.move_to(h=62 if tile.h > 180 else 42)
        _draw_name_in_line(canvas, line, model.name(seat), hand.note)
        spread = Rect(middle.x, line.bottom + 4, middle.w, middle.bottom - line.bottom - 4)
    else:
        column = middle.move_to(
            w=NAME_WIDTH if hand.cards else middle.w, h=min(tile.h - 30, 124), centery=tile.centery
        )
        _draw_name_over_note(canvas, column, model.name(seat), hand)
        spread = Rect(column.right + 16, tile.y + 14, middle.right - column.right - 16, tile.h - 28)
    points = _draw_cards(canvas, spread, hand, _longest(reveal), beats, timing)

    size = 92 if tile.h > 180 else 62
    at = (score.centerx, score.centery - 20)
    if words := say(hand.score) if counted else str(points or ""):
        colour = CREAM if hand.cards else GOOD
        canvas.text(words, size, at, colour, anchor="center", width=score.w, least=BODY, display=True)
    if counted and hand.total:
        _draw_total(canvas, score.move_to(h=38, top=at[1] + size // 2 + 2), hand.total, leads=hand.rank == 1)
    return portrait


def _draw_name_in_line(canvas: Canvas, line: Rect, name: str, note: Message | None) -> None:
    beside = min(canvas.measure(say(note), SMALL) + 16, line.w * 2 // 3) if note else 0
    used = canvas.text(name, line.h * 4 // 5, line.midleft, width=line.w - beside, least=BODY, display=True)
    if note:
        canvas.text(say(note), SMALL, (line.x + used + 16, line.centery + 1), MUTED, width=beside, bold=False)


def _draw_name_over_note(canvas: Canvas, box: Rect, name: str, hand: LeftHand) -> None:
    lines = [(name, CREAM), *([(say(hand.note), MUTED if hand.cards else GOOD)] if hand.note else [])]
    for (words, colour), line in zip(lines, rows(box, len(lines), box.h, 0), strict=True):
        canvas.text(words, box.h * 2 // 5, line.midleft, colour, width=box.w, least=BODY, display=True)


def _draw_total(canvas: Canvas, box: Rect, total: Message, *, leads: bool) -> None:
    canvas.panel(box, GOLD if leads else PANEL, radius=box.h // 2)
    star = 30 * leads
    at, ink = (box.centerx + star // 2, box.centery), INK if leads else CREAM
    width = canvas.text(say(total), SMALL, at, ink, anchor="center", width=box.w - star)
    if leads:
        canvas.icon("star", (at[0] - width // 2 - 17, box.centery), 24, INK)


def _card_places(area: Rect, count: int, most: int) -> list[Rect]:
    """Each card is whole, and as large as those of a hand of `most` can be."""

    def height(lines: int) -> int:
        across = math.ceil(most / lines)
        by_width = ((area.w + CARD_GAP) / across - CARD_GAP) / cards.ASPECT
        return int(min(by_width, (area.h + CARD_GAP) / lines - CARD_GAP, TALLEST_CARD))

    lines = max(range(1, 5), key=height)
    tall, across = max(height(lines), 8), math.ceil(most / lines)
    lines = math.ceil(count / across)
    wide, top = round(tall * cards.ASPECT), area.centery - (lines * (tall + CARD_GAP) - CARD_GAP) // 2
    return [
        Rect(area.x + at % across * (wide + CARD_GAP), top + at // across * (tall + CARD_GAP), wide, tall)
        for at in range(count)
    ]


def _draw_cards(canvas: Canvas, area: Rect, hand: LeftHand, most: int, beats: _Beats, timing: Timing) -> int:
    """Returns the points that are counted by now."""
    if not hand.cards:
        return 0
    points, lifted = 0, ease_out(timing.progress(canvas, COUNTED_AT, LIFTING))
    places = enumerate(zip(hand.cards, _card_places(area, len(hand.cards), most), strict=True))
    for at, (left, box) in sorted(places, key=lambda place: place[1][0].held_up):
        turned, hop = (
            timing.progress(canvas, beats.flip_at(at), TURNING),
            timing.progress(canvas, beats.count_at(at), HOP),
        )
        points += left.points * (hop > 0)
        box.y -= round(10 * math.sin(math.pi * hop))
        if turned < 0.5:
            picture = canvas.face(None, box.h)
        else:
            picture = cards.plain_face(left.card, canvas.px(box.h), canvas.preferences.four_colour)
        if 0 < turned < 1:
            width = max(1, round(picture.width * abs(math.cos(math.pi * turned))))
            picture = pygame.transform.smoothscale(picture, (width, picture.height))
        if left.held_up and lifted:
            canvas.glow(box.inflate(8, 8), GOLD, round(14 * lifted))
            canvas.panel(box.inflate(12, 12), GOLD, radius=box.h // 14 + 6)
            picture = picture.copy()
            picture.fill((255, 236, 160), special_flags=pygame.BLEND_RGB_MULT)
        canvas.put(picture, box.center)
    return points


def _draw_remark(canvas: Canvas, area: Rect, model: TableModel, remark: Message, seat: int | None) -> None:
    face = 0 if seat is None else area.h
    box = area.inflate(min(0, canvas.measure(say(remark), 52, display=True) + face + 72 - area.w), 0)
    canvas.panel(box, GOLD, radius=box.h // 2)
    if seat is not None:
        canvas.portrait(model.room.seats[seat].look, (box.x + face // 2 + 4, box.centery), face - 14)
    draw_title(canvas, remark, Rect(box.x + face + 16, box.y, box.w - face - 52, box.h), 52, INK)
