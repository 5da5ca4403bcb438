"""Before a match: how to join, who is here, and what will be played."""

from functools import partial

from pygame import Rect

from client.art.palette import CREAM, DANGER, GOLD, MUTED, PANEL, PANEL_LIGHT, TEAM_NAMES
from client.locales import say
from client.window.canvas import Canvas
from client.window.focus import Action
from client.window.layout import ACTION, BODY, LARGE, SMALL, TOOLS, rows
from client.window.scenes.games import SCENES
from client.window.scenes.table import invitation, menus
from client.window.scenes.table.banners import SEEDED
from client.window.scenes.table.roster import seat_marks
from client.window.scenes.table.sitting import Sitting
from client.window.widgets import EDGE, Button, Dial, button, button_row, dial, plate, tabs
from client.window.wording import counted, listed, on_off, stepped
from core.registry import GAMES
from net.protocol import requests
from net.protocol.room import SeatInfo

JOIN = Rect(96, 54, 520, 972)
SEATS = Rect(636, 54, 628, 972)
RULES = Rect(1284, 54, 540, 802)


def draw_lobby(canvas: Canvas, sitting: Sitting, menu: Action, leave: Action) -> None:
    canvas.felt()
    invitation.draw_large(canvas, JOIN, sitting.room)
    if sitting.leads and len(sitting.room.addresses) > 1:
        button(
            canvas,
            Rect(JOIN.x + 20, JOIN.bottom - 76, JOIN.w - 40, 56),
            menus.address_chooser(sitting),
            SMALL,
        )
    _draw_seats(canvas, sitting)
    _draw_rules(canvas, sitting)
    _draw_start(canvas, sitting)
    # Leave comes last: on a shared screen the focus rests on the first, where a stray Enter lands.
    tools = [Button("help", "How to play", sitting.app.show_guide), Button("menu", "Menu", menu)]
    button_row(canvas, TOOLS, [*tools, Button("leave", "Leave", leave)], SMALL)


def _draw_seats(canvas: Canvas, sitting: Sitting) -> None:
    room, inner = sitting.room, SEATS.inflate(-40, -40)
    canvas.panel(SEATS, PANEL, EDGE)
    count = f"{len(room.seats)} of {room.settings.seats}" if room.settings.seats else str(len(room.seats))
    used = canvas.text(count, LARGE, (inner.right, inner.y + 26), MUTED, anchor="midright", width=200)
    canvas.about(room.host_name, "’s table", LARGE, Rect(inner.x, inner.y, inner.w - used - 20, 52), GOLD)
    places = rows(Rect(inner.x, inner.y + 66, inner.w, 690), len(room.seats), 80, 6)
    for seat, box in enumerate(places):
        _draw_seat(canvas, box, sitting, seat)
    if (below := places[-1].bottom if places else inner.y + 66) < inner.y + 660:
        words = "Add a bot, or a player here" if invitation.is_private(room) else "Room for more…"
        canvas.text(words, BODY, (inner.centerx, below + 50), MUTED, anchor="center", bold=False)
    if room.watchers:
        words = f"Watching: {listed([watcher.name for watcher in room.watchers])}"
        canvas.text(words, SMALL, (inner.x, inner.bottom - 152), MUTED, width=inner.w, bold=False)
    for top, buttons in zip((inner.bottom - 128, inner.bottom - 58), _seat_buttons(sitting), strict=True):
        button_row(canvas, Rect(inner.x, top, inner.w, 58), buttons, SMALL)


def _draw_seat(canvas: Canvas, box: Rect, sitting: Sitting, seat: int) -> None:
    info = sitting.room.seats[seat]
    if menus.has_seat_menu(sitting, seat):
        plate(canvas, f"seat:{seat}", box, partial(menus.open_seat_menu, sitting, seat))
    else:
        canvas.panel(box, PANEL_LIGHT, radius=14)
    if info.team is None:
        canvas.text(str(seat + 1), SMALL, (box.x + 34, box.centery), MUTED, anchor="center")
    else:
        canvas.chip(info.team, (box.x + 34, box.centery), min(48, box.h - 10))
    right = box.right - 16
    for name, colour in seat_marks(info, devices=True):
        canvas.mark(name, (right - 15, box.centery), 30, colour)
        right -= 40
    note = _note(sitting, seat, info)
    right -= canvas.text(note, SMALL, (right, box.centery), MUTED, anchor="midright", bold=False)
    size = LARGE if box.h > 70 else BODY
    canvas.text(sitting.name(seat), size, (box.x + 70, box.centery), width=right - box.x - 82, least=SMALL)


