"""Draws a match under way and takes its input, with a hand or as the shared screen."""

import math
from functools import partial
from typing import NamedTuple

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import GOLD, PANEL
from client.window.art.sounds import Sounds
from client.window.games import renderer_for
from client.window.games.renderer import Highlights
from client.window.scenes.table import hand, invitation, sidebar
from client.window.scenes.table.local_players import LocalPlayer
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.move_picker import MovePicker
from client.window.scenes.table.notes import Notes
from client.window.scenes.table.orders import OrderControl
from client.window.scenes.table.score_sheet import ScoreSheet
from client.window.ui.canvas import Canvas, card_box
from client.window.ui.controls import Command
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, HAND, MAIN, SIDE, SMALL, TABLE_ABOVE_HAND, TOOLS, rows
from client.window.ui.motion import FLIGHT, fly
from client.window.ui.scene import Scene
from client.window.ui.widgets import EDGE, Button, button_row
from client.window.ui.wording import choice_label
from core.messages import Message, msg
from core.view import Choice, Public
from net.guest import Guest
from net.protocol.replies import Hint
from net.protocol.room import MatchInfo

MARGIN_TOOLS = Rect(SIDE.x, SIDE.bottom + 6, SIDE.w, 42)  # for whoever runs the shared screen
TURN = 92  # the height of the box that says whose turn it is


class Places(NamedTuple):
    table: Rect
    turn: Rect
    panel: Rect
    players: list[Rect]
    summary: Rect
    log: Rect
    invitation: Rect | None


def side_panel(*, shared: bool) -> Rect:
    """All that the players, the log, a note and the invitation share."""
    top = (MAIN if shared else TABLE_ABOVE_HAND).y + TURN + 8
    return Rect(SIDE.x, top, SIDE.w, (SIDE.bottom if shared else ACTION.y - 10) - top)


def places(seats: int, *, shared: bool, inviting: bool, note: int = 0) -> Places:
    """`note` is the height that a note takes. It is the log that gives way first."""
    table, panel = MAIN if shared else TABLE_ABOVE_HAND, side_panel(shared=shared)
    turn = Rect(SIDE.x, table.y, SIDE.w, TURN)
    panel.h -= note
    invite, height = None, 136 if seats > 8 else 176
    if shared and inviting and panel.h - height >= _least_panel(seats):
        invite = Rect(SIDE.x, panel.bottom - height, SIDE.w, height)
        panel.h -= height + 8
    # With many players the log shrinks to its last line, and then goes, before their rows get too low.
    under = max(174 - note, min(110, panel.h - 44 * seats), 70)
    players = rows(Rect(panel.x + 8, panel.y + 8, panel.w - 16, panel.h - under), seats, 76, 2)
    summary = Rect(panel.x + 16, players[-1].bottom + 8, panel.w - 32, 44)
    log = Rect(summary.x, summary.bottom + 10, summary.w, panel.bottom - summary.bottom - 16)
    return Places(table, turn, panel, players, summary, log, invite)


def _least_panel(seats: int) -> int:
    return 38 * seats + 78


