"""How the window waits between frames."""

import contextlib
import threading
import time

import pygame

INPUT_EVERY = 1 / 30


class Rest:
    """It looks for input now and then, since pygame's own `event.wait` does so every millisecond."""

    def __init__(self) -> None:
        # A bare lock, which is free once someone has called. An `Event` costs twice as much to wait on.
        self._undisturbed = threading.Lock()
        self._undisturbed.acquire()

    def end(self) -> None:
        """From any thread. If there is no rest now, it ends the next."""
        with contextlib.suppress(RuntimeError):  # ended already
            self._undisturbed.release()

    def take(self, seconds: float) -> None:
        """For that long, or until there is input or a call to `end`."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > INPUT_EVERY:
            if self._undisturbed.acquire(timeout=INPUT_EVERY) or pygame.event.peek():
                return
        self._undisturbed.acquire(timeout=max(left, 0.001))
