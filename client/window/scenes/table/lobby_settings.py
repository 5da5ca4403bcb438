"""Draws the lobby's panel of what will be played: the game, its rules, and the table's settings."""

from functools import partial

from pygame import Rect

from client.locales import say
from client.window.art.palette import CREAM, DANGER, GOLD, MUTED, PANEL
from client.window.games import RENDERERS
from client.window.scenes.table import rule_dialogs
from client.window.scenes.table.banners import SEEDED, draw_in_margin
from client.window.scenes.table.lobby_changes import LobbyChanges
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.notes import Notes
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, TITLE, rows
from client.window.ui.widgets import EDGE, Button, Dial, Pager, button_body, dial, tabs
from core.options import TRADITION
from core.registry import GAMES
from net.protocol.room import LobbyInfo, SettingInfo

RULES = Rect(1284, 54, 540, 802)
INNER = RULES.inflate(-40, -40)
GAME = INNER.move_to(h=76)
RULES_LINE = Rect(INNER.x, GAME.bottom + 12, INNER.w, 56)
DIAL, LEAST_DIAL, GAP = 48, 40, 6
INDENT = 24  # of a rule, after its bullet
MOST_DIALS = 6  # on one page


class LobbySettings:
    def __init__(self, notes: Notes, changes: LobbyChanges) -> None:
        self._notes, self._changes = notes, changes
        self._pager = Pager(MOST_DIALS - 1)

    def draw(self, canvas: Canvas, model: TableModel, lobby: LobbyInfo, changed: list[str]) -> None:
        canvas.panel(RULES, PANEL, EDGE)
        _draw_game(canvas, model)
        self._changes.point_out(canvas, "game", GAME.inflate(16, 16))
        top, dials = RULES_LINE.y, [line for line in lobby.settings if line.key != TRADITION]
        if rules := next((line for line in lobby.settings if line.key == TRADITION), None):
            _draw_rules_line(canvas, model, rules)
            self._changes.point_out(canvas, TRADITION, RULES_LINE.inflate(16, 12))
            top = RULES_LINE.bottom + 12
        count = min(len(dials), MOST_DIALS)
        least = count * (LEAST_DIAL + GAP)
        taken = self._notes.place(canvas, Rect(RULES.x, top + least, RULES.w, RULES.bottom - top - least))
        bottom = min(INNER.bottom + 10, RULES.bottom - taken)
        top += _draw_description(canvas, Rect(INNER.x, top, INNER.w, bottom - top - least), model)
        height = min(count * (DIAL + GAP), bottom - top)
        self._draw_dials(canvas, Rect(INNER.x, top, INNER.w, height), model, dials, changed)
        top += height + 8
        _draw_remarks(canvas, Rect(INNER.x, top, INNER.w, bottom - top), model, lobby)

    def _draw_dials(
        self, canvas: Canvas, box: Rect, model: TableModel, lines: list[SettingInfo], changed: list[str]
    ) -> None:
        count = len(lines)
        places = rows(box, min(count, MOST_DIALS), DIAL, GAP)
        if latest := [at for at, line in enumerate(lines) if line.key in changed]:
            self._pager.page = latest[0] // self._pager.per_page
        shown = self._pager.shown(count) if count > MOST_DIALS else range(count)
        for place, index in zip(places, shown, strict=False):
            line = lines[index]
            order = model.orders.find(line.key)
            turn = order.turn if order else None
            dial(canvas, place, Dial(line.key, say(line.label), say(line.value), turn, model.unattended))
            self._changes.point_out(canvas, line.key, place.inflate(24, 8))
        if count > MOST_DIALS:
            self._pager.draw(canvas, places[-1], count)


def _draw_game(canvas: Canvas, model: TableModel) -> None:
    if (order := model.orders.find("choosegame")) and order.allowed.choices:
        games = order.choice_buttons()
        chosen = [one.key for one, choice in zip(games, order.allowed.choices, strict=True) if choice.chosen]
        tabs(canvas, GAME, games, chosen[0] if chosen else "")
    else:
        title = say(GAMES[model.room.settings.game].title)
        canvas.text(title, TITLE, GAME.center, GOLD, anchor="center", width=GAME.w, least=BODY)


def _draw_rules_line(canvas: Canvas, model: TableModel, line: SettingInfo) -> None:
    words, label = RULES_LINE, say(line.label)
    if rule_dialogs.may_choose(model):
        choose = partial(rule_dialogs.open_choice, model)
        button_body(canvas, RULES_LINE, Button(line.key, label, choose, discreet=model.unattended))
        canvas.text("›", BODY, (words.right - 26, words.centery), anchor="center")
        words = Rect(words.x + 18, words.y, words.w - 70, words.h)
    used = canvas.text(label, SMALL, words.midleft, MUTED, width=words.w // 2, bold=False)
    width = words.w - used - 12
    canvas.text(say(line.value), BODY, words.midright, GOLD, anchor="midright", width=width, least=SMALL)


def _draw_description(canvas: Canvas, box: Rect, model: TableModel) -> int:
    """How the rules differ from the printed game, or else what that is about. Returns the height taken."""
    if (rules := model.room.rules) and rules.lines:
        return _draw_differences(canvas, box, [say(line) for line in rules.lines])
    blurb = say(GAMES[model.room.settings.game].blurb)
    if (height := canvas.paragraph_height(blurb, SMALL, box.w) + 12) > box.h:
        return 0
    canvas.paragraph(blurb, SMALL, box, MUTED, centre=True)
    return height


def _draw_differences(canvas: Canvas, box: Rect, lines: list[str]) -> int:
    """As a list. Where that is too long they run on, and beside a note the last of them give way."""
    heights = [canvas.paragraph_height(line, SMALL, box.w - INDENT) + 2 for line in lines]
    if sum(heights) + 8 <= box.h:
        top = box.y
        for line, height in zip(lines, heights, strict=True):
            canvas.panel(Rect(box.x + 2, top + 11, 10, 10), GOLD, radius=5)
            canvas.paragraph(line, SMALL, Rect(box.x + INDENT, top, box.w - INDENT, height))
            top += height
        return sum(heights) + 8
    for count in range(len(lines), 0, -1):
        words = " ".join(lines if count == len(lines) else [*lines[:count], "…"])
        if (height := canvas.paragraph_height(words, SMALL, box.w) + 8) <= box.h:
            canvas.paragraph(words, SMALL, box)
            return height
    return 0


def _draw_remarks(canvas: Canvas, box: Rect, model: TableModel, lobby: LobbyInfo) -> None:
    """What the players should know before they start, or else the game's emblem."""
    room = model.room
    remarks = [(lobby.objection, CREAM), (room.warning, DANGER), (SEEDED if room.seeded else None, GOLD)]
    if not any(remark for remark, _ in remarks) and box.h > 160:
        canvas.fan(RENDERERS[room.settings.game].emblem, box.center, min(210, box.h - 60))
    crowded_out = None
    for remark, colour in remarks:
        if remark and (height := canvas.paragraph_height(say(remark), SMALL, box.w)) <= box.h:
            canvas.paragraph(say(remark), SMALL, box, colour, centre=True)
            box = Rect(box.x, box.y + height + 10, box.w, box.h - height - 10)
        elif remark:
            crowded_out = remark, colour
    if crowded_out:
        draw_in_margin(canvas, *crowded_out)