class MatchScreen:
    def __init__(self, scene: Scene, sounds: Sounds, notes: Notes) -> None:
        """`scene` holds the focus, which follows the pick."""
        self._scene, self._sounds, self._notes = scene, sounds, notes
        self._picker: MovePicker | None = None
        self._picking_for: object = None
        self._sheet = ScoreSheet()
        self._invitation: Rect | None = None

    def draw(self, canvas: Canvas, model: TableModel, match: MatchInfo, menu: Action) -> None:
        public, renderer = match.public, renderer_for(match.public)
        inviting = not invitation.is_private(model.room)
        seats, side = len(model.room.seats), side_panel(shared=model.shared)
        least = _least_panel(seats)
        note = self._notes.place(canvas, Rect(side.x, side.y + least, side.w, side.h - least))
        at = places(seats, shared=model.shared, inviting=inviting, note=note)
        self._invitation = at.invitation
        picker = self.picker(model)
        scores = renderer.scores(public) if public.between_rounds else None

        def paint_static() -> None:
            if scores is None:
                renderer.draw_static(canvas, at.table, public)
            canvas.panel(at.panel, PANEL, EDGE)
            canvas.line([at.summary.move(0, -4).topleft, at.summary.move(0, -4).topright], EDGE, 2)
            canvas.line([at.summary.move(0, 4).bottomleft, at.summary.move(0, 4).bottomright], EDGE, 2)

        canvas.felt((type(renderer), renderer.static_key(public), at, scores is None), paint_static)
        if scores is not None:
            self._sheet.draw(canvas, at.table, model.names, scores, model.shown_since)
        else:
            highlights = self._highlights(canvas, picker) if picker else None
            renderer.draw_table(canvas, at.table, public, model.new_moves, highlights)
        self._draw_side(canvas, model, match, at)
        if model.shared:
            button_row(canvas, _right_part(MARGIN_TOOLS, tools := _shared_tools(model, menu)), tools, SMALL)
        else:
            self._draw_foot(canvas, model, public, picker, at)
            _draw_tools(canvas, model, menu)
        _draw_flights(canvas, model, public, at)

    def draw_invitation(self, canvas: Canvas, model: TableModel) -> None:
        """Apart from the rest, so that no hold's banner dims the way back for those who are absent."""
        place, self._invitation = self._invitation, None
        if place:
            invitation.draw_small(canvas, place, model.room)

    def picker(self, model: TableModel) -> MovePicker | None:
        """The picker of the open hand. A pick lasts until that hand or its choices change."""
        player, match = model.player, model.room.match
        held = player.state.you.hand if player else None
        if player is None or held is None or match is None:
            self._picker = self._picking_for = None
        elif held != self._picking_for:
            if self._picker is None or held.choices != self._picker.hand.choices:
                self._scene.focus = None
            self._picking_for = held
            self._picker = MovePicker(renderer_for(match.public), held, partial(_send, model))
        return self._picker

    def on_command(self, model: TableModel, command: Command) -> bool:
        picker = self.picker(model)
        if command == "back" and picker and picker.picked is not None:
            self._scene.focus = hand.card_key(picker.picked)
            picker.drop()
        elif command == "sort":
            _sort(model)
        elif command == "hint" and (hint := _hint(model)):
            hint.press()
        elif command == "pause" and (pause := model.orders.find("pause")):
            pause.press()
        else:
            return False
        return True

    def take_hint(self, model: TableModel, guest: Guest, hint: Hint) -> None:
        player, picker = model.player, self.picker(model)
        if player and picker and player.guest is guest and player.state.you.prompt == hint.prompt:
            picker.suggest(hint.text)
            self._scene.focus = "confirm"

    def _highlights(self, canvas: Canvas, picker: MovePicker) -> Highlights:
        return picker.highlights(hand.pointed_card(canvas, picker), partial(self._press_spot, picker))

    def _press_card(self, picker: MovePicker, index: int) -> None:
        picker.press_card(index)
        if picker.refused:
            self._sounds.play("error")
        elif picker.lit and not picker.ready:
            self._scene.focus = picker.spot(picker.lit[len(picker.lit) // 2])

    def _press_spot(self, picker: MovePicker, spot: str, name: str) -> None:
        picker.press_spot(spot, name)
        if picker.refused:
            self._sounds.play("error")

    def _draw_side(self, canvas: Canvas, model: TableModel, match: MatchInfo, at: Places) -> None:
        public = match.public
        sidebar.draw_turn(canvas, at.turn, model, public)
        for seat, box in enumerate(at.players):
            sidebar.draw_player(canvas, box, model, public, seat)
        renderer_for(public).draw_summary(canvas, at.summary, public)
        sidebar.draw_log(canvas, at.log, model, match)

    def _draw_foot(
        self, canvas: Canvas, model: TableModel, public: Public, picker: MovePicker | None, at: Places
    ) -> None:
        player = model.player
        buttons = _round_buttons(model)
        if player and picker:
            dealt_at = -math.inf if public.between_rounds else model.shown_since
            hand.draw_hand(canvas, picker, dealt_at, partial(self._press_card, picker))
            if instruction := _instruction(canvas, player, picker, public):
                hand.draw_instruction(canvas, say(instruction), refused=picker.refused)
            _light_pile(canvas, picker, renderer_for(public).pile(at.summary))
            buttons += _move_buttons(picker)
            if model.local.curtained and not player.awaited:
                buttons.append(Button("conceal", tr("Hide my hand"), model.local.conceal))
        elif model.local.curtained:
            hand.draw_curtain(canvas, model, with_button=not public.between_rounds)
        button_row(canvas, ACTION, buttons, 36 if len(buttons) == 1 else SMALL)


def _hint(model: TableModel) -> OrderControl | None:
    return model.orders.find("askhint", model.player.guest) if model.player else None


def _draw_tools(canvas: Canvas, model: TableModel, menu: Action) -> None:
    """Hint comes and goes with the turn, so it shares the place of Sort, and the others never move."""
    for_hand = [Button("sort", tr("Sort"), partial(_sort, model))]
    if hint := _hint(model):
        for_hand.append(hint.button())
    others = [Button("help", tr("Rules"), model.app.show_guide), Button("menu", tr("Menu"), menu)]
    button_row(canvas, Rect(TOOLS.topleft, (228, TOOLS.h)), for_hand, SMALL)
    button_row(canvas, Rect(TOOLS.x + 240, TOOLS.y, TOOLS.w - 240, TOOLS.h), others, SMALL)


def _send(model: TableModel, choice: Choice) -> None:
    if (player := model.player) and player.pending is None:
        model.local.play(player, choice)


def _sort(model: TableModel) -> None:
    by = "rank" if model.app.preferences.sort == "suit" else "suit"
    model.app.remember(sort=by)


def _right_part(box: Rect, buttons: list[Button]) -> Rect:
    width = min(box.w, 180 * len(buttons))
    return Rect(box.right - width, box.y, width, box.h)


def _shared_tools(model: TableModel, menu: Action) -> list[Button]:
    tools = model.orders.buttons("nextround")
    if model.local.players:
        tools.append(Button("hand", tr("My hand"), partial(model.show_as_screen, False)))
    return [*tools, Button("menu", tr("Menu"), menu)]


def _round_buttons(model: TableModel) -> list[Button]:
    """One press readies all at this computer, and only then is there a way not to wait for the others."""
    ready = model.orders.find_all("ready")

    def all_ready() -> None:
        for order in ready:
            order.press()

    if len(ready) > 1:
        return [Button("ready", tr("We are ready"), all_ready, True)]
    return model.orders.buttons("ready", primary=True) or model.orders.buttons("nextround")


def _move_buttons(picker: MovePicker) -> list[Button]:
    buttons = [
        Button(one.kind, say(choice_label(one)), partial(picker.make, one), True)
        for one in picker.choices_of(None)
    ]
    if ready := picker.ready:
        buttons.append(Button("confirm", say(choice_label(ready)), partial(picker.make, ready), True))
    return buttons


def _light_pile(canvas: Canvas, picker: MovePicker, pile: Rect | None) -> None:
    draw = next((choice for choice in picker.hand.choices if choice.kind == "draw"), None)
    if draw and pile:
        canvas.outline(pile.inflate(12, 4), GOLD, 5)
        canvas.target("pile", pile, partial(picker.make, draw), focusable=False)


def _instruction(canvas: Canvas, player: LocalPlayer, picker: MovePicker, public: Public) -> Message | None:
    kinds = {choice.kind for choice in player.choices}
    pointed = hand.pointed_card(canvas, picker)
    picked = None if picker.picked is None else picker.hand.cards[picker.picked]
    if player.pending:
        return msg("Sending your move…")
    if picker.remark:
        return picker.remark
    if (held := pointed or picked) and held.note_message and "discard" not in kinds:
        return held.note_message
    if picked and picker.ready:
        return msg("{move}? Press it again.", move=choice_label(picker.ready))
    if picked:
        return msg("Now choose one of the lit spaces.")
    if instruction := renderer_for(public).instruction(public, picker.hand):
        return instruction
    if kinds == {"pass"}:
        return msg("You have no card to play, so pass.")
    return msg("Pick a card.") if kinds else None


def _draw_flights(canvas: Canvas, model: TableModel, public: Public, at: Places) -> None:
    for event, began in model.new_moves:
        if (progress := canvas.progress(began, FLIGHT)) == 1 or public.between_rounds:
            continue
        renderer, row = renderer_for(public), at.players[event.seat]
        home = card_box(HAND.h, HAND.center) if event.seat == model.own_seat else card_box(60, row.center)
        pile = renderer.pile(at.summary)
        if event.card:
            fly(
                canvas,
                event.card,
                home,
                renderer.landing(at.table, event) or card_box(48, row.midright),
                progress,
            )
        elif event.kind == "draw" and pile:
            fly(canvas, None, card_box(44, pile.midleft), home, progress)
