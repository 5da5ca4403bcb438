"""A guest whose table runs in its own process, against bots, with no socket and no save."""

import concurrent.futures
import dataclasses
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from core.errors import CardnightError
from core.messages import msg
from net.guest.audit import Outcome
from net.guest.base import Guest
from net.guest.session import News
from net.guest.snapshot import Snapshot
from net.protocol.fields import Request
from net.protocol.journal import Entry
from net.protocol.orders import AllowedOrder, Order
from net.protocol.replies import Hint, Notice, Rejected, State
from net.protocol.requests import Hello, Play
from net.protocol.table_data import Write
from net.table import BotTask, Location, Output, Send, Table
from net.table.state.journal import Journal
from net.table.state.practice import Practice

_HERE = "127.0.0.1"


class Sequel(NamedTuple):
    """What is offered once the match is over. The screen does it, and not the table."""

    allowed: AllowedOrder
    action: Callable[[], object]


class _Thought(NamedTuple):
    due: float
    task: BotTask
    answer: concurrent.futures.Future[str]


class PracticeGuest(Guest):
    """The table acts only within these calls, all from one thread. Its bots think on another."""

    def __init__(
        self,
        practice: Practice,
        orders: Iterable[str],
        sequels: Sequence[Sequel] = (),
        think: Callable[[BotTask], str] = BotTask.answer,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Of the orders that the table allows, only those with the keys in `orders` are offered."""
        self.snapshot = Snapshot(practice=True)
        self._practice, self._orders, self._sequels = practice, frozenset(orders), sequels
        self._think, self._clock = think, clock
        self._entries: list[Entry] = list(practice.saved.journal)
        self._news: list[News] = []
        self._thoughts: list[_Thought] = []
        self._bots = concurrent.futures.ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")
        self._table = Table(practice.saved, Location((_HERE,), 0), clock(), cards=practice.cards)
        self._ask(Hello("practice", practice.saved.data.host_name))

    def poll(self) -> None:
        """Gives the table the bots' answers that are ready and due."""
        now = self._clock()
        for thought in [one for one in self._thoughts if one.due <= now and one.answer.done()]:
            self._thoughts.remove(thought)
            self._carry_out(self._table.bot_answered(thought.task, thought.answer.result(), now))

    def play(self, text: str, seen: State | None = None) -> None:
        state = seen or self.snapshot.state
        self._ask(Play(secrets.token_hex(8), (state and state.you.prompt) or "", text))

    def send(self, order: Order) -> None:
        sequel = next((one for one in self._sequels if one.allowed.order == order), None)
        if sequel:
            sequel.action()
        else:
            self._ask(order)

    def news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def wait(self, timeout: float) -> bool:
        before = self.snapshot
        concurrent.futures.wait([one.answer for one in self._thoughts], timeout)
        self.poll()
        return self.snapshot is not before or bool(self._news)

    def add_companion(self, name: str) -> Guest:
        raise CardnightError(msg("Practice is for one player."))

    def close(self, *, play_on: bool = False) -> None:
        self._bots.shutdown(wait=False, cancel_futures=True)
        self._thoughts = []
        self.snapshot = dataclasses.replace(self.snapshot, status="ended")

    def _ask(self, request: Request) -> None:
        if self.snapshot.status != "ended":
            host = self._practice.saved.data.host
            self._carry_out(self._table.receive(host, _HERE, request, self._clock()))

    def _carry_out(self, outputs: Iterable[Output]) -> None:
        waiting = deque(outputs)
        while waiting:
            match waiting.popleft():
                case Write() as write:
                    self._entries += write.entries
                    waiting += self._table.written(write.number, self._clock())
                case BotTask() as task:
                    answer = self._bots.submit(self._think, task)
                    self._thoughts.append(_Thought(self._clock() + task.delay, task, answer))
                case Send(_, State() as state):
                    self._publish(state)
                case Send(_, Notice() | Hint() | Rejected() as news):
                    self._news.append(news)

    def _publish(self, state: State) -> None:
        orders, outcome = tuple(one for one in state.you.orders if one.key in self._orders), None
        if state.room.phase == "results":
            orders, outcome = tuple(one.allowed for one in self._sequels), self._outcome()
        # With one person, there is nobody to lead.
        room = replace(
            state.room, leader=None, seats=tuple(replace(one, leads=False) for one in state.room.seats)
        )
        state = replace(state, room=room, you=replace(state.you, orders=orders))
        self.snapshot = Snapshot("connected", state, outcome=outcome, practice=True)

    def _outcome(self) -> Outcome:
        saved, cards = self._practice
        assert saved.data.match
        journal = Journal(saved.data.match, bytes.fromhex(saved.seed), self._entries, cards)
        return Outcome(journal.header.id, journal.match.record(), fair=True)
