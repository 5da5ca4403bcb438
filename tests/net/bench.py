"""A table with guests who are played by the test, message by message."""

import random

import msgspec

from net.protocol import wire
from net.protocol.replies import State
from net.protocol.requests import Hello, Ping, Play, Start
from net.protocol.room import Settings
from net.table import Errand, Site, Table, new_table


class Bench:
    """The first guest, "host", owns the table. A guest's id is its name unless the test gives another."""

    def __init__(self, *names, game="sevens", options=None, bots=0, seed=1, store=None, **settings):
        self.now = 0.0
        self.saves, self.errands, self.mail, self.frames = [], [], {}, {}
        self.here = set()
        entropy = random.Random(seed).randbytes
        snapshot = new_table(Settings(game, options or {}, **settings), "host", "host", entropy, bots=bots)
        self.table = Table(
            snapshot, Site(("10.0.0.1",), 7770), 0.0, store=store or self._store, entropy=entropy
        )
        for name in ("host", *names):
            self.join(name)

    def _store(self, snapshot):
        self.saves.append(msgspec.json.encode(snapshot))

    def join(self, guest, name=None, kind="person", **fields):
        self.here.add(guest)
        link = f"{guest}-{len(self.mail.get(guest, ()))}"
        return self.send(guest, Hello(link, guest if name is None else name, kind, **fields))

    def send(self, guest, request):
        """Returns what each guest was sent in answer."""
        return self._sort(
            self.table.receive(guest, "10.0.0.2", wire.decode_request(wire.encode(request)), self.now)
        )

    def wait(self, seconds):
        """Those in `here` keep in touch."""
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            for guest in sorted(self.here):
                state = self.state(guest)
                self.send(guest, Ping(state.link, state.run, state.revision))
            self._sort(self.table.tick(self.now))

    def run_bots(self):
        errands, self.errands = self.errands, []
        for bot, errand in errands:
            self._sort(self.table.receive(bot, "127.0.0.1", errand.answer(), self.now))
        return errands

    def state(self, guest="host"):
        return next(reply for reply in reversed(self.mail[guest]) if isinstance(reply, State))

    @property
    def room(self):
        return self.state().room

    @property
    def public(self):
        return self.room.match.public

    def start(self):
        self.send("host", Start())
        return self

    def on_turn(self):
        return self.table.charter.seats[self.public.turn]

    def move(self, guest, pick=lambda choices: choices[0]):
        you = self.state(guest).you
        return Play(f"{guest}-{you.prompt}", you.prompt, pick(you.hand.choices).text)

    def play(self, guest=None, **how):
        guest = guest or self.on_turn()
        return self.send(guest, self.move(guest, **how))

    def _sort(self, outbox):
        sent = {}
        for guest, message in outbox:
            if isinstance(message, Errand):
                self.errands.append((guest, message))
                continue
            frame = wire.encode(message)
            self.frames.setdefault(guest, []).append(frame)
            sent.setdefault(guest, []).append(wire.decode_reply(frame))
            self.mail.setdefault(guest, []).append(sent[guest][-1])
        return sent