def _note(sitting: Sitting, seat: int, info: SeatInfo) -> str:
    if any(player.seat == seat for player in sitting.party.players):
        return "here" if sitting.party.curtained else "you"
    return info.level or ("" if info.team is None else TEAM_NAMES[info.team].lower())


def _seat_buttons(sitting: Sitting) -> tuple[list[Button], list[Button]]:
    def become_screen() -> None:
        sitting.send(requests.Stand())
        sitting.show_as_screen(True)

    def sit() -> None:
        sitting.send(requests.Sit())
        sitting.show_as_screen(False)

    teams = any(info.team is not None for info in sitting.room.seats)
    orders = [
        Button("add_bot", "Add a bot", partial(sitting.send, requests.AddBot())),
        Button(
            "shuffle",
            "Shuffle the teams" if teams else "Shuffle the seats",
            partial(sitting.send, requests.ShuffleSeats()),
        ),
    ]
    you = sitting.state.you
    if any(watcher.name == you.name and watcher.kind == "screen" for watcher in sitting.room.watchers):
        return [], orders if sitting.leads else []
    place = (
        Button("sit", "Take a seat", sit)
        if you.seat is None
        else Button("screen", "Be the TV screen", become_screen)
    )
    companion = Button("add_player", "Add player here", partial(menus.ask_for_companion, sitting))
    return orders if sitting.leads else [], [companion, place]


def _draw_rules(canvas: Canvas, sitting: Sitting) -> None:
    room, settings, inner = sitting.room, sitting.room.settings, RULES.inflate(-40, -40)
    canvas.panel(RULES, PANEL, EDGE)
    if sitting.leads:
        games = [
            Button(f"game:{name}", say(game.title), partial(sitting.send, requests.ChooseGame(name)))
            for name, game in GAMES.items()
        ]
        tabs(canvas, Rect(inner.topleft, (inner.w, 76)), games, f"game:{settings.game}")
    else:
        canvas.text(say(GAMES[settings.game].title), 56, (inner.centerx, inner.y + 38), GOLD, anchor="center")
    blurb = Rect(inner.x, inner.y + 96, inner.w, 104)
    canvas.paragraph(say(GAMES[settings.game].blurb), SMALL, blurb, MUTED, centre=True)
    dials = _dials(sitting)
    for box, what in zip(
        rows(Rect(inner.x, inner.y + 196, inner.w, 280), len(dials), 60), dials, strict=True
    ):
        dial(canvas, box, what, enabled=sitting.leads)
    foot = Rect(inner.x, inner.y + 492, inner.w, inner.h - 484)
    notes = [(room.objection, CREAM), (room.warning, DANGER), (SEEDED if room.seeded else "", GOLD)]
    if not any(words for words, _ in notes):
        canvas.fan(SCENES[settings.game].emblem, foot.center, 210)
    for words, colour in notes:
        if words and foot.h > 0:
            canvas.paragraph(words, SMALL, foot, colour, centre=True)
            used = canvas.paragraph_height(words, SMALL, foot.w) + 10
            foot = Rect(foot.x, foot.y + used, foot.w, foot.h - used)


def _dials(sitting: Sitting) -> list[Dial]:
    room, settings = sitting.room, sitting.room.settings

    def turn_time(steps: int) -> None:
        sitting.send(requests.SetTurnTime(stepped(menus.TURN_TIMES, settings.turn_time, steps)))

    own = SCENES[settings.game].dials(
        settings.options, lambda options: sitting.send(requests.ChooseGame(settings.game, options))
    )
    return [
        *own,
        Dial("hints", "Hints", on_off(room.hints), lambda _: sitting.send(requests.SetHints(not room.hints))),
        Dial("time", "Time for a turn", menus.turn_time_label(settings.turn_time), turn_time),
    ]


def _draw_start(canvas: Canvas, sitting: Sitting) -> None:
    room = sitting.room

    def add_bots() -> None:
        for _ in range(room.bots_wanted):
            sitting.send(requests.AddBot())

    if sitting.leads and not room.objection:
        button(canvas, ACTION, Button("start", "Start", partial(sitting.send, requests.Start()), True), LARGE)
    elif sitting.leads and room.bots_wanted:
        button(
            canvas, ACTION, Button("fill", f"Add {counted(room.bots_wanted, 'bot')}", add_bots, True), LARGE
        )
    else:
        waiting = sitting.leads or room.settings.one_match
        canvas.panel(ACTION, PANEL, EDGE)
        words = "Waiting for the right number" if waiting else "Waiting for the host to start"
        canvas.text(words, BODY, ACTION.center, MUTED, anchor="center", bold=False)
