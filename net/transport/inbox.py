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
        self._reader, self._writer = socket.socketpair()
        self._reader.setblocking(False)
        self._writer.setblocking(False)
        self._poller, self._fd = poller, self._reader.fileno()
        poller.register(self._fd, zmq.POLLIN)

    def __len__(self) -> int:
        return len(self._items)

    def put(self, item: T) -> None:
        self._items.append(item)
        with contextlib.suppress(OSError):  # the poller is woken already, or has closed
            self._writer.send(b"!")

    def drain(self, ready: dict[object, int]) -> Iterator[T]:
        if self._fd in ready:
            with contextlib.suppress(OSError):
                self._reader.recv(65536)
        for _ in range(len(self._items)):
            yield self._items.popleft()

    def close(self) -> None:
        self._poller.unregister(self._fd)
        self._reader.close()
        self._writer.close()
