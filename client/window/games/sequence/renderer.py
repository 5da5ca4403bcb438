"""Draws Sequence: the board, its chips, and the spaces that a hand lights up."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from client.locales import tr_n
from client.window.art.palette import CREAM, GOLD, INK, TEAM_COLOURS, Colour
from client.window.games.renderer import TWO_LINES, Highlights, Renderer, TimedEvent, are_cards, within
from client.window.games.sequence import pieces
from client.window.games.sequence.board import ACROSS, draw_board, field, space_boxes
from client.window.games.sequence.guide import PICTURES
from client.window.games.sequence.spaces import space_picture, taken_space
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import SMALL, centred
from core.captions import Captions
from core.messages import Message, msg
from core.sequence.layout import FREE_CORNER, SPACE_NAMES
from core.sequence.view import CORNER, OPEN, SequencePublic
from core.view import Event, Hand

SPOTS = [f"spot:{space}" for space in range(len(SPACE_NAMES))]
LIT, FAINT, POINTED = (255, 214, 84), (255, 234, 150), (196, 226, 255)
DARK_GOLD = (176, 116, 0)
UNLIT = (176, 176, 172)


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
        return None if event.space is None else space_boxes(area)[event.space]

    def with_move(self, public: SequencePublic, event: Event) -> SequencePublic:
        chips, discards = list(public.chips), list(public.last_discards)
        discards[event.seat] = event.card
        if event.space is not None:
            chips[event.space] = OPEN if event.kind == "remove" else str(public.teams[event.seat])
        return replace(public, chips="".join(chips), last_discards=tuple(discards))

    def static_key(self, public: SequencePublic) -> object:
        return public.layout

    def draw_static(self, canvas: Canvas, area: Rect, public: SequencePublic) -> None:
        draw_board(canvas, area, public.layout)

    def draw_table(
        self,
        canvas: Canvas,
        area: Rect,
        public: SequencePublic,
        new_moves: Sequence[TimedEvent],
        highlights: Highlights | None,
    ) -> None:
        spaces = space_boxes(area)
        pieces.draw_chips(canvas, spaces, public, new_moves)
        if highlights:
            _light(canvas, area, public, highlights)
        _outline_latest(canvas, spaces, public, pieces.in_flight(canvas, new_moves))
        if highlights:
            _add_targets(canvas, spaces, highlights)

    def draw_over(
        self,
        canvas: Canvas,
        area: Rect,
        public: SequencePublic,
        new_moves: Sequence[TimedEvent],
        highlights: Highlights | None,
    ) -> None:
        spaces = space_boxes(area)
        for move in new_moves:
            pieces.draw_motion(canvas, spaces, public, move)
        if highlights:
            _outline_choices(canvas, spaces, highlights)

    def draw_undoing(
        self, canvas: Canvas, area: Rect, public: SequencePublic, event: Event, progress: float
    ) -> None:
        if event.space is None:
            return
        box = space_boxes(area)[event.space]
        if event.kind == "remove":
            pieces.draw_ring(canvas, box, 1 - progress)
        else:
            pieces.draw_raised_chip(canvas, box, public.teams[event.seat], 1.5 * progress, 1 - progress**2)

    def draw_seat(self, canvas: Canvas, box: Rect, public: SequencePublic, seat: int, colour: Colour) -> None:
        if card := public.last_discards[seat]:
            canvas.small_card(card, centred((box.w, min(box.h - 4, 48)), box.center))

    def draw_summary(self, canvas: Canvas, box: Rect, public: SequencePublic, captions: Captions) -> None:
        teams = len(public.sequences)
        step, left, y = 112, box.x, box.centery
        if box.h >= TWO_LINES:
            step, y = min(step, box.w // teams), box.y + box.h // 4
            left = box.centerx - (step * (teams - 1) + 76) // 2
        side, size = (34, SMALL + 4) if step > 90 else (30, SMALL)
        for team, lines in enumerate(public.sequences):
            x = left + team * step
            canvas.chip(team, (x + side // 2, y), side)
            canvas.text(f"{len(lines)}/{public.sequences_to_win}", size, (x + side + 3, y), display=True)
        pile = self.pile(box)
        canvas.card(None, card_box(pile.h - 4, (pile.x + 22, pile.centery)))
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
        if summary.h >= TWO_LINES:
            return Rect(summary.centerx - 82, summary.centery, 164, summary.h // 2)
        return Rect(summary.right - 164, summary.y, 164, summary.h)

    def instruction(self, public: SequencePublic, hand: Hand) -> Message | None:
        kinds = {choice.kind for choice in hand.choices}
        if "draw" in kinds:
            return msg("Draw a card from the pile, before the next player does!")
        return msg("Your team was caught talking. Pick a card to discard.") if "discard" in kinds else None


def _light(canvas: Canvas, area: Rect, public: SequencePublic, highlights: Highlights) -> None:
    lit = {choice.space for choice in highlights.lit}
    possible = {choice.space for choice in highlights.possible}
    if dimmed := lit - {None}:
        canvas.shade(field(area), UNLIT)
    for index, box in enumerate(space_boxes(area)):
        card, owner = public.layout[index], public.chips[index]
        if index in lit:
            paper, edge = LIT, None
        elif card == highlights.pointed_card:
            paper, edge = POINTED, TEAM_COLOURS[0]
        elif index in possible:
            paper, edge = FAINT, DARK_GOLD
        else:
            continue
        size = canvas.size(box)
        if owner == OPEN:
            canvas.put(
                space_picture(card, size, canvas.preferences.four_colour, paper), box.topleft, "topleft"
            )
        elif dimmed and index in lit and owner != CORNER:
            canvas.put(taken_space(int(owner), size), box.topleft, "topleft")
        if edge:
            canvas.outline(box.inflate(4, 4), edge, 5, radius=12)


def _add_targets(canvas: Canvas, spaces: list[Rect], highlights: Highlights) -> None:
    lit = {choice.space for choice in highlights.lit}
    for index, (box, key, name) in enumerate(zip(spaces, SPOTS, SPACE_NAMES, strict=True)):
        canvas.target(key, box, partial(highlights.press, key, name), focusable=index in lit, ring=False)


def _outline_choices(canvas: Canvas, spaces: list[Rect], highlights: Highlights) -> None:
    for index in sorted({choice.space for choice in highlights.lit if choice.space is not None}):
        canvas.outline(spaces[index].inflate(4, 4), DARK_GOLD, 8, radius=10)
        canvas.outline(spaces[index].inflate(4, 4), LIT, 4, radius=10)
    if (pointed := canvas.targets.get(canvas.pointed or "")) and pointed.key.startswith("spot:"):
        canvas.outline(pointed.box.inflate(14, 14), INK, 10, radius=14)
        canvas.outline(pointed.box.inflate(10, 10), CREAM, 5, radius=12)


def _outline_latest(canvas: Canvas, spaces: list[Rect], public: SequencePublic, flying: list[Event]) -> None:
    for event in reversed(public.recent):
        if event.space is not None and event not in flying:
            box = spaces[event.space]
            canvas.outline(box.inflate(12, 12), INK, 11, radius=14)
            canvas.outline(box.inflate(8, 8), GOLD, 7, radius=12)
            if event.kind == "remove":
                canvas.panel(centred((30, 30), box.topright), INK, GOLD, radius=15)
                canvas.icon("cross", box.topright, 18, GOLD)
            return
