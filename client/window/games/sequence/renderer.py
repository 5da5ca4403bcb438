"""Draws Sequence: the board, its chips and the lines of five."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from client.locales import tr_n
from client.window.art import chips, panels
from client.window.art.cache import cached
from client.window.art.palette import CREAM, GOLD, INK, MUTED, PANEL, TEAM_COLOURS, Colour, mix
from client.window.games.renderer import Highlights, Renderer, TimedEvent, are_cards, within
from client.window.games.sequence.guide import PICTURES
from client.window.games.sequence.spaces import space_picture
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import SMALL, centred
from client.window.ui.motion import FLIGHT, ease_out
from client.window.ui.widgets import EDGE
from core.captions import Captions
from core.messages import Message, msg
from core.sequence.layout import FREE_CORNER, SPACE_NAMES
from core.sequence.view import CORNER, OPEN, SequencePublic
from core.view import Event, Hand

COLUMNS = "abcdefghij"
ACROSS = len(COLUMNS)
SPOTS = [f"spot:{space}" for space in range(len(SPACE_NAMES))]
GUTTER_X, GUTTER_Y = 40, 34  # for the rows' numbers and the columns' letters
CHIP = 0.95  # of a space's height
DROP, SHINE = 0.22, 2.4  # seconds
LIT, FAINT, POINTED = (255, 214, 84), (255, 240, 176), (196, 226, 255)
DARK_GOLD = (176, 116, 0)


class SequenceRenderer(Renderer[SequencePublic]):
    emblem = ("JS", "5H", "JD")
    pictures = PICTURES
    spaces = ACROSS**2
    detail_width = 78

    def is_valid(self, public: SequencePublic, seats: int) -> bool:
        teams = len(public.sequences)
        lines = [line for team in public.sequences for line in team]
        return (
            len(public.layout) == len(public.chips) == ACROSS**2
            and are_cards(card for card in public.layout if card != FREE_CORNER)
            and teams in (2, 3)
            and set(public.chips) <= {OPEN, CORNER, *map(str, range(teams))}
            and all(len(line) == 5 and within(line, ACROSS**2) for line in lines)
            and within(public.locked, ACROSS**2)
            and 1 <= public.sequences_to_win <= 3
            and len(public.teams) == len(public.last_discards) == seats
            and are_cards(public.last_discards)
            and all(event.space is not None for event in public.recent if event.kind in ("place", "remove"))
        )

    def spot(self, card: str | None, space: int | None) -> str | None:
        return None if space is None else SPOTS[space]

    def landing(self, area: Rect, public: SequencePublic, event: Event) -> Rect | None:
        return None if event.space is None else _spaces(*area)[event.space]

    def static_key(self, public: SequencePublic) -> object:
        return public.layout

    def draw_static(self, canvas: Canvas, area: Rect, public: SequencePublic) -> None:
        canvas.shadow(area, 16)
        canvas.panel(area, PANEL, EDGE)
        spaces = _spaces(*area)
        for card, box in zip(public.layout, spaces, strict=True):
            canvas.put(
                space_picture(card, canvas.size(box), canvas.preferences.four_colour), box.topleft, "topleft"
            )
        for index, letter in enumerate(COLUMNS):
            above = (spaces[index].centerx, area.y + GUTTER_Y // 2)
            beside = (area.x + GUTTER_X // 2 + 1, spaces[index * ACROSS].centery)
            canvas.text(letter, SMALL, above, MUTED, anchor="center", bold=False)
            canvas.text(str(index + 1), SMALL, beside, MUTED, anchor="center", bold=False)

    def draw_table(
        self,
        canvas: Canvas,
        area: Rect,
        public: SequencePublic,
        new_moves: Sequence[TimedEvent],
        highlights: Highlights | None,
    ) -> None:
        spaces = _spaces(*area)
        moving = [move for move in new_moves if canvas.progress(move.at, FLIGHT + DROP) < 1]
        _draw_chips(canvas, spaces, public, {move.event.space for move in moving})
        if highlights:
            _light(canvas, spaces, public, highlights)
        _outline_latest(canvas, spaces, public)
        for move in moving:
            _draw_drop(canvas, spaces, public, move)
        for move in new_moves:
            _draw_shine(canvas, spaces, move)
        if highlights:
            _add_targets(canvas, spaces, highlights)

    def draw_undoing(
        self, canvas: Canvas, area: Rect, public: SequencePublic, event: Event, progress: float
    ) -> None:
        if event.space is None:
            return
        box = _spaces(*area)[event.space]
        if event.kind == "remove":
            _draw_ring(canvas, box, 1 - progress)
        else:
            _draw_raised_chip(canvas, box, public.teams[event.seat], 1.5 * progress, 1 - progress**2)

    def draw_seat(self, canvas: Canvas, box: Rect, public: SequencePublic, seat: int, colour: Colour) -> None:
        if card := public.last_discards[seat]:
            canvas.small_card(card, centred((box.w, min(box.h - 4, 48)), box.center))

    def draw_summary(self, canvas: Canvas, box: Rect, public: SequencePublic, captions: Captions) -> None:
        for team, lines in enumerate(public.sequences):
            left = box.x + team * 112
            canvas.chip(team, (left + 18, box.centery), 36)
            canvas.text(f"{len(lines)}/{public.sequences_to_win}", SMALL, (left + 42, box.centery), width=66)
        pile = self.pile(box)
        canvas.card(None, card_box(box.h - 4, (pile.x + 22, pile.centery)))
        canvas.text(
            tr_n("{count} left", "{count} left", public.pile),
            SMALL,
            (pile.x + 48, pile.centery),
            width=pile.w - 48,
        )

    def standing(self, public: SequencePublic) -> Message:
        counts = [len(lines) for lines in public.sequences]
        sentence = (
            msg("Sequences: Blue {blue}, Green {green}, Red {red}")
            if len(counts) == 3
            else msg("Sequences: Blue {blue}, Green {green}")
        )
        return sentence.given(**dict(zip(("blue", "green", "red"), counts, strict=False)))

    def pile(self, summary: Rect) -> Rect:
        return Rect(summary.right - 164, summary.y, 164, summary.h)

    def instruction(self, public: SequencePublic, hand: Hand) -> Message | None:
        kinds = {choice.kind for choice in hand.choices}
        if "draw" in kinds:
            return msg("Draw a card from the pile, before the next player does!")
        return msg("Your team was caught talking. Pick a card to discard.") if "discard" in kinds else None


@lru_cache(maxsize=4)
def _spaces(x: int, y: int, width: int, height: int) -> list[Rect]:
    across, down = (width - GUTTER_X - 4) // ACROSS, (height - GUTTER_Y - 4) // ACROSS
    return [
        Rect(x + GUTTER_X + column * across, y + GUTTER_Y + row * down, across - 3, down - 3)
        for row in range(ACROSS)
        for column in range(ACROSS)
    ]


def _diameter(space: Rect) -> int:
    return round(space.h * CHIP)


def _light(canvas: Canvas, spaces: list[Rect], public: SequencePublic, highlights: Highlights) -> None:
    lit = {choice.space for choice in highlights.lit}
    possible = {choice.space for choice in highlights.possible}
    for index, box in enumerate(spaces):
        if index in lit:
            if public.chips[index] == OPEN:  # a chip keeps its true colour
                canvas.shade(box, LIT)
        elif public.layout[index] == highlights.pointed_card:
            canvas.shade(box, POINTED)
            canvas.outline(box, TEAM_COLOURS[0], 4, radius=8)
        elif index in possible:
            canvas.shade(box, FAINT)
            canvas.outline(box, DARK_GOLD, 4, radius=8)
        elif lit - {None}:
            canvas.shade(box, (176, 182, 176))


def _add_targets(canvas: Canvas, spaces: list[Rect], highlights: Highlights) -> None:
    lit = {choice.space for choice in highlights.lit}
    for index, (box, key, name) in enumerate(zip(spaces, SPOTS, SPACE_NAMES, strict=True)):
        canvas.target(key, box, partial(highlights.press, key, name), focusable=index in lit, ring=False)
        if index in lit:
            canvas.outline(box.inflate(4, 4), DARK_GOLD, 8, radius=10)
            canvas.outline(box.inflate(4, 4), LIT, 4, radius=10)
    if (pointed := canvas.targets.get(canvas.pointed or "")) and pointed.key.startswith("spot:"):
        canvas.outline(pointed.box.inflate(14, 14), INK, 10, radius=14)
        canvas.outline(pointed.box.inflate(10, 10), CREAM, 5, radius=12)


def _draw_chips(canvas: Canvas, spaces: list[Rect], public: SequencePublic, moving: set[int | None]) -> None:
    """A sequence lies on a deep shade of its team's colour, threaded by a gold line."""
    lines = [line for team in public.sequences for line in team if moving.isdisjoint(line)]
    locked = _locked(public, lines)
    threaded = {index for line in (*lines, locked) for index in line if public.chips[index].isdigit()}
    taken = {str(team): _taken_space(team, canvas.size(spaces[0])) for team in range(len(public.sequences))}
    canvas.put_all(
        (taken[owner], spaces[index].topleft)
        for index, owner in enumerate(public.chips)
        if owner in taken and index not in moving and index not in threaded
    )
    for index in threaded:
        canvas.panel(spaces[index], mix(TEAM_COLOURS[int(public.chips[index])], INK, 0.45), GOLD, radius=8)
    for line in lines:
        canvas.line([spaces[min(line)].center, spaces[max(line)].center], GOLD, 18)
    for index in threaded:
        canvas.chip(
            int(public.chips[index]), spaces[index].center, _diameter(spaces[0]), locked=index in locked
        )


