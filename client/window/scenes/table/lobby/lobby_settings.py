"""Draws the lobby's tiles on how the game will be played: its rules, and the table's settings."""

from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import GOLD, MUTED, PANEL, WOOD
from client.window.scenes.table.dialogs import rule_dialogs
from client.window.scenes.table.lobby.lobby_changes import LobbyChanges
from client.window.scenes.table.lobby.lobby_layout import SETTINGS
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, columns, rows
from client.window.ui.widgets import Button, Dial, Pager, button_body, dial
from core.options import TRADITION
from core.registry import GAMES
from net.protocol.room import LobbyInfo, SettingInfo

DOWN, MOST = 4, 8  # settings in a column, and on a page
DIAL, NOTE, GAP, PAD = 44, 30, 5, 14
TALLEST_DESCRIPTION = 140
READING = 6.0  # seconds for which one note stands, where they take turns


class LobbySettings:
    def __init__(self, changes: LobbyChanges) -> None:
        self._changes = changes
        self._pager = Pager(MOST - 1)
        self._last_changed = "", 0.0  # a setting's key, and when

    def draw(self, canvas: Canvas, model: TableModel, lobby: LobbyInfo, changed: list[str]) -> None:
        lines = self._page(canvas, lobby, changed)
        area = SETTINGS.move_to(h=SETTINGS.h - _draw_description(canvas, model), bottom=SETTINGS.bottom)
        all_notes = _notes_fit(canvas, _tiles(area)[0], lines)
        if not all_notes:
            self._draw_one_note(canvas, area.move_to(h=NOTE + 4, bottom=area.bottom), lines)
            area.h -= NOTE + 4 + GAP
        tiles = _tiles(area)
        for tile, line in zip(tiles, lines, strict=False):
            canvas.panel(tile, PANEL, radius=14)
            note = say(line.note) if all_notes and line.note else ""
            control = tile.inflate(-2 * PAD, min(DIAL + 4, tile.h - 2) - tile.h)
            if note:
                control = control.move_to(y=tile.y + 3, h=DIAL)
                canvas.text(note, SMALL, (control.x, control.bottom + 12), MUTED, bold=False)
            _draw_setting(canvas, control, model, line)
            self._changes.point_out(canvas, line.key, tile)
        if len(lobby.settings) > MOST:
            self._pager.draw(canvas, tiles[-1].move_to(h=min(DIAL, tiles[-1].h)), len(lobby.settings))

    def _page(self, canvas: Canvas, lobby: LobbyInfo, changed: list[str]) -> list[SettingInfo]:
        """The settings to show, which turn to one that has just been changed."""
        lines = lobby.settings
        if latest := [at for at, line in enumerate(lines) if line.key in changed]:
            self._pager.page = latest[0] // self._pager.per_page
            self._last_changed = lines[latest[0]].key, canvas.now
        return [lines[at] for at in self._pager.shown(len(lines))] if len(lines) > MOST else list(lines)

    def _draw_one_note(self, canvas: Canvas, box: Rect, lines: list[SettingInfo]) -> None:
        """Of the setting that is pointed at. Otherwise each in turn, from the last that was changed."""
        noted = {line.key: (line.label, line.note) for line in lines if line.note}
        if not noted:
            return
        key = (canvas.pointed or "").rstrip("+-")
        if key not in noted:
            keys, (last, since) = list(noted), self._last_changed
            turns, gone = divmod(canvas.now - since, READING)
            key = keys[((keys.index(last) if last in noted else 0) + int(turns)) % len(keys)]
            canvas.redraw_in(READING - gone)
        words = tr("{setting}: {value}", setting=noted[key][0], value=noted[key][1])
        canvas.text(words, SMALL, box.center, anchor="center", width=box.w, bold=False)


def _tiles(area: Rect) -> list[Rect]:
    return [tile for half in columns(area, 2, 8) for tile in rows(half, DOWN, area.h, GAP)]


def _notes_fit(canvas: Canvas, tile: Rect, lines: list[SettingInfo]) -> bool:
    widths = (canvas.measure(say(line.note), SMALL, bold=False) for line in lines if line.note)
    return tile.h >= DIAL + NOTE and max(widths, default=0) <= tile.w - 2 * PAD


def _draw_description(canvas: Canvas, model: TableModel) -> int:
    """How the rules differ from the printed game, or else what that is about. Returns the height taken."""
    rules = model.room.rules
    differences = " ".join(map(say, rules.lines)) if rules else ""
    words = differences or say(GAMES[model.room.settings.game].blurb)
    height = min(canvas.paragraph_height(words, SMALL, SETTINGS.w - 2 * PAD), TALLEST_DESCRIPTION)
    box = SETTINGS.move_to(h=height + 6)
    canvas.panel(box, WOOD if differences else PANEL, radius=14)
    canvas.paragraph(words, SMALL, box.inflate(-2 * PAD, -6), centre=True)
    return box.h + GAP


def _draw_setting(canvas: Canvas, box: Rect, model: TableModel, line: SettingInfo) -> None:
    label, value = say(line.label), say(line.value)
    if line.key != TRADITION:
        order = model.orders.find(line.key)
        dial(canvas, box, Dial(line.key, label, value, order.turn if order else None, model.unattended))
        return
    used = canvas.text(label, SMALL, box.midleft, width=box.w // 3) + 24
    if not rule_dialogs.may_choose(model):
        canvas.text(value, SMALL, box.midright, GOLD, anchor="midright", width=box.w - used)
        return
    width = min(box.w - used, max(236, canvas.measure(value, SMALL) + 72))
    choose = Button(line.key, label, partial(rule_dialogs.open_choice, model), discreet=model.unattended)
    face = button_body(canvas, box.move_to(w=width, right=box.right), choose)
    canvas.text(value, SMALL, (face.centerx - 16, face.centery), GOLD, anchor="center", width=face.w - 60)
    canvas.text("›", BODY, (face.right - 26, face.centery), anchor="center")
