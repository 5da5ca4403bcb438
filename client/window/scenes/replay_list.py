"""Lists the finished matches, each with its winner and its score, to pick one for a replay."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.app import App
from client.window.art.palette import CREAM, DANGER, GOLD, MUTED, PANEL_LIGHT
from client.window.dialogs.dialog import draw_frame
from client.window.dialogs.question import alert
from client.window.games import renderer_for
from client.window.scenes.cast import draw_cast, draw_faces
from client.window.scenes.kept_matches import KeptMatches
from client.window.scenes.replay.scene import Replay
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.layout import BODY, SMALL, rows
from client.window.ui.scene import Scene
from client.window.ui.widgets import GREEN, Button, Pager, button, button_body, name_list
from client.window.ui.wording import TEAM_NAMES, dated_title, shown_name, split_at
from core.errors import CardnightError
from core.looks import Look
from core.match import TableMatch, read_match
from core.messages import Message, msg
from core.record import Record, read_record
from core.text import printable
from net.storage.history import Entry, read_history
from net.table.house_rules import rules_of

WIDTH, ROW, GAP, FEWEST_ROWS, PER_PAGE = 1560, 98, 8, 3, 7
MOST_NAMED = 2  # winners; a larger team goes by its colour
FACES = 170  # the width that the portraits have


class Label(NamedTuple):
    result: str
    about: str
    detail: Message  # with `{names}` in it
    names: Sequence[str] = ()  # the best first
    looks: Sequence[Look] = ()  # the winners', or else everyone's; none for a file that cannot be read
    won: bool = False
    team: int | None = None  # the winners'


class ReplayList(Scene):
    def __init__(self, app: App, matches: KeptMatches | Sequence[Path], *, back: Scene | None) -> None:
        self.app = app
        self._matches, self._back = matches, back
        self._pager = Pager(PER_PAGE)
        self._labels: dict[Path, Label] = {}  # read only as their page is shown

    def tick(self) -> bool:
        return isinstance(self._matches, KeptMatches) and self._matches.tick()

    def draw(self, canvas: Canvas) -> None:
        canvas.felt()
        listed = self._listed()
        count = len(listed or ())
        height = min(max(count, FEWEST_ROWS), PER_PAGE) * (ROW + GAP)
        box = draw_frame(canvas, tr("Finished matches"), WIDTH, height + 80)
        area, foot = box.move_to(h=height), Rect(box.x, box.bottom - 72, box.w, 72)
        if listed is None:
            canvas.text(
                tr("Reading the kept matches…"), BODY, area.center, MUTED, anchor="center", bold=False
            )
        elif not listed:
            draw_cast(canvas, (area.centerx, area.centery - 50), ("dog", "rabbit", "duck"), 150, 3)
            words = tr("Each match that you play to its end is kept here.")
            canvas.text(words, BODY, (area.centerx, area.centery + 80), anchor="center", bold=False)
        else:
            shown = self._pager.shown(count)
            for place, index in zip(rows(area, len(shown), ROW, GAP), shown, strict=True):
                self._draw_match(canvas, place, index, listed[index])
        self._pager.draw(canvas, foot.move_to(x=foot.right - 540, w=540), count)
        leave = Button("back", tr("Back") if self._back else tr("Quit"), partial(self.app.show, self._back))
        button(canvas, foot.move_to(w=260), leave)

    def on_command(self, command: Command) -> bool:
        if command == "back":
            self.app.show(self._back)
        return command == "back"

    def _listed(self) -> Sequence[Entry | Path] | None:
        if not isinstance(self._matches, KeptMatches):
            return self._matches
        history = self._matches.history
        return history.entries[::-1] if history else None

    def _draw_match(self, canvas: Canvas, box: Rect, index: int, match: Entry | Path) -> None:
        path = match if isinstance(match, Path) else match.path
        if path not in self._labels:
            entry = read_history([path]).entries[0] if isinstance(match, Path) else match
            self._labels[path] = _label(entry, kept=entry is match)
        label, what = self._labels[path], Button(f"match:{index}", "", partial(self._open, path))
        face = button_body(canvas, box, what, GREEN if label.won else PANEL_LIGHT)
        faces = Rect(face.x + 14, face.centery - 38, FACES, 76)
        if label.looks:
            draw_faces(canvas, faces if label.won else faces.inflate(0, -24), label.looks)
        else:
            canvas.icon("cross", faces.center, 44, DANGER)
        line = Rect(faces.right + 20, face.y + 8, face.right - faces.right - 44, 44)
        about = canvas.text(
            label.about, SMALL, line.midright, MUTED, anchor="midright", width=900, bold=False
        )
        result = line.move_to(w=line.w - about - 24)
        if label.team is not None:
            canvas.chip(label.team, (result.x + 19, result.centery), 38)
            result = result.move_to(x=result.x + 48, w=result.w - 48)
        colour = GOLD if label.won else CREAM if label.looks else DANGER
        canvas.text(label.result, 40, result.midleft, colour, width=result.w, least=30, display=True)
        name_list(canvas, line.move(0, 40), label.detail, label.names)

    def _open(self, path: Path) -> None:
        try:
            self.app.show(Replay(self.app, checked_record(path), back=self))
        except CardnightError as error:
            self.app.open(alert(self.app, tr("This match cannot be shown"), say(error.message)))


def checked_record(path: Path) -> Record:
    """A legal match, in a record's own spelling, and with its looks."""
    record, written = read_match(path).record(), read_record(path)
    return replace(record, looks=written.looks, ended=written.ended)


