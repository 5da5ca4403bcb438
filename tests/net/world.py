"""Computers on a bad network, in one process: the real Table and Session, with no sockets and no sleep.

Every message but pings and pongs goes through the wire format.
One seed decides the deal, the play and all that goes wrong.
"""

import collections
import heapq
import itertools
import random
from dataclasses import dataclass, field

from msgspec.structs import replace

from net.guest.profile import Profile
from net.guest.session import Session
from net.host.restart import with_saved_journal
from net.protocol import wire
from net.protocol.fields import Endpoint, Request
from net.protocol.orders import Ready
from net.protocol.proofs import Copy
from net.protocol.replies import Epoch, Notice, Pong, Rejected
from net.protocol.requests import Hello, Ping, Probe
from net.protocol.table_data import SavedTable, Write
from net.table import BotTask, Location, Table, new_table
from net.table.state.journal import Journal
from tests.net.bench import written_to

PORT = 7770
STEP = 0.25


class PageSession(Session):
    """As a phone's: it keeps no journal, only the mark of the latest that it has seen."""

    def _follow_journal(self, state, *, arrived):
        return True


@dataclass(eq=False)
class Computer:
    """Or a phone, if its profile says so."""

    ip: str
    profile: Profile
    side: int = 0  # of a split
    # On its disk
    save: SavedTable | None = None
    last_table: object = None
    copies: dict = field(default_factory=dict)  # by match
    mark: object = None  # a phone's
    disk_full: bool = False
    # In its memory
    session: Session | None = None
    table: Table | None = None
    writes: collections.deque = field(default_factory=collections.deque)
    unsaved: SavedTable | None = None  # all that its table has asked to be written, while that fails
    boots: int = 0
    crash_after: int | None = None  # this many more messages
    # Kept for the checks
    seen: list = field(default_factory=list)

    @property
    def id(self):
        return f"key:{self.ip}"

    @property
    def is_phone(self):
        return self.profile.frontend == "page"

    def recall(self, match, with_saves):
        found = [self.copies.get(match)]
        if with_saves and (save := self.save) and save.data.match and save.data.match.id == match:
            journal = Journal(save.data.match, bytes.fromhex(save.seed), save.journal)
            found.append(Copy(journal.proof(save.data, save.data.epoch), journal.entries))
        return max(filter(None, found), key=lambda copy: copy.proof.rank, default=None)


