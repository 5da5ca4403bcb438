"""The core's errors. The text of each is one plain sentence, fit to show to a player."""

from core.messages import Message, english, verbatim


class CardnightError(Exception):
    """Something was refused, for a reason that the user can act on."""

    def __init__(self, *args: object) -> None:
        """Give a Message for what a player may read at a table. `str` of the error is always English."""
        self._message = args[0] if args and isinstance(args[0], Message) else None
        super().__init__(*([english(self._message)] if self._message else args))

    @property
    def message(self) -> Message:
        return self._message or verbatim(str(self))


class SetupError(CardnightError):
    """These players and options do not make a game."""


class MoveError(CardnightError):
    """A move was refused."""


class NotAMoveError(MoveError):
    """The text is no move of this game."""


class IllegalMoveError(MoveError):
    """The text is a move, but this seat may not make it now."""


class FileError(CardnightError):
    """A file cannot be read or written."""


class RecordError(CardnightError):
    """A record is not that of a legal match."""