def _label(entry: Entry, *, kept: bool) -> Label:
    try:
        if entry.result is None:
            raise CardnightError(entry.refusal)
        match = read_match(entry.path)
    except CardnightError as error:
        _, cause, _ = split_at(error.message, "cause")  # the row names the file already
        name = printable(entry.path.name)
        return Label(tr("Cannot be read"), name, msg("{names}"), [cause or say(error.message)])
    about, rules = dated_title(match.game, entry.when.astimezone()), rules_of(match.game, match.options)
    if rules.lines:
        about = tr("{match} · {rules}", match=about, rules=rules.title)
    public, names, looks = match.public(), list(map(shown_name, match.players)), entry.result.looks
    renderer, seats = renderer_for(public), _best_first(match)
    scored, detail = renderer.with_totals(names, public), msg("{names}")
    if not (match.finished and renderer.totals(public)):
        detail = msg("{standing} · {names}", standing=renderer.standing(public))
    team = public.teams[match.winners[0]] if public.teams and match.winners else None
    if team is not None and len(match.winners) <= MOST_NAMED:
        detail = msg("{standing} · against {names}", standing=renderer.standing(public))
        seats = seats[len(match.winners) :]
    faces = [looks[seat] for seat in match.winners or seats]
    result = _result(match, names) if match.finished else tr("Ended early") if kept else tr("Not finished")
    return Label(result, about, detail, [scored[seat] for seat in seats], faces, bool(match.winners), team)


def _best_first(match: TableMatch) -> list[int]:
    public = match.public()
    scores = renderer_for(public).scores(public)
    totals = [0] * len(match.players)
    if scores and scores.rounds:
        totals = [sum(seat) * (1 if scores.lowest_wins else -1) for seat in zip(*scores.rounds, strict=True)]
    return sorted(range(len(totals)), key=lambda seat: (seat not in match.winners, totals[seat]))


def _result(match: TableMatch, names: Sequence[str]) -> str:
    winners, teams = tuple(names[seat] for seat in match.winners), match.public().teams
    if not winners:
        return tr("A draw")
    if teams and len(winners) > MOST_NAMED:
        return tr("{team} won", team=TEAM_NAMES[teams[match.winners[0]]])
    return tr_n("{names} won", "{names} won", len(winners), names=winners)
