"""A table with guests who are played by the test, message by message."""

import random

from msgspec.structs import replace

from core.messages import english
from net.protocol import wire
from net.protocol.fields import Endpoint
from net.protocol.orders import Start
from net.protocol.replies import Notice, State
from net.protocol.requests import Hello, Ping, Play
from net.protocol.room import Settings
from net.protocol.table_data import Write
from net.table import BotTask, Location, Table, new_table


def written_to(saved, write):
    """What a save holds after that write."""
    table = write.table or saved
    earlier = saved.journal if table.data.match == saved.data.match and not write.afresh else ()
    return replace(table, journal=earlier + write.entries)


def notices(sent):
    """By guest, the sentence of the one Notice that it was sent."""
    assert all(isinstance(reply, Notice) for replies in sent.values() for reply in replies), sent
    return {guest: english(notice.message) for guest, [notice] in sent.items()}


class Bench:
    """The first guest, "host", runs the table. A guest's id is its name unless the test gives another."""

    def __init__(self, *names, game="sevens", options=None, bots=0, seed=1, leader="host", **settings):
        self.now = 0.0
        self.tasks, self.writes, self.mail, self.frames = [], [], {}, {}
        self.here = set()
        self.peers = {}  # by guest, where it is not 10.0.0.2
        self.offers = {}
        self.disk = "quick"  # or "full", or "stalled" until `finish_writes`
        self._unwritten = []
        entropy = random.Random(seed).randbytes
        chosen = Settings(game, options or {}, **settings)
        self.saved = new_table(chosen, "host", "host", entropy, leader=leader, bots=bots)
        self.table = Table(self.saved, Location(("10.0.0.1",), 7770), 0.0, entropy=entropy)
        self._sort(self.table.written(0, 0.0))
        for name in ("host", *names):
            self.join(name)

    def join(self, guest, name=None, **fields):
        self.here.add(guest)
        link = f"{guest}-{len(self.mail.get(guest, ()))}"
        return self.send(guest, Hello(link, guest if name is None else name, **fields))

    def send(self, guest, request):
        """Returns what each guest was sent in answer."""
        request, peer = wire.decode_request(wire.encode(request)), self.peers.get(guest, "10.0.0.2")
        return self._sort(self.table.receive(guest, peer, request, self.now))

    def ping(self, guest):
        state = self.state(guest)
        return self.send(guest, Ping(state.link, state.run, state.revision, offer=self.offers.get(guest)))

    def wait(self, seconds):
        """Those in `here` keep in touch."""
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            for guest in sorted(self.here):
                self.ping(guest)
            self._sort(self.table.tick(self.now))

    def run_bots(self):
        tasks, self.tasks = self.tasks, []
        for task in tasks:
            self._sort(self.table.bot_answered(task, task.answer(), self.now))
        return tasks

    def finish_writes(self):
        self.disk = "quick"
        return self._sort([])

    def state(self, guest="host"):
        return next(reply for reply in reversed(self.mail[guest]) if isinstance(reply, State))

    @property
    def room(self):
        return self.state().room

    @property
    def public(self):
        return self.room.match.public

    def start(self):
        self.send(self.table.data.leader, Start())
        return self

    def on_turn(self):
        return self.table.data.seats[self.public.turn]

    def move(self, guest, pick=lambda choices: choices[0]):
        you = self.state(guest).you
        return Play(f"{guest}-{you.prompt}", you.prompt, pick(you.hand.choices).text)

    def play(self, guest=None, **how):
        guest = guest or self.on_turn()
        return self.send(guest, self.move(guest, **how))

    def _sort(self, outputs):
        sent = {}
        while outputs or (self._unwritten and self.disk != "stalled"):
            for output in outputs or self._write():
                if isinstance(output, BotTask):
                    self.tasks.append(output)
                elif isinstance(output, Write):
                    self._unwritten.append(output)
                else:
                    frame = wire.encode(output.reply)
                    self.frames.setdefault(output.to, []).append(frame)
                    sent.setdefault(output.to, []).append(wire.decode_reply(frame))
                    self.mail.setdefault(output.to, []).append(sent[output.to][-1])
            outputs = []
        return sent

    def _write(self):
        write = self._unwritten.pop(0)
        self.writes.append(write)
        self.saved = written_to(self.saved, write)
        return self.table.written(write.number, self.now, failed=self.disk == "full")


def with_trustees(**settings):
    """Four guests, of whom "heir" could host and "witness" is at another computer."""
    bench = Bench("heir", **settings)
    bench.peers["witness"], bench.offers["heir"] = "10.0.0.3", Endpoint("10.0.0.2", 7770)
    bench.join("witness")
    bench.join("other")
    bench.ping("heir")
    return bench
