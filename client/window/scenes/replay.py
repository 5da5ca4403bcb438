"""Steps forward and back through a recorded match, with the hands open."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.app import App
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL, PANEL_LIGHT, SECRET, WHITE, mix
from client.window.games import renderer_for
from client.window.games.renderer import by_suit
from client.window.scenes.win_chart import WinChart, draw_badge
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.controls import Command
from client.window.ui.layout import ACTION, BODY, CAPTION, SIDE, SMALL, TABLE_ABOVE_HAND, TOOLS, rows
from client.window.ui.scene import Rules, Scene
from client.window.ui.widgets import EDGE, Button, button_row
from client.window.ui.wording import TEAM_NAMES, choice_label, event_sentence, shown_name
from core.captions import Captions
from core.cards import card_label
from core.match import Match
from core.messages import Message, msg
from core.record import Record
from core.registry import game_shown
from core.view import Choice, Event, Public
from net.table.house_rules import rules_of

HANDS = Rect(SIDE.x, TABLE_ABOVE_HAND.y, SIDE.w, ACTION.y - TABLE_ABOVE_HAND.y - 10)
SMALL_CARD, SMALL_CARDS_ACROSS = Rect(0, 0, 63, 42), 8
COVERED = mix(SECRET, WHITE, 0.4)  # the tint of a card that lay face down
LEAST_HEAD = 30  # for the name, over the cards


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
        rules = rules_of(record.game, self._match.options)
        self.rules = Rules(rules.title, rules.lines, rules.lessons)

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
        captions = game_shown(public).captions(public, self._names) or Captions()
        renderer.draw_table(canvas, area, public, (), None)
        canvas.panel(HANDS, PANEL, EDGE)
        inner = HANDS.inflate(-16, -16)
        renderer.draw_summary(
            canvas, Rect(inner.x + 8, inner.bottom - 44, inner.w - 16, 44), public, captions
        )
        inner.h -= 50
        for seat, box in enumerate(rows(inner, len(public.hand_sizes), 240, 2)):
            self._draw_hand(canvas, box, public, seat, captions.seats[seat] if captions.seats else None)
        words = " ".join(self._sentences(public, captions))
        canvas.text(words, SMALL, CAPTION.center, anchor="center", width=CAPTION.w, least=20)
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
        if self.rules and self.rules.lines:
            tools.insert(0, Button("help", tr("Rules"), self.app.show_guide))
        if costly := self.chart.costliest():
            following = next((one for one in costly if one > self.position), costly[0])
            tools.insert(
                0, Button("costly", tr("Next costly move"), partial(self.go_to, following), repeats=True)
            )
        button_row(canvas, TOOLS, tools, SMALL)

    def _draw_hand(
        self, canvas: Canvas, box: Rect, public: Public, seat: int, caption: Message | None
    ) -> None:
        """The cards go under the name, or beside it where twelve rows leave no room."""
        renderer, on_turn, hand = renderer_for(public), seat == public.turn, self._match.hand(seat)
        order = partial(by_suit, ranks=renderer.ranks(public))
        covered = [secret.card for secret in hand.secrets if secret.taker is None]
        cards = [*sorted((held.card for held in hand.cards), key=order), *covered]
        canvas.panel(box, PANEL_LIGHT, GOLD if on_turn else None, radius=10)
        inner = box.inflate(-20, 0)
        if box.h < 80:
            head = inner.move_to(w=inner.w - len(cards) * SMALL_CARD.w)
            beside = Rect(head.right, box.centery - SMALL_CARD.h // 2, inner.w, SMALL_CARD.h)
            _draw_small_cards(canvas, beside, cards, covered)
        else:
            lines = min(math.ceil(len(cards) / SMALL_CARDS_ACROSS), (box.h - LEAST_HEAD) // SMALL_CARD.h)
            head = inner.move_to(h=min(52, box.h - 2 - SMALL_CARD.h * lines))
            _draw_cards(canvas, Rect(head.bottomleft, (inner.w, box.bottom - head.bottom)), cards, covered)
        side = public.teams[seat] if public.teams else seat
        draw_badge(canvas, (head.x + 14, head.centery), side, teams=bool(public.teams))
        if renderer.scores(public) is not None:
            head.w -= renderer.detail_width
            renderer.draw_seat(
                canvas, Rect(head.topright, (renderer.detail_width, head.h)), public, seat, MUTED
            )
        if caption:
            at = (head.right - 8, head.centery)
            head.w -= 12 + canvas.text(
                say(caption), SMALL, at, GOLD, anchor="midright", width=200, bold=False
            )
        at, colour = (head.x + 38, head.centery), GOLD if on_turn else CREAM
        canvas.text(self._names[seat], BODY, at, colour, width=head.w - 46, least=SMALL)

    def _sentences(self, public: Public, captions: Captions) -> Iterator[str]:
        if not self.position or not public.recent:
            yield tr_n(
                "The deal, with {count} move to follow.",
                "The deal, with {count} moves to follow.",
                self.length,
            )
            return
        event = public.recent[-1]
        move = self._in_full(public, event)
        yield tr("{number} of {total}: {move}.", number=self.position, total=self.length, move=move)
        if captions.ending:
            yield tr("{sentence}.", sentence=captions.ending)
        if public.winners:
            yield tr("Won by {names}.", names=tuple(self._names[seat] for seat in public.winners))
        elif mistake := self.chart.mistake(self.position):
            yield tr("It cost {percent}%.", percent=round(100 * mistake.cost))
            if better := self._choice_before(event.seat, mistake.better):
                yield tr("Better: {move}.", move=choice_label(better))

    def _in_full(self, public: Public, event: Event) -> Message:
        """A record keeps no secrets."""
        name = self._names[event.seat]
        if event.kind not in game_shown(public).secret_kinds:
            return event_sentence(event, name)
        card = card_label(self._match.hand(event.seat).secrets[-1].card)
        if event.taker is None:
            return msg("{name} covered {card}", name=name, card=card)
        return msg("{name} gave {card} to {taker}", name=name, card=card, taker=self._names[event.taker])

    def _choice_before(self, seat: int, text: str | None) -> Choice | None:
        before = Match.from_record(self._record, self.position - 1)
        if before.between_rounds:
            before.deal()
        return next((one for one in before.hand(seat).choices if one.text == text), None)


def _draw_cards(canvas: Canvas, box: Rect, cards: list[str], covered: list[str]) -> None:
    """Fanned, if there is room to read every index."""
    card = card_box(box.h - 10, box.center).move_to(topleft=box.topleft)
    step = min(card.w + 6, (box.w - card.w) // max(len(cards) - 1, 1))
    if card.h < 100 or step < card.w * 0.3:
        _draw_small_cards(canvas, box, cards, covered)
        return
    for place, name in enumerate(cards):
        canvas.card(name, card.move(place * step, 0))
        if name in covered:
            canvas.shade(card.move(place * step, 0).inflate(-4, -4), COVERED)


def _draw_small_cards(canvas: Canvas, box: Rect, cards: list[str], covered: list[str]) -> None:
    """A hand that gifts have swollen has narrow faces, which take half the room."""
    across = max(SMALL_CARDS_ACROSS, math.ceil(len(cards) / max(1, box.h // SMALL_CARD.h)))
    step = SMALL_CARD.w * SMALL_CARDS_ACROSS // across
    for place, card in enumerate(cards):
        row, column = divmod(place, across)
        cell = SMALL_CARD.move(box.x + column * step, box.y + row * SMALL_CARD.h).inflate(-2, -2)
        if across == SMALL_CARDS_ACROSS:
            canvas.small_card(card, cell)
        else:
            cell = card_box(cell.h, cell.center).move_to(left=cell.x)
            canvas.card(card, cell)
        if card in covered:
            canvas.shade(cell, COVERED)
