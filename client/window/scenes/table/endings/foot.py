"""Draws the foot of an ending: what comes next, the ways to look back, and how the table stands."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.art.palette import CREAM, DANGER, GOLD, GOOD, MUTED, Colour
from client.window.scenes.table.parts import banners, invitation, people, television
from client.window.scenes.table.state.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, BODY, LARGE, MAIN, SMALL, TOOLS
from client.window.ui.widgets import Button, button_row, name_list, status_box, tabs
from client.window.ui.wording import shown_name
from core.messages import Message, msg

ROW = Rect(MAIN.x, ACTION.y + 4, MAIN.w, 64)
FIRST_LINE = Rect(MAIN.x, ROW.bottom + 14, MAIN.w, people.LINE)
SECOND_LINE = FIRST_LINE.move(0, people.LINE + 6)
TAB, WIDEST_BUTTON, LEADER = 176, 310, 520


class Foot(NamedTuple):
    menu: Action
    leave: Action
    views: Sequence[Button]  # one for each part of the ending
    shown: str  # the key of the one that is up
    more: Sequence[Button]


def draw(canvas: Canvas, model: TableModel, foot: Foot) -> None:
    over = model.room.phase == "results"
    menu = Button("menu", tr("Menu"), foot.menu)
    if over:
        _draw_fairness(canvas, model)
        main, tools = model.orders.buttons("start", primary=True), model.orders.buttons("tolobby")
    else:
        main, tools = _round_buttons(model), _round_tools(model)
    if model.unattended or (model.shared and not over):
        _draw_status(canvas, model)
        others = [view for view in foot.views if view.key != foot.shown]
        television.draw_tools(canvas, model, [menu, *tools, *main, *others, *foot.more])
        if not invitation.is_private(model.room) and model.snapshot.status != "ended":
            invitation.draw_small(canvas, ACTION.union(TOOLS).inflate(0, -8).move(0, 4), model.room)
    else:
        if model.snapshot.status == "ended":
            main = [Button("leave", tr("The table has closed. Leave"), foot.leave, True)]
        if main:
            button_row(canvas, ACTION, main, LARGE)
        else:
            status_box(canvas, ACTION, _chooser(model) if over else msg("You are ready"))
        button_row(canvas, TOOLS, [*tools, menu], SMALL)
        _draw_row(canvas, foot)
        if not over:
            _draw_awaited(canvas, FIRST_LINE, model)
    if model.room.leader and not (over and model.unattended):
        people.draw_leader(canvas, SECOND_LINE.move_to(w=LEADER), model.room)
    beside = SECOND_LINE.move_to(w=SECOND_LINE.w - LEADER - 16, right=SECOND_LINE.right)
    people.draw_watchers(canvas, beside, model.room, only_waiting=True)


def _draw_row(canvas: Canvas, foot: Foot) -> None:
    left = ROW.x
    if len(foot.views) > 1:
        tabs(canvas, ROW.move_to(w=TAB * len(foot.views)), foot.views, foot.shown)
        left += TAB * len(foot.views) + 28
    width = min(ROW.right - left, WIDEST_BUTTON * len(foot.more))
    button_row(canvas, Rect(left, ROW.y, width, ROW.h), foot.more, SMALL)


def _round_buttons(model: TableModel) -> list[Button]:
    """One press readies all at this computer, and only then is there a way not to wait for the others."""
    ready = model.orders.find_all("ready")

    def all_ready() -> None:
        for order in ready:
            order.press()

    if model.shared:
        return model.orders.buttons("nextround")
    if len(ready) > 1:
        return [Button("ready", tr("We are ready"), all_ready, True)]
    return model.orders.buttons("ready", primary=True) or model.orders.buttons("nextround")


def _round_tools(model: TableModel) -> list[Button]:
    rules, hold = model.room.rules, model.hold_beside
    if not model.shared:
        return [Button("help", tr("Rules"), model.app.show_guide)]
    tools = [Button("help", say(rules.title), model.app.show_guide)] if rules and rules.lines else []
    return tools + (banners.hold_buttons(model, hold) if hold else [])


def _chooser(model: TableModel) -> Message:
    if leader := model.room.leader:
        return msg("{name} chooses what is next", name=shown_name(leader))
    return msg("Waiting for someone to lead")


def _draw_status(canvas: Canvas, model: TableModel) -> None:
    """In the place of the buttons, on a shared screen."""
    if model.snapshot.status == "ended":
        canvas.text(tr("The table has closed"), LARGE, ROW.midleft, width=ROW.w)
    elif model.room.phase == "results":
        if model.room.leader:
            people.draw_crowned(canvas, ROW, _chooser(model), LARGE)
        else:
            canvas.sentence(_chooser(model), LARGE, ROW, bold=False)
    elif model.room.hold:
        canvas.text(say(model.room.hold.heading), LARGE, ROW.midleft, GOLD, width=ROW.w, least=BODY)
    else:
        _draw_awaited(canvas, ROW, model, LARGE)


def _draw_awaited(canvas: Canvas, box: Rect, model: TableModel, size: int = SMALL) -> None:
    names = tuple(
        model.name(seat)
        for seat, info in enumerate(model.room.seats)
        if info.connected and not info.ready and info.frontend != "program"
    )
    waiting = msg("Waiting for {names}", names=names) if names else msg("Dealing…")
    if canvas.measure(say(waiting), size, bold=False) <= box.w:
        canvas.text(say(waiting), size, box.midleft, CREAM, bold=False)
    else:
        name_list(canvas, box, waiting, names)


def _draw_fairness(canvas: Canvas, model: TableModel) -> None:
    icon, words, colour = _fairness(model)
    canvas.icon(icon, (FIRST_LINE.x + 13, FIRST_LINE.centery), 28, colour)
    canvas.text(
        words, SMALL, (FIRST_LINE.x + 40, FIRST_LINE.centery), colour, width=FIRST_LINE.w - 40, bold=False
    )


def _fairness(model: TableModel) -> tuple[str, str, Colour]:
    outcome = model.snapshot.outcome
    if model.snapshot.practice:
        return "eye", tr("Practice is not kept."), MUTED
    if outcome is None:
        return "clock", tr("Checking the deal…"), MUTED
    if not outcome.fair:
        return "cross", tr("The deal may not have been fair"), DANGER
    if outcome.lost_moves:
        words = tr_n(
            "The table went on without {count} move that you had seen.",
            "The table went on without {count} moves that you had seen.",
            outcome.lost_moves,
        )
        return "cross", words, DANGER
    if model.room.seeded:
        return "check", tr("The cards were fixed in advance"), GOLD
    return "check", tr("Checked: the deal was fair"), GOOD
