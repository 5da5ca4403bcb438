"""The coach of a guided game: speaks from the side, in the place of a note, and points at the table."""

import math

from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.games import renderer_for
from client.window.games.tutorial import Advice, AnyTutorial
from client.window.scenes.practice import pointers, speech
from client.window.scenes.table.match.hand import card_key
from client.window.scenes.table.parts.notes import Notes
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import SMALL
from client.window.ui.scene import Scene
from client.window.ui.widgets import Button, button
from core.messages import msg
from core.view import View

HEIGHT, GAP = 282, 8
LEAVE = Rect(0, 0, speech.BESIDE, 52)
BOBBING = 3.0  # seconds for which the arrows move, after which the window may rest
WELL_DONE, ALLOWED = msg("Well done!"), msg("That is allowed too.")


class Coach(Notes):
    def __init__(self, app: App, scene: Scene, tutorial: AnyTutorial, leave: Action) -> None:
        super().__init__(app, scene)
        self.advice: Advice | None = None
        self.taught: list[str] = []
        self._tutorial, self._leave = tutorial, leave
        self._model: TableModel | None = None
        self._prompt: str | None = None  # that the advice is for
        self._box: Rect | None = None
        self._spoke_at = 0.0

    def update(self, model: TableModel) -> None:
        self._model, you, match = model, model.state.you, model.room.match
        if match and match.public.finished:
            self.advice, self._prompt = self._summing_up(), None
        if match is None or you.hand is None or you.prompt == self._prompt:
            return
        self._prompt, self._spoke_at = you.prompt, self._app.clock()
        if you.prompt:
            self.advice = self._tutorial.advise(View(match.public, you.hand), self.taught, model.names)
            self.taught += filter(None, [self.advice.topic])
        elif self.advice and (asked := self.advice.choice):
            made = next(event for event in reversed(match.events) if event.seat == you.seat)
            as_told = (made.kind, made.card, made.space) == (asked.kind, asked.card, asked.space)
            self.advice = self.advice._replace(task=WELL_DONE if as_told else ALLOWED, choice=None)

    def _summing_up(self) -> Advice:
        """It names no winner, since the table has yet to give way."""
        missed = not set(self._tutorial.topics) <= set(self.taught)
        task = msg("How to play has the other rules.") if missed else msg("Ready for a real match?")
        return Advice(msg("That is the game!"), self._tutorial.summing_up, task)

    def place(self, canvas: Canvas, area: Rect) -> int:
        if self.advice is None:
            return 0
        height = min(area.h, HEIGHT + (speech.ABOVE + speech.GAP if self._at_ending else 0))
        self._box = area.move_to(h=height, bottom=area.bottom)
        return height + GAP

    def draw(self, canvas: Canvas) -> None:
        box, self._box = self._box, None
        if not (box and self.advice):
            return
        if self._at_ending:
            speech.draw_above(canvas, box, self.advice)
        else:
            speech.draw_beside(canvas, box, self.advice)
            leave = Button("skip", tr("Skip"), self._leave)
            button(canvas, LEAVE.move_to(bottomleft=box.bottomleft), leave, SMALL)
            self._point(canvas, self.advice)

    @property
    def _at_ending(self) -> bool:
        return self._model is not None and self._model.ended

    def _point(self, canvas: Canvas, advice: Advice) -> None:
        model, choice = self._model, advice.choice
        if not (model and model.room.match and model.state.you.hand and choice):
            return
        renderer = renderer_for(model.room.match.public)

        def box_of(key: str | None) -> Rect | None:
            return canvas.targets[key].box if key in canvas.targets else None

        for box in filter(None, (box_of(renderer.spot(None, space)) for space in advice.spaces)):
            pointers.draw_ring(canvas, box.inflate(-8, -8), 4)
        if kept := box_of(renderer.spot(advice.kept, None)):
            pointers.draw_badge(canvas, "lock", kept.midtop, 46)
        swell = round(8 * abs(math.sin(6 * math.pi * canvas.progress(self._spoke_at, BOBBING))))
        if ringed := box_of(renderer.spot(choice.card, choice.space) if choice.card else choice.kind):
            pointers.draw_ring(canvas, ringed.inflate(swell, swell))
        cards = [held.card for held in model.state.you.hand.cards]
        if choice.card in cards and (card := box_of(card_key(cards.index(choice.card)))):
            pointers.draw_arrow(canvas, (card.centerx, card.y + 28 + swell))
