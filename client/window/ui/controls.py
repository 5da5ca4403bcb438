"""Turns keys and gamepad buttons into the same few commands."""

import contextlib
from typing import Literal

import pygame
from pygame._sdl2 import controller

from client.window.ui import keys
from client.window.ui.keys import Edit

Command = Literal[
    "up", "down", "left", "right", "next", "previous", "accept", "back", "first", "last",
    "menu", "help", "hint", "sort", "pause", "take_back", "mute", "fullscreen",
    "reactions", "react_1", "react_2", "react_3", "react_4", "react_5", "react_6",
]  # fmt: skip
REACTION_COMMANDS: tuple[Command, ...] = "react_1", "react_2", "react_3", "react_4", "react_5", "react_6"

KEYS: dict[int, Command] = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_TAB: "next",
    pygame.K_RETURN: "accept",
    pygame.K_KP_ENTER: "accept",
    pygame.K_ESCAPE: "back",
    pygame.K_HOME: "first",
    pygame.K_END: "last",
    pygame.K_F1: "help",
    pygame.K_F11: "fullscreen",
}
LETTERS: dict[int, Command] = {  # these type instead while there is something to type in
    pygame.K_SPACE: "accept",
    pygame.K_h: "hint",
    pygame.K_s: "sort",
    pygame.K_p: "pause",
    pygame.K_u: "take_back",
    pygame.K_m: "mute",
    pygame.K_f: "fullscreen",
    pygame.K_r: "reactions",
    **dict(enumerate(REACTION_COMMANDS, pygame.K_1)),
    **dict(enumerate(REACTION_COMMANDS, pygame.K_KP_1)),
}
BUTTONS: dict[int, Command] = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "previous",
    pygame.CONTROLLER_BUTTON_A: "accept",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "sort",
    pygame.CONTROLLER_BUTTON_Y: "help",
    pygame.CONTROLLER_BUTTON_BACK: "hint",
    pygame.CONTROLLER_BUTTON_START: "menu",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "reactions",
}
STICK: dict[int, tuple[Command, Command]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
PUSHED, RELEASED = 20_000, 12_000  # of 32,767; the gap keeps a trembling stick from stuttering

# Never "accept": a held key must not pick a card and then play it.
REPEATING = ("up", "down", "left", "right", "next", "previous")
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.09


class Controls:
    def __init__(self) -> None:
        self._pads: list[controller.Controller] = []
        self._stick_directions: dict[tuple[int, int], Command | None] = {}
        self._held: Command | Edit | None = None
        self._held_key: int | None = None
        self._repeat_at = 0.0
        with contextlib.suppress(pygame.error):
            controller.init()  # SDL then reports each pad that is already plugged in as added

    def read(self, event: pygame.Event, now: float, *, typing: bool) -> Command | Edit | None:
        command: Command | Edit | None = None
        match event.type:
            case pygame.KEYDOWN:
                command = (keys.edit_for(event) if typing else None) or _command_for(event, typing)
                self._held, self._held_key = None, event.key
            case pygame.KEYUP if event.key == self._held_key or keys.is_modifier(event):
                self._held = None  # not for any key: a quick typist lets go of one after pressing the next
            case pygame.CONTROLLERBUTTONDOWN:
                command = BUTTONS.get(event.button)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                command = self._read_stick(event)
            case pygame.CONTROLLERBUTTONUP | pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):  # unplugged again already
                    self._pads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads = [pad for pad in self._pads if pad.attached()]
                self._held = None
        if command:
            repeats = command.repeats if isinstance(command, Edit) else command in REPEATING
            self._held = command if repeats else None
            self._repeat_at = now + FIRST_REPEAT
        return command

    @property
    def holding(self) -> bool:
        return self._held is not None

    def repeat(self, now: float) -> Command | Edit | None:
        """The held command, each time that it is due again."""
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + NEXT_REPEAT
        return self._held

    def _read_stick(self, event: pygame.Event) -> Command | None:
        stick = (event.instance_id, event.axis)
        before = self._stick_directions.get(stick)
        if abs(event.value) >= PUSHED:
            self._stick_directions[stick] = direction = STICK[event.axis][event.value > 0]
            return direction if direction != before else None
        if before and abs(event.value) <= RELEASED:
            self._stick_directions[stick] = self._held = None
        return None


def _command_for(event: pygame.Event, typing: bool) -> Command | None:
    if keys.is_fullscreen_chord(event):
        return "fullscreen"
    if not keys.is_plain(event):
        return None
    command = KEYS.get(event.key) or (None if typing else LETTERS.get(keys.latin_key(event)))
    return "previous" if command == "next" and event.mod & pygame.KMOD_SHIFT else command
