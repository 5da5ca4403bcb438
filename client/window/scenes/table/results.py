"""Draws the end of a match: who won, the scores, the evening's tally, and whether the deal was fair."""

from functools import partial

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.art.palette import CREAM, DANGER, GOLD, GOOD, INK, MUTED, PANEL
from client.window.games import renderer_for
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.score_sheet import ScoreSheet
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, BODY, LARGE, MAIN, SIDE, SMALL, TITLE, TOOLS, rows
from client.window.ui.motion import confetti
from client.window.ui.widgets import EDGE, Button, button, button_row
from client.window.ui.wording import under_name
from core.messages import msg
from core.view import Public
from net.protocol.room import MatchInfo

HEADLINE = Rect(SIDE.x, SIDE.y, SIDE.w, 130)
TALLY = Rect(SIDE.x, HEADLINE.bottom + 8, SIDE.w, ACTION.y - HEADLINE.bottom - 18)
TEAM_WINS = (msg("Blue wins!"), msg("Green wins!"), msg("Red wins!"))


class ResultsScreen:
    def __init__(self) -> None:
        self._sheet = ScoreSheet()

    def draw(self, canvas: Canvas, model: TableModel, match: MatchInfo, menu: Action, leave: Action) -> None:
        public, renderer = match.public, renderer_for(match.public)
        if (scores := renderer.scores(public)) is None:
            canvas.felt(
                (type(renderer), renderer.static_key(public)),
                partial(renderer.draw_static, canvas, MAIN, public),
            )
            renderer.draw_table(canvas, MAIN, public, model.new_moves, None)
        else:
            canvas.felt()
            self._sheet.draw(canvas, MAIN, model.names, scores, model.shown_since)
        _draw_headline(canvas, model, match)
        _draw_tally(canvas, model, public)
        tools = [*model.orders.buttons("tolobby"), Button("menu", tr("Menu"), menu)]
        if model.snapshot.status == "ended":
            button(canvas, ACTION, Button("leave", tr("The table has closed. Leave"), leave, True))
        elif again := model.orders.buttons("start", primary=True):
            button_row(canvas, ACTION, again, LARGE)
        else:
            canvas.panel(ACTION, PANEL, EDGE)
            canvas.text(
                tr("The host chooses what is next"), BODY, ACTION.center, MUTED, anchor="center", bold=False
            )
        button_row(canvas, TOOLS, tools, SMALL)
        if public.winners:
            confetti(canvas, model.shown_since)


def _headline(canvas: Canvas, model: TableModel, match: MatchInfo, width: int) -> tuple[str, str]:
    public = match.public
    names = tuple(map(model.name, public.winners))
    if not names:
        return (
            (tr("Ended early"), tr("The scores so far"))
            if match.ended_early
            else (tr("A draw"), tr("Nobody wins"))
        )
    if public.winners == (model.own_seat,):
        return tr("You win!"), tr("Well played")
    if len(names) == 1:
        return names[0], under_name(msg("{name} wins the match!", name=names[0]))
    heading = say(TEAM_WINS[public.teams[public.winners[0]]]) if public.teams else tr("A shared win!")
    winners = tr("{names}", names=names)
    return heading, winners if canvas.measure(winners, SMALL) < width else tr("Well played, all of you")


def _draw_headline(canvas: Canvas, model: TableModel, match: MatchInfo) -> None:
    width = HEADLINE.w - 40
    first, second = _headline(canvas, model, match, width)
    canvas.panel(HEADLINE, GOLD)
    canvas.text(
        first, TITLE, (HEADLINE.centerx, HEADLINE.y + 46), INK, anchor="center", width=width, least=BODY
    )
    canvas.text(
        second, BODY, (HEADLINE.centerx, HEADLINE.y + 100), INK, anchor="center", width=width, least=SMALL
    )


def _draw_tally(canvas: Canvas, model: TableModel, public: Public) -> None:
    seats, inner = model.room.seats, TALLY.inflate(-40, -20)
    canvas.panel(TALLY, PANEL, EDGE)
    canvas.text(tr("This evening"), BODY, (inner.x, inner.y + 24), GOLD)
    order = sorted(range(len(seats)), key=lambda seat: -seats[seat].wins)
    for box, seat in zip(
        rows(Rect(inner.x, inner.y + 52, inner.w, inner.h - 104), len(seats), 68, 0), order, strict=True
    ):
        left, won = box.x, seat in public.winners
        if public.teams:
            canvas.chip(public.teams[seat], (left + 19, box.centery), 38)
            left += 50
        wins = tr_n("{count} win", "{count} wins", seats[seat].wins)
        right = box.right - canvas.text(wins, SMALL, box.midright, MUTED, anchor="midright", width=160)
        if won:
            canvas.icon("star", (right - 26, box.centery), 30, GOLD)
        colour = GOLD if won else CREAM
        canvas.text(model.name(seat), BODY, (left, box.centery), colour, width=right - left - 52, least=SMALL)
    _draw_fairness(canvas, Rect(inner.x, inner.bottom - 44, inner.w, 40), model)


def _draw_fairness(canvas: Canvas, box: Rect, model: TableModel) -> None:
    outcome = model.snapshot.outcome
    if outcome is None:
        icon, words, colour = "clock", tr("Checking the deal…"), MUTED
    elif not outcome.fair:
        icon, words, colour = "cross", tr("Not the deal that was promised"), DANGER
    elif model.room.seeded:
        icon, words, colour = "check", tr("Dealt from the host's own seed"), GOLD
    else:
        icon, words, colour = "check", tr("Checked: the deal was fair"), GOOD
    canvas.icon(icon, (box.x + 15, box.centery), 30, colour)
    canvas.text(words, SMALL, (box.x + 44, box.centery), colour, width=box.w - 44, bold=False)
