"""Computers on a bad network, in one process: the real Table and Session, with no sockets and no sleep.

Every message goes through the wire format. One seed decides the deal, the play and all that goes wrong.
"""

import heapq
import itertools
import random
from dataclasses import dataclass, field

import msgspec

from net.guest.profile import Profile
from net.guest.session import Session
from net.protocol import wire
from net.protocol.replies import Epoch, Notice, Rejected
from net.protocol.requests import Hello, Ping, Play, Probe, Ready, Request
from net.protocol.room import Endpoint
from net.protocol.table_data import Snapshot
from net.table import Errand, Site, Table, new_table

PORT = 7770
STEP = 0.25


@dataclass(eq=False)
class Computer:
    ip: str
    profile: Profile
    side: int = 0  # of a split
    # On its disk
    save: bytes | None = None
    bookmark: object = None
    # In its memory
    session: Session | None = None
    table: Table | None = None
    boots: int = 0
    crash_after: int | None = None  # this many more messages
    # Kept for the checks
    seen: list = field(default_factory=list)

    @property
    def id(self):
        return f"key:{self.ip}"


class World:
    def __init__(self, seed, settings, kinds, bots=0, *, loss=0.0, delay=0.02):
        self.random = random.Random(seed)
        self.now, self.loss, self.delay = 0.0, loss, delay
        self.computers = [Computer(f"10.0.0.{n + 1}", Profile(f"P{n}", kind)) for n, kind in enumerate(kinds)]
        self.takeovers = 0
        self.verdicts = {}  # by id, each move sent: (prompt, seat, text), and whether it was made
        self.think = 0.0
        self.on_send = lambda computer, message: None
        self._events, self._order = [], itertools.count()
        host = self.computers[0]
        self.open(host, new_table(settings, host.id, "P0", self.entropy, bots=bots, seed=seed))
        for computer in self.computers:
            self.start(computer, host.ip)

    def entropy(self, size):
        return self.random.randbytes(size)

    def start(self, computer, ip):
        computer.session = Session(computer.profile, (ip, PORT), computer.bookmark, self.now, self.entropy)

    def open(self, computer, snapshot):
        def store(snapshot):
            computer.save = msgspec.msgpack.encode(snapshot)

        site = Site((computer.ip,), PORT)
        computer.table = Table(snapshot, site, self.now, store=store, entropy=self.entropy)
        self._from_table(computer, computer.table.tick(self.now))

    def crash(self, computer):
        computer.session = computer.table = computer.crash_after = None
        computer.boots += 1

    def restart(self, computer):
        """As its user would: `host --resume` where there is a save, or else `join` as before."""
        if computer.save:
            if computer.bookmark:
                computer.bookmark = msgspec.structs.replace(computer.bookmark, epoch=0)
            self.start(computer, computer.ip)
            self.open(computer, msgspec.msgpack.decode(computer.save, type=Snapshot))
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

    def _from_table(self, computer, outbox):
        table = computer.table
        for receiver, message in outbox:
            if isinstance(message, Errand):
                self.at(message.delay, lambda r=receiver, m=message: self._bot_answers(computer, table, r, m))
            else:
                self._post(computer, receiver.removeprefix("key:"), message)

    def _bot_answers(self, computer, table, bot, errand):
        if computer.table is table:
            play = Play("", errand.prompt, self.random.choice(errand.view.hand.choices).text)
            self._from_table(computer, table.receive(bot, computer.ip, play, self.now))

    def _after_session(self, computer):
        session = computer.session
        computer.bookmark = session.bookmark
        if session.inheritance:
            self.takeovers += 1
            snapshot, session.inheritance = session.inheritance, None
            self.open(computer, snapshot)
        if session.status == "connected":
            self._use(computer, session)
        session.offer = None if computer.table else Endpoint(computer.ip, PORT)
        outbox, session.outbox = session.outbox, []
        for (ip, _), request in outbox:
            self._post(computer, ip, request)

    def _use(self, computer, session):
        """What the person at that computer sees and does."""
        state = session.state
        if session.ledger:
            computer.seen.append(list(session.ledger.moves))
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
        between = state.room.match and state.room.match.public.between_rounds
        if between and state.you.seat is not None and not state.room.seats[state.you.seat].ready:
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
            if not isinstance(request, Probe | Ping) and (claim := receiver.session.knock(request)):
                assert isinstance(request, Hello)
                self._post(receiver, sender.ip, claim)
        elif isinstance(reply := wire.decode_reply(frame), Epoch):
            if receiver.table:
                receiver.table.meet(Endpoint(sender.ip, PORT), reply)
        else:
            receiver.session.receive((sender.ip, PORT), reply, self.now)
        if receiver.session:
            self._after_session(receiver)
