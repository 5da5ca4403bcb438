"""The window's main loop and its stack of scenes. It draws a frame only when something has changed."""

import contextlib
import getpass
import time
from collections.abc import Callable

import pygame
from pygame import Rect

from client.locales import say, tr
from client.settings import Preferences, SettingsFile
from client.window import art
from client.window.art.palette import CREAM
from client.window.art.sounds import Sounds
from client.window.ui import focus, keys
from client.window.ui.backdrop import Backdrop
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command, Controls
from client.window.ui.display import Display
from client.window.ui.keys import Edit
from client.window.ui.press_guard import PressGuard
from client.window.ui.rest import Rest
from client.window.ui.scene import Scene
from client.window.ui.text_box import BOX_KEY
from client.window.ui.toasts import Toasts
from client.window.ui.typist import Typist
from client.window.ui.wording import shown_name
from core.errors import FileError
from core.record import Record

BUSY_FRAME, IDLE_FRAME = 1 / 60, 1 / 30
AT_REST = 0.5  # seconds between the ticks of scenes that are at rest
POINTER_REST = 3.0  # seconds after which a television hides the pointer
ORDER_KEYS = ("pause", "take_back")  # pressed twice, these would undo themselves or too much
REDRAWING_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(
        self,
        display: Display,
        settings: SettingsFile,
        make_guide: "Callable[[App, str | None], Scene]",
        clock: Callable[[], float] = time.monotonic,
        make_replay: "Callable[[App, Record], Scene] | None" = None,
    ) -> None:
        """`make_guide` gives the dialog that F1 opens, for a game's name."""
        self.display = display
        self.clock = clock
        self.make_replay = make_replay
        self.sounds = Sounds()
        self.sounds.muted = settings.preferences.muted
        self.layers: list[Scene] = []  # the scene, then the dialogs over it
        self.status: int | None = None  # the exit status, once it is time to go
        self._settings, self._make_guide = settings, make_guide
        self._controls = Controls()
        self._typist = Typist()
        self._toasts = Toasts()
        self._rest = Rest()
        self._backdrop = Backdrop()
        self._mouse: tuple[float, float] | None = None  # None while keys or a gamepad are in use
        self._pointed_at = clock()
        self._guard = PressGuard()
        self._by_keys = False
        self._steered_by_keyboard = False  # and not by a click or a gamepad
        self._stale = True
        self._size = display.surface.get_size()
        art.fit_caches(self._size)
        self.canvas = self._blank_canvas(None)  # the last frame
        self._tell_of_settings()

    # What scenes ask for

    @property
    def preferences(self) -> Preferences:
        return self._settings.preferences

    @property
    def scene(self) -> Scene:
        """The topmost layer that fills the window."""
        return next((layer for layer in reversed(self.layers) if layer.opaque), self.layers[0])

    @property
    def player_name(self) -> str:
        """The remembered name, or at first the one that the computer knows its user by."""
        with contextlib.suppress(OSError, KeyError, ImportError):
            return shown_name(self.preferences.name or getpass.getuser().title())
        return tr("Player")

    def remember(self, **changes: object) -> None:
        try:
            self._settings.change(**changes)
        except FileError as error:
            self.toast(say(error.message))
        self.sounds.muted, self._stale = self.preferences.muted, True
        self._tell_of_settings()

    def show(self, scene: Scene | None) -> None:
        """Changes the scene. With None there is nowhere left to go, and the window closes."""
        if scene is None:
            self.quit()
            return
        self._exit_layers(0)
        self.layers = [scene]
        scene.enter()
        self._layers_changed()

    def open(self, dialog: Scene) -> None:
        self.layers.append(dialog)
        dialog.enter()
        self._layers_changed()

    def close(self, dialog: Scene) -> None:
        """A whole scene takes with it all that was opened over it."""
        if dialog in self.layers:
            at = self.layers.index(dialog)
            for layer in reversed(self.layers[at:] if dialog.opaque else [dialog]):
                self.layers.remove(layer)
                layer.exit()
            self._layers_changed()

    def close_dialogs(self, over: Scene | None = None) -> None:
        """All that lies over that scene, or else over the first."""
        first = self.layers.index(over) + 1 if over in self.layers else 1
        self._exit_layers(first)
        del self.layers[first:]
        self._layers_changed()

    def toast(self, text: str, seconds: float = 5) -> None:
        self._toasts.add(text, self.clock(), seconds)
        self._stale = True

    def place_toasts(self, canvas: Canvas, area: Rect) -> Rect:
        """Gives toasts the foot of `area` in this frame, and returns what they leave of it."""
        canvas.toast_area = area
        return area.move_to(h=max(0, area.h - self._toasts.height(canvas, area)))

    def show_busy(self, text: str) -> None:
        """Says what is going on, before a call that blocks for a moment."""
        self.canvas = self._blank_canvas(None)
        self.canvas.felt()
        self.canvas.text(text, 56, (960, 540), anchor="center")
        self.display.flip()
        self._stale = True

    def toggle_fullscreen(self) -> None:
        self.display.set_fullscreen(not self.display.fullscreen)
        self.remember(fullscreen=self.display.fullscreen)

    def suggest_fullscreen(self) -> None:
        if self.display.fullscreen:
            return
        if keys.MAC:
            self.toast(tr("Control-Command-F fills the display. Settings, in the menu, chooses which one."))
        else:
            self.toast(tr("F11 fills the display. Settings, in the menu, chooses which one."))

    def show_guide(self) -> None:
        self.open(self._make_guide(self, self.scene.game))

    def wake(self) -> None:
        """Has the scenes tick now. Any thread may call it."""
        self._rest.end()

    def quit(self, status: int = 0) -> None:
        self.status = status

    # The loop

    def run(self, scene: Scene) -> int:
        try:
            self.show(scene)
            while self.status is None:
                self.run_frame()
            return self.status
        finally:
            self._exit_layers(0)

    def run_frame(self) -> None:
        """A step, and a wait until the next."""
        started = self.clock()
        if self.step():
            time.sleep(max(0.001, started + BUSY_FRAME - self.clock()))
            return
        at_rest = not self._controls.holding and all(layer.at_rest for layer in self.layers)
        until = min(started + (AT_REST if at_rest else IDLE_FRAME), self.canvas.redraw_at)
        self._rest.take(until - self.clock())

    def step(self) -> bool:
        """One turn of the loop. True if it drew a frame."""
        for event in pygame.event.get():
            self.on_event(event)
        if command := self._controls.repeat(self.clock()):
            self._on_command(command)
        before, focused = self.canvas.targets, self.layers[-1].focus
        changed = False
        for layer in list(self.layers):
            changed |= layer in self.layers and layer.tick()  # one tick may close another layer
        self.display.show_pointer(
            not self.layers[-1].unattended or self.clock() < self._pointed_at + POINTER_REST
        )
        if not (changed or self._stale or self.clock() >= self.canvas.redraw_at):
            return False
        self.draw(only_time_passed=not (changed or self._stale))
        self.display.flip()
        if changed:
            focused = focus.resting_place(before, focused)
            self._guard.note_change(before.values(), focused, self.canvas.targets.values(), self.clock())
        return True

    def draw(self, *, only_time_passed: bool = False) -> None:
        if self.display.surface.get_size() != self._size:
            self._size = self.display.surface.get_size()
            art.clear_caches()
            art.fit_caches(self._size)
        self._backdrop.changes += not (only_time_passed and self._pointed() == self.canvas.pointed)
        self._paint(self._pointed())
        if self._pointed() != self.canvas.pointed:  # this frame moved things under the mouse or the focus
            self._backdrop.changes += 1
            self._paint(self._pointed())
        if box := self._typist.box:
            self.display.place_candidates(box.caret_pixels)
        self._stale = False

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            if self.layers[0].may_close():
                self.quit()
        elif event.type in REDRAWING_EVENTS:
            self._stale = True
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._follow_mouse(event)
        elif self._typist.take(event):
            self._focus_text_box()
        elif command := self._controls.read(event, self.clock(), typing=self._typist.box is not None):
            self._note_device(keyboard=event.type == pygame.KEYDOWN)
            self._on_command(command)
        elif event.type == pygame.CONTROLLERBUTTONDOWN or (
            event.type == pygame.KEYDOWN and keys.is_plain(event)
        ):
            self._press_nothing()

    def _note_device(self, *, keyboard: bool) -> None:
        """Whoever turns to the keyboard is in the text box, and not on the last key pressed on the screen."""
        if keyboard and not self._steered_by_keyboard and self._typist.box and self.layers[-1].focus:
            self._focus_text_box()
        self._steered_by_keyboard = keyboard

    def _focus_text_box(self) -> None:
        self.layers[-1].focus, self._stale = BOX_KEY, True
        self._guard.note_steering()

    def _follow_mouse(self, event: pygame.Event) -> None:
        self._draw_if_stale()
        self._mouse = self.canvas.to_stage(self.display.pixel(event.pos))
        self._stale = self._by_keys or self._pointed() != self.canvas.pointed
        self._by_keys, self._pointed_at = False, self.clock()
        if event.type == pygame.MOUSEMOTION:
            self._stale |= self._typist.drag(self._mouse[0])
        elif event.button == pygame.BUTTON_LEFT:
            self._note_device(keyboard=False)
            if (key := self._pointed()) == BOX_KEY:
                self._typist.click(self._mouse[0], self.clock())
                self._focus_text_box()
            elif key:
                self._press(key)
            else:
                self._press_nothing()

    def _press_nothing(self) -> None:
        self.layers[-1].on_idle_press()
        self._stale = True

    def _on_command(self, command: Command | Edit) -> None:
        if isinstance(command, Edit):
            if box := self._typist.box:  # a held key may outlast its dialog
                box.edit(command)
                self._focus_text_box()
            return
        self._draw_if_stale()
        self._by_keys, self._mouse, self._stale = True, None, True
        top = self.layers[-1]
        if command in ORDER_KEYS and not self._guard.admits_shortcut(command, self.clock()):
            return
        if command != "accept":
            self._guard.note_steering()
        if top.on_command(command):
            return
        key = self._pointed()
        match command:
            case "accept":
                self._press(key)
            case "up" | "down" | "left" | "right" | "next" | "previous" if key:
                top.focus = focus.step(self.canvas.targets, key, command)
            case "back" if len(self.layers) > 1:
                self.close(top)
            case "help":
                self.show_guide()
            case "fullscreen":
                self.toggle_fullscreen()
            case "mute":
                self.remember(muted=not self.preferences.muted)
                self.toast(tr("Sound is off") if self.preferences.muted else tr("Sound is on"), seconds=2)

    def _press(self, key: str | None) -> None:
        if key and self._guard.admits(self.canvas.targets[key], self._mouse, self.clock()):
            self._stale = True
            self.layers[-1].focus = key
            self.sounds.play("click")
            self._typist.end_composition()
            self.canvas.targets[key].action()

    def _draw_if_stale(self) -> None:
        """Input goes to what the last input left, even when both came within one frame."""
        if self._stale:
            self.draw()
            self.display.flip()

    def _pointed(self) -> str | None:
        if self._mouse is not None:
            target = focus.under(self.canvas.targets.values(), self._mouse)
            return target.key if target else None
        return focus.resting_place(self.canvas.targets, self.layers[-1].focus) if self._by_keys else None

    def _blank_canvas(self, pointed: str | None) -> Canvas:
        return Canvas(self.display.surface, self._backdrop, self.preferences, self.clock(), pointed)

    def _paint(self, pointed: str | None) -> None:
        self.canvas = canvas = self._blank_canvas(None)
        scene = self.scene
        for layer in self.layers[self.layers.index(scene) :]:
            if layer is not scene:
                canvas.cover()
            if layer is self.layers[-1]:
                canvas.pointed = pointed
            layer.draw(canvas)
        if self._by_keys and (target := canvas.targets.get(pointed or "")) and target.ring:
            canvas.outline(target.box.inflate(12, 12), CREAM, 4, radius=18)
        self._toasts.draw(canvas)

    def _tell_of_settings(self) -> None:
        if notice := self._settings.take_notice():
            self.toast(say(notice), seconds=12)

    def _layers_changed(self) -> None:
        self._stale = True
        self._typist.turn_to(self.layers[-1].text_box)

    def _exit_layers(self, first: int) -> None:
        for layer in reversed(self.layers[first:]):
            layer.exit()
