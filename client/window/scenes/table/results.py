"""Draws the end of a match: who won, the scores, the evening's tally, and whether the deal was fair."""

from functools import partial

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.art.palette import CREAM, DANGER, GOLD, GOOD, INK, MUTED, PANEL
from client.window.games import renderer_for
from client.window.scenes.table import people, television
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.notes import Notes
from client.window.scenes.table.score_sheet import ScoreSheet
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, BODY, LARGE, MAIN, SIDE, SMALL, TITLE, TOOLS, rows
from client.window.ui.motion import confetti
from client.window.ui.widgets import EDGE, Button, button, button_row, status_box
from client.window.ui.wording import shown_name, under_name
from core.messages import Message, msg
from core.view import Public
from net.protocol.room import MatchInfo

HEADLINE = Rect(SIDE.x, SIDE.y, SIDE.w, 130)
TALLY = Rect(SIDE.x, HEADLINE.bottom + 8, SIDE.w, ACTION.y - HEADLINE.bottom - 18)
NO_LEADER = msg("Waiting for someone to lead")
TEAM_WINS = (msg("Blue wins!"), msg("Green wins!"), msg("Red wins!"))


class ResultsScreen:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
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
            self._sheet.draw(canvas, MAIN, model.names, scores, model.captions.ending, model.shown_since)
        _draw_headline(canvas, model, match)
        least = 170 + 32 * len(model.room.seats)
        taken = self._notes.place(canvas, Rect(TALLY.x, TALLY.y + least, TALLY.w, TALLY.h - least))
        tally = TALLY.move_to(h=TALLY.h - taken)
        if scores is None and (ending := model.captions.ending):  # a score sheet tells it by itself
            above = _draw_ending(canvas, tally.move_to(h=tally.h - least), ending)
            tally = Rect(tally.x, tally.y + above, tally.w, tally.h - above)
        _draw_tally(canvas, tally, model, public)
        _draw_what_follows(canvas, model, Button("menu", tr("Menu"), menu), leave)
        if public.winners:
            confetti(canvas, model.shown_since)


def _draw_what_follows(canvas: Canvas, model: TableModel, menu: Button, leave: Action) -> None:
    closed, leader = model.snapshot.status == "ended", model.room.leader
    waiting = msg("{name} chooses what is next", name=shown_name(leader)) if leader else NO_LEADER
    again, to_lobby = model.orders.buttons("start", primary=True), model.orders.buttons("tolobby")
    if model.unattended:
        if closed:
            status_box(canvas, television.STATUS, msg("The table has closed"))
        else:
            television.draw_status(canvas, model, waiting)
        television.draw_tools(canvas, model, [menu, *to_lobby, *again])
        return
    if closed:
        button(canvas, ACTION, Button("leave", tr("The table has closed. Leave"), leave, True))
    elif again:
        button_row(canvas, ACTION, again, LARGE)
    else:
        status_box(canvas, ACTION, waiting)
    button_row(canvas, TOOLS, [*to_lobby, menu], SMALL)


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


def _draw_ending(canvas: Canvas, area: Rect, ending: Message) -> int:
    """At the top of `area`, if there is room. Returns the height that it takes."""
    box = area.move_to(h=canvas.paragraph_height(say(ending), SMALL, area.w - 32) + 20)
    if box.h + 8 > area.h:
        return 0
    canvas.panel(box, PANEL, GOLD)
    canvas.paragraph(say(ending), SMALL, box.inflate(-32, -20), centre=True)
    return box.h + 8


def _draw_tally(canvas: Canvas, panel: Rect, model: TableModel, public: Public) -> None:
    seats, inner = model.room.seats, panel.inflate(-40, -20)
    canvas.panel(panel, PANEL, EDGE)
    area = Rect(inner.x, inner.y + 52, inner.w, inner.h - 56)
    area.h -= _draw_fairness(canvas, area, model)
    area.h -= people.draw_watchers(canvas, area, model.room, only_waiting=True)
    # On a line of its own, since in the tally a crown would seem to be the winner's.
    if model.room.leader and not model.unattended and area.h - people.LINE >= 32 * len(seats):
        area.h -= people.LINE + 6
        people.draw_leader(canvas, Rect(area.bottomleft, (area.w, people.LINE)), model.room)
    canvas.text(tr("This evening"), BODY, (inner.x, inner.y + 24), GOLD)
    order = sorted(range(len(seats)), key=lambda seat: -seats[seat].wins)
    for box, seat in zip(rows(area, len(seats), 68, 0), order, strict=True):
        left, won = box.x, seat in public.winners
        if public.teams:
            canvas.chip(public.teams[seat], (left + 19, box.centery), min(38, box.h - 2))
            left += 50
        wins = tr_n("{count} win", "{count} wins", seats[seat].wins)
        right = box.right - canvas.text(wins, SMALL, box.midright, MUTED, anchor="midright", width=160)
        if seats[seat].has_left:
            right -= 16 + canvas.text(
                tr("Left"), SMALL, (right - 16, box.centery), MUTED, anchor="midright", bold=False
            )
        if won:
            canvas.icon("star", (right - 26, box.centery), 30, GOLD)
        colour = GOLD if won else CREAM
        canvas.text(model.name(seat), BODY, (left, box.centery), colour, width=right - left - 52, least=SMALL)


def _draw_fairness(canvas: Canvas, area: Rect, model: TableModel) -> int:
    """At the foot of `area`. Returns the height that it takes."""
    outcome = model.snapshot.outcome
    if outcome is None:
        icon, words, colour = "clock", tr("Checking the deal…"), MUTED
    elif outcome.fair and outcome.lost_moves:
        icon, colour = "cross", DANGER
        words = tr_n(
            "The table went on without {count} move that you had seen.",
            "The table went on without {count} moves that you had seen.",
            outcome.lost_moves,
        )
    elif not outcome.fair:
        icon, words, colour = "cross", tr("The deal may not have been fair"), DANGER
    elif model.room.seeded:
        icon, words, colour = "check", tr("The cards were fixed in advance"), GOLD
    else:
        icon, words, colour = "check", tr("Checked: the deal was fair"), GOOD
    height = canvas.paragraph_height(words, SMALL, area.w - 44)
    box = Rect(area.x + 44, area.bottom - height - 4, area.w - 44, height)
    canvas.icon(icon, (area.x + 15, box.centery), 30, colour)
    canvas.paragraph(words, SMALL, box, colour)
    return height + 12
