"""What a screen may ask of a guest, wherever its table is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from net.guest.session import News
from net.guest.snapshot import Snapshot
from net.protocol.orders import Order
from net.protocol.replies import State


class Guest(ABC):
    """Read `snapshot` once for each look at the guest: another thread may replace it."""

    snapshot: Snapshot
    companions: "Sequence[Guest]" = ()  # the other players at its window
    on_change: Callable[[], None] | None = None  # its thread calls it, as do those of its companions

    @abstractmethod
    def play(self, text: str, seen: State | None = None) -> None:
        """`seen` is the state in which the move was chosen, if not the present one."""

    @abstractmethod
    def send(self, order: Order) -> None: ...

    @abstractmethod
    def news(self) -> list[News]:
        """All since it was last asked."""

    @abstractmethod
    def wait(self, timeout: float) -> bool:
        """Until something has changed since the last wait."""

    @abstractmethod
    def add_companion(self, name: str) -> "Guest": ...

    @abstractmethod
    def close(self, *, play_on: bool = False) -> None:
        """Says goodbye, for its companions too, and hands over or closes a table that it hosts.

        With `play_on`, a table that nobody could take over runs on at this computer while it has guests.
        """

    def leave(self, *, play_on: bool = False) -> None:
        """As `close`, for a player who chose Leave: nobody waits for them, or deals them in again."""
        self.close(play_on=play_on)
