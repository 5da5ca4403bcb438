"""This computer's unfinished matches: Resume on the home screen, and the list of them all."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.app import App
from client.window.art.palette import CREAM, MUTED, PANEL_LIGHT, WOOD
from client.window.dialogs.dialog import Dialog
from client.window.dialogs.question import alert, confirm
from client.window.games import RENDERERS
from client.window.scenes.cast import draw_faces
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, rows
from client.window.ui.widgets import Button, Pager, button, button_body, heading, name_list
from client.window.ui.wording import dated_title, shown_name
from core.errors import CardnightError
from core.looks import Look
from core.messages import msg
from core.record import filled_looks
from core.registry import GAMES
from net.storage import saves
from net.storage.saves import SaveSummary
from net.transport.discovery import Listing

PER_PAGE = 5
ROW, GAP = 132, 10


class SavedMatches:
    def __init__(self, app: App, resume: Callable[[SaveSummary], object]) -> None:
        self.all: list[SaveSummary] = []
        self.resume = resume
        self._app = app
        self._live: set[str] = set()

    def load(self) -> None:
        self.all = saves.unfinished()

    def note_tables(self, tables: Iterable[Listing]) -> None:
        self._live = {one.table for one in tables if one.phase == "playing"}

    def is_live(self, saved: SaveSummary) -> bool:
        """Then it is to be joined: resuming would open a second table for one match."""
        return saved.table in self._live

    def draw(self, canvas: Canvas, box: Rect) -> None:
        label = tr("All {count}…", count=len(self.all)) if len(self.all) > 1 else tr("More…")
        show_all = Button("saves", label, partial(self._app.open, SaveList(self._app, self)))
        latest = next((saved for saved in self.all if not self.is_live(saved)), None)
        if latest is None:
            button(canvas, box, show_all._replace(label=tr("Unfinished matches…")))
            return
        box = box.move_to(w=box.w - 148)
        what = Button("resume", "", partial(self.resume, latest), about=latest.id)
        face = button_body(canvas, box, what, WOOD)
        draw_faces(canvas, Rect(face.x + 12, face.centery - 34, 140, 68), _looks(latest))
        line = Rect(face.x + 166, face.y + 8, face.w - 180, 46)
        heading(canvas, tr("Resume {game}", game=GAMES[latest.game].title), line, 32, anchor="midleft")
        name_list(canvas, line.move(0, 40), msg("{names}"), _players(latest))
        button(canvas, Rect(box.right + 8, box.y, 140, box.h), show_all)


class SaveList(Dialog):
    def __init__(self, app: App, matches: SavedMatches) -> None:
        super().__init__(app)
        self._matches = matches
        self._pager = Pager(PER_PAGE)

    def draw(self, canvas: Canvas) -> None:
        found = self._matches.all
        shown = self._pager.shown(len(found))
        box = self.frame(canvas, tr("Unfinished matches"), 1620, min(len(found), PER_PAGE) * (ROW + GAP) + 84)
        for place, index in zip(rows(box, len(shown), ROW, GAP), shown, strict=True):
            self._draw_match(canvas, place, found[index])
        button(
            canvas,
            Rect(box.centerx - 130, box.bottom - 72, 260, 72),
            Button("close", tr("Close"), self.close),
        )
        self._pager.draw(canvas, Rect(box.right - 380, box.bottom - 72, 380, 72), len(found))

    def _draw_match(self, canvas: Canvas, box: Rect, saved: SaveSummary) -> None:
        canvas.panel(box, PANEL_LIGHT, radius=14)
        draw_faces(canvas, Rect(box.x + 16, box.centery - 38, 190, 76), _looks(saved))
        line = Rect(box.x + 226, box.y + 52, box.w - 660, 34)
        heading(canvas, dated_title(saved.game, saved.saved_at), line.move(0, -40), BODY, anchor="midleft")
        name_list(canvas, line, msg("{names}"), _players(saved))
        standing = say(RENDERERS[saved.game].standing(saved.public))
        canvas.text(standing, SMALL, line.move(0, 36).midleft, CREAM, width=line.w, bold=False)
        first = Rect(box.right - 416, box.centery - 34, 200, 68)
        if self._matches.is_live(saved):
            words = tr("It is being played now. Pick it under Join a table.")
            canvas.paragraph(words, SMALL, Rect(first.topleft, (396, 80)), MUTED, centre=True)
            return
        button(
            canvas,
            first,
            Button(f"resume:{saved.id}", tr("Resume"), partial(self._matches.resume, saved), True),
        )
        if not saved.running:
            delete = Button(
                f"delete:{saved.id}", tr("Delete"), partial(self._ask_to_delete, saved), discreet=True
            )
            button(canvas, Rect(first.right + 12, first.y, 180, first.h), delete)

    def _ask_to_delete(self, saved: SaveSummary) -> None:
        words = tr(
            "The match of {game} between {names} could not be resumed on this computer again.",
            game=GAMES[saved.game].title,
            names=tuple(map(shown_name, saved.players)),
        )
        delete = partial(self._delete, saved)
        self.app.open(confirm(self.app, tr("Delete this match?"), words, tr("Delete"), delete))

    def _delete(self, saved: SaveSummary) -> None:
        try:
            saves.delete(saved.id)
        except CardnightError as error:
            self.app.open(alert(self.app, tr("This match was not deleted"), say(error.message)))
        self._matches.load()
        self.focus = "close"
        if not self._matches.all:
            self.close()


def _looks(saved: SaveSummary) -> tuple[Look, ...]:
    """An older save has none."""
    known = {member.name: member.look for member in saved.save.table.data.members}
    return filled_looks(saved.players, tuple(map(known.get, saved.players)))


def _players(saved: SaveSummary) -> tuple[str, ...]:
    return RENDERERS[saved.game].with_totals([shown_name(name) for name in saved.players], saved.public)
