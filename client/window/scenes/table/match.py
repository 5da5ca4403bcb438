"""Draws a match under way and takes its input, with a hand or as the shared screen."""

import math
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, GOLD, PANEL, SECRET
from client.window.art.sounds import Sounds
from client.window.games import renderer_for
from client.window.games.renderer import Highlights
from client.window.scenes.table import (
    banners,
    flights,
    hand,
    invitation,
    move_log,
    people,
    sidebar,
    television,
)
from client.window.scenes.table.local_players import LocalPlayer
from client.window.scenes.table.model import TableModel
from client.window.scenes.table.move_picker import MovePicker
from client.window.scenes.table.notes import Notes
from client.window.scenes.table.orders import OrderControl
from client.window.scenes.table.places import Places, note_area, places
from client.window.scenes.table.score_sheet import ScoreSheet
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, CAPTION, SMALL, TOOLS
from client.window.ui.scene import Scene
from client.window.ui.widgets import EDGE, Button, button, button_row
from client.window.ui.wording import choice_label
from core.captions import HandCaptions
from core.messages import Message, msg
from core.registry import game_shown
from core.view import Choice, Public
from net.guest import Guest
from net.protocol.replies import Hint
from net.protocol.room import MatchInfo

# Each comes and goes with the turn, so it has a place of its own and the others never move.
HINT, TAKE_BACK = Rect(TOOLS.x, TOOLS.y - 2, 150, 46), Rect(TOOLS.x + 162, TOOLS.y - 2, TOOLS.w - 162, 46)
HAND_TOOLS = Rect(TOOLS.x, HINT.bottom + 8, TOOLS.w, 46)
DECLINE, BESIDE_DECLINE = ACTION.move_to(w=170), ACTION.move_to(w=ACTION.w - 182, right=ACTION.right)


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
        seats, leader = len(model.room.seats), people.leader_watches(model.room)
        note = self._notes.place(canvas, note_area(seats, shared=model.shared, leader=leader))
        at = places(seats, shared=model.shared, inviting=inviting, leader=leader, note=note)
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
            self._sheet.draw(canvas, at.table, model.names, scores, model.captions.ending, model.shown_since)
        else:
            playing = picker and not (model.hold_beside or picker.parting)
            highlights = self._highlights(canvas, picker) if picker and playing else None
            renderer.draw_table(canvas, at.table, public, model.new_moves, highlights)
            flights.mark_taken_back(canvas, at.table, match)
        self._draw_side(canvas, model, match, at)
        if model.shared:
            television.draw_tools(canvas, model, _shared_tools(model, menu))
        else:
            self._draw_foot(canvas, model, public, picker, at)
            _draw_tools(canvas, model, menu)
        if not public.between_rounds:
            flights.draw(canvas, model, public, at)

    def draw_invitation(self, canvas: Canvas, model: TableModel) -> None:
        """Apart from the rest, so that no hold's banner dims the way back for those who are absent."""
        place, self._invitation = self._invitation, None
        if place:
            invitation.draw_small(canvas, place, model.room)

    def picker(self, model: TableModel) -> MovePicker | None:
        """The picker of the open hand. A pick lasts until that hand changes, or a move is taken back."""
        player, match = model.player, model.room.match
        held = player.state.you.hand if player else None
        if player is None or held is None or match is None:
            self._picker = self._picking_for = None
        elif (match.id, held, model.take_backs) != self._picking_for:
            if self._picker is None or held.choices != self._picker.hand.choices:
                self._scene.focus = None
            self._picking_for = match.id, held, model.take_backs
            self._picker = MovePicker(match.public, held, partial(_send, model))
        return self._picker

    def on_command(self, model: TableModel, command: Command) -> bool:
        picker = self.picker(model)
        if command == "back" and picker and picker.picked is not None:
            self._scene.focus = hand.card_key(picker.picked)
            picker.drop()
        elif command == "back" and picker and picker.aim:
            picker.drop()
        elif command == "sort":
            _sort(model)
        elif command == "hint" and (hint := _hint(model)):
            hint.press()
        elif command == "pause" and (pause := model.orders.find("pause")):
            pause.press()
        elif command == "take_back" and (take_back := _take_back(model)):
            take_back.action()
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
        renderer_for(public).draw_summary(canvas, at.summary, public, model.captions)
        move_log.draw(canvas, at.log, model, match)
        if at.leader:
            people.draw_leader(canvas, at.leader, model.room)

    def _draw_foot(
        self, canvas: Canvas, model: TableModel, public: Public, picker: MovePicker | None, at: Places
    ) -> None:
        player = model.player
        buttons, row = _round_buttons(model), ACTION
        if picker and model.hold_beside:
            hand.draw_hand(canvas, picker, -math.inf, None, _received(model, picker))
        elif player and picker:
            dealt_at = -math.inf if public.between_rounds else model.shown_since
            hand.draw_hand(
                canvas, picker, dealt_at, partial(self._press_card, picker), _received(model, picker)
            )
            if words := _instruction(canvas, model.hand_captions, player, picker, public):
                colour = DANGER if picker.refused else SECRET if picker.parting else CREAM
                hand.draw_instruction(canvas, words, colour)
            _light_pile(canvas, picker, renderer_for(public).pile(at.summary))
            buttons += _move_buttons(picker)
            if declining := _declining_button(picker):
                button(canvas, DECLINE, declining)
                row = BESIDE_DECLINE
            if model.local.curtained and not player.awaited:
                buttons.append(Button("conceal", tr("Hide my hand"), model.local.conceal))
        elif model.local.curtained:
            hand.draw_curtain(canvas, model, with_button=not (public.between_rounds or model.hold_beside))
        button_row(canvas, row, buttons, 36 if len(buttons) == 1 else SMALL)


