"""Draws the lobby: how to join, who is here, and what will be played."""

from functools import partial

from pygame import Rect

from client.locales import say, tr, tr_n
from client.window.art.palette import CREAM, DANGER, GOLD, MUTED, PANEL, PANEL_LIGHT
from client.window.games import RENDERERS
from client.window.scenes.table import invitation, menus
from client.window.scenes.table.banners import SEEDED
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.sidebar import seat_icons
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, BODY, LARGE, SMALL, TOOLS, rows
from client.window.ui.widgets import EDGE, Button, Dial, button, button_body, button_row, dial, stepped, tabs
from client.window.ui.wording import LEVEL_NAMES, TEAM_NAMES
from core.messages import msg
from core.options import Option, on_or_off
from core.registry import GAMES
from net.protocol import requests
from net.protocol.room import SeatInfo

JOIN = Rect(96, 54, 520, 972)
SEATS = Rect(636, 54, 628, 972)
RULES = Rect(1284, 54, 540, 802)


def draw_lobby(canvas: Canvas, model: TableModel, menu: Action, leave: Action) -> None:
    canvas.felt()
    invitation.draw_large(canvas, JOIN, model.room)
    if model.leads and len(model.room.addresses) > 1:
        button(
            canvas,
            Rect(JOIN.x + 20, JOIN.bottom - 76, JOIN.w - 40, 56),
            menus.address_chooser(model),
            SMALL,
        )
    _draw_seats(canvas, model)
    _draw_rules(canvas, model)
    _draw_start(canvas, model)
    # Leave comes last: on a shared screen the focus rests on the first, where a stray Enter lands.
    tools = [Button("help", tr("How to play"), model.app.show_guide), Button("menu", tr("Menu"), menu)]
    button_row(canvas, TOOLS, [*tools, Button("leave", tr("Leave"), leave)], SMALL)


def _draw_seats(canvas: Canvas, model: TableModel) -> None:
    room, inner = model.room, SEATS.inflate(-40, -40)
    canvas.panel(SEATS, PANEL, EDGE)
    count = (
        tr("{number} of {total}", number=len(room.seats), total=room.settings.seats)
        if room.settings.seats
        else str(len(room.seats))
    )
    used = canvas.text(count, LARGE, (inner.right, inner.y + 26), MUTED, anchor="midright", width=200)
    canvas.sentence(
        msg("{name}’s table", name=room.host_name),
        LARGE,
        Rect(inner.x, inner.y, inner.w - used - 20, 52),
        GOLD,
    )
    places = rows(Rect(inner.x, inner.y + 66, inner.w, 690), len(room.seats), 80, 6)
    for seat, box in enumerate(places):
        _draw_seat(canvas, box, model, seat)
    if (below := places[-1].bottom if places else inner.y + 66) < inner.y + 660:
        words = tr("Add a bot, or a player here") if invitation.is_private(room) else tr("Room for more…")
        canvas.text(words, BODY, (inner.centerx, below + 50), MUTED, anchor="center", bold=False)
    if room.watchers:
        words = tr("Watching: {names}", names=tuple(watcher.name for watcher in room.watchers))
        canvas.text(words, SMALL, (inner.x, inner.bottom - 152), MUTED, width=inner.w, bold=False)
    for top, buttons in zip((inner.bottom - 128, inner.bottom - 58), _seat_buttons(model), strict=True):
        button_row(canvas, Rect(inner.x, top, inner.w, 58), buttons, SMALL)


def _draw_seat(canvas: Canvas, box: Rect, model: TableModel, seat: int) -> None:
    info = model.room.seats[seat]
    if menus.has_seat_menu(model, seat):
        button_body(canvas, f"seat:{seat}", box, partial(menus.open_seat_menu, model, seat))
    else:
        canvas.panel(box, PANEL_LIGHT, radius=14)
    if info.team is None:
        canvas.text(str(seat + 1), SMALL, (box.x + 34, box.centery), MUTED, anchor="center")
    else:
        canvas.chip(info.team, (box.x + 34, box.centery), min(48, box.h - 10))
    right = box.right - 16
    for name, colour in seat_icons(info, devices=True):
        canvas.icon(name, (right - 15, box.centery), 30, colour)
        right -= 40
    note = _note(model, seat, info)
    right -= canvas.text(note, SMALL, (right, box.centery), MUTED, anchor="midright", bold=False)
    size = LARGE if box.h > 70 else BODY
    canvas.text(model.name(seat), size, (box.x + 70, box.centery), width=right - box.x - 82, least=SMALL)


def _note(model: TableModel, seat: int, info: SeatInfo) -> str:
    if any(player.seat == seat for player in model.local.players):
        return tr("Here") if model.local.curtained else tr("You")
    if info.level:
        return say(LEVEL_NAMES[info.level])
    return "" if info.team is None else say(TEAM_NAMES[info.team])


