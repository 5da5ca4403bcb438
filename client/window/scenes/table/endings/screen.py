"""Chooses which part of an ending is up, runs its clock, and leads from it to the replay and the record."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace
from pygame import Rect

from client.locales import say, tr
from client.window.games import renderer_for
from client.window.scenes.family import FamilyDialog, FamilyLines
from client.window.scenes.table.endings import evening, finale, foot, hands, podium
from client.window.scenes.table.endings.score_sheet import ScoreSheet
from client.window.scenes.table.endings.stage import FLOOR, SHOW, Portraits, draw_backdrop, draw_title
from client.window.scenes.table.endings.timing import Timing
from client.window.scenes.table.parts.notes import Notes
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, MAIN, SIDE
from client.window.ui.scene import Scene
from client.window.ui.widgets import Button
from core.messages import msg
from core.moments import CONFETTI_LASTS, COUNT_LASTS, COUNTED_AT, Finale
from core.view import Public
from net.protocol.room import MatchInfo

View = Literal["podium", "hands", "scores", "board"]

LABELS = {"podium": msg("Podium"), "hands": msg("Hands"), "scores": msg("Scores"), "board": msg("Board")}
NARROW = SHOW.move_to(w=MAIN.w)
BESIDE = SHOW.move_to(w=SIDE.w, right=SHOW.right)
UNDER_HEADING = BESIDE.move_to(h=560, bottom=FLOOR)
AT_REST = COUNTED_AT + 0.5  # seconds after which the hands lie still


class Endings:
    """It times an ending from the first frame in which it draws it."""

    def __init__(self, notes: Notes) -> None:
        self.portraits: Portraits = {}
        self._notes = notes
        self._ending: Hashable = None
        self._now, self._still = 0.0, False  # as of the last frame
        self._hands, self._finale = Timing(0), Timing(0)
        self._chosen: View | None = None
        self._finale_view, self._sheet = finale.FinaleView(), ScoreSheet()
        self._family = FamilyLines()
        self._opened: Scene | None = None

    def update(self, model: TableModel) -> None:
        """What was opened over the finale gives way to the next match, but not to the lobby."""
        if self._ending != _ending_of(model):
            self._ending = None
        if self._opened and model.room.phase == "playing":
            model.app.close(self._opened)
            self._opened = None

    def skip(self) -> None:
        """To the end of the count, from there to the finale, and from there to its end."""
        now = self._now
        if now >= self._finale.began:
            self._finale.skip_to(CONFETTI_LASTS, now)
        elif now < self._hands.began + AT_REST and not self._still:
            self._hands.skip_to(AT_REST, now)
        elif self._finale.began < math.inf:
            self._finale.began = now

    def draw(
        self, canvas: Canvas, model: TableModel, match: MatchInfo, menu: Action, leave: Action,
        tools: Sequence[Button] = (),
    ) -> None:  # fmt: skip
        self._now, self._still = canvas.now, canvas.preferences.reduced_motion
        views = _views(model, match)
        if self._ending != _ending_of(model):
            self._begin(model, match, views)
        view = self._chosen if self._chosen in views else views[0]
        if self._chosen is None and "hands" in views and canvas.now < self._finale.began:
            view = "hands"
            canvas.redraw_in(self._finale.began - canvas.now)
        draw_backdrop(canvas, rays=view == "podium" and bool(match.public.winners))
        self.portraits = self._draw_view(canvas, model, match, view)
        buttons = [Button(f"view:{one}", say(LABELS[one]), partial(self._choose, one)) for one in views]
        more = [*self._looking_back(model, match), *tools]
        foot.draw(canvas, model, foot.Foot(menu, leave, buttons, f"view:{view}", more))

    def _begin(self, model: TableModel, match: MatchInfo, views: Sequence[View]) -> None:
        self._ending, self._chosen = _ending_of(model), None
        self._hands = Timing(self._now)
        wait = COUNT_LASTS if "hands" in views and not match.ended_early else 0
        self._finale = Timing(self._now + wait if "podium" in views else math.inf)

    def _choose(self, view: View) -> None:
        self._chosen = view
        self._hands.skip_to(AT_REST, self._now)
        if view == "podium":
            self._finale.began = min(self._finale.began, self._now)

    def _draw_view(self, canvas: Canvas, model: TableModel, match: MatchInfo, view: View) -> Portraits:
        public = match.public
        if view == "podium" and match.finale:
            return self._draw_finale(canvas, model, match.finale, public)
        note = self._notes.place(canvas, BESIDE.move_to(h=BESIDE.h // 2, bottom=BESIDE.bottom))
        area = NARROW if note else SHOW
        if view == "hands" and match.reveal:
            self._hands.sound(canvas, model.app.sounds, hands.cues(match.reveal))
            return hands.draw(canvas, area, model, match.reveal, self._hands)
        if scores := renderer_for(public).scores(public):
            return self._sheet.draw(canvas, area, model, scores)
        _draw_board(canvas, model, match)
        if note or not (match.finale and public.winners):
            return {}
        return podium.draw(canvas, UNDER_HEADING, model, match.finale.podium[:1], self._finale, won=True)

    def _draw_finale(self, canvas: Canvas, model: TableModel, shown: Finale, public: Public) -> Portraits:
        """Practice adds nothing to the evening, so there a note has that column."""
        practice = model.snapshot.practice
        note = self._notes.place(canvas, finale.RIGHT if practice else finale.LEFT)
        left = finale.LEFT if practice else finale.LEFT.move_to(h=finale.LEFT.h - note)
        self._finale.sound(canvas, model.app.sounds, finale.cues(public))
        portraits = self._finale_view.draw(canvas, left, model, shown, public, self._finale)
        if not practice:
            record = self._family.after(canvas, model.snapshot.outcome)
            evening.draw(canvas, finale.RIGHT, model, public.winners, record)
        return portraits

    def _looking_back(self, model: TableModel, match: MatchInfo) -> list[Button]:
        if model.room.phase != "results" or model.unattended or model.snapshot.practice:
            return []
        app, outcome = model.app, model.snapshot.outcome
        game = model.room.settings.game
        buttons = [Button("family", tr("Family record"), lambda: self._open(model, FamilyDialog(app, game)))]
        if (make_replay := app.make_replay) and outcome and outcome.record and outcome.match == match.id:
            record = replace(outcome.record, looks=tuple(seat.look for seat in model.room.seats))
            buttons.append(
                Button("replay", tr("Watch the replay"), lambda: self._open(model, make_replay(app, record)))
            )
        return buttons

    def _open(self, model: TableModel, scene: Scene) -> None:
        self._opened = scene
        model.app.open(scene)


def _ending_of(model: TableModel) -> Hashable:
    match = model.room.match
    return match and (match.id, model.room.phase, match.public.move_count, match.public.between_rounds)


def _views(model: TableModel, match: MatchInfo) -> list[View]:
    """The first is the one that stays up. No hand is shown of a round that is not over, whatever is sent."""
    public = match.public
    views: list[View] = ["podium"] if match.finale and model.room.phase == "results" else []
    if match.reveal and (public.between_rounds or public.finished):
        views.append("hands")
    return [*views, "scores" if renderer_for(public).scores(public) else "board"]


def _draw_board(canvas: Canvas, model: TableModel, match: MatchInfo) -> None:
    public, renderer = match.public, renderer_for(match.public)
    renderer.draw_static(canvas, NARROW, public)
    renderer.draw_table(canvas, NARROW, public, (), None)
    if match.finale:
        draw_title(canvas, finale.heading(model, match.finale, public), BESIDE.move_to(h=110), 84)
    if words := (match.finale and match.finale.move_text) or model.captions.ending:
        canvas.paragraph(say(words), BODY, Rect(BESIDE.x, BESIDE.y + 120, BESIDE.w, 130), centre=True)
