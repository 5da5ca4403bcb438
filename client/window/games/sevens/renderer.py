"""Draws Sevens: four rows that grow outwards from their sevens."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.cards import ASPECT
from client.window.art.palette import CREAM, FELT_DARK, GOLD, INK, MUTED, Colour
from client.window.games.renderer import Highlights, Renderer, Scores, TimedEvent, are_cards
from client.window.games.sevens.guide import PAGES
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, SMALL, rows
from client.window.ui.motion import FLIGHT
from client.window.ui.widgets import EDGE
from client.window.ui.wording import split_at
from core.cards import RANKS, SUITS, card_label
from core.messages import Message, msg, msg_n
from core.sevens.view import SevensPublic
from core.view import Event, Hand


class SevensRenderer(Renderer[SevensPublic]):
    bots = 3
    emblem = ("6H", "7H", "8H")
    guide = PAGES
    detail_width = 124

    def is_valid(self, public: SevensPublic, seats: int) -> bool:
        return (
            len(public.rows) == len(SUITS)
            and all(are_cards(cards) for cards in (*public.rows, public.playable))
            and all(len(scores) == seats for scores in (*public.round_scores, public.scores))
        )

    def spot(self, card: str | None, space: int | None) -> str | None:
        return card and f"spot:{card}"

    def landing(self, area: Rect, event: Event) -> Rect | None:
        return _place(area, event.card) if event.card else None

    def vacated(self, area: Rect, event: Event) -> Rect | None:
        return _gap(area, event.card) if event.card else None

    def draw_undoing(
        self, canvas: Canvas, area: Rect, public: SevensPublic, event: Event, progress: float
    ) -> None:
        if event.card and progress == 0:
            canvas.card(event.card, _place(area, event.card))

    def draw_static(self, canvas: Canvas, area: Rect, public: SevensPublic) -> None:
        for suit, lane in zip(SUITS, _lanes(area), strict=True):
            canvas.panel(lane, FELT_DARK, EDGE, radius=20)
            _draw_place(canvas, _place(area, f"7{suit}"), f"7{suit}", FELT_DARK, EDGE)

    def draw_table(
        self,
        canvas: Canvas,
        area: Rect,
        public: SevensPublic,
        new_moves: Sequence[TimedEvent],
        highlights: Highlights | None,
    ) -> None:
        flying = {move.event.card for move in new_moves if canvas.progress(move.at, FLIGHT) < 1}
        down = [card for row in public.rows for card in row]
        for card in public.playable:
            self._draw_gap(canvas, _gap(area, card), card, highlights)
        latest = next((event.card for event in reversed(public.recent) if event.card), None)
        for card in down:
            if card not in flying:
                canvas.card(card, _place(area, card))
        if latest in down and latest not in flying:
            box = _place(area, latest)
            if any(other[1] == latest[1] and _place(area, other).x > box.x for other in down):
                box.w = _step(area, box.w)
            canvas.outline(box.inflate(10, 10), GOLD, 7, radius=14)

    def _draw_gap(self, canvas: Canvas, box: Rect, card: str, highlights: Highlights | None) -> None:
        """Where a card could go next."""
        lit = highlights is not None and any(choice.card == card for choice in highlights.lit)
        possible = highlights is not None and any(choice.card == card for choice in highlights.possible)
        if lit:
            canvas.glow(box)
        _draw_place(
            canvas, box, card, GOLD if lit else FELT_DARK, INK if lit else GOLD if possible else MUTED
        )
        if possible:
            canvas.outline(box)
        if highlights:
            key = f"spot:{card}"
            canvas.target(key, box, partial(highlights.press, key, card_label(card)), focusable=False)

    def draw_seat(self, canvas: Canvas, box: Rect, public: SevensPublic, seat: int, colour: Colour) -> None:
        before, points, after = split_at(msg_n("{count} pt", "{count} pts", public.scores[seat]), "count")
        right = box.right - canvas.text(after, SMALL, box.midright, colour, anchor="midright", bold=False)
        room = right - box.x - canvas.measure(before, SMALL, bold=False)
        right -= canvas.text(
            points, BODY, (right, box.centery), colour, anchor="midright", width=room, least=20
        )
        canvas.text(before, SMALL, (right, box.centery), colour, anchor="midright", bold=False)

    def draw_summary(self, canvas: Canvas, box: Rect, public: SevensPublic) -> None:
        target = public.options.get("target")
        used = canvas.text(say(self.standing(public)), SMALL, box.midleft, CREAM, width=box.w // 2)
        aim = tr("Ends at {target}", target=target) if target else tr("Lowest score wins")
        canvas.text(aim, SMALL, box.midright, MUTED, anchor="midright", width=box.w - used - 12, bold=False)

    def instruction(self, public: SevensPublic, hand: Hand) -> Message | None:
        if not public.between_rounds:
            return None
        return msg("These cards count against you.") if hand.cards else msg("You went out first!")

    def standing(self, public: SevensPublic) -> Message:
        if rounds := public.options.get("rounds"):
            return msg("Round {round} of {rounds}", round=public.round, rounds=rounds)
        return msg("Round {round}", round=public.round)

    def scores(self, public: SevensPublic) -> Scores:
        return Scores(public.round_scores, lowest_wins=True)


def _draw_place(canvas: Canvas, box: Rect, card: str, fill: Colour, ink: Colour) -> None:
    label = card_label(card)
    canvas.panel(box, fill, ink, radius=10)
    canvas.text(label[:-1], LARGE, (box.centerx, box.centery - 24), ink, anchor="center")
    canvas.text(label[-1], LARGE, (box.centerx, box.centery + 24), ink, anchor="center")


def _lanes(area: Rect) -> list[Rect]:
    return rows(area, len(SUITS), area.h)


def _step(area: Rect, card_width: int) -> int:
    return (area.w - 28 - card_width) // (len(RANKS) - 1)


def _gap(area: Rect, card: str) -> Rect:
    """The part of a card's place that its neighbour toward the seven leaves in view."""
    box, side = _place(area, card), RANKS.index(card[0]) - RANKS.index("7")
    step = _step(area, box.w)
    return Rect(box.x if side < 0 else box.right - step + 6, box.y, step - 6, box.h) if side else box


def _place(area: Rect, card: str) -> Rect:
    lane = _lanes(area)[SUITS.index(card[1])]
    height = lane.h - 26
    width = round(height * ASPECT)
    offset = (RANKS.index(card[0]) - len(RANKS) // 2) * _step(area, width)
    return Rect(lane.centerx + offset - width // 2, lane.y + 13, width, height)
