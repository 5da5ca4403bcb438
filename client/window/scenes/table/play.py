"""A match under way, with a hand or as the shared screen."""

import math
from functools import partial
from typing import NamedTuple

from pygame import Rect

from client.art.palette import GOLD, PANEL
from client.window.canvas import Canvas, card_box
from client.window.controls import Command
from client.window.focus import Action
from client.window.layout import ACTION, HAND, MAIN, SIDE, SMALL, TABLE_ABOVE_HAND, TOOLS, rows
from client.window.motion import FLIGHT, fly
from client.window.scene import Scene
from client.window.scenes.games import scene_for
from client.window.scenes.games.base import Offer
from client.window.scenes.table import hand, invitation, roster
from client.window.scenes.table.party import Player
from client.window.scenes.table.picker import Picker
from client.window.scenes.table.scores import ScoreSheet
from client.window.scenes.table.sitting import Sitting
from client.window.widgets import EDGE, Button, button_row
from core.view import Choice, Public
from net.guest import Guest
from net.protocol.replies import Hint
from net.protocol.requests import AskHint, NextRound, Ready
from net.protocol.room import MatchInfo

MARGIN_TOOLS = Rect(
    SIDE.x, SIDE.bottom + 6, SIDE.w, 42
)  # for whoever runs the shared screen, not for the room


class Places(NamedTuple):
    table: Rect
    turn: Rect
    panel: Rect
    players: list[Rect]
    standing: Rect
    log: Rect
    invitation: Rect | None


def places(seats: int, *, shared: bool, inviting: bool) -> Places:
    table = MAIN if shared else TABLE_ABOVE_HAND
    turn = Rect(SIDE.x, table.y, SIDE.w, 92)
    height = 136 if seats > 8 else 176
    invite = Rect(SIDE.x, SIDE.bottom - height, SIDE.w, height) if shared and inviting else None
    bottom = invite.y - 8 if invite else SIDE.bottom if shared else ACTION.y - 10
    panel = Rect(SIDE.x, turn.bottom + 8, SIDE.w, bottom - turn.bottom - 8)
    players = rows(Rect(panel.x + 8, panel.y + 8, panel.w - 16, panel.h - 174), seats, 76, 2)
    standing = Rect(panel.x + 16, players[-1].bottom + 8, panel.w - 32, 44)
    log = Rect(standing.x, standing.bottom + 10, standing.w, panel.bottom - standing.bottom - 16)
    return Places(table, turn, panel, players, standing, log, invite)


