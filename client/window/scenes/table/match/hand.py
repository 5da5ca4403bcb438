"""Draws the open hand, or the curtain that hides it."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.cards import ASPECT
from client.window.art.palette import CREAM, DANGER, GOLD, INK, MUTED, PANEL, SECRET, Colour
from client.window.scenes.table.match.move_picker import MovePicker
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import ACTION, BODY, CAPTION, HAND, MAIN, SMALL, TITLE, centred
from client.window.ui.motion import FLIGHT, fly
from client.window.ui.widgets import Button, button
from core.messages import msg
from core.view import HeldCard

LIFT = 20
DEALING = 0.5  # seconds from the first card to the last
DEALT = DEALING + FLIGHT
CURTAIN = CAPTION.union(HAND).inflate(0, -12).move(0, 4)
COVERED_CARD, COVERED_ROWS = Rect(0, 0, 64, 35), 4


def card_key(index: int) -> str:
    return f"card:{index}"


def pointed_card(canvas: Canvas, picker: MovePicker) -> HeldCard | None:
    return next((held for at, held in enumerate(picker.hand.cards) if card_key(at) == canvas.pointed), None)


def draw_hand(
    canvas: Canvas,
    picker: MovePicker,
    dealt_at: float,
    press: Callable[[int], object] | None,
    received: str | None,
) -> tuple[str, Rect] | None:
    """Without `press` it is only to be looked at. `received` is a card that has just been given to it.

    Returns the card that is picked, with its place.
    """
    area = HAND.move_to(w=HAND.w - _draw_covered(canvas, picker))
    order = picker.order(canvas.preferences.sort)
    width = round(HAND.h * ASPECT)
    drawing = picker.sent is not None and picker.sent.kind == "draw"
    gaps = len(order) + drawing - 1
    step = min(width + 14, (area.w - width) // max(gaps, 1))
    left = area.centerx - (width + step * gaps) // 2
    lifted, gone = picker.card_for(canvas.pointed), picker.gone
    origin = None
    choosing = any(choice.kind != "draw" for choice in picker.hand.choices)
    for place, index in enumerate(order):
        held, key = picker.hand.cards[index], card_key(index)
        box = Rect(left + place * step, HAND.y, width, HAND.h)
        kinds = frozenset(choice.kind for choice in picker.choices_of(held.card))
        playable = bool(kinds)
        # Only the strip that shows is the card's, so that the arrows go from each card to its neighbour.
        strip = Rect(
            box.x, box.y - LIFT, width if place == len(order) - 1 else min(step, width), box.h + LIFT
        )
        if press:
            meaning = (held.card, kinds) if playable else None
            canvas.target(
                key, strip, partial(press, index), default=playable, ring=False,
                repeats=picker.plays(index) and not picker.parting, meaning=meaning,
            )  # fmt: skip
        if index == gone:
            continue
        arrival = canvas.progress(dealt_at + DEALING * place / len(order), FLIGHT)
        if arrival < 1:
            if arrival > 0:
                fly(canvas, held.card, card_box(120, MAIN.center), box, arrival)
            continue
        pointed, picked = canvas.pointed == key, index == picker.picked
        offered = playable and not picker.parting
        raised = picked or pointed or index == lifted or held.card == received
        box.y -= LIFT if raised else LIFT // 3 if offered else 0
        _draw_card(canvas, box, held, dull=choosing and not playable, picked=picked and not picker.parting)
        origin = (held.card, box) if picked else origin
        if picked and picker.parting:
            _draw_leaving(canvas, box)
        elif held.card == received:
            _mark_received(canvas, box)
        if pointed:
            canvas.outline(
                box.inflate(8, 8), CREAM if not picked else SECRET if picker.parting else GOLD, 4, radius=16
            )
    if drawing:  # only the table knows which card it is
        canvas.card(None, Rect(left + gaps * step, HAND.y, width, HAND.h))
    return origin


def _draw_card(canvas: Canvas, box: Rect, held: HeldCard, *, dull: bool, picked: bool) -> None:
    if picked:
        canvas.glow(box)
    canvas.card(held.card, box, dull=dull)
    if picked:
        canvas.outline(box.inflate(4, 4), GOLD, 6, radius=14)
    if held.tag:
        label = Rect(box.x + 2, box.bottom - 46, box.w - 4, 36)
        canvas.panel(label, DANGER if held.dead else GOLD, INK, radius=8)
        canvas.text(say(held.tag), SMALL, label.center, INK, anchor="center", width=label.w - 8, least=18)


def _draw_leaving(canvas: Canvas, box: Rect) -> None:
    """Half turned over and in a colour of its own, since this is no play."""
    canvas.glow(box, SECRET)
    back = canvas.face(None, box.h)
    canvas.put(back.subsurface(0, back.height // 2, back.width, back.height // 2), box.midbottom, "midbottom")
    canvas.outline(box.inflate(4, 4), SECRET, 6, radius=14)


def _mark_received(canvas: Canvas, box: Rect) -> None:
    """At the left edge, which shows however tightly the hand is fanned."""
    canvas.outline(box.inflate(4, 4), SECRET, 6, radius=14)
    badge = centred((38, 38), (box.x + 21, box.centery + 10))
    canvas.panel(badge, SECRET, INK, radius=19)
    canvas.icon("star", badge.center, 26, INK)


def _draw_covered(canvas: Canvas, picker: MovePicker) -> int:
    """The cards that this seat has put face down, at the right. Returns the width that they take."""
    covered = [secret.card for secret in picker.hand.secrets if secret.taker is None]
    if not covered:
        return 0
    across = max(2, math.ceil(len(covered) / COVERED_ROWS))
    box = HAND.move_to(w=across * COVERED_CARD.w + 16, right=HAND.right)
    canvas.panel(box, PANEL, SECRET, radius=12)
    at = (box.centerx, box.y + 22)
    canvas.text(tr("Covered"), SMALL, at, SECRET, anchor="center", width=box.w - 12, least=20, bold=False)
    for place, card in enumerate(covered):
        row, column = divmod(place, across)
        cell = COVERED_CARD.move(box.x + 8 + column * COVERED_CARD.w, box.y + 42 + row * COVERED_CARD.h)
        canvas.small_card(card, cell.inflate(-3, -3))
    return box.w + 16


def draw_instruction(canvas: Canvas, words: str, colour: Colour, why: str = "") -> None:
    """`why` is a hint's reason. If both are too long, the move is left to the gold button to name."""
    if why and canvas.measure(words, SMALL) + canvas.measure(why, SMALL, bold=False) > CAPTION.w - 60:
        words = tr("Hint")
    first = canvas.measure(words, SMALL) + 4
    second = canvas.measure(why, SMALL, bold=False) + 20 if why else 0
    pill = CAPTION.inflate(min(0, first + second + 36 - CAPTION.w), -4)
    canvas.panel(pill, PANEL, GOLD if why else None, radius=18)
    left = pill.x + 18
    left += 20 + canvas.text(
        words, SMALL, (left, pill.centery), GOLD if why else colour, width=pill.w - 30, least=20
    )
    if why:
        canvas.text(why, SMALL, (left, pill.centery), width=pill.right - left - 12, least=18, bold=False)


