"""Steps forward and back through a recorded match, with the hands open."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.app import App
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL, PANEL_LIGHT
from client.window.games import renderer_for
from client.window.games.renderer import by_suit
from client.window.scenes.win_chart import WinChart, draw_badge
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.controls import Command
from client.window.ui.layout import ACTION, BODY, CAPTION, SIDE, SMALL, TABLE_ABOVE_HAND, TOOLS, rows
from client.window.ui.scene import Scene
from client.window.ui.widgets import EDGE, Button, button_row
from client.window.ui.wording import TEAM_NAMES, choice_label, event_sentence, shown_name
from core.match import Match
from core.record import Record
from core.view import Choice, Public

HANDS = Rect(SIDE.x, TABLE_ABOVE_HAND.y, SIDE.w, ACTION.y - TABLE_ABOVE_HAND.y - 10)
SMALL_CARD, SMALL_CARDS_ACROSS = Rect(0, 0, 63, 42), 8


class Replay(Scene):
    def __init__(self, app: App, record: Record, *, back: Scene | None) -> None:
        self.app = app
        self.game, self.focus = record.game, "forward"
        self.position = 0  # moves made
        self.length = sum(len(one.moves) for one in record.rounds)
        self.chart = WinChart(record, self.length)
        self._names = [shown_name(name) for name in record.players]
        self._record, self._back = record, back
        self._match = Match.from_record(record, 0)

    def enter(self) -> None:
        self.chart.start()

    def exit(self) -> None:
        self.chart.stop()

    def tick(self) -> bool:
        return self.chart.tick(self.app.clock())

    def go_to(self, position: int) -> None:
        self.position = max(0, min(self.length, position))
        self._match = Match.from_record(self._record, self.position)

    def on_command(self, command: Command) -> bool:
        """Left and right step through the match, so up and down go round the buttons."""
        steps = {"left": -1, "right": 1, "first": -self.length, "last": self.length}
        if command in steps:
            self.go_to(self.position + steps[command])
        elif command in ("up", "down"):
            keys = [key for key, target in self.app.canvas.targets.items() if target.focusable]
            place = keys.index(self.focus) if self.focus in keys else 0
            self.focus = keys[(place + (1 if command == "down" else -1)) % len(keys)]
        elif command == "back":
            self.app.show(self._back)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        public = self._match.public()
        renderer, area = renderer_for(public), TABLE_ABOVE_HAND
        canvas.felt(
            (type(renderer), renderer.static_key(public), "replay"),
            partial(renderer.draw_static, canvas, area, public),
        )
        renderer.draw_table(canvas, area, public, (), None)
        canvas.panel(HANDS, PANEL, EDGE)
        inner = HANDS.inflate(-16, -16)
        renderer.draw_summary(canvas, Rect(inner.x + 8, inner.bottom - 44, inner.w - 16, 44), public)
        inner.h -= 50
        for seat, box in enumerate(rows(inner, len(public.hand_sizes), 240, 2)):
            self._draw_hand(canvas, box, public, seat)
        canvas.text(self._caption(public), SMALL, CAPTION.center, anchor="center", width=CAPTION.w, least=20)
        sides = [say(name) for name in TEAM_NAMES[: max(public.teams) + 1]] if public.teams else self._names
        self.chart.draw(canvas, sides, self.position, self.go_to, teams=bool(public.teams))
        self._draw_buttons(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        jumps = {
            "first": (tr("Start"), 0),
            "backward": (tr("‹ Back"), self.position - 1),
            "forward": (tr("Next ›"), self.position + 1),
            "last": (tr("End"), self.length),
        }
        steps = [
            Button(key, label, partial(self.go_to, to), key == "forward", repeats=True)
            for key, (label, to) in jumps.items()
        ]
        button_row(canvas, ACTION, steps, SMALL)
        tools = [Button("back", tr("Close"), partial(self.app.show, self._back))]
        if costly := self.chart.costliest():
            following = next((one for one in costly if one > self.position), costly[0])
            tools.insert(
                0, Button("costly", tr("Next costly move"), partial(self.go_to, following), repeats=True)
            )
        button_row(canvas, TOOLS, tools, SMALL)

    def _draw_hand(self, canvas: Canvas, box: Rect, public: Public, seat: int) -> None:
        """The cards go under the name, or beside it where twelve rows leave no room."""
        renderer, on_turn = renderer_for(public), seat == public.turn
        cards = sorted((held.card for held in self._match.hand(seat).cards), key=by_suit)
        canvas.panel(box, PANEL_LIGHT, GOLD if on_turn else None, radius=10)
        inner = box.inflate(-20, 0)
        if box.h < 80:
            head = inner.move_to(w=inner.w - len(cards) * SMALL_CARD.w)
            _draw_small_cards(
                canvas, Rect(head.right, box.centery - SMALL_CARD.h // 2, inner.w, SMALL_CARD.h), cards
            )
        else:
            head = inner.move_to(
                h=min(52, box.h - 2 - SMALL_CARD.h * math.ceil(len(cards) / SMALL_CARDS_ACROSS))
            )
            _draw_cards(canvas, Rect(head.bottomleft, (inner.w, box.bottom - head.bottom - 10)), cards)
        side = public.teams[seat] if public.teams else seat
        draw_badge(canvas, (head.x + 14, head.centery), side, teams=bool(public.teams))
        if renderer.scores(public) is not None:
            head.w -= renderer.detail_width
            renderer.draw_seat(
                canvas, Rect(head.topright, (renderer.detail_width, head.h)), public, seat, MUTED
            )
        at, colour = (head.x + 38, head.centery), GOLD if on_turn else CREAM
        canvas.text(self._names[seat], BODY, at, colour, width=head.w - 46, least=SMALL)

    def _caption(self, public: Public) -> str:
        return " ".join(self._sentences(public))

    def _sentences(self, public: Public) -> Iterator[str]:
        if not self.position or not public.recent:
            yield tr_n(
                "The deal, with {count} move to follow.",
                "The deal, with {count} moves to follow.",
                self.length,
            )
            return
        event = public.recent[-1]
        move = event_sentence(event, self._names[event.seat])
        yield tr("{number} of {total}: {move}.", number=self.position, total=self.length, move=move)
        if public.winners:
            yield tr("Won by {names}.", names=tuple(self._names[seat] for seat in public.winners))
        elif mistake := self.chart.mistake(self.position):
            yield tr("It cost {percent}%.", percent=round(100 * mistake.cost))
            if better := self._choice_before(event.seat, mistake.better):
                yield tr("Better: {move}.", move=choice_label(better))

    def _choice_before(self, seat: int, text: str | None) -> Choice | None:
        before = Match.from_record(self._record, self.position - 1)
        if before.between_rounds:
            before.deal()
        return next((one for one in before.hand(seat).choices if one.text == text), None)


def _draw_cards(canvas: Canvas, box: Rect, cards: list[str]) -> None:
    """Fanned, if there is room to read every index."""
    card = card_box(box.h, box.center).move_to(left=box.x)
    step = min(card.w + 6, (box.w - card.w) // max(len(cards) - 1, 1))
    if box.h < 100 or step < card.w * 0.3:
        _draw_small_cards(canvas, box, cards)
        return
    for place, name in enumerate(cards):
        canvas.card(name, card.move(place * step, 0))


def _draw_small_cards(canvas: Canvas, box: Rect, cards: list[str]) -> None:
    for place, card in enumerate(cards):
        row, column = divmod(place, SMALL_CARDS_ACROSS)
        canvas.small_card(
            card, SMALL_CARD.move(box.x + column * SMALL_CARD.w, box.y + row * SMALL_CARD.h).inflate(-2, -2)
        )
