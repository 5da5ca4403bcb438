"""Reads and writes the window's settings."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from core.errors import FileError
from core.messages import Message, msg
from core.storage.files import home, read_document, set_aside, write_document
from core.view import Level

FORMAT = 1


class Preferences(Struct):
    format: int = FORMAT
    name: str = ""
    four_colour: bool = False
    reduced_motion: bool = False
    muted: bool = False
    fullscreen: bool = False
    display: Annotated[int, Meta(ge=0, le=99)] = 0
    sort: Literal["suit", "rank"] = "suit"
    level: Level = "normal"  # of the bots at a table opened from the home screen
    ask_code: bool = False
    address: str = ""  # the last one typed


class SettingsFile:
    """The preferences and their file. `notice` says what went wrong in reading it, if anything did."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.preferences = Preferences()
        self.notice: Message | None = None
        self._may_write = True
        try:
            if self.path.exists():
                self.preferences = read_document(self.path, Preferences, newest_format=FORMAT)
        except (FileError, OSError):
            self._set_aside()

    def _set_aside(self) -> None:
        try:
            kept = set_aside(self.path)
        except FileError:
            self._may_write = False
            self.notice = msg("Your settings could not be read. Changes will last only until you quit.")
        else:
            self.notice = msg(
                "Your settings could not be read, so they start afresh. The old file is {file}.",
                file=kept.name,
            )

    def save(self) -> None:
        """Raises FileError. A file that could be neither read nor moved is left as it is."""
        if self._may_write:
            write_document(self.path, self.preferences)
