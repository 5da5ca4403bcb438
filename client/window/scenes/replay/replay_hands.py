"""Draws the open hands of a replay, each under its player's portrait and name."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from client.locales import say
from client.window.art.cards import SMALLEST_DETAILED
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL, PANEL_LIGHT, SECRET, WHITE, mix
from client.window.games import renderer_for
from client.window.games.renderer import by_suit
from client.window.scenes.practice.pointers import POINTER
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, SIDE, SMALL, TABLE_ABOVE_HAND, rows
from core.captions import Captions
from core.looks import Look
from core.match import TableMatch

HANDS = Rect(SIDE.x, TABLE_ABOVE_HAND.y, SIDE.w, 822)
INNER = HANDS.inflate(-16, -16)
SUMMARY = Rect(INNER.x + 8, INNER.bottom - 44, INNER.w - 16, 44)
SMALL_CARD, SMALL_CARDS_ACROSS = Rect(0, 0, 63, 42), 8
COVERED = mix(SECRET, WHITE, 0.4)  # the tint of a card that lay face down
LEAST_HEAD = 30  # for the name, over the cards
LEAST_FAN, LEAST_WHOLE, TALLEST_CARD, FEW = 100, 80, 160, 4


class Player(NamedTuple):
    name: str
    look: Look


class _Cards(NamedTuple):
    all: list[str]
    covered: list[str]
    marked: str | None


def row_of(seat: int, seats: int) -> Rect:
    return rows(INNER.move_to(h=INNER.h - 50), seats, INNER.h, 2 if seats > 6 else 6)[seat]


def draw(
    canvas: Canvas,
    match: TableMatch,
    players: Sequence[Player],
    captions: Captions,
    marked: tuple[int, str | None] | None,
) -> None:
    """`marked` is a seat, and the card of its that would have been better."""
    public = match.public()
    renderer = renderer_for(public)
    canvas.panel(HANDS, PANEL)
    renderer.draw_summary(canvas, SUMMARY, public, captions)
    order = partial(by_suit, ranks=renderer.ranks(public))
    for seat, player in enumerate(players):
        hand, box = match.hand(seat), row_of(seat, len(players))
        covered = [secret.card for secret in hand.secrets if secret.taker is None]
        held = sorted((one.card for one in hand.cards), key=order)
        cards = _Cards([*held, *covered], covered, marked[1] if marked and marked[0] == seat else None)
        on_turn = seat == public.turn
        canvas.panel(box, PANEL_LIGHT, radius=12)
        if on_turn:
            canvas.outline(box, GOLD, 3, radius=12)
        head = _draw_portrait(canvas, _draw_hand(canvas, box, cards), player.look, public.teams[seat:][:1])
        if renderer.scores(public) is not None:
            head.w -= renderer.detail_width
            renderer.draw_seat(
                canvas, Rect(head.topright, (renderer.detail_width, head.h)), public, seat, MUTED
            )
        if captions.seats and (caption := captions.seats[seat]):
            at = (head.right - 8, head.centery)
            head.w -= 12 + canvas.text(
                say(caption), SMALL, at, GOLD, anchor="midright", width=200, bold=False
            )
        size = 36 if head.h > 60 and box.h > 80 else BODY
        canvas.text(
            player.name, size, head.midleft, GOLD if on_turn else CREAM, width=head.w - 8, least=SMALL
        )


def _draw_portrait(canvas: Canvas, head: Rect, look: Look, team: Sequence[int]) -> Rect:
    """With the team's chip, if there is one. Returns the rest of `head`."""
    side = min(head.h - 4, 68)
    canvas.portrait(look, (head.x + side // 2, head.centery), side)
    left = head.x + side + 8
    for one in team:
        canvas.chip(one, (left + 14, head.centery), 30)
        left += 38
    return Rect(left, head.y, head.right - left, head.h)


def _draw_hand(canvas: Canvas, box: Rect, cards: _Cards) -> Rect:
    """Under the name, or beside it where twelve rows leave no room. Returns the place for the name."""
    inner = box.inflate(-20, 0)
    if box.h < 80:
        head = inner.move_to(w=inner.w - len(cards.all) * SMALL_CARD.w)
        beside = Rect(head.right, box.centery - SMALL_CARD.h // 2, inner.w, SMALL_CARD.h)
        _draw_small_cards(canvas, beside, cards)
        return head.inflate(0, -6)
    lines = min(math.ceil(len(cards.all) / SMALL_CARDS_ACROSS), (box.h - LEAST_HEAD) // SMALL_CARD.h)
    head = inner.move_to(h=min(max(48, box.h // 4), 80, box.h - 2 - SMALL_CARD.h * max(lines, 1)))
    under = Rect(head.bottomleft, (inner.w, box.bottom - head.bottom))
    if not _draw_fans(canvas, under, cards):
        _draw_small_cards(canvas, under, cards)
    return head


def _draw_fans(canvas: Canvas, box: Rect, cards: _Cards) -> bool:
    """In two rows or in one, if there is room to read every index."""
    for down in (2, 1) if len(cards.all) > FEW else (1,):
        card = card_box(min((box.h - 4) // down - 6, TALLEST_CARD), box.center)
        across = max(math.ceil(len(cards.all) / down), 1)
        least, overlap = LEAST_FAN, 0.7
        if canvas.px(card.h) < SMALLEST_DETAILED:  # such a card has no index, so it must show whole
            card = card_box(min(card.h, (box.w // across - 2) * card.h // max(card.w, 1)), box.center)
            least, overlap = LEAST_WHOLE, 0
        step = min(card.w + 6, (box.w - card.w) // max(across - 1, 1))
        if card.h >= least and step >= card.w * (1 - overlap):
            top = box.y + (box.h - 4 - down * (card.h + 6)) // 2
            places = [
                card.move_to(topleft=(box.x + at % across * step, top + at // across * (card.h + 6)))
                for at in range(len(cards.all))
            ]
            for name, place in zip(cards.all, places, strict=True):
                canvas.card(name, place)
                _tint(canvas, place.inflate(-4, -4), name, cards)
            return True
    return False


def _draw_small_cards(canvas: Canvas, box: Rect, cards: _Cards) -> None:
    """A hand that gifts have swollen has narrow faces, which take half the room."""
    across = max(SMALL_CARDS_ACROSS, math.ceil(len(cards.all) / max(1, box.h // SMALL_CARD.h)))
    step = SMALL_CARD.w * SMALL_CARDS_ACROSS // across
    for place, card in enumerate(cards.all):
        row, column = divmod(place, across)
        cell = SMALL_CARD.move(box.x + column * step, box.y + row * SMALL_CARD.h).inflate(-2, -2)
        if across == SMALL_CARDS_ACROSS:
            canvas.small_card(card, cell)
        else:
            cell = card_box(cell.h, cell.center).move_to(left=cell.x)
            canvas.card(card, cell)
        _tint(canvas, cell, card, cards)


def _tint(canvas: Canvas, box: Rect, card: str, cards: _Cards) -> None:
    if card in cards.covered:
        canvas.shade(box, COVERED)
    if card == cards.marked:
        canvas.outline(box.inflate(6, 6), POINTER, 6)
