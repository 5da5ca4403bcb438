"""Draws Sevens: four rows that grow outwards from their sevens."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from client.locales import say
from client.window.art.palette import FELT_DARK, GOLD, GOOD, INK, MUTED, Colour, mix
from client.window.games.renderer import (
    DECK,
    TWO_LINES,
    Highlights,
    Renderer,
    Scores,
    TimedEvent,
    are_cards,
    within,
)
from client.window.games.sevens import pictures
from client.window.games.sevens.guide import PICTURES
from client.window.games.sevens.places import ACE_HIGH, Places
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, centred
from client.window.ui.widgets import size_to_fit
from client.window.ui.wording import shown_score, split_at
from core.captions import Captions
from core.cards import RANKS, SUITS, card_label
from core.messages import Message, msg, msg_n
from core.moments import LANDS_AT
from core.sevens.view import SevensPublic
from core.view import Event

JOINING = 1.5  # seconds for which cards are lit that have just joined their row


class SevensRenderer(Renderer[SevensPublic]):
    bots = 3
    emblem = ("6H", "7H", "8H")
    pictures = PICTURES
    detail_width = 124

    def is_valid(self, public: SevensPublic, seats: int) -> bool:
        by_seat = (public.passes, public.passes_left, public.covered, public.places, public.counted)
        heaps = (*public.rows, public.playable, public.stranded, *public.counted)
        return (
            len(public.rows) == len(SUITS)
            and all(len(cards) <= len(DECK) and are_cards(cards) for cards in heaps)
            and all(len(scores) == seats for scores in (*public.round_scores, public.scores))
            and all(len(values) in (0, seats) for values in by_seat)
            and within([public.taker, *public.put_out, *public.round_winners, *public.places], seats)
            and within(public.covered, len(DECK) + 1)
            and all(count >= 0 for count in (*public.passes, *public.passes_left, public.pot or 0))
        )

    def ranks(self, public: SevensPublic) -> str:
        return ACE_HIGH if public.options.get("ace") == "high" else RANKS

    def spot(self, card: str | None, space: int | None) -> str | None:
        return card and f"spot:{card}"

    def landing(self, area: Rect, public: SevensPublic, event: Event) -> Rect | None:
        if event.card is None:
            return None
        places = Places(area, self.ranks(public))
        return places.stranded(event.card) if event.card in public.stranded else places.whole(event.card)

    def with_move(self, public: SevensPublic, event: Event) -> SevensPublic:
        if event.card is None:
            return public
        rows, suit, ranks = list(public.rows), SUITS.index(event.card[1]), self.ranks(public)
        rows[suit] = tuple(sorted({*rows[suit], event.card}, key=lambda card: ranks.index(card[0])))
        playable = tuple(card for card in public.playable if card != event.card)
        return replace(public, rows=tuple(rows), playable=playable)

    def taker(self, public: SevensPublic) -> int | None:
        return public.taker

    def vacated(self, area: Rect, public: SevensPublic, event: Event) -> Rect | None:
        return Places(area, self.ranks(public)).gap(event.card) if event.card else None

    def draw_undoing(
        self, canvas: Canvas, area: Rect, public: SevensPublic, event: Event, progress: float
    ) -> None:
        if event.card and progress == 0:
            _draw_cards(canvas, Places(area, self.ranks(public)), [event.card])

    def static_key(self, public: SevensPublic) -> object:
        return self.ranks(public)

    def draw_static(self, canvas: Canvas, area: Rect, public: SevensPublic) -> None:
        places = Places(area, self.ranks(public))
        for suit, lane in zip(SUITS, places.lanes, strict=True):
            row = places.row(suit)
            seven = row.pop(f"7{suit}")
            band = centred((lane.w, seven.h * 2 // 3), lane.center)
            canvas.put(pictures.band(canvas.size(band)), band.center)
            canvas.put_all(
                (pictures.printed_rank(card, canvas.size(box)), box.topleft) for card, box in row.items()
            )
            _draw_slot(canvas, seven, f"7{suit}", pictures.SLOT, mix(FELT_DARK, GOLD, 0.55))

    def draw_table(
        self,
        canvas: Canvas,
        area: Rect,
        public: SevensPublic,
        new_moves: Sequence[TimedEvent],
        highlights: Highlights | None,
    ) -> None:
        places = Places(area, self.ranks(public))
        in_flight = [move.event for move in new_moves if not canvas.is_over(move.at, LANDS_AT)]
        flying = {card for event in in_flight for card in (event.card, *event.laid)}
        down = [card for row in public.rows for card in row]
        waiting = {card for event in in_flight for card in _joined_by(event, public, places)}
        for card in public.playable:
            self._draw_gap(canvas, places.gap(card), card, highlights)
        for card in (*public.stranded, *waiting):
            if card not in flying:
                _draw_stranded(canvas, places.stranded(card), card)
        _draw_cards(canvas, places, [card for card in down if card not in flying and card not in waiting])
        for move in new_moves:
            joined = _joined_by(move.event, public, places)
            if joined and 0 < canvas.progress(move.at + move.wait + LANDS_AT, JOINING) < 1:
                for card in joined:
                    canvas.outline(places.in_view(card).inflate(6, 6), GOOD, 6, radius=14)
        latest = next((event.card for event in reversed(public.recent) if event.card), None)
        if latest in down and latest not in flying:
            canvas.outline(places.in_view(latest).inflate(10, 10), GOLD, 7, radius=14)

    def _draw_gap(self, canvas: Canvas, box: Rect, card: str, highlights: Highlights | None) -> None:
        """Where a card could go next."""
        lit = highlights is not None and any(choice.card == card for choice in highlights.lit)
        possible = highlights is not None and any(choice.card == card for choice in highlights.possible)
        if lit:
            canvas.glow(box)
        ink = GOLD if possible or card[0] == "7" else MUTED
        _draw_slot(canvas, box, card, GOLD if lit else pictures.SLOT, INK if lit else ink)
        if possible:
            canvas.outline(box)
        if highlights:
            key = f"spot:{card}"
            canvas.target(key, box, partial(highlights.press, key, card_label(card)), focusable=False)

    def draw_seat(self, canvas: Canvas, box: Rect, public: SevensPublic, seat: int, colour: Colour) -> None:
        if public.pot is not None:
            canvas.icon("chip", (box.right - 14, box.centery), 28, colour)
            won, at = shown_score(-public.scores[seat], chips=True), (box.right - 36, box.centery)
            canvas.text(won, BODY, at, colour, anchor="midright", width=box.w - 36, least=20)
            return
        before, points, after = split_at(msg_n("{count} pt", "{count} pts", public.scores[seat]), "count")
        unit = canvas.measure(before + after, SMALL, bold=False)
        if unit + canvas.measure(points, SMALL) > box.w:
            before = after = ""
        right = box.right - canvas.text(after, SMALL, box.midright, colour, anchor="midright", bold=False)
        room = right - box.x - canvas.measure(before, SMALL, bold=False)
        right -= canvas.text(
            points, BODY, (right, box.centery), colour, anchor="midright", width=room, least=SMALL
        )
        canvas.text(before, SMALL, (right, box.centery), colour, anchor="midright", bold=False)

    def draw_summary(self, canvas: Canvas, box: Rect, public: SevensPublic, captions: Captions) -> None:
        target = public.options.get("target")
        aim = msg("Ends at {target}", target=target) if target else captions.aim or msg("Lowest score wins")
        standing = say(self.standing(public))
        if box.h >= TWO_LINES:
            canvas.text(standing, SMALL, (box.centerx, box.y + box.h // 4), anchor="center", width=box.w)
            at, anchor, width = (box.centerx, box.bottom - box.h // 4), "center", box.w
        else:
            used = canvas.text(standing, SMALL, box.midleft, width=box.w // 2)
            at, anchor, width = box.midright, "midright", box.w - used - 12
        if captions.table:
            canvas.text(say(captions.table), BODY, at, GOLD, anchor=anchor, width=width, least=SMALL)
        else:
            size = size_to_fit(canvas.measure(say(aim), SMALL, bold=False), SMALL, width)
            canvas.text(say(aim), size, at, MUTED, anchor=anchor, width=width, bold=False)

    def standing(self, public: SevensPublic) -> Message:
        if rounds := public.options.get("rounds"):
            return msg("Round {round} of {rounds}", round=public.round, rounds=rounds)
        return msg("Round {round}", round=public.round)

    def scores(self, public: SevensPublic) -> Scores:
        if public.pot is None:
            return Scores(public.round_scores, lowest_wins=True)
        won = [[-paid for paid in one] for one in public.round_scores]
        return Scores(won, lowest_wins=False, chips=True)


def _draw_slot(canvas: Canvas, box: Rect, card: str, ground: Colour, ink: Colour) -> None:
    canvas.put(pictures.slot(card, canvas.size(box), ground, ink), box.topleft, "topleft")


def _draw_stranded(canvas: Canvas, box: Rect, card: str) -> None:
    canvas.put(pictures.stranded_card(card, canvas.px(box.h), canvas.preferences.four_colour), box.center)


def _draw_cards(canvas: Canvas, places: Places, cards: Sequence[str]) -> None:
    boxes = {card: box for suit in SUITS for card, box in places.row(suit).items()}
    for card in cards:
        box, away = boxes[card], places.from_seven(card)
        # As wide as its place is in pixels, so that no felt shows between two cards.
        size = canvas.to_window(box.topright)[0] - canvas.to_window(box.topleft)[0], canvas.px(box.h)
        picture = pictures.row_card(card, size, (away > 0) - (away < 0), canvas.preferences.four_colour)
        canvas.put(picture, box.topleft, "topleft")


def _joined_by(event: Event, public: SevensPublic, places: Places) -> list[str]:
    """The stranded cards that a play has brought into its row: those that follow it and were never played."""
    if not (event.card and public.put_out):
        return []
    played, start = {text for _, text in public.round_moves}, places.from_seven(event.card)
    row = {places.from_seven(card): card for card in public.rows[SUITS.index(event.card[1])]}
    joined = []
    for way in (way for way in (-1, 1) if way * start >= 0):
        at = start + way
        while at in row and row[at] not in played:
            joined.append(row[at])
            at += way
    return joined