def _seat_buttons(model: TableModel) -> tuple[list[Button], list[Button]]:
    def become_screen() -> None:
        model.send(requests.Stand())
        model.show_as_screen(True)

    def sit() -> None:
        model.send(requests.Sit())
        model.show_as_screen(False)

    teams = any(info.team is not None for info in model.room.seats)
    orders = [
        Button("add_bot", "Add a bot", partial(model.send, requests.AddBot())),
        Button(
            "shuffle",
            "Shuffle the teams" if teams else "Shuffle the seats",
            partial(model.send, requests.ShuffleSeats()),
        ),
    ]
    you = model.state.you
    if any(watcher.name == you.name and watcher.kind == "screen" for watcher in model.room.watchers):
        return [], orders if model.leads else []
    place = (
        Button("sit", "Take a seat", sit)
        if you.seat is None
        else Button("screen", "Be the TV screen", become_screen)
    )
    companion = Button("add_player", "Add player here", partial(menus.ask_for_companion, model))
    return orders if model.leads else [], [companion, place]


def _draw_rules(canvas: Canvas, model: TableModel) -> None:
    room, settings, inner = model.room, model.room.settings, RULES.inflate(-40, -40)
    canvas.panel(RULES, PANEL, EDGE)
    if model.leads:
        games = [
            Button(f"game:{name}", say(game.title), partial(model.send, requests.ChooseGame(name)))
            for name, game in GAMES.items()
        ]
        tabs(canvas, Rect(inner.topleft, (inner.w, 76)), games, f"game:{settings.game}")
    else:
        canvas.text(say(GAMES[settings.game].title), 56, (inner.centerx, inner.y + 38), GOLD, anchor="center")
    blurb = Rect(inner.x, inner.y + 96, inner.w, 104)
    canvas.paragraph(say(GAMES[settings.game].blurb), SMALL, blurb, MUTED, centre=True)
    dials = _dials(model)
    for box, what in zip(
        rows(Rect(inner.x, inner.y + 196, inner.w, 280), len(dials), 60), dials, strict=True
    ):
        dial(canvas, box, what, enabled=model.leads)
    foot = Rect(inner.x, inner.y + 492, inner.w, inner.h - 484)
    notes = [(room.objection, CREAM), (room.warning, DANGER), (SEEDED if room.seeded else "", GOLD)]
    if not any(words for words, _ in notes):
        canvas.fan(RENDERERS[settings.game].emblem, foot.center, 210)
    for words, colour in notes:
        if words and foot.h > 0:
            canvas.paragraph(words, SMALL, foot, colour, centre=True)
            used = canvas.paragraph_height(words, SMALL, foot.w) + 10
            foot = Rect(foot.x, foot.y + used, foot.w, foot.h - used)


def _dials(model: TableModel) -> list[Dial]:
    room, settings = model.room, model.room.settings

    def turn_time(steps: int) -> None:
        model.send(requests.SetTurnTime(stepped(menus.TURN_TIMES, settings.turn_time, steps)))

    chosen = GAMES[settings.game].checked_options(settings.options)

    def turn(option: Option, steps: int) -> None:
        value = stepped(option.steps, chosen[option.key], steps)
        model.send(requests.ChooseGame(settings.game, {**settings.options, option.key: value}))

    own = [
        Dial(option.key, say(option.label), say(option.shown(chosen[option.key])), partial(turn, option))
        for option in GAMES[settings.game].options
    ]
    return [
        *own,
        Dial(
            "hints",
            "Hints",
            say(on_or_off(room.hints)),
            lambda _: model.send(requests.SetHints(not room.hints)),
        ),
        Dial("time", "Time for a turn", menus.turn_time_label(settings.turn_time), turn_time),
    ]


def _draw_start(canvas: Canvas, model: TableModel) -> None:
    room = model.room

    def add_bots() -> None:
        for _ in range(room.bots_wanted):
            model.send(requests.AddBot())

    if model.leads and not room.objection:
        button(canvas, ACTION, Button("start", "Start", partial(model.send, requests.Start()), True), LARGE)
    elif model.leads and room.bots_wanted:
        button(
            canvas,
            ACTION,
            Button("fill", tr_n("Add {count} bot", "Add {count} bots", room.bots_wanted), add_bots, True),
            LARGE,
        )
    else:
        waiting = model.leads or room.settings.one_match
        canvas.panel(ACTION, PANEL, EDGE)
        words = "Waiting for the right number" if waiting else "Waiting for the host to start"
        canvas.text(words, BODY, ACTION.center, MUTED, anchor="center", bold=False)
