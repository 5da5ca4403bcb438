"""A bench whose guests are each at a device of their own, and who come, go and answer as people do."""

import random

from msgspec.structs import replace

from core.messages import english
from net.protocol import orders, wire
from net.protocol.fields import Endpoint
from net.protocol.proofs import Copy
from net.protocol.replies import Fetch, Notice, Proposal, State
from net.protocol.requests import Bye, Fetched, Ping, Promise
from net.table import Location, Table
from tests.net.bench import Bench

HERE = Location(("10.0.0.1",), 7770)
NOTICED = 3.5  # seconds after which a silent guest has been dropped
STEP = 0.5


class Family(Bench):
    """The host sits at a window, or with `headless` has a terminal. An heir promises what is proposed."""

    def __init__(self, *computers, phones=(), headless=False, **settings):
        self.kinds = {"host": {"role": "watcher", "frontend": "program"}} if headless else {}
        self.copies = {}  # by guest, what it offers to the table
        self.mute = set()  # guests who ping, but answer no Fetch and no Proposal
        self._runs = random.Random(0)
        super().__init__(*computers, leader=None if headless else "host", **settings)
        for phone in phones:
            self.join(phone, frontend="page")

    def join(self, guest, name=None, **fields):
        """A guest keeps its device's address and frontend from one visit to the next."""
        self.peers.setdefault(guest, f"10.0.0.{len(self.peers) + 1}")
        kind = self.kinds.setdefault(guest, {k: fields[k] for k in ("role", "frontend") if k in fields})
        before = len(self.mail.get(guest, ()))
        sent = super().join(guest, name, **{**kind, **fields})
        if any(isinstance(reply, State) for reply in self.mail.get(guest, [])[before:]):
            self.ping(guest)
        else:
            self.here.discard(guest)
        return sent

    def come_back(self, guest, copy=None, **fields):
        """As a program does by itself. It offers that copy."""
        if copy:
            self.copies[guest] = copy
        last = self.state(guest)
        known = {"table": last.room.table, "epoch": last.room.epoch, "role": last.you.role}
        return self.join(guest, last.you.name, **{**known, "returning": True, **fields})

    def ping(self, guest):
        state, copy = self.state(guest), self.copies.get(guest)
        have = state.tail.first + len(state.tail.entries) if state.tail else 0
        offer, lacking = self.offers.get(guest), copy.proof if copy else None
        return self.send(guest, Ping(state.link, state.run, state.revision, have, offer, lacking))

    def could_host(self, *guests):
        for guest in guests:
            self.offers[guest] = Endpoint(self.peers[guest], 7770)
            self.ping(guest)
        return self

    def wait(self, seconds, *, bots=False):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            for guest in sorted(self.here):
                self.ping(guest)
            self._sort(self.table.tick(self.now))
            if bots:
                self.run_bots()

    def drop(self, *guests):
        self.here -= set(guests)
        self.wait(NOTICED)

    def bye(self, guest, **fields):
        self.here.discard(guest)
        return self.send(guest, Bye(self.state(guest).link, **fields))

    def finish_one_write(self):
        self._sort(self._write())

    def resume(self, saved=None, *, headless=False, **settings):
        """Opens that save, or the latest, as a waiting room with only the host in it."""
        saved = saved or self.saved
        chosen = replace(saved.data.settings, one_match=headless, **settings)
        data = replace(
            saved.data, gathering=True, settings=chosen, leader=None if headless else saved.data.leader
        )
        self._open(replace(saved, data=data))
        self.join("host")
        return self

    def crash(self, saved=None):
        """The table's process starts again from that save, or the latest. Nobody is back yet."""
        self._open(saved or self.saved, restarted=True)
        return self

    def _open(self, saved, **how):
        self.saved, self.here, self.tasks, self.copies = saved, set(), [], {}
        self.table = Table(saved, HERE, self.now, entropy=self._runs.randbytes, **how)
        self._sort(self.table.written(0, self.now))

    def play_moves(self, count, **how):
        """Whoever is waited for moves: a guest, or one of the table's bots."""
        for _ in range(count):
            public = self.latest.match.public
            if public.between_rounds:
                self.send("host", orders.NextRound())
            elif (guest := self.table.data.seats[public.blocking[0]]) in self.here:
                self.play(guest, **how)
            else:
                assert self.run_bots(), f"play waits for {guest}"
        return self

    def play_until(self, done):
        for _ in range(1000):
            if done():
                return self
            self.play_moves(1)
        raise AssertionError("it never came to that")

    def turn_to(self, guest):
        return self.play_until(lambda: self.table.data.seats[self.latest.match.public.turn] == guest)

    def play_out(self):
        return self.play_until(lambda: self.room.phase != "playing")

    def end(self):
        self.send("host", orders.EndMatch())
        return self

    @property
    def latest(self):
        """The room, whoever is still there to see it."""
        return self.state(min(self.here)).room

    @property
    def names(self):
        return [seat.name for seat in self.latest.seats]

    @property
    def hold(self):
        return self.latest.hold and self.latest.hold.reason

    def made_by(self, mover):
        return [entry for entry in self.saved.journal if getattr(entry, "by", None) == mover]

    def copy(self, guest):
        """The journal as that computer was sent it."""
        entries, proof = [], None
        for reply in self.mail[guest]:
            if isinstance(reply, State) and reply.tail:
                entries[reply.tail.first :], proof = reply.tail.entries, reply.tail.proof
        return Copy(proof, entries)

    def hand(self, guest):
        hand = self.state(guest).you.hand
        return hand and [held.card for held in hand.cards]

    def ever_saw_a_hand(self, guest):
        return any(isinstance(reply, State) and reply.you.hand for reply in self.mail[guest])

    def heard(self, guest):
        return [english(reply.message) for reply in self.mail[guest] if isinstance(reply, Notice)]

    def notes(self, guest):
        return [english(note.text) for note in self.state(guest).you.notes]

    def answers(self, guest):
        """By label, the orders that the guest's notes offer."""
        notes = reversed(self.state(guest).you.notes)
        return {english(choice.label): choice.order for note in notes for choice in note.choices}

    def answer(self, guest, label):
        return self.send(guest, self.answers(guest)[label])

    def choose(self, key, label):
        """The leader picks that from a menu."""
        choices = self.state().you.allowed(key).choices
        return self.send("host", next(one.order for one in choices if english(one.label) == label))

    def _sort(self, outputs):
        sent = super()._sort(outputs)
        for guest, replies in sent.items():
            for reply in replies if guest in self.here - self.mute else ():
                if isinstance(reply, Proposal):
                    self.send(guest, Promise(reply.id))
                elif isinstance(reply, Fetch):
                    part = wire.as_many_as_fit(self.copies[guest].entries, reply.first)
                    self.send(guest, Fetched(reply.first, part))
        return sent
