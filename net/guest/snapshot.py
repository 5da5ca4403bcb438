"""A guest at one moment, as its own thread hands it to a screen's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.errors import FileError
from net.guest.audit import Outcome
from net.guest.session import Status
from net.protocol.journal import Entry, Moved
from net.protocol.replies import Refused, State
from net.protocol.secret_moves import without_seal


@dataclass(frozen=True)
class Snapshot:
    status: Status = "connecting"
    state: State | None = None
    refusal: Refused | None = None
    pending: str | None = None  # the text of a move in flight
    outcome: Outcome | None = None  # once the match has ended and its deal is checked
    record_error: FileError | None = None  # why the profile's record could not be written
    long_lost: bool = False  # for so long that the table may have closed
    hosting: bool = False
    practice: bool = False  # the match is against bots in this process, and is not kept
    place: int = 0  # up to which this guest has seen the journal; `state` is there unless provisional
    rewrites: int = 0  # how often the journal has changed other than by growing
    # Shared and not copied, as it only grows. Nothing past `place` belongs to this snapshot.
    _journal: Sequence[Entry] = field(default=(), compare=False, repr=False)
    _opened: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    def entries_from(self, first: int) -> Sequence[Entry]:
        return self._journal[first : self.place]

    def text_of(self, move: Moved) -> str:
        """With `??` for a secret card that this guest's seat may not know."""
        return self._opened.get(move.text) or without_seal(move.text)
