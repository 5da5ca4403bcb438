"""Computers on a bad network, in one process: the real Table and Session, with no sockets and no sleep.

Every message goes through the wire format. One seed decides the deal, the play and all that goes wrong.
"""

import collections
import heapq
import itertools
import random
from dataclasses import dataclass, field

import msgspec

from net.guest.profile import Profile
from net.guest.session import Session
from net.protocol import wire
from net.protocol.fields import Endpoint, Request
from net.protocol.orders import Ready
from net.protocol.replies import Epoch, Notice, Rejected
from net.protocol.requests import Hello, Ping, Probe
from net.protocol.table_data import SavedTable, Write
from net.table import BotTask, Location, Table, new_table
from tests.net.bench import written_to

PORT = 7770
STEP = 0.25


@dataclass(eq=False)
class Computer:
    ip: str
    profile: Profile
    side: int = 0  # of a split
    # On its disk
    save: SavedTable | None = None
    last_table: object = None
    # In its memory
    session: Session | None = None
    table: Table | None = None
    writes: collections.deque = field(default_factory=collections.deque)
    boots: int = 0
    crash_after: int | None = None  # this many more messages
    # Kept for the checks
    seen: list = field(default_factory=list)

    @property
    def id(self):
        return f"key:{self.ip}"


class World:
    def __init__(self, seed, settings, roles, bots=0, *, loss=0.0, delay=0.02, disk=0.0):
        self.random = random.Random(seed)
        self.now, self.loss, self.delay = 0.0, loss, delay
        self.disk = disk  # the longest that a write takes
        self.computers = [Computer(f"10.0.0.{n + 1}", Profile(f"P{n}", role)) for n, role in enumerate(roles)]
        self.takeovers = 0
        self.verdicts = {}  # by id, each move sent: (prompt, seat, text), and whether it was made
        self.think = 0.0
        self.on_send = lambda computer, message: None
        self._events, self._order = [], itertools.count()
        host = self.computers[0]
        self.open(
            host, new_table(settings, host.id, "P0", self.entropy, leader=host.id, bots=bots, seed=seed)
        )
        for computer in self.computers:
            self.start(computer, host.ip)

    def entropy(self, size):
        return self.random.randbytes(size)

    def start(self, computer, ip):
        computer.session = Session(computer.profile, (ip, PORT), computer.last_table, self.now, self.entropy)

    def open(self, computer, saved):
        computer.save, computer.writes = saved, collections.deque()
        computer.table = Table(saved, Location((computer.ip,), PORT), self.now, entropy=self.entropy)
        self._from_table(computer, computer.table.written(0, self.now))

    def crash(self, computer):
        if computer.writes and self.random.random() < 0.5:  # on disk, though the table never heard so
            computer.save = written_to(computer.save, computer.writes[0])
        computer.session = computer.table = computer.crash_after = None
        computer.boots += 1

    def restart(self, computer):
        """As its user would: `host --resume` where there is a save, or else `join` as before."""
        if computer.save:
            if computer.last_table:
                computer.last_table = msgspec.structs.replace(computer.last_table, epoch=0)
            self.start(computer, computer.ip)
            self.open(computer, computer.save)
        else:
            self.start(computer, self.computers[0].ip)

    def run(self, seconds, until=lambda: False):
        """Whether `until` came true."""
        end = self.now + seconds
        while self.now < end:
            self._step()
            if until():
                return True
        return False

    def at(self, delay, action):
        heapq.heappush(self._events, (self.now + delay, next(self._order), action))

    def _step(self):
        end = self.now + STEP
        while self._events and self._events[0][0] <= end:
            self.now, _, action = heapq.heappop(self._events)
            action()
        self.now = end
        for computer in self.computers:
            if table := computer.table:
                self._from_table(computer, table.tick(self.now))
            if computer.table:
                self._mind_table(computer, computer.table)
            if computer.session:
                computer.session.tick(self.now)
                self._after_session(computer)

    def _mind_table(self, computer, table):
        if table.closing.closed:
            computer.table = None
            computer.save = None if table.closing.superseded else computer.save
            return
        for rival in sorted(table.rivals(), key=lambda rival: rival.address):
            self._post(computer, rival.host, table.probe())

    def _from_table(self, computer, outputs):
        table = computer.table
        for output in outputs:
            if isinstance(output, BotTask):
                self.at(output.delay, lambda task=output: self._bot_answers(computer, table, task))
            elif isinstance(output, Write):
                computer.writes.append(output)
                self.at(self.random.uniform(0, self.disk), lambda: self._disk_answers(computer, table))
            else:
                self._post(computer, output.to.removeprefix("key:"), output.reply)

    def _disk_answers(self, computer, table):
        if computer.table is table:
            write = computer.writes.popleft()
            computer.save = written_to(computer.save, write)
            self._from_table(computer, table.written(write.number, self.now))

    def _bot_answers(self, computer, table, task):
        if computer.table is table:
            text = self.random.choice(task.view.hand.choices).text
            self._from_table(computer, table.bot_answered(task, text, self.now))

    def _after_session(self, computer):
        session = computer.session
        computer.last_table = session.last_table
        if session.taken_over:
            self.takeovers += 1
            saved, session.taken_over = session.taken_over, None
            self.open(computer, saved)
        if session.status == "connected":
            self._use(computer, session)
        session.offer = None if computer.table else Endpoint(computer.ip, PORT)
        outbox, session.outbox = session.outbox, []
        for (ip, _), request in outbox:
            self._post(computer, ip, request)

    def _use(self, computer, session):
        """What the person at that computer sees and does."""
        state = session.state
        if session.audit:
            computer.seen.append(list(session.audit.entries))
            if len(computer.seen) > 1 and computer.seen[-1][: len(computer.seen[-2])] == computer.seen[-2]:
                del computer.seen[-2]
        for news in session.news:
            if isinstance(news, Rejected):
                self.verdicts[news.id][1] = False
            assert isinstance(news, Rejected | Notice)
        session.news.clear()
        if state.you.made in self.verdicts:
            assert self.verdicts[state.you.made][1] is not False
            self.verdicts[state.you.made][1] = True
        if state.you.prompt and not session.pending and self.random.random() >= self.think:
            text = self.random.choice(state.you.hand.choices).text
            session.play(text, state.you.prompt, self.now)
            self.verdicts[session.pending.id] = [(state.you.prompt, state.you.seat, text), None]
        if state.you.allowed("ready"):
            session.send(Ready())

    def _post(self, sender, ip, message):
        if sender.session is None:
            return
        if sender.crash_after is not None:
            sender.crash_after -= 1
            if sender.crash_after < 0:
                self.crash(sender)
                return
        self.on_send(sender, message)
        receiver = self.computers[int(ip.rsplit(".", 1)[1]) - 1]
        frame, boots, local = wire.encode(message), receiver.boots, receiver is sender
        is_request = isinstance(message, Request)
        roll = 1.0 if local else self.random.random()
        for _ in range(0 if roll < self.loss else 2 if roll < 2 * self.loss else 1):
            late = not local and self.random.random() < self.loss
            delay = self.random.uniform(0, 4.0 if late else self.delay)
            self.at(delay, lambda: self._deliver(sender, receiver, boots, frame, is_request))

    def _deliver(self, sender, receiver, boots, frame, is_request):
        if receiver.boots != boots or receiver.session is None or sender.side != receiver.side:
            return
        if is_request:
            request = wire.decode_request(frame)
            if receiver.table:
                self._from_table(receiver, receiver.table.receive(sender.id, sender.ip, request, self.now))
                return
            if not isinstance(request, Probe | Ping) and (claim := receiver.session.receive_as_heir(request)):
                assert isinstance(request, Hello)
                self._post(receiver, sender.ip, claim)
        elif isinstance(reply := wire.decode_reply(frame), Epoch):
            if receiver.table:
                receiver.table.probe_answered(Endpoint(sender.ip, PORT), reply, self.now)
        else:
            receiver.session.receive((sender.ip, PORT), reply, self.now)
        if receiver.session:
            self._after_session(receiver)