def _locked(public: SequencePublic, shown: list[tuple[int, ...]]) -> set[int]:
    """A five whose last chip is still on its way is not locked until that has landed."""
    if not public.locked:
        return {index for team in public.sequences for line in team[:1] if line in shown for index in line}
    counted = {index for team in public.sequences for line in team for index in line}
    return set(public.locked) - counted.difference(*shown)


@cached
def _taken_space(team: int, size: tuple[int, int]) -> Surface:
    """A chip on a pale shade of its colour. It is opaque, since a full board draws it a hundred times."""
    picture = Surface(size)
    picture.fill(PANEL)
    picture.blit(panels.panel(size, size[1] // 11, mix(CREAM, TEAM_COLOURS[team], 0.3)))
    chip = chips.chip(team, max(1, round(size[1] * CHIP)))
    picture.blit(chip, chip.get_rect(center=picture.get_rect().center))
    return picture


def _outline_latest(canvas: Canvas, spaces: list[Rect], public: SequencePublic) -> None:
    for event in reversed(public.recent):
        if event.space is not None:
            box = spaces[event.space]
            canvas.outline(box.inflate(12, 12), INK, 11, radius=14)
            canvas.outline(box.inflate(8, 8), GOLD, 7, radius=12)
            if event.kind == "remove":
                canvas.panel(centred((30, 30), box.topright), INK, GOLD, radius=15)
                canvas.icon("cross", box.topright, 18, GOLD)
            return


def _draw_drop(canvas: Canvas, spaces: list[Rect], public: SequencePublic, move: TimedEvent) -> None:
    """Once the card has arrived, the chip falls onto its space, or a ring bursts from where one was."""
    event = move.event
    progress = canvas.progress(move.at + FLIGHT, DROP)
    if event.space is None or progress == 0:
        return
    box = spaces[event.space]
    if event.kind == "remove":
        _draw_ring(canvas, box, progress)
    else:
        _draw_raised_chip(canvas, box, public.teams[event.seat], 1 - progress**2)


def _draw_ring(canvas: Canvas, box: Rect, progress: float) -> None:
    swell = round(70 * ease_out(progress))
    canvas.outline(centred((box.h + swell, box.h + swell), box.center), CREAM, 6, radius=box.h)


def _draw_raised_chip(canvas: Canvas, box: Rect, team: int, height: float, opacity: float = 1) -> None:
    chip = pygame.transform.smoothscale_by(chips.chip(team, canvas.px(_diameter(box))), 1 + 0.8 * height)
    chip.set_alpha(round(255 * opacity))
    canvas.put(chip, (box.centerx, box.centery - 30 * height))


def _draw_shine(canvas: Canvas, spaces: list[Rect], move: TimedEvent) -> None:
    """A wave of light along a sequence that was just finished."""
    if not move.event.completed or (progress := canvas.progress(move.at + FLIGHT, SHINE)) in (0, 1):
        return
    for order, index in enumerate(move.event.completed):
        swell = round(14 * (1 + math.sin(6 * math.pi * progress - order)))
        canvas.outline(spaces[index].inflate(swell, swell), GOLD if swell < 14 else CREAM, 8, radius=16)