def draw_curtain(canvas: Canvas, model: TableModel, *, with_button: bool) -> None:
    """Drawn from what everyone knows, and from nobody's cards."""
    due = model.local.due
    name = model.name(due.seat)
    canvas.panel(CURTAIN, PANEL, GOLD if due.choices else MUTED, radius=20)
    for place in range(3):
        canvas.card(None, card_box(170, (CURTAIN.x + 130 + 36 * place, CURTAIN.centery)))
    canvas.portrait(model.room.seats[due.seat].look, (CURTAIN.x + 90, CURTAIN.centery + 30), 140)
    words = Rect(CURTAIN.x + 290, CURTAIN.y + 40, CURTAIN.w - 320, 80)
    if due.awaited:
        heading = msg("{name}, you are up")
    else:
        heading = msg("{name}, you may draw") if due.only_draws else msg("{name} is next here")
    canvas.sentence(heading.given(name=name), TITLE + 8, words, GOLD if due.choices else CREAM, display=True)
    note = (
        tr("Everyone else, look away from the cards.")
        if due.choices
        else tr("Hands stay hidden until their owners ask.")
    )
    canvas.text(note, BODY, (words.x, words.bottom + 36), MUTED, width=words.w, bold=False)
    if with_button:
        button(canvas, ACTION, Button("reveal", tr("Show my hand"), model.local.reveal, True, about=name), 36)