def _hint(model: TableModel) -> OrderControl | None:
    return model.orders.find("askhint", model.player.guest) if model.player else None


def _take_back(model: TableModel) -> Button | None:
    """Behind a curtain, the hand that made the move is hidden by now, so the button names its owner."""
    order = model.orders.find("takeback")
    player = next((one for one in model.local.players if order and one.guest is order.guest), None)
    if order is None or player is None:
        return None
    if not model.local.curtained:
        return order.button()

    def ask() -> None:
        model.local.conceal()  # both players are about to look at the screen
        order.press()

    return Button("takeback", tr("Take back: {name}", name=model.name(player.seat)), ask)


def _draw_tools(canvas: Canvas, model: TableModel, menu: Action) -> None:
    tools = [
        Button("sort", tr("Sort"), partial(_sort, model)),
        Button("help", tr("Rules"), model.app.show_guide),
        Button("menu", tr("Menu"), menu),
    ]
    button_row(canvas, HAND_TOOLS, tools, SMALL)
    if (hint := _hint(model)) and not model.hold_beside:
        button(canvas, HINT, hint.button(), SMALL)
    if take_back := _take_back(model):
        button(canvas, TAKE_BACK, take_back, SMALL)


def _send(model: TableModel, choice: Choice) -> None:
    if (player := model.player) and player.pending is None:
        model.local.play(player, choice)


def _sort(model: TableModel) -> None:
    by = "rank" if model.app.preferences.sort == "suit" else "suit"
    model.app.remember(sort=by)


def _shared_tools(model: TableModel, menu: Action) -> list[Button]:
    tools = [Button("menu", tr("Menu"), menu)]
    if (rules := model.room.rules) and rules.lines:
        tools.append(Button("help", say(rules.title), model.app.show_guide))
    if model.local.players:
        tools.append(Button("hand", tr("My hand"), partial(model.show_as_screen, False)))
    if take_back := _take_back(model):
        tools.append(take_back)
    if hold := model.hold_beside:
        tools += banners.hold_buttons(model, hold)
    return tools + model.orders.buttons("nextround")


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
        if not picker.declines(one)
    ]
    if ready := picker.ready:
        buttons.append(Button("confirm", say(choice_label(ready)), partial(picker.make, ready), True))
    return buttons


def _declining_button(picker: MovePicker) -> Button | None:
    """Never gold, and never where the button that plays a card comes up."""
    for choice in filter(picker.declines, picker.choices_of(None)):
        label = tr("Cancel") if choice == picker.aim else say(choice_label(choice))
        return Button(choice.kind, label, partial(picker.press_button, choice))
    return None


def _received(model: TableModel, picker: MovePicker) -> str | None:
    """The card that the seat was given, for as long as the table has it as news."""
    last = picker.hand.secrets[-1] if picker.hand.secrets and model.hand_captions.secret else None
    return last.card if last and last.taker == picker.hand.seat else None


def _light_pile(canvas: Canvas, picker: MovePicker, pile: Rect | None) -> None:
    draw = next((choice for choice in picker.hand.choices if choice.kind == "draw"), None)
    if draw and pile:
        canvas.outline(pile.inflate(12, 4), GOLD, 5)
        canvas.target("pile", pile, partial(picker.make, draw), focusable=False)


def _instruction(
    canvas: Canvas, captions: HandCaptions, player: LocalPlayer, picker: MovePicker, public: Public
) -> str:
    if remark := _on_the_pick(canvas, player, picker):
        return say(remark)
    advice = captions.advice or _usual_advice(picker, public)
    # Covered cards lie beside the hand, so only a gift is told here.
    gift = captions.secret if any(one.taker is not None for one in picker.hand.secrets) else None
    both = " ".join(say(sentence) for sentence in (gift, advice) if sentence)
    return say(gift) if gift and canvas.measure(both, SMALL - 4) > CAPTION.w - 24 else both


def _on_the_pick(canvas: Canvas, player: LocalPlayer, picker: MovePicker) -> Message | None:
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
    if picker.ready:
        return msg("You have a card to play. Pass all the same?")
    return msg("Now choose one of the lit spaces.") if picked else None


def _usual_advice(picker: MovePicker, public: Public) -> Message | None:
    kinds = {choice.kind for choice in picker.hand.choices}
    if instruction := renderer_for(public).instruction(public, picker.hand):
        return instruction
    if kinds == {"pass"}:
        return game_shown(public).why_pass
    return msg("Pick a card.") if kinds else None
