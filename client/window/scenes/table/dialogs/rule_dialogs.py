"""The leader's choice of rules: the traditions by name and, one step further in, the single options."""

from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, GOLD, INK, MUTED
from client.window.dialogs.dialog import Dialog
from client.window.scenes.table.state.model import TableModel
from client.window.scenes.table.state.orders import OrderControl, label_of
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, SMALL, columns, rows
from client.window.ui.widgets import GREEN, RADIUS, Button, button, button_body, display_size
from core.options import TRADITION
from net.protocol.orders import OrderChoice

WIDTH, TALLEST, FOOT = 1400, 820, 72
TRADITION_ROW, OPTION_ROW, GAP = 94, 114, 8
LABEL, VALUES = 300, 60  # the width of an option's name, and the height of its values


def may_choose(model: TableModel) -> bool:
    return bool(model.orders.find(TRADITION) or _options(model))


def open_choice(model: TableModel) -> None:
    model.app.open(Traditions(model) if model.orders.find(TRADITION) else SingleOptions(model))


def close_stale(model: TableModel) -> None:
    """Someone else may take the lead, choose another game or start."""
    for dialog in model.app.layers[1:]:
        if isinstance(dialog, _RuleDialog) and not (may_choose(model) and dialog.is_current):
            dialog.close()


def _options(model: TableModel) -> list[OrderControl]:
    lines = model.room.lobby.house if model.room.lobby else ()
    return [order for line in lines if (order := model.orders.find(line.key)) and order.allowed.choices]


class _RuleDialog(Dialog):
    """Shows what the table last sent, so a choice is lit only once it is in force."""

    def __init__(self, model: TableModel) -> None:
        super().__init__(model.app)
        self._model, self._game = model, model.room.settings.game

    @property
    def is_current(self) -> bool:
        return self._game == self._model.room.settings.game

    def _draw_frame(
        self, canvas: Canvas, title: str, count: int, row: int
    ) -> tuple[list[Rect], tuple[Rect, Rect]]:
        """Returns the place of each row, and those of the buttons at the left and right of the foot."""
        box = self.frame(canvas, title, WIDTH, min(TALLEST, count * (row + GAP) + 12 + FOOT))
        foot = Rect(box.x, box.bottom - FOOT, 420, FOOT)
        places = rows(box.move_to(h=box.h - FOOT - 12), count, row, GAP)
        return places, (foot, foot.move_to(w=260, right=box.right))


class Traditions(_RuleDialog):
    def __init__(self, model: TableModel) -> None:
        super().__init__(model)
        chosen = [at for at, choice in enumerate(self._choices()) if choice.chosen]
        self.focus = f"{TRADITION}:{chosen[0]}" if chosen else "options"

    def draw(self, canvas: Canvas) -> None:
        order, choices = self._model.orders.find(TRADITION), self._choices()
        places, (left, right) = self._draw_frame(canvas, tr("Whose rules?"), len(choices), TRADITION_ROW)
        buttons = order.choice_buttons() if order else []
        for box, choice, what in zip(places, choices, buttons, strict=True):
            face = button_body(canvas, box, what if choice.refusal else self.closing(what))
            if choice.chosen:
                canvas.outline(box, GOLD, 4, radius=RADIUS)
                canvas.icon("check", (box.right - 44, face.centery), 40, GOLD)
            ink, width = GOLD if choice.chosen else CREAM, box.w - 110
            canvas.text(
                what.label,
                display_size(BODY),
                (box.x + 24, face.centery - 18),
                ink,
                width=width,
                display=True,
            )
            if line := choice.refusal or choice.note:
                at, ink = (box.x + 24, face.centery + 20), DANGER if choice.refusal else CREAM
                canvas.text(say(line), SMALL, at, ink, width=width, least=20, bold=False)
        further = Button("options", tr("Mix your own…"), lambda: self.app.open(SingleOptions(self._model)))
        button(canvas, left, self.closing(further))
        button(canvas, right, Button("close", tr("Close"), self.close))

    def _choices(self) -> tuple[OrderChoice, ...]:
        order = self._model.orders.find(TRADITION)
        return order.allowed.choices if order else ()


class SingleOptions(_RuleDialog):
    def __init__(self, model: TableModel) -> None:
        super().__init__(model)
        self._refused: OrderChoice | None = None  # the last one pressed, whose reason stays to be read

    def draw(self, canvas: Canvas) -> None:
        options, rules = _options(self._model), self._model.room.rules
        title = say(rules.title) if rules else tr("House rules")
        places, (left, right) = self._draw_frame(canvas, title, len(options), OPTION_ROW)
        for box, order in zip(places, options, strict=True):
            self._draw_option(canvas, box, order)
        if self._model.orders.find(TRADITION):
            back = Button("traditions", tr("‹ Traditions"), partial(open_choice, self._model))
            button(canvas, left, self.closing(back))
        button(canvas, right, Button("close", tr("Done"), self.close, True))

    def _draw_option(self, canvas: Canvas, box: Rect, order: OrderControl) -> None:
        """Every value, and under them a line on the one that is pointed at, or else in force."""
        label, choices = say(order.allowed.label), order.allowed.choices
        values = Rect(box.x + LABEL, box.y, box.w - LABEL, VALUES)
        height = canvas.paragraph_height(label, BODY, LABEL - 20)
        top = max(box.y - 6, values.centery - height // 2)
        canvas.paragraph(label, BODY, Rect(box.x, top, LABEL - 20, box.bottom - top))
        told = self._refused if self._refused in choices else order.chosen
        for at, (place, choice) in enumerate(zip(columns(values, len(choices), GAP), choices, strict=True)):
            what = Button(f"{order.allowed.key}:{at}", label_of(choice), partial(self._choose, order, choice))
            _draw_value(canvas, place, what, choice)
            if canvas.pointed == what.key:
                told = choice
        if told and (line := told.refusal or told.note):
            where, ink = (values.x + 4, values.bottom + 22), DANGER if told.refusal else MUTED
            canvas.text(say(line), SMALL, where, ink, width=values.w - 8, least=20, bold=False)

    def _choose(self, order: OrderControl, choice: OrderChoice) -> None:
        self._refused = choice if choice.refusal else None
        if choice.refusal:
            self.app.sounds.play("error")
        else:
            order.choose(choice)


def _draw_value(canvas: Canvas, box: Rect, what: Button, choice: OrderChoice) -> None:
    what = what._replace(discreet=choice.refusal is not None)
    words = button_body(canvas, box, what, CREAM if choice.chosen else GREEN).inflate(-16, 0)
    if choice.refusal:
        canvas.icon("lock", (box.x + 26, box.centery), 24, MUTED)
        words = words.inflate(-32, 0).move(16, 0)
    ink, bold = INK if choice.chosen else MUTED if choice.refusal else CREAM, choice.chosen
    canvas.text(what.label, SMALL, words.center, ink, anchor="center", width=words.w, least=20, bold=bold)
