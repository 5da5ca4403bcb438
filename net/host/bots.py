"""The host's own bots. They think on a thread, with the GIL released, so the table never waits for them."""

import heapq
import itertools
import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import zmq

from net.protocol.requests import Play
from net.table import Errand
from net.transport.inbox import Inbox

_log = logging.getLogger(__name__)
_Answer = tuple[float, int, str, Play]  # when it is due, its place in line, the bot, its move


class HouseBots:
    def __init__(self, poller: zmq.Poller) -> None:
        # One thread answers in the order of asking, which keeps a seeded match the same.
        self._thinker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")
        self._thought: Inbox[_Answer] = Inbox(poller)
        self._waiting: list[_Answer] = []
        self._order = itertools.count()

    @property
    def next_due(self) -> float:
        return self._waiting[0][0] if self._waiting else float("inf")

    def send(self, bot: str, errand: Errand) -> None:
        self._thinker.submit(self._think, time.monotonic() + errand.delay, bot, errand)

    def receive(self, ready: dict[object, int], now: float) -> Iterator[tuple[str, Play]]:
        for answer in self._thought.drain(ready):
            heapq.heappush(self._waiting, answer)
        while self.next_due <= now:
            _, _, bot, play = heapq.heappop(self._waiting)
            yield bot, play

    def close(self) -> None:
        self._thinker.shutdown(wait=False, cancel_futures=True)
        self._thought.close()

    def _think(self, due: float, bot: str, errand: Errand) -> None:
        try:
            self._thought.put((due, next(self._order), bot, errand.answer()))
        except Exception:
            _log.exception("A bot failed")  # the pool would keep it quiet
