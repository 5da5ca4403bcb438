"""A queue that wakes a poller, so that other threads can reach a thread that waits on sockets."""

import contextlib
import socket
from collections import deque
from collections.abc import Iterator
from typing import Generic, TypeVar

import zmq

T = TypeVar("T")


class Inbox(Generic[T]):
    def __init__(self, poller: zmq.Poller) -> None:
        self._items: deque[T] = deque()
        # A pair of sockets, because on Windows a poller cannot wait on a pipe.
        self._ear, self._bell = socket.socketpair()
        self._ear.setblocking(False)
        self._bell.setblocking(False)
        self._poller, self._fd = poller, self._ear.fileno()
        poller.register(self._fd, zmq.POLLIN)

    def __len__(self) -> int:
        return len(self._items)

    def put(self, item: T) -> None:
        self._items.append(item)
        with contextlib.suppress(OSError):  # the bell is ringing already, or nobody is home
            self._bell.send(b"!")

    def drain(self, ready: dict[object, int]) -> Iterator[T]:
        if self._fd in ready:
            with contextlib.suppress(OSError):
                self._ear.recv(65536)
        for _ in range(len(self._items)):
            yield self._items.popleft()

    def close(self) -> None:
        self._poller.unregister(self._fd)
        self._ear.close()
        self._bell.close()
