"""Lets a shared screen whose table has closed go on trying its address, until a table opens there."""

from collections.abc import Callable

from core.errors import CardnightError
from net.guest import Guest

PAUSE = 2.0  # seconds between tries
# Any other refusal comes from an open table, and is for a person to read.
_NOT_OPEN_YET = ("unreachable", "closed", "stopped", "nonsense")


class Comeback:
    def __init__(self, connect: Callable[[], Guest], now: float) -> None:
        self._connect = connect
        self._guest: Guest | None = None
        self._try_at = now + PAUSE

    def poll(self, now: float) -> Guest | None:
        """The guest that an open table has answered, which is the caller's from then on."""
        guest = self._guest
        if guest is None:
            if now >= self._try_at:
                self._try(now)
            return None
        snapshot = guest.snapshot
        if snapshot.refusal and snapshot.refusal.reason in _NOT_OPEN_YET:
            self.stop()
            self._try_at = now + PAUSE
        elif snapshot.status != "connecting":
            self._guest = None
            return guest
        return None

    def stop(self) -> None:
        guest, self._guest = self._guest, None
        if guest:
            guest.close()

    def _try(self, now: float) -> None:
        try:
            self._guest = self._connect()
        except CardnightError:
            self._try_at = now + PAUSE