class World:
    def __init__(self, seed, settings, roles, bots=0, *, loss=0.0, delay=0.02, disk=0.0):
        self.random = random.Random(seed)
        self.now, self.loss, self.delay = 0.0, loss, delay
        self.disk = disk  # the longest that a write takes
        self.computers = []
        for number, role in enumerate(roles):
            self.add(f"P{number}", role)
        self.takeovers = 0
        self.verdicts = {}  # by id, each move sent: (prompt, seat, text), and whether it was made
        self.think = 0.0
        self.on_send = lambda computer, message: None
        self._events, self._order = [], itertools.count()
        host = self.computers[0]
        leader = host.id if host.profile.role == "player" else None
        self.open(host, new_table(settings, host.id, "P0", self.entropy, leader=leader, bots=bots, seed=seed))
        for computer in self.computers:
            self.start(computer, host.ip)

    def entropy(self, size):
        return self.random.randbytes(size)

    def add(self, name, role):
        """The role "phone" is a player's, at a page, and "terminal" that of `cardnight serve`."""
        kind = {"phone": ("player", "page"), "terminal": ("watcher", "program")}.get(role, (role,))
        profile = Profile(name, *kind)
        self.computers.append(Computer(f"10.0.0.{len(self.computers) + 1}", profile))
        return self.computers[-1]

    def start(self, computer, ip):
        kind = PageSession if computer.is_phone else Session
        computer.session = kind(
            computer.profile, (ip, PORT), computer.last_table, self.now, self.entropy, computer.recall
        )

    def open(self, computer, saved, *, restarted=False):
        computer.writes, place = collections.deque(), Location((computer.ip,), PORT)
        computer.table = Table(
            saved, place, self.now, restarted=restarted, date=lambda: self.now, entropy=self.entropy
        )
        self._store(computer, saved)
        self._from_table(computer, computer.table.written(0, self.now, failed=computer.disk_full))

    def crash(self, computer):
        self._kill_table(computer)
        computer.session = computer.crash_after = computer.unsaved = None
        computer.boots += 1

    def crash_table(self, computer):
        """Its process alone, which the host's program starts again."""
        self._kill_table(computer)
        saved = computer.save
        if computer.unsaved:
            saved = with_saved_journal(replace(computer.unsaved, journal=()), [saved] if saved else [])
        self.open(computer, saved, restarted=True)

    def resume(self, computer):
        self.start(computer, computer.ip)
        self.open(computer, replace(computer.save, data=replace(computer.save.data, gathering=True)))

    def restart(self, computer):
        """As its user would: `host --resume` where there is a save, or else `join` as before."""
        if computer.save:
            self.resume(computer)
        else:
            self.start(computer, self.computers[0].ip)

    def _kill_table(self, computer):
        if computer.table and computer.writes and self.random.random() < 0.5:
            self._write(computer)  # on disk, though the table never heard so
        computer.table = None

    def _write(self, computer):
        write = computer.writes.popleft()
        self._store(computer, written_to(computer.unsaved or computer.save, write))
        return write

    def _store(self, computer, saved):
        computer.save, computer.unsaved = (computer.save, saved) if computer.disk_full else (saved, None)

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
            while computer.writes:
                self._write(computer)
            if table.closing.outdated or table.data.phase != "playing":
                computer.save = None
            computer.table = computer.unsaved = None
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
            write = self._write(computer)
            self._from_table(computer, table.written(write.number, self.now, failed=computer.disk_full))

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
        if session.audit and not computer.disk_full and (copy := session.audit.copy):
            computer.copies[session.audit.match] = copy
        if session.status == "connected":
            self._use(computer, session)
        session.offer = None if computer.table or computer.is_phone else Endpoint(computer.ip, PORT)
        outbox, session.outbox = session.outbox, []
        for (ip, _), request in outbox:
            if computer.is_phone and isinstance(request, Hello):
                request = replace(request, seen=computer.mark)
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
        boots, local = receiver.boots, receiver is sender
        if not isinstance(message, Ping | Pong):  # they are most of the traffic, and have little to get wrong
            decode = wire.decode_request if isinstance(message, Request) else wire.decode_reply
            message = decode(wire.encode(message))
        roll = 1.0 if local else self.random.random()
        for _ in range(0 if roll < self.loss else 2 if roll < 2 * self.loss else 1):
            late = not local and self.random.random() < self.loss
            delay = 0.001 if local else self.random.uniform(0, 4.0 if late else self.delay)
            self.at(delay, lambda: self._deliver(sender, receiver, boots, message))

    def _table_hears(self, host, guest):
        pass

    def _deliver(self, sender, receiver, boots, message):
        if receiver.boots != boots or receiver.session is None or sender.side != receiver.side:
            return
        if isinstance(request := message, Request):
            if receiver.table:
                self._table_hears(receiver, sender)
                self._from_table(receiver, receiver.table.receive(sender.id, sender.ip, request, self.now))
                return
            if not isinstance(request, Probe | Ping) and (claim := receiver.session.receive_as_heir(request)):
                assert isinstance(request, Hello)
                self._post(receiver, sender.ip, claim)
        elif isinstance(reply := message, Epoch):
            if receiver.table:
                receiver.table.probe_answered(Endpoint(sender.ip, PORT), reply, self.now)
        else:
            receiver.session.receive((sender.ip, PORT), reply, self.now)
        if receiver.session:
            self._after_session(receiver)
