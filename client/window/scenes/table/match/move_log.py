"""Draws the last moves in words, the newest first. Where there is room, it is shown large."""

from itertools import zip_longest

from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL_LIGHT, Colour
from client.window.art.pictures import colour_of
from client.window.games import renderer_for
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.layout import BODY, SMALL
from client.window.ui.widgets import heading
from client.window.ui.wording import event_sentence, under_name
from core.messages import msg
from core.registry import GAMES, game_shown
from core.view import Event
from net.protocol.journal import Mover
from net.protocol.room import MatchInfo, TakeBackInfo

LINE = 32
FEATURED = 140  # the least height of the latest move, when it is shown large
ICONS = {"pass": "arrow", "stop": "pause"}
MARKS = {"stand_in": ("bot", msg("A bot stood in")), "clock": ("clock", msg("Time ran out"))}


def draw(canvas: Canvas, box: Rect, model: TableModel, match: MatchInfo, *, feature: bool = True) -> None:
    """A line for each move. With `feature`, the latest is shown large if there is room."""
    moves = _moves(match)
    line, colour = Rect(box.topleft, (box.w, LINE)), CREAM
    height = min(box.h - 2 * LINE, 220)
    large = Rect(box.x, box.y + 6, box.w, height - 16) if feature and height >= FEATURED else None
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


def draw_latest(canvas: Canvas, box: Rect, model: TableModel, match: MatchInfo) -> None:
    """The latest move alone, for a narrow place: who made it, over the card and the words."""
    if match.taken_back:
        canvas.icon("take_back", (box.centerx, box.y + 30), 52, GOLD)
        said = canvas.shortened(match.taken_back.text, SMALL, box.w, 3)
        _draw_centred(canvas, Rect(box.x, box.y + 64, box.w, box.h - 64), said, GOLD)
        return
    if not (moves := _moves(match)):
        canvas.fan(renderer_for(match.public).emblem, (box.centerx, box.y + 58), 100)
        heading(canvas, say(game_shown(match.public).title), box.move_to(h=52, bottom=box.bottom))
        return
    event, mover = moves[0]
    look, name = model.room.seats[event.seat].look, model.name(event.seat)
    canvas.portrait(look, (box.x + 26, box.y + 27), 52)
    canvas.text(
        name, 44, (box.x + 62, box.y + 27), colour_of(look), width=box.w - 62, least=BODY, display=True
    )
    words, said = Rect(box.x, box.y + 58, box.w, box.h - 58), under_name(event_sentence(event, name))
    if mover in MARKS:
        icon, label = MARKS[mover]
        words.h -= LINE
        canvas.icon(icon, (box.x + 14, box.bottom - 16), 26, GOLD)
        canvas.text(say(label), SMALL, (box.x + 36, box.bottom - 16), GOLD, width=box.w - 36, bold=False)
    elif canvas.line_count(said, SMALL, box.w - 96) <= 3:
        beside = _draw_picture(canvas, words.inflate(0, -10), event.card, _icon(model, event), gap=12)
        words = beside.inflate(0, 10)
    _draw_centred(canvas, words, said, CREAM)


def draw_wrapped(canvas: Canvas, box: Rect, model: TableModel, match: MatchInfo, *, skip: int) -> None:
    """For a narrow place, each move with its player's face. The latest `skip` are shown elsewhere."""
    words = Rect(box.x + 40, box.y, box.w - 38, 0)
    for event, mover in _moves(match)[skip:]:
        said = canvas.shortened(event_sentence(event, model.name(event.seat)), SMALL, words.w, 3)
        words.h = canvas.paragraph_height(said, SMALL, words.w)
        if words.bottom > box.bottom:
            return
        if mover in MARKS:
            canvas.icon(MARKS[mover][0], (box.x + 16, words.y + 17), 28, GOLD)
        else:
            canvas.portrait(model.room.seats[event.seat].look, (box.x + 16, words.y + 17), 32)
        canvas.paragraph(said, SMALL, words, MUTED)
        words.y += words.h + 4


def _moves(match: MatchInfo) -> list[tuple[Event, Mover | None]]:
    # A draw by hand follows nearly every move, and would push half of them out.
    return [pair for pair in zip_longest(match.events, match.movers) if pair[0].kind != "draw"][::-1]


def _icon(model: TableModel, event: Event) -> str | None:
    """For a move that shows no card. A secret one has none, and gets a card's back."""
    if event.kind in GAMES[model.room.settings.game].secret_kinds:
        return None
    return "door" if event.laid else ICONS.get(event.kind, "eye")


def _draw_centred(canvas: Canvas, box: Rect, words: str, colour: Colour) -> None:
    size = BODY if canvas.line_count(words, BODY, box.w) <= min(2, box.h // 38) else SMALL
    height = min(box.h, canvas.paragraph_height(words, size, box.w))
    canvas.paragraph(words, size, box.move_to(h=height, centery=box.centery), colour, centre=True)


def _draw_picture(canvas: Canvas, box: Rect, card: str | None, icon: str | None, gap: int = 20) -> Rect:
    """The card, the icon, or with neither a card's back. Returns what is left of `box` for words."""
    place = card_box(box.h, box.center).move_to(left=box.x)
    if card or icon is None:
        canvas.card(card, place)
    else:
        canvas.panel(place, PANEL_LIGHT, radius=10)
        canvas.icon(icon, place.center, place.w // 2, GOLD if icon == "take_back" else MUTED)
    return Rect(place.right + gap, box.y, box.w - place.w - gap, box.h)


def _draw_large_take_back(canvas: Canvas, box: Rect, taken_back: TakeBackInfo) -> None:
    words, text = _draw_picture(canvas, box, None, "take_back"), say(taken_back.text)
    size = BODY if canvas.paragraph_height(text, BODY, words.w) <= words.h else SMALL
    words.h = min(words.h, canvas.paragraph_height(text, size, words.w))
    canvas.paragraph(text, size, words.move_to(centery=box.centery), GOLD)


def _draw_large_move(canvas: Canvas, box: Rect, model: TableModel, event: Event, mover: Mover | None) -> None:
    words = _draw_picture(canvas, box, event.card, _icon(model, event))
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
    look, at = model.room.seats[event.seat].look, (words.x + 56, words.y - 26)
    canvas.portrait(look, (words.x + 23, at[1]), 46)
    canvas.text(model.name(event.seat), 46, at, colour_of(look), width=words.w - 56, least=BODY, display=True)
    canvas.paragraph(sentence, size, words)
