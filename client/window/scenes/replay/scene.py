"""Shows a recorded match with the hands open, a step at a time or playing by itself."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from client.locales import tr
from client.window.app import App
from client.window.art.palette import CREAM, GOLD, PANEL
from client.window.games import renderer_for
from client.window.games.renderer import TimedEvent
from client.window.scenes.practice import pointers
from client.window.scenes.practice.play_on import SeatChoice, play_on
from client.window.scenes.replay import replay_hands, replay_words, win_chart
from client.window.scenes.replay.replay_hands import Player
from client.window.scenes.replay.replay_words import Mistake
from client.window.scenes.replay.win_chart import WinChart
from client.window.scenes.table.state.timeline import Timeline
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.controls import Command
from client.window.ui.layout import SIDE, SMALL, TABLE_ABOVE_HAND
from client.window.ui.motion import FLIGHT, fly
from client.window.ui.scene import Rules, Scene
from client.window.ui.widgets import Button, button, button_row, status_line
from client.window.ui.wording import shown_name
from core import story
from core.captions import Captions
from core.match import TableMatch
from core.messages import msg
from core.record import Record, looks_of
from core.registry import game_shown
from core.view import Event, Public
from net.protocol.room import MatchInfo
from net.table.house_rules import rules_of

TABLE = TABLE_ABOVE_HAND
COMMENT = Rect(TABLE.x, TABLE.bottom + 8, TABLE.w, win_chart.BOX.y - TABLE.bottom - 16)
RETRY = Rect(COMMENT.right - 206, COMMENT.y + 5, 200, 46)
STEPS = Rect(SIDE.x, replay_hands.HANDS.bottom + 8, SIDE.w, 72)
PLAY_ON = Rect(SIDE.x, STEPS.bottom + 7, SIDE.w, 56)
TOOLS = PLAY_ON.move(0, PLAY_ON.h + 7)
# Seconds for which a position stays when the replay plays by itself.
QUICK, STEP, LINGER = 0.5, 1.1, 4.0


class Replay(Scene):
    """Shown by itself, it closes to `back`. Opened over another scene, it just closes."""

    opaque = True

    def __init__(self, app: App, record: Record, *, back: Scene | None = None) -> None:
        self.app = app
        self.game, self.focus = record.game, "play"
        self.position = 0  # moves made
        self.length = sum(len(one.moves) for one in record.rounds)
        self.playing = False
        self._names = [shown_name(name) for name in record.players]
        self._players = list(map(Player, self._names, looks_of(record)))
        self._record, self._back = record, back
        self._match = TableMatch.from_record(record, 0)
        self._new_moves: list[TimedEvent] = []
        self._stepped_at = 0.0
        self._timeline = Timeline(app)
        self._mistakes: dict[int, Mistake | None] = {}  # by position
        self.chart = WinChart(record, self.length, self._players, self._match.public().teams)
        rules = rules_of(record.game, self._match.options)
        self.rules = Rules(rules.title, rules.lines, rules.lessons)

    @property
    def mistake(self) -> Mistake | None:
        """The move that led here, if it was costly."""
        if self._match.finished:
            return None
        if self.position not in self._mistakes and (found := self.chart.mistake(self.position)):
            self._mistakes[self.position] = replay_words.mistake_at(
                self._record, self.position, found, self._names
            )
        return self._mistakes.get(self.position)

    def enter(self) -> None:
        self.chart.start()

    def exit(self) -> None:
        self.chart.stop()

    def tick(self) -> bool:
        now, on_top = self.app.clock(), self.app.layers[-1] is self
        landed = self._timeline.landed
        self._timeline.tick()
        changed = self.chart.tick(now) or landed != self._timeline.landed
        self.playing &= on_top
        if self.playing and now >= self._stepped_at + self._stay():
            self._move_to(self.position + 1)
            self.playing = self.position < self.length
            return True
        return changed and self.app.scene is self

    def go_to(self, position: int) -> None:
        self.playing = False
        self._move_to(position)

    def play_or_pause(self) -> None:
        self.playing = not self.playing and self.length > 0
        if self.playing:
            self._move_to(0 if self.position == self.length else self.position + 1)
            self.playing = self.position < self.length

    def on_command(self, command: Command) -> bool:
        """Left and right step through the match, so up and down go round the buttons."""
        steps = {"left": -1, "right": 1, "first": -self.length, "last": self.length}
        if command in steps:
            self.go_to(self.position + steps[command])
        elif command in ("up", "down"):
            keys = [key for key, target in self.app.canvas.targets.items() if target.focusable]
            place = keys.index(self.focus) if self.focus in keys else 0
            self.focus = keys[(place + (1 if command == "down" else -1)) % len(keys)]
        elif command in ("pause", "menu"):
            self.play_or_pause()
        elif command == "back":
            self._close()
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        public, mistake = self._match.public(), self.mistake
        renderer = renderer_for(public)
        canvas.toast_area = win_chart.BOX
        canvas.felt(
            (type(renderer), renderer.static_key(public), "replay"),
            partial(renderer.draw_static, canvas, TABLE, public),
        )
        captions = game_shown(public).captions(public, self._names) or Captions()
        renderer.draw_table(canvas, TABLE, public, self._new_moves, None)
        renderer.draw_over(canvas, TABLE, public, self._new_moves, None)
        marked = mistake and (mistake.seat, mistake.better.card)
        replay_hands.draw(canvas, self._match, self._players, captions, marked)
        if mistake:
            _mark_moves(canvas, public, mistake)
        self.chart.draw(canvas, self.position, self.go_to)
        self._draw_buttons(canvas)
        self._draw_comment(canvas, captions, mistake)
        self._draw_flights(canvas, public)

    def _move_to(self, position: int) -> None:
        """One step forward is animated, and any other is a jump."""
        before, made = self._shown(), self.position
        self.position = max(0, min(self.length, position))
        self._match = TableMatch.from_record(self._record, self.position)
        self._stepped_at, self._new_moves = self.app.clock(), []
        self._timeline.clear()
        if self.position == made + 1:
            self._new_moves = [TimedEvent(self._match.last_event, self._stepped_at)]
            self._timeline.add_moves(self._shown(), before, [self._match.last_event])
        self._timeline.tick()

    def _shown(self) -> MatchInfo:
        public = self._match.public()
        return MatchInfo("", self._match.players, "", public, call_outs=story.call_outs(public, self._names))

    def _stay(self) -> float:
        if not self.position:
            return STEP
        event = self._match.last_event
        if self.mistake or event.completed or self._match.between_rounds:
            return LINGER
        return QUICK if event.kind in ("draw", "pass") else STEP

    def _close(self) -> None:
        if self.app.layers[0] is self:
            self.app.show(self._back)
        else:
            self.app.close(self)

    def _draw_buttons(self, canvas: Canvas) -> None:
        def jump(key: str, label: str, position: int) -> Button:
            return Button(key, label, partial(self.go_to, position), repeats=True)

        steps = {
            # Translators: a narrow button, which goes to a replay's beginning.
            jump("first", tr("Begin"), 0): 104,
            jump("backward", "‹", self.position - 1): 76,
            Button("play", tr("Pause") if self.playing else tr("Play"), self.play_or_pause, True): 148,
            jump("forward", "›", self.position + 1): 76,
            jump("last", tr("End"), self.length): 104,
        }
        left = STEPS.x
        for one, width in steps.items():
            button(canvas, Rect(left, STEPS.y, width, STEPS.h), one, SMALL if width == 104 else 36)
            left += width + 8
        if self._match.finished:
            status_line(canvas, PLAY_ON, msg("Step back to play on from there."))
        else:
            choice = partial(SeatChoice, self.app, self._record, self.position)
            button(
                canvas, PLAY_ON, Button("playon", tr("Play on from here"), lambda: self.app.open(choice()))
            )
        tools = [Button("back", tr("Close"), self._close)]
        if self.rules and self.rules.lines:
            tools.insert(0, Button("help", tr("Rules"), self.app.show_guide))
        if costly := self.chart.costliest():
            following = next((one for one in costly if one > self.position), costly[0])
            tools.insert(0, jump("costly", tr("Next costly move"), following))
        button_row(canvas, TOOLS, tools, SMALL)

    def _draw_comment(self, canvas: Canvas, captions: Captions, mistake: Mistake | None) -> None:
        canvas.panel(COMMENT, PANEL)
        left, first = COMMENT.x + 20, replay_words.move_line(self._match, self.length, self._names)
        if self.position:
            canvas.portrait(self._players[self._match.last_event.seat].look, (left + 24, COMMENT.centery), 64)
            left += 70
        right, upper, lower = COMMENT.right - 16, COMMENT.y + 27, COMMENT.bottom - 22
        write = partial(canvas.text, least=20)
        if mistake:
            cost = tr("It cost {percent}%.", percent=round(100 * mistake.cost))
            write(f"{first} {cost}", SMALL, (left, upper), width=RETRY.x - left - 12)
            pointers.draw_badge(canvas, "star", (left + 15, lower), 32)
            write(mistake.advice, SMALL, (left + 40, lower), width=right - left - 40, bold=False)
            retry = partial(play_on, self.app, self._record, self.position - 1, mistake.seat)
            button(canvas, RETRY, Button("retry", tr("Try it again"), retry, about=self.position), SMALL)
        elif second := " ".join(replay_words.news(self._match, captions, self._names)):
            write(first, SMALL, (left, upper), width=right - left)
            if self._timeline.landed:
                write(second, SMALL, (left, lower), GOLD, width=right - left)
        else:
            write(first, 30, (left, COMMENT.centery), CREAM, width=right - left)

    def _draw_flights(self, canvas: Canvas, public: Public) -> None:
        for event, began, _ in self._new_moves:
            start = card_box(100, replay_hands.row_of(event.seat, len(self._players)).center)
            progress = canvas.progress(began, FLIGHT)
            for card in filter(None, (event.card, *event.laid)) if progress < 1 else ():
                if landing := renderer_for(public).landing(TABLE, public, replace(event, card=card)):
                    fly(canvas, card, start, landing, progress)


def _mark_moves(canvas: Canvas, public: Public, mistake: Mistake) -> None:
    """Where the costly move went, and where the better one would have."""
    renderer, better = renderer_for(public), mistake.better
    if played := renderer.landing(TABLE, public, public.recent[-1]):
        win_chart.draw_warning(canvas, played.topleft, 36)
    if better.kind in game_shown(public).secret_kinds:
        return
    if box := renderer.vacated(
        TABLE, public, Event(mistake.seat, better.kind, card=better.card, space=better.space)
    ):
        pointers.draw_ring(canvas, box)
        pointers.draw_badge(canvas, "star", box.topright, 42)
