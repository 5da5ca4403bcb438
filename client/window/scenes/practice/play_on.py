"""Plays on against bots from a position of a record, in a seat that the player chooses."""

from functools import partial

from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.art.palette import CREAM, INK, MUTED
from client.window.dialogs.dialog import Dialog
from client.window.scenes.practice.scene import PracticeScene, sequels
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SMALL, centred
from client.window.ui.widgets import Button, button, button_body
from client.window.ui.wording import shown_name
from core.match import TableMatch
from core.messages import msg
from core.record import Record, looks_of
from net.guest.practice import PracticeGuest
from net.protocol.room import USUAL_PACE, Settings
from net.table.state.practice import Sitter, practice_table

ORDERS = ("ready", "askhint", "takeback", "pause", "setpace")
TILE, GAP, ACROSS = Rect(0, 0, 240, 232), 14, 6
NOTE, FOOT = 90, 92  # the heights above and below the seats


def play_on(app: App, record: Record, position: int, seat: int) -> None:
    """Over all that is open, so leaving it leads back there."""

    def make_guest() -> PracticeGuest:
        solo = app.preferences.solo_for(record.game)
        pace = USUAL_PACE if solo.pace is None else solo.pace
        settings = Settings(record.game, level=solo.level or "normal", hints=True, pace=pace)
        table = practice_table(
            record, position, Sitter(seat, app.player_name, app.preferences.look), settings
        )
        offers = sequels(msg("Try again"), try_again, msg("Back to the replay"), close)
        return PracticeGuest(table, ORDERS, offers, clock=app.clock)

    def close() -> None:
        app.close(scene)

    def try_again() -> None:
        close()
        play_on(app, record, position, seat)

    scene = PracticeScene(app, make_guest, close)
    app.open(scene)


class SeatChoice(Dialog):
    def __init__(self, app: App, record: Record, position: int) -> None:
        super().__init__(app)
        self._record, self._position, self._looks = record, position, looks_of(record)
        match = TableMatch.from_record(record, position)
        self._on_turn = match.turn
        if match.between_rounds:
            match.deal()
        self._first, self._teams = match.turn, match.public().teams

    def draw(self, canvas: Canvas) -> None:
        seats = len(self._looks)
        down = -(-seats // ACROSS)
        across = -(-seats // down)
        width = max(across * (TILE.w + GAP) - GAP, 860)
        box = self.frame(canvas, tr("Whose cards will you play?"), width, NOTE + down * (TILE.h + GAP) + FOOT)
        note = tr("Bots play the other seats. Practice is not kept, and does not count in the family record.")
        canvas.paragraph(
            note, SMALL, centred((860, NOTE), (box.centerx, box.y + NOTE // 2)), MUTED, centre=True
        )
        for seat in range(seats):
            row, column = divmod(seat, across)
            left = box.centerx - (min(across, seats - row * across) * (TILE.w + GAP) - GAP) // 2
            self._draw_seat(
                canvas, TILE.move(left + column * (TILE.w + GAP), box.y + NOTE + row * (TILE.h + GAP)), seat
            )
        cancel = Button("close", tr("Cancel"), self.close)
        button(canvas, centred((260, 72), (box.centerx, box.bottom - 36)), cancel)

    def _draw_seat(self, canvas: Canvas, box: Rect, seat: int) -> None:
        first, start = seat == self._first, partial(play_on, self.app, self._record, self._position, seat)
        face = button_body(canvas, box, self.closing(Button(f"seat:{seat}", "", start, first)))
        canvas.portrait(self._looks[seat], (face.centerx, face.y + 78), 124)
        if self._teams:
            canvas.chip(self._teams[seat], (face.centerx + 56, face.y + 118), 48)
        write = partial(canvas.text, colour=INK if first else CREAM, anchor="center", width=face.w - 20)
        write(
            shown_name(self._record.players[seat]), 36, (face.centerx, face.y + 166), least=30, display=True
        )
        if first:
            words = tr("Starts the round") if self._on_turn is None else tr("On turn")
            write(words, SMALL, (face.centerx, face.y + 202), bold=False)
