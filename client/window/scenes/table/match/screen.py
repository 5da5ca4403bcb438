"""Draws a match under way and takes its input, with a hand or as the shared screen."""

import math
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, DANGER, GOLD, SECRET
from client.window.art.sounds import Sounds
from client.window.games import renderer_for
from client.window.games.renderer import Highlights
from client.window.scenes.table.match import call_outs, flights, hand, places, shared_screen, sidebar
from client.window.scenes.table.match.move_picker import MovePicker
from client.window.scenes.table.match.places import HandPlaces, Places
from client.window.scenes.table.parts import banners, invitation, people, reacting, television
from client.window.scenes.table.parts.notes import Notes
from client.window.scenes.table.state.local_players import LocalPlayer
from client.window.scenes.table.state.model import TableModel
from client.window.scenes.table.state.orders import OrderControl
from client.window.scenes.table.state.sent_moves import hand_with
from client.window.ui.backdrop import Still
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.focus import Action
from client.window.ui.layout import ACTION, CAPTION, SMALL, STAGE, TOOLS
from client.window.ui.scene import Scene
from client.window.ui.widgets import Button, button, button_row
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
FOOT = Rect(0, CAPTION.y - 2, STAGE.w, STAGE.h - CAPTION.y + 2)  # the hand and all the buttons


class MatchScreen:
    def __init__(self, scene: Scene, sounds: Sounds, notes: Notes) -> None:
        """`scene` holds the focus, which follows the pick."""
        self._scene, self._sounds, self._notes = scene, sounds, notes
        self._picker: MovePicker | None = None
        self._picking_for: object = None
        self._invitation: Rect | None = None
        self._last_picked: tuple[str, Rect] | None = None

    def draw(self, canvas: Canvas, model: TableModel, match: MatchInfo, menu: Action) -> None:
        room = model.room
        seats, leader = len(room.seats), people.leader_watches(room)
        note = self._notes.place(canvas, places.note_area(seats, shared=model.shared, leader=leader))
        public, renderer, picker = match.public, renderer_for(match.public), self.picker(model)
        at: Places
        if model.shared:
            inviting, watchers = not invitation.is_private(room), shared_screen.has_watchers(room)
            at = places.round_table(seats, inviting=inviting, leader=leader, watchers=watchers, note=note)
            self._invitation = at.invitation
        else:
            at = places.beside_hand(seats, leader=leader, reacting=bool(reacting.order(model)), note=note)
        if isinstance(at, HandPlaces):
            side = sidebar.arrange(canvas, at, model, match)
            foot = Still(FOOT, partial(self._draw_foot, canvas, model, picker, at, menu))
        else:
            side = shared_screen.arrange(canvas, at, model, match)
            tools = partial(television.draw_tools, canvas, model, _shared_tools(model, menu))
            foot = Still(television.STRIP.inflate(4, 4), tools)
        playing = picker and not (model.hold_beside or model.timeline.holding or picker.parting)
        highlights = self._highlights(canvas, picker) if picker and playing else None
        shown = canvas, at.table, public, model.moving, highlights
        table = Still(at.table.inflate(24, 24), partial(renderer.draw_table, *shown))
        dealing = canvas.now < model.shown_since + hand.DEALT  # the cards come from beyond the foot
        canvas.felt(
            (type(renderer), renderer.static_key(public), at.table),
            partial(renderer.draw_static, canvas, at.table, public),
            [
                side.players,
                table,
                side.turn,
                *([] if dealing else [foot]),
                *call_outs.burst(canvas, at, model),
            ],
        )
        call_outs.draw(canvas, side.call_out, at, model)
        renderer.draw_over(*shown)
        flights.mark_taken_back(canvas, at.table, match)
        if dealing:
            foot.paint()
        if picker and isinstance(at, HandPlaces):
            _draw_advice(canvas, model, public, picker, at)
        flights.draw(canvas, model, public, at, self._last_picked)

    def draw_invitation(self, canvas: Canvas, model: TableModel) -> None:
        """Apart from the rest, so that no hold's banner dims the way back for those who are absent."""
        place, self._invitation = self._invitation, None
        if place:
            canvas.sign(
                "invitation", place, partial(shared_screen.draw_invitation, canvas, place, model.room)
            )

    def picker(self, model: TableModel) -> MovePicker | None:
        """The picker of the open hand. A pick lasts until that hand changes, or a move is taken back."""
        player, match = model.player, model.room.match
        held = player.state.you.hand if player else None
        if player is None or held is None or match is None:
            self._picker = self._picking_for = None
        elif (purpose := (match.id, held, model.take_backs, player.sent)) != self._picking_for:
            held = hand_with(held, match.public, player.sent) if player.sent else held
            if self._picker is None or held.choices != self._picker.hand.choices:
                self._scene.focus = None
            self._picking_for, last_played = purpose, self._picker.last_played if self._picker else None
            self._picker = MovePicker(match.public, held, partial(_send, model), player.sent, last_played)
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
            picker.suggest(hint.text, hint.why)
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

    def _draw_foot(
        self, canvas: Canvas, model: TableModel, picker: MovePicker | None, at: HandPlaces, menu: Action
    ) -> None:
        player = model.player
        buttons: list[Button] = []
        row, waiting = ACTION, model.hold_beside or model.timeline.holding
        if picker and waiting:
            hand.draw_hand(canvas, picker, -math.inf, None, _received(model, picker))
        elif player and picker:
            picked = hand.draw_hand(
                canvas, picker, model.shown_since, partial(self._press_card, picker), _received(model, picker)
            )
            self._last_picked = picked or self._last_picked
            buttons += _move_buttons(picker)
            if declining := _declining_button(picker):
                button(canvas, DECLINE, declining)
                row = BESIDE_DECLINE
            if model.local.curtained and not player.awaited:
                buttons.append(Button("conceal", tr("Hide my hand"), model.local.conceal))
        elif model.local.curtained and not model.timeline.holding:
            hand.draw_curtain(canvas, model, with_button=not waiting)
        button_row(canvas, row, buttons, 36 if len(buttons) == 1 else SMALL)
        if at.reacting:
            reacting.draw_buttons(canvas, at.reacting, model)
        _draw_tools(canvas, model, menu)


