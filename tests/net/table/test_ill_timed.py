"""Well-formed requests at any time, from guests who drop and return, at a table that crashes and resumes."""

import random

import pytest

from net.protocol import orders
from net.protocol.replies import State
from net.protocol.requests import Fetched
from net.table.state.journal import Journal
from tests.net.table.family import Family

GUESTS = ["host", "a", "b", "c", "d", "e"]
NAMES = [*GUESTS, "A", "a 2", "Cogbot"]
ENDINGS = orders.EndMatch, orders.StopForTonight, orders.Remove


class Walk:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        game, options = chance.choice([("sevens", {"rounds": 2}), ("sequence", {"missed_draw": True})])
        settings = {"away": 2, "turn_time": chance.choice([None, 1]), "level": "random", "playouts": 1}
        self.family = Family("a", "b", phones=["c"], game=game, options=options, seed=seed, **settings)
        self.family.could_host(*chance.sample("ab", chance.randrange(3))).start()
        self.family.kinds.update(d={"frontend": "page"}, e=chance.choice([{}, {"role": "screen"}]))
        self.listed, self.saves, self.copies = [], [self.family.saved], []

    def step(self):
        weights = {
            self.order: 10, self.old_order: 2, self.move: 8, self.wait: 4, self.come: 8, self.go: 2,
            self.disk: 1, self.remember: 1, self.reopen: 0.5, self.stray_part: 0.5, self.next_match: 0.7,
        }  # fmt: skip
        if self.family.table.closing.closed:
            self.reopen("host")
        [act] = self.chance.choices(list(weights), list(weights.values()))
        act(self.chance.choice(["host", *GUESTS]))
        self.check()

    def state(self, guest):
        replies = reversed(self.family.mail.get(guest, ()))
        return next((reply for reply in replies if isinstance(reply, State)), None)

    def order(self, guest):
        if not (state := self.state(guest)):
            return
        menus = [[one.order] if one.order else [c.order for c in one.choices] for one in state.you.orders]
        menus += 4 * [[choice.order for choice in note.choices] for note in state.you.notes if note.choices]
        if menus:
            order = self.chance.choice(self.chance.choice(menus))
            self.listed.append(order)
            if not isinstance(order, ENDINGS) or self.chance.random() < 0.3:
                self.family.send(guest, order)

    def old_order(self, guest):
        self.family.send(guest, self.chance.choice([*self.listed, orders.GiveCode("x"), orders.Start()]))

    def next_match(self, _):
        """By chance alone, few matches would get that far."""
        self.family.end().send("host", self.chance.choice([orders.Start(), orders.Start(), orders.ToLobby()]))

    def move(self, _):
        for guest in GUESTS:
            if (state := self.state(guest)) and state.you.prompt:
                self.family.play(guest, pick=self.chance.choice)

    def wait(self, _):
        self.family.wait(self.chance.choice([0.5, 0.5, 2, 3.5]), bots=True)

    def come(self, guest):
        chance, family, state = self.chance, self.family, self.state(guest)
        if state and chance.random() < 0.7:
            copy = chance.choice(self.copies) if self.copies else None
            seen = state.room.match and state.room.match.mark
            family.come_back(guest, copy, seen=seen, epoch=state.room.epoch + (chance.random() < 0.1))
        else:
            family.join(guest, chance.choice(NAMES), role=chance.choice(["player", "player", "watcher"]))

    def go(self, guest):
        if guest in self.family.here and self.chance.random() < 0.4:
            self.family.bye(guest, leaving=self.chance.random() < 0.5, keep_open=self.chance.random() < 0.8)
        self.family.here.discard(guest)

    def disk(self, guest):
        self.family.finish_writes()
        self.family.disk = self.chance.choice(["quick", "quick", "quick", "full", "stalled"])
        self.family.mute = {guest} if self.chance.random() < 0.3 else set()

    def remember(self, _):
        self.saves.append(self.family.saved)
        if (copy := self.family.copy("a")).proof:
            self.copies = [*self.copies[-2:], copy]

    def reopen(self, _):
        self.family.finish_writes()
        self.remember(_)
        saved = self.chance.choice(self.saves[-3:])
        if self.chance.random() < 0.5:
            self.family.crash(saved)
        else:
            self.family.resume(saved, headless=self.chance.random() < 0.2)

    def stray_part(self, guest):
        entries = self.family.saved.journal[: self.chance.randrange(8)]
        self.family.send(guest, Fetched(self.chance.choice([0, 1, 32]), entries))

    def check(self):
        data = self.family.table.data
        names = [member.name.casefold() for member in data.members]
        assert len(set(names)) == len(names)
        assert len(set(data.seats)) == len(data.seats)
        assert set(data.seats) <= {member.id for member in data.members}
        assert data.match is None or len(data.seats) == len(data.match.players)
        for guest in self.family.here:
            if (hand := self.state(guest).you.hand) and guest in data.seats:
                assert hand.seat == self.state(guest).you.seat

    def check_save(self):
        self.family.finish_writes()
        saved = self.family.saved
        assert bool(saved.data.match) == bool(saved.journal)
        if saved.data.match:
            Journal(saved.data.match, bytes.fromhex(saved.seed), saved.journal)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_guests_send_breaks_the_table_or_its_save(seed):
    walk = Walk(seed)
    for _ in range(250):
        walk.step()
    walk.check_save()
