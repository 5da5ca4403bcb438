"""The table's own bots. They think on a thread, with the GIL released, so the table never waits for them."""

import heapq
import itertools
import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import zmq

from net.table import BotTask
from net.transport.inbox import Inbox

_log = logging.getLogger(__name__)
_Answer = tuple[float, int, BotTask, str]  # when it is due, its place in line, the task, its move


class Bots:
    def __init__(self, poller: zmq.Poller) -> None:
        # One thread answers in the order of asking, which keeps a seeded match the same.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")
        self._answers: Inbox[_Answer] = Inbox(poller)
        self._waiting: list[_Answer] = []
        self._order = itertools.count()

    @property
    def next_due(self) -> float:
        return self._waiting[0][0] if self._waiting else float("inf")

    def ask(self, task: BotTask) -> None:
        self._thread.submit(self._think, time.monotonic() + task.delay, task)

    def receive(self, ready: dict[object, int], now: float) -> Iterator[tuple[BotTask, str]]:
        for answer in self._answers.drain(ready):
            heapq.heappush(self._waiting, answer)
        while self.next_due <= now:
            _, _, task, text = heapq.heappop(self._waiting)
            yield task, text

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._answers.close()

    def _think(self, due: float, task: BotTask) -> None:
        try:
            self._answers.put((due, next(self._order), task, task.answer()))
        except Exception:
            _log.exception("A bot failed")  # the pool would keep it quiet