class Play:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._picker: Picker | None = None
        self._picking_for: object = None
        self._sheet = ScoreSheet()

    def draw(self, canvas: Canvas, sitting: Sitting, match: MatchInfo, menu: Action) -> None:
        public, game = match.public, scene_for(match.public)
        inviting = not invitation.is_private(sitting.room)
        at = places(len(sitting.room.seats), shared=sitting.shared, inviting=inviting)
        picker = self.follow(sitting)
        rounds = game.round_scores(public)
        counting = public.between_rounds and rounds is not None

        def paint_still() -> None:
            if not counting:
                game.draw_still(canvas, at.table, public)
            canvas.panel(at.panel, PANEL, EDGE)
            canvas.line([at.standing.move(0, -4).topleft, at.standing.move(0, -4).topright], EDGE, 2)
            canvas.line([at.standing.move(0, 4).bottomleft, at.standing.move(0, 4).bottomright], EDGE, 2)

        canvas.felt((type(game), game.still(public), at, counting), paint_still)
        if counting:
            self._sheet.draw(canvas, at.table, sitting.names, rounds or (), sitting.stage_began)
        else:
            offer = self._offer(canvas, picker) if picker else None
            game.draw_table(canvas, at.table, public, sitting.fresh, offer)
        self._draw_side(canvas, sitting, public, at)
        if sitting.shared:
            button_row(
                canvas, _right_part(MARGIN_TOOLS, tools := _screen_tools(sitting, public, menu)), tools, SMALL
            )
        else:
            self._draw_foot(canvas, sitting, public, picker, at)
            button_row(canvas, TOOLS, self._tools(sitting, menu), SMALL)
        _draw_flights(canvas, sitting, public, at)

    def follow(self, sitting: Sitting) -> Picker | None:
        """The picker of the open hand. A pick lasts until that hand or its choices change."""
        player, match = sitting.player, sitting.room.match
        held = player.state.you.hand if player else None
        if player is None or held is None or match is None:
            self._picker = self._picking_for = None
        elif held != self._picking_for:
            if self._picker is None or held.choices != self._picker.hand.choices:
                self._scene.focus = None
            self._picking_for = held
            self._picker = Picker(scene_for(match.public), held, partial(_send, sitting))
        return self._picker

    def obey(self, sitting: Sitting, command: Command) -> bool:
        picker = self.follow(sitting)
        if command == "back" and picker and picker.picked is not None:
            self._scene.focus = hand.card_key(picker.picked)
            picker.drop()
        elif command == "sort":
            _sort(sitting)
        elif command == "hint" and sitting.player:
            sitting.player.guest.send(AskHint())
        else:
            return False
        return True

    def take_hint(self, sitting: Sitting, guest: Guest, hint: Hint) -> None:
        player, picker = sitting.player, self.follow(sitting)
        if player and picker and player.guest is guest and player.state.you.prompt == hint.prompt:
            picker.suggest(hint.text)
            self._scene.focus = "confirm"

    def _offer(self, canvas: Canvas, picker: Picker) -> Offer:
        return picker.offer(hand.pointed_card(canvas, picker), partial(self._press_spot, picker))

    def _press_card(self, picker: Picker, index: int) -> None:
        picker.press_card(index)
        if picker.refused:
            self._scene.app.sounds.play("error")
        elif picker.lit and not picker.ready:
            self._scene.focus = picker.spot(picker.lit[len(picker.lit) // 2])

    def _press_spot(self, picker: Picker, spot: str, name: str) -> None:
        picker.press_spot(spot, name)
        if picker.refused:
            self._scene.app.sounds.play("error")

    def _draw_side(self, canvas: Canvas, sitting: Sitting, public: Public, at: Places) -> None:
        roster.draw_turn(canvas, at.turn, sitting, public)
        for seat, box in enumerate(at.players):
            roster.draw_player(canvas, box, sitting, public, seat)
        scene_for(public).draw_standing(canvas, at.standing, public)
        roster.draw_log(canvas, at.log, sitting, public)
        if at.invitation:
            invitation.draw_small(canvas, at.invitation, sitting.room)

    def _draw_foot(
        self, canvas: Canvas, sitting: Sitting, public: Public, picker: Picker | None, at: Places
    ) -> None:
        player = sitting.player
        buttons = _round_buttons(sitting) if public.between_rounds else []
        if player and picker:
            dealt_at = -math.inf if public.between_rounds else sitting.stage_began
            hand.draw_hand(canvas, picker, dealt_at, partial(self._press_card, picker))
            hand.draw_prompt(canvas, _prompt(canvas, player, picker, public), refused=picker.refused)
            _offer_pile(canvas, picker, scene_for(public).pile(at.standing))
            buttons += _move_buttons(picker)
            if sitting.party.curtained and not player.awaited:
                buttons.append(Button("conceal", "Hide my hand", sitting.party.conceal))
        elif sitting.party.curtained:
            hand.draw_curtain(canvas, sitting, with_button=not public.between_rounds)
        button_row(canvas, ACTION, buttons, 36 if len(buttons) == 1 else SMALL)

    def _tools(self, sitting: Sitting, menu: Action) -> list[Button]:
        tools = [Button("sort", "Sort", partial(_sort, sitting))]
        if sitting.room.hints and sitting.player:
            tools.append(Button("hint", "Hint", partial(self.obey, sitting, "hint")))
        return [*tools, Button("help", "Rules", sitting.app.show_guide), Button("menu", "Menu", menu)]


def _send(sitting: Sitting, choice: Choice) -> None:
    if (player := sitting.player) and player.guest.pending is None:
        sitting.party.play(player, choice)


def _sort(sitting: Sitting) -> None:
    by = "rank" if sitting.app.preferences.sort == "suit" else "suit"
    sitting.app.remember(sort=by)


def _right_part(box: Rect, buttons: list[Button]) -> Rect:
    width = min(box.w, 180 * len(buttons))
    return Rect(box.right - width, box.y, width, box.h)


def _screen_tools(sitting: Sitting, public: Public, menu: Action) -> list[Button]:
    tools = [Button("menu", "Menu", menu)]
    if sitting.party.players:
        tools.insert(0, Button("hand", "My hand", partial(sitting.show_as_screen, False)))
    if public.between_rounds and sitting.leads:
        tools.insert(0, Button("deal", "Deal now", partial(sitting.send, NextRound())))
    return tools


def _round_buttons(sitting: Sitting) -> list[Button]:
    slow = [player for player in sitting.party.players if not sitting.room.seats[player.seat].ready]

    def be_ready() -> None:
        for player in slow:
            player.guest.send(Ready())

    if slow:
        return [Button("ready", "We are ready" if len(slow) > 1 else "I am ready", be_ready, True)]
    return (
        [Button("deal", "Deal without waiting", partial(sitting.send, NextRound()))] if sitting.leads else []
    )


def _move_buttons(picker: Picker) -> list[Button]:
    buttons = [
        Button(one.kind, one.label, partial(picker.make, one), True) for one in picker.choices_of(None)
    ]
    if ready := picker.ready:
        buttons.append(Button("confirm", ready.label, partial(picker.make, ready), True))
    return buttons


def _offer_pile(canvas: Canvas, picker: Picker, pile: Rect | None) -> None:
    draw = next((choice for choice in picker.hand.choices if choice.kind == "draw"), None)
    if draw and pile:
        canvas.outline(pile.inflate(12, 4), GOLD, 5)
        canvas.target("pile", pile, partial(picker.make, draw), focusable=False)


def _prompt(canvas: Canvas, player: Player, picker: Picker, public: Public) -> str:
    kinds = {choice.kind for choice in player.choices}
    pointed = hand.pointed_card(canvas, picker)
    picked = None if picker.picked is None else picker.hand.cards[picker.picked]
    if player.guest.pending:
        return "Sending your move…"
    if picker.remark:
        return picker.remark
    if (held := pointed or picked) and held.note and "discard" not in kinds:
        return held.note
    if picked:
        return (
            f"{picker.ready.label}? Press it again." if picker.ready else "Now choose one of the lit spaces."
        )
    if public.between_rounds:
        return "These cards count against you." if picker.hand.cards else "You went out first!"
    if "draw" in kinds:
        return "Draw a card from the pile, before the next player does!"
    if "discard" in kinds:
        return "Your team was caught talking. Pick a card to discard."
    if "pass" in kinds:
        return "You have no card to play, so pass."
    return "Pick a card." if kinds else ""


def _draw_flights(canvas: Canvas, sitting: Sitting, public: Public, at: Places) -> None:
    for event, began in sitting.fresh:
        if (progress := canvas.progress(began, FLIGHT)) == 1 or public.between_rounds:
            continue
        game, row = scene_for(public), at.players[event.seat]
        home = card_box(HAND.h, HAND.center) if event.seat == sitting.own_seat else card_box(60, row.center)
        pile = game.pile(at.standing)
        if event.card:
            fly(
                canvas,
                event.card,
                home,
                game.landing(at.table, event) or card_box(48, row.midright),
                progress,
            )
        elif event.kind == "draw" and pile:
            fly(canvas, None, card_box(44, pile.midleft), home, progress)
