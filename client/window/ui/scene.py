"""The base class of all that the app shows: whole scenes, and the dialogs over them."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.text_box import TextBox
from core.messages import Message


class Rules(NamedTuple):
    """What "How to play" is told of a table's rules."""

    title: Message
    lines: tuple[Message, ...]  # how they differ from the printed game
    lessons: tuple[str, ...]


class Scene(ABC):
    text_box: TextBox | None = None  # where keys write, if they do
    opaque = False  # whether, opened over others, it is a whole screen and no dialog
    closes_window = False  # whether it is the question that closing the window raised
    unattended = False  # whether it is a television, to be kept clear of the pointer
    game: str | None = None  # whose rules "How to play" opens at
    rules: Rules | None = None  # those in force for that game
    focus: str | None = None  # the key of the target that keys and gamepads press

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draws everything afresh, and names what can be pressed."""

    def enter(self) -> None:  # noqa: B027
        """Takes up what it needs while it is shown."""

    def exit(self) -> None:  # noqa: B027
        """Lets go of it again. This is called however the window closes."""

    def tick(self) -> bool:
        """Looks at the world outside. True if there is something new to draw."""
        return False

    @property
    def at_rest(self) -> bool:
        """Whether `tick` can wait a while, since all that is urgent comes by input or by `App.wake`."""
        return False

    def on_command(self, command: Command) -> bool:
        """True if the scene dealt with the command, and the app should not."""
        return False

    def on_idle_press(self) -> None:  # noqa: B027
        """Hears of a key, a button or a click that means nothing here."""

    def may_close(self) -> bool:
        """False to ask the player first."""
        return True
