"""After a match: who won, the scores, the evening's tally, and whether the deal was fair."""

from functools import partial

from pygame import Rect

from client.art.palette import CREAM, DANGER, GOLD, GOOD, INK, MUTED, PANEL, TEAM_NAMES
from client.window.canvas import Canvas
from client.window.focus import Action
from client.window.layout import ACTION, BODY, LARGE, MAIN, SIDE, SMALL, TITLE, TOOLS, rows
from client.window.motion import confetti
from client.window.scenes.games import scene_for
from client.window.scenes.table.scores import ScoreSheet
from client.window.scenes.table.sitting import Sitting
from client.window.widgets import EDGE, Button, button, button_row
from client.window.wording import counted, listed
from core.view import Public
from net.protocol.requests import Start, ToLobby
from net.protocol.room import MatchInfo

HEADLINE = Rect(SIDE.x, SIDE.y, SIDE.w, 130)
TALLY = Rect(SIDE.x, HEADLINE.bottom + 8, SIDE.w, ACTION.y - HEADLINE.bottom - 18)


class Results:
    def __init__(self) -> None:
        self._sheet = ScoreSheet()

    def draw(self, canvas: Canvas, sitting: Sitting, match: MatchInfo, menu: Action, leave: Action) -> None:
        public, game = match.public, scene_for(match.public)
        if (rounds := game.round_scores(public)) is None:
            canvas.felt((type(game), game.still(public)), partial(game.draw_still, canvas, MAIN, public))
            game.draw_table(canvas, MAIN, public, sitting.fresh, None)
        else:
            canvas.felt()
            self._sheet.draw(canvas, MAIN, sitting.names, rounds, sitting.stage_began)
        _draw_headline(canvas, sitting, match)
        _draw_tally(canvas, sitting, public)
        tools = [Button("menu", "Menu", menu)]
        if sitting.guest.status == "ended":
            button(canvas, ACTION, Button("leave", "The table has closed. Leave", leave, True))
        elif sitting.leads:
            button(canvas, ACTION, Button("again", "Play again", partial(sitting.send, Start()), True), LARGE)
            tools.insert(0, Button("lobby", "Change game or seats", partial(sitting.send, ToLobby())))
        else:
            canvas.panel(ACTION, PANEL, EDGE)
            canvas.text(
                "The host chooses what is next", BODY, ACTION.center, MUTED, anchor="center", bold=False
            )
        button_row(canvas, TOOLS, tools, SMALL)
        if public.winners:
            confetti(canvas, sitting.stage_began)


def _draw_headline(canvas: Canvas, sitting: Sitting, match: MatchInfo) -> None:
    public, width = match.public, HEADLINE.w - 40
    names = [sitting.name(seat) for seat in public.winners]
    if not names:
        first, second = (
            ("Ended early", "The scores so far") if match.ended_early else ("A draw", "Nobody wins")
        )
    elif len(names) == 1:
        first, second = (
            ("You win!", "Well played")
            if sitting.own_seat in public.winners
            else (names[0], "wins the match!")
        )
    else:
        first = f"{TEAM_NAMES[public.teams[public.winners[0]]]} wins!" if public.teams else "A shared win!"
        second = listed(names) if canvas.measure(listed(names), SMALL) < width else "Well played, all of you"
    canvas.panel(HEADLINE, GOLD)
    canvas.text(
        first, TITLE, (HEADLINE.centerx, HEADLINE.y + 46), INK, anchor="center", width=width, least=BODY
    )
    canvas.text(
        second, BODY, (HEADLINE.centerx, HEADLINE.y + 100), INK, anchor="center", width=width, least=SMALL
    )


def _draw_tally(canvas: Canvas, sitting: Sitting, public: Public) -> None:
    seats, inner = sitting.room.seats, TALLY.inflate(-40, -20)
    canvas.panel(TALLY, PANEL, EDGE)
    canvas.text("This evening", BODY, (inner.x, inner.y + 24), GOLD)
    order = sorted(range(len(seats)), key=lambda seat: -seats[seat].wins)
    for box, seat in zip(
        rows(Rect(inner.x, inner.y + 52, inner.w, inner.h - 104), len(seats), 68, 0), order, strict=True
    ):
        left, won = box.x, seat in public.winners
        if public.teams:
            canvas.chip(public.teams[seat], (left + 19, box.centery), 38)
            left += 50
        wins = counted(seats[seat].wins, "win")
        right = box.right - canvas.text(wins, SMALL, box.midright, MUTED, anchor="midright", width=160)
        if won:
            canvas.mark("star", (right - 26, box.centery), 30, GOLD)
        colour = GOLD if won else CREAM
        canvas.text(
            sitting.name(seat), BODY, (left, box.centery), colour, width=right - left - 52, least=SMALL
        )
    _draw_fairness(canvas, Rect(inner.x, inner.bottom - 44, inner.w, 40), sitting)


def _draw_fairness(canvas: Canvas, box: Rect, sitting: Sitting) -> None:
    outcome = sitting.guest.outcome
    if outcome is None:
        mark, words, colour = "clock", "Checking the deal…", MUTED
    elif not outcome.fair:
        mark, words, colour = "cross", "Not the deal that was promised", DANGER
    elif sitting.room.seeded:
        mark, words, colour = "check", "Dealt from the host's own seed", GOLD
    else:
        mark, words, colour = "check", "Checked: the deal was fair", GOOD
    canvas.mark(mark, (box.x + 15, box.centery), 30, colour)
    canvas.text(words, SMALL, (box.x + 44, box.centery), colour, width=box.w - 44, bold=False)
