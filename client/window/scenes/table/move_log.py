"""Draws the last moves in words, the newest first. Where there is room, it is shown large."""

from itertools import zip_longest

from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL_LIGHT
from client.window.scenes.table.model import TableModel
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, LARGE, SMALL
from client.window.ui.wording import event_sentence, under_name
from core.messages import msg
from core.registry import GAMES
from core.view import Event
from net.protocol.journal import Mover
from net.protocol.room import MatchInfo, TakeBackInfo

LINE = 32
FEATURED = 140  # the least height of the latest move, when it is shown large
ICONS = {"pass": "arrow", "stop": "pause"}
MARKS = {"stand_in": ("bot", msg("A bot stood in")), "clock": ("clock", msg("Time ran out"))}


def draw(canvas: Canvas, box: Rect, model: TableModel, match: MatchInfo) -> None:
    # A draw by hand follows nearly every move, and would push half of them out.
    moves = [pair for pair in zip_longest(match.events, match.movers) if pair[0].kind != "draw"][::-1]
    line, colour = Rect(box.topleft, (box.w, LINE)), CREAM
    height = min(box.h - 2 * LINE, 220)
    large = Rect(box.x, box.y + 6, box.w, height - 16) if height >= FEATURED else None
    if large and (match.taken_back or moves):
        if match.taken_back:
            _draw_large_take_back(canvas, large, match.taken_back)
        else:
            _draw_large_move(canvas, large, model, *moves.pop(0))
        line.y, colour = line.y + height, MUTED
    elif match.taken_back and box.h >= LINE:
        canvas.icon("take_back", (line.x + 14, line.centery), 26, GOLD)
        canvas.sentence(match.taken_back.text, SMALL, line.inflate(-36, 0).move(18, 0), GOLD, bold=False)
        line.y, colour = line.y + LINE, MUTED
    for event, mover in moves[: max(0, (box.bottom - line.y) // LINE)]:
        words = line.copy()
        if mover in MARKS:
            canvas.icon(MARKS[mover][0], (line.right - 12, line.centery), 26, GOLD)
            words.w -= 28
        canvas.sentence(event_sentence(event, model.name(event.seat)), SMALL, words, colour, bold=False)
        line.y, colour = line.y + LINE, MUTED


def _draw_picture(canvas: Canvas, box: Rect, card: str | None, icon: str | None) -> Rect:
    """The card, the icon, or with neither a card's back. Returns what is left of `box` for words."""
    place = card_box(box.h, box.center).move_to(left=box.x)
    if card or icon is None:
        canvas.card(card, place)
    else:
        canvas.panel(place, PANEL_LIGHT, radius=10)
        canvas.icon(icon, place.center, place.w // 2, GOLD if icon == "take_back" else MUTED)
    return Rect(place.right + 20, box.y, box.w - place.w - 20, box.h)


def _draw_large_take_back(canvas: Canvas, box: Rect, taken_back: TakeBackInfo) -> None:
    words, text = _draw_picture(canvas, box, None, "take_back"), say(taken_back.text)
    size = BODY if canvas.paragraph_height(text, BODY, words.w) <= words.h else SMALL
    words.h = min(words.h, canvas.paragraph_height(text, size, words.w))
    canvas.paragraph(text, size, words.move_to(centery=box.centery), GOLD)


def _draw_large_move(canvas: Canvas, box: Rect, model: TableModel, event: Event, mover: Mover | None) -> None:
    secret = event.kind in GAMES[model.room.settings.game].secret_kinds
    picture = None if secret else "door" if event.laid else ICONS.get(event.kind, "eye")
    words = _draw_picture(canvas, box, event.card, picture)
    words.y, words.h = box.centery - 14, 76
    sentence, size = under_name(event_sentence(event, model.name(event.seat))), BODY
    if mover in MARKS:
        icon, label = MARKS[mover]
        size = SMALL
        words.h = min(words.h, canvas.paragraph_height(sentence, size, words.w))
        words.centery = box.centery + 8
        canvas.icon(icon, (words.x + 13, words.bottom + 16), 26, GOLD)
        canvas.text(
            say(label), SMALL, (words.x + 36, words.bottom + 16), GOLD, width=words.w - 36, bold=False
        )
    canvas.text(model.name(event.seat), LARGE, (words.x, words.y - 26), width=words.w, least=SMALL)
    canvas.paragraph(sentence, size, words)