def _draw_advice(
    canvas: Canvas, model: TableModel, public: Public, picker: MovePicker, at: HandPlaces
) -> None:
    """Apart from the foot, since it lies over what moves at the table's edge."""
    player = model.player
    if player is None or model.hold_beside or model.timeline.holding:
        return
    if words := _instruction(canvas, model.hand_captions, player, picker, public):
        colour = DANGER if picker.refused else SECRET if picker.parting else CREAM
        hand.draw_instruction(
            canvas, words, colour, "" if player.pending or not picker.why else say(picker.why)
        )
    _light_pile(canvas, picker, renderer_for(public).pile(at.summary))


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
    if player := model.player:
        model.local.play(player, choice)


def _sort(model: TableModel) -> None:
    by = "rank" if model.app.preferences.sort == "suit" else "suit"
    model.app.remember(sort=by)


def own_tools(model: TableModel) -> list[Button]:
    """For the players at this computer, on a screen that has no other place for them."""
    tools = [Button("hand", tr("My hand"), partial(model.show_as_screen, False))]
    take_back = _take_back(model)
    return [*(tools if model.shared and model.local.players else ()), *([take_back] if take_back else ())]


def _shared_tools(model: TableModel, menu: Action) -> list[Button]:
    tools = [Button("menu", tr("Menu"), menu)]
    if (rules := model.room.rules) and rules.lines:
        tools.append(Button("help", say(rules.title), model.app.show_guide))
    tools += own_tools(model)
    if hold := model.hold_beside:
        tools += banners.hold_buttons(model, hold)
    return tools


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
