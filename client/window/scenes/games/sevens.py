"""Sevens: four rows that grow outwards from their sevens."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from client.art.cards import ASPECT
from client.art.palette import CREAM, FELT_DARK, GOLD, INK, MUTED, Colour
from client.window.canvas import Canvas
from client.window.layout import BODY, LARGE, SMALL, rows
from client.window.motion import FLIGHT
from client.window.scenes.games.base import GameScene, Offer, Played, are_cards
from client.window.widgets import EDGE, Dial
from client.window.wording import stepped
from core.cards import RANKS, SUITS, card_label
from core.options import Options
from core.registry import GAMES
from core.sevens.view import SevensPublic
from core.view import Event

ROUNDS = (1, 2, 3, 5, 7, 10, None)
TARGETS = (None, 50, 100, 200, 300, 500)


class SevensScene(GameScene[SevensPublic]):
    bots = 3
    emblem = ("6H", "7H", "8H")
    detail_width = 124

    def fits(self, public: SevensPublic, seats: int) -> bool:
        return (
            len(public.rows) == len(SUITS)
            and all(are_cards(cards) for cards in (*public.rows, public.playable))
            and all(len(scores) == seats for scores in (*public.round_scores, public.scores))
        )

    def dials(self, options: Options, choose: Callable[[Options], object]) -> list[Dial]:
        game = GAMES["sevens"]
        target = options.get("target")
        rounds = options.get("rounds") or (
            None if target else game.resolve_options(game.seat_counts[0], {})["rounds"]
        )

        def turn_rounds(steps: int) -> None:
            choose({"rounds": stepped(ROUNDS if target else ROUNDS[:-1], rounds, steps), "target": target})

        def turn_target(steps: int) -> None:
            choose({"rounds": rounds, "target": stepped(TARGETS, target, steps)})

        return [
            Dial("rounds", "Rounds", str(rounds or "No limit"), turn_rounds),
            Dial("target", "Score limit", str(target or "None"), turn_target),
        ]

    def spot(self, card: str | None, space: int | None) -> str | None:
        return card and f"spot:{card}"

    def landing(self, area: Rect, event: Event) -> Rect | None:
        return _place(area, event.card) if event.card else None

    def still(self, public: SevensPublic) -> object:
        return None

    def draw_still(self, canvas: Canvas, area: Rect, public: SevensPublic) -> None:
        for suit, lane in zip(SUITS, _lanes(area), strict=True):
            canvas.panel(lane, FELT_DARK, EDGE, radius=20)
            _draw_place(canvas, _place(area, f"7{suit}"), f"7{suit}", FELT_DARK, EDGE)

    def draw_table(
        self, canvas: Canvas, area: Rect, public: SevensPublic, fresh: Sequence[Played], offer: Offer | None
    ) -> None:
        flying = {played.event.card for played in fresh if canvas.progress(played.at, FLIGHT) < 1}
        down = [card for row in public.rows for card in row]
        for card in public.playable:
            self._draw_gap(canvas, area, card, down, offer)
        latest = next((event.card for event in reversed(public.recent) if event.card), None)
        for card in down:
            if card not in flying:
                canvas.card(card, _place(area, card))
        if latest in down and latest not in flying:
            box = _place(area, latest)
            if any(other[1] == latest[1] and _place(area, other).x > box.x for other in down):
                box.w = _step(area, box.w)
            canvas.outline(box.inflate(10, 10), GOLD, 7, radius=14)

    def _draw_gap(self, canvas: Canvas, area: Rect, card: str, down: list[str], offer: Offer | None) -> None:
        """Where a card could go next. Its neighbour covers part of the place, so the rest is shown."""
        box = _place(area, card)
        row = [_place(area, other) for other in down if other[1] == card[1]]
        if row:
            step = _step(area, box.w)
            box = Rect(box.x if box.x < row[0].x else box.right - step + 6, box.y, step - 6, box.h)
        lit = offer is not None and any(choice.card == card for choice in offer.lit)
        possible = offer is not None and any(choice.card == card for choice in offer.possible)
        if lit:
            canvas.glow(box)
        _draw_place(
            canvas, box, card, GOLD if lit else FELT_DARK, INK if lit else GOLD if possible else MUTED
        )
        if possible:
            canvas.outline(box)
        if offer:
            key = f"spot:{card}"
            canvas.target(key, box, partial(offer.press, key, card_label(card)), focusable=False)

    def draw_seat(self, canvas: Canvas, box: Rect, public: SevensPublic, seat: int, colour: Colour) -> None:
        unit = canvas.text(" pts", SMALL, box.midright, colour, anchor="midright", bold=False)
        at = (box.right - unit, box.centery)
        canvas.text(
            str(public.scores[seat]), BODY, at, colour, anchor="midright", width=box.w - unit, least=20
        )

    def draw_standing(self, canvas: Canvas, box: Rect, public: SevensPublic) -> None:
        rounds, target = public.options.get("rounds"), public.options.get("target")
        words = f"Round {public.round} of {rounds}" if rounds else f"Round {public.round}"
        used = canvas.text(words, SMALL, box.midleft, CREAM, width=box.w // 2)
        aim = f"Ends at {target}" if target else "Lowest score wins"
        canvas.text(aim, SMALL, box.midright, MUTED, anchor="midright", width=box.w - used - 12, bold=False)

    def round_scores(self, public: SevensPublic) -> Sequence[Sequence[int]]:
        return public.round_scores


def _draw_place(canvas: Canvas, box: Rect, card: str, fill: Colour, ink: Colour) -> None:
    label = card_label(card)
    canvas.panel(box, fill, ink, radius=10)
    canvas.text(label[:-1], LARGE, (box.centerx, box.centery - 24), ink, anchor="center")
    canvas.text(label[-1], LARGE, (box.centerx, box.centery + 24), ink, anchor="center")


def _lanes(area: Rect) -> list[Rect]:
    return rows(area, len(SUITS), area.h)


def _step(area: Rect, card_width: int) -> int:
    return (area.w - 28 - card_width) // (len(RANKS) - 1)


def _place(area: Rect, card: str) -> Rect:
    lane = _lanes(area)[SUITS.index(card[1])]
    height = lane.h - 26
    width = round(height * ASPECT)
    offset = (RANKS.index(card[0]) - len(RANKS) // 2) * _step(area, width)
    return Rect(lane.centerx + offset - width // 2, lane.y + 13, width, height)
