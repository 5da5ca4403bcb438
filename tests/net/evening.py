"""A whole evening in the simulated world: several matches, with people who come, go, lead and undo.

Run many with: uv run python -m tests.net.evening FIRST_SEED COUNT
"""

import collections
import contextlib
import dataclasses
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

from core.messages import english
from net.protocol import orders
from net.protocol.fields import Endpoint
from net.protocol.room import Settings
from tests.net.evening_checks import Checks
from tests.net.world import PORT, World

TABLES = (
    ("sevens", {"rounds": 1}),
    ("sevens", {"rounds": 2}),
    ("sequence", {}),
    ("sequence", {"missed_draw": True}),
)
HOUSE_RULES = {
    "sevens": ({}, {"rules": "ristiseiska"}, {}, {"rules": "pai-qi"}, {}, {"rules": "shichi-narabe"}, {}),
    "sequence": ({}, {"board": "shuffled", "to_win": 1}, {}, {}, {"uneven": True}, {}, {}),
}
PARTIES = (
    ["player", "player"],
    ["player", "player", "screen"],
    ["player", "player", "phone"],
    ["player", "player", "player"],
    ["player", "phone", "screen"],
    ["screen", "phone", "phone"],
    ["screen", "player", "phone"],
    ["player", "player", "phone", "screen"],
    ["terminal", "phone", "phone"],
    ["terminal", "phone", "player", "screen"],
)


class TableClosedError(Exception):
    """Its host closed it between two matches, which ends the evening."""


class Evening(World):
    """A name tells whose a device is. Nobody ever insists, and a leader goes on only if `impatient`."""

    def __init__(self, seed):
        self.checks = Checks(self)
        self.happened = collections.Counter()
        self.gone = set()  # devices whose people chose Leave
        self.retired = set()  # phones that will never be used again
        self.impatient = seed % 5 == 0
        self.wanted = None  # what the leader is trying to do: "start", "endmatch" or "stopfortonight"
        self._acted = {}  # by device, when its person last pressed a button
        game, options = TABLES[seed % 4]
        options = options | HOUSE_RULES[game][seed // 11 % 7]
        settings = Settings(
            game, options, away=2 + seed % 3, pace=0.05, turn_time=2 if seed % 7 == 0 else None
        )
        conditions = {"loss": [0.0, 0.02, 0.06][seed % 3], "disk": [0.0, 0.02, 0.3][seed // 3 % 3]}
        super().__init__(seed, settings, PARTIES[seed // 4 % 10], seed // 40 % 2, **conditions)
        self.think = 0.5

    def play(self):
        with contextlib.suppress(TableClosedError):
            self._play_matches()
        return self.happened

    def _play_matches(self):
        for _ in range(self.random.choice([2, 2, 3])):
            before = self.checks.started
            self.settle(lambda count=before: self.checks.started > count and self._in_play(), "start")
            for _ in range(self.random.choice([1, 1, 2])):
                self.run(self.random.uniform(0, 1.5))
                self._something_happens()
            self._finish_the_match()

    def settle(self, done, wanted=None):
        """Everything is mended, and whoever is needed comes back."""
        self.wanted = wanted
        for computer in self.computers:
            computer.side, computer.crash_after, computer.disk_full = 0, None, False
        for second in range(150):
            if done():
                self.wanted = None
                return
            if not self.hosts and not any(map(self._could_resume, self.computers)):
                self.checks.between_matches()
                self.happened["closed between matches"] += 1
                raise TableClosedError
            if second == 20:
                self.gone.clear()
            self._come_back(all_at_once=second > 3)
            self.run(1, done)
        raise AssertionError(f"play never went on, for {wanted}:\n{self}")

    def __str__(self):
        lines = []
        for one in self.computers:
            session, table = one.session, one.table
            room = session and session.state and session.state.room
            shown = room and (
                room.epoch,
                room.phase,
                room.hold and english(room.hold.text),
                session.state.you.seat,
            )
            hosted = table and (table.data.epoch, table.data.phase, table.data.seats)
            status = session and (session.status, session.address[0])
            lines.append(f"{one.ip} {one.profile.name} {status} {shown} {hosted}")
        return "\n".join(lines)

    @property
    def hosts(self):
        return [computer for computer in self.computers if computer.table]

    @property
    def present(self):
        return [one for one in self.computers if one not in self.gone and one not in self.retired]

    def _room(self):
        """That of the only table, once all who are present are at it."""
        if len(self.hosts) != 1:
            return None
        sessions = [one.session for one in self.present]
        here = all(
            one and one.status == "connected" and one.address[0] == self.hosts[0].ip for one in sessions
        )
        session = self.hosts[0].session
        return session.state.room if here and session and session.status == "connected" else None

    def _in_play(self):
        room = self._room()
        return bool(room and (room.phase == "results" or (room.phase == "playing" and not room.hold)))

    def _finish_the_match(self):
        """Most are ended early, once play has been seen to go on."""
        self.settle(lambda: self._in_play() or (self._room() and self._room().phase == "lobby"))
        if self._room().phase == "lobby":  # the heir took over before it had heard of the first deal
            self.checks.between_matches()
            self.happened["dealt again"] += 1
            return
        target = self._room().match.public.move_count + (1000 if self.random.random() < 0.1 else 3)

        def reached():
            room = self._room()
            return bool(room and (room.phase != "playing" or room.match.public.move_count >= target))

        def all_know():
            return self._room() and all(one.session.state.room.phase == "results" for one in self.present)

        self.think = 0.0
        self.settle(reached)
        self.settle(all_know, "endmatch")
        self.checks.match_over(self.hosts[0], self.present)
        self.think = 0.5

    def _come_back(self, *, all_at_once):
        """Those who have lost the table find it as people do: by the home screen, or by its QR code."""
        chance = self.random
        for computer in chance.sample(self.present, len(self.present)):
            session, tables = computer.session, [host for host in self.hosts if not host.table.closing.closed]
            if session is None and not computer.table and (all_at_once or chance.random() < 0.6):
                if self._could_resume(computer) and (not tables or chance.random() < 0.2):
                    self.happened[
                        "resumed at the first host" if computer is self.computers[0] else "resumed elsewhere"
                    ] += 1
                    self.resume(computer)
                elif tables:
                    self.start(computer, chance.choice(tables).ip)
            elif session and session.searching and tables and self.now - session.searching_since > 6:
                if session.status == "connecting" or (computer.is_phone and session.status == "lost"):
                    self.start(computer, chance.choice(tables).ip)
                else:
                    session.hear_of(Endpoint(chance.choice(tables).ip, PORT))
        if not self.hosts and not any(map(self._could_resume, self.present)):
            self.gone.clear()
            for computer in self.present:  # a window that has lost its host is closed, to resume
                if computer.save:
                    self.close(computer)
        elif not self.hosts and all_at_once:
            for computer in filter(self._could_resume, self.present):
                if computer.session and self.now - computer.session.searching_since > 10:
                    self.close(computer)

    def _could_resume(self, computer):
        save = computer.save
        return bool(save and save.data.match and save.data.match.id not in self.checks.kept_by[computer])

    def _something_happens(self):
        chance, running = self.random, [one for one in self.present if one.session]
        if not running:
            return
        victim, host = chance.choice(running + self.hosts), chance.choice(self.hosts or running)
        calm = self._in_play() and self._room().phase == "playing"
        kind = chance.choice([
            "crash", "close", "cable", "split", "outage", "table crash", "full disk", "closed one by one",
            *(["leave", "other device", "late arrival", "impostor", "stop", "away"] if calm else []),
        ])  # fmt: skip
        self.happened[kind] += 1
        match kind:
            case "crash" | "close" if victim.unsaved is None:  # or else what it alone had is gone for good
                (self.crash if kind == "crash" else self.close)(victim)
            case "cable":
                victim.side = chance.randrange(1, 1000)
            case "split" | "outage":
                for number, computer in enumerate(self.computers):
                    computer.side = chance.randrange(2) if kind == "split" else number + 1
            case "table crash" | "full disk" if host.table and not host.table.closing.closed:
                host.disk_full = kind == "full disk"
                self.run(2.5 if host.disk_full else 0)
                if host.table and host.session and host.session.status != "ended":
                    self.crash_table(host)
            case "closed one by one" if not any(one.unsaved for one in self.hosts):
                for computer in sorted(running, key=lambda one: (one is not host, chance.random())):
                    self.close(computer)
                    self.run(chance.choice([0.25, 2, 4]))
            case "leave" if not victim.table or self._room().succession.successor:
                self.gone.add(victim)
                self.close(victim, leaving=True)
            case "away":  # the leader, for long enough to lose the lead
                for computer in running:
                    computer.side = int(computer.id == host.table.data.leader and computer is not host)
                self.run(15)
            case "other device":
                self._change_device(victim)
            case "late arrival":
                self.start(self.add(f"P{len(self.computers)}", chance.choice(["player", "phone"])), host.ip)
            case "impostor":
                impostor = self.add(f"Impostor{len(self.computers)}", "phone")
                if not victim.table:
                    self.crash(victim)
                self.start(impostor, host.ip)
            case "stop" if host.unsaved is None:
                self.wanted = "stopfortonight"
                self.run(4, lambda: not self.hosts)
                self.wanted = None
        self.run(chance.choice([0.5, 4, 4, 8]))

    def _change_device(self, old):
        """A phone whose storage is cleared, or a computer that is put away for a phone."""
        if old.profile.role == "player" and old.save is None:
            self.crash(old)
            self.retired.add(old)
            self.start(self.add(old.profile.name.swapcase(), "phone"), self.hosts[0].ip)

    def close(self, computer, *, leaving=False):
        if computer.session:
            computer.session.close(leaving=leaving)
            self._after_session(computer)

    def _step(self):
        super()._step()
        for computer in self.computers:
            if computer.session and computer.session.status == "ended":
                if computer.table:
                    computer.table.closing.begin(self.now)
                else:
                    self.crash(computer)

    def _table_hears(self, host, guest):
        self.checks.heard(host, guest)

    def _from_table(self, computer, outputs):
        self.checks.look_at(computer, outputs)
        super()._from_table(computer, outputs)

    def _use(self, computer, session):
        state = session.state
        self.checks.shown(computer, session)
        if (match := state.room.match) and not match.provisional:
            computer.mark = match.mark
        if computer.is_phone:  # it stores its name and role, and asks for those when it is opened again
            computer.profile = dataclasses.replace(computer.profile, role=state.you.role)
        if (
            state.you.prompt
            and not (session.pending or state.room.hold)
            and self.random.random() >= self.think
        ):
            session.play(self.random.choice(state.you.hand.choices).text, state.you.prompt, self.now)
        if self.now - self._acted.get(computer, -1) > 0.4:
            self._acted[computer] = self.now
            if order := self._next_order(computer, state):
                session.send(order)

    def _next_order(self, computer, state):
        you, room = state.you, state.room
        table = self.computers[int(computer.session.address[0].rsplit(".", 1)[1]) - 1].table
        if table is None:
            return None
        for note in you.notes:
            if order := self._answer(computer, note, table):
                return order
        if claim := you.allowed("claimseat"):
            seats, impostor = table.data.seats, computer.profile.name.startswith("Impostor")
            for choice in claim.choices:
                seat = choice.order.seat
                if impostor or (seat < len(seats) and self.checks.is_same_person(seats[seat], computer.id)):
                    return choice.order
        if (take_back := you.allowed("takeback")) and self.random.random() < 0.2:
            return take_back.order
        if self.random.random() < 0.03 and (lead := you.allowed("handlead") or you.allowed("takelead")):
            return lead.order or self.random.choice(lead.choices).order
        if self.impatient and (go_on := you.allowed("goon")) and self.random.random() < 0.2:
            self.checks.leader_goes_on(table, room)
            self.happened["leader went on"] += 1
            return go_on.order
        wishes = {"start": ("start", "fillseats"), None: ()}.get(self.wanted, (self.wanted,))
        together = self._room() if wishes else None
        if self.wanted == "start" and together and you.allowed("tolobby") and self.random.random() < 0.3:
            return orders.ToLobby()
        keys = ("ready", *(wishes if together else ()))
        return next((allowed.order for key in keys if (allowed := you.allowed(key))), None)

    def _has_a_seat(self, table, name):
        """Under any name, as the people in the room would know."""
        data = table.data
        named = [member.id for member in data.members if member.name == name]
        return any(self.checks.is_same_person(one, seat) for one in named for seat in data.seats)

    def _answer(self, computer, note, table):
        if not note.choices:  # a code in the terminal, which nobody gets up to read
            return None
        first = note.choices[0].order
        if isinstance(first, orders.RuleOnTakeBack):
            answer = self.random.choices([first, note.choices[-1].order, None], [6, 1, 3])[0]
            return answer if len(note.choices) > 1 or self.random.random() < 0.05 else None
        if isinstance(first, orders.RuleOnClaim):
            data = table.data
            claimant = next((member.id for member in data.members if member.name == first.claimant), None)
            known = (
                claimant
                and first.seat < len(data.seats)
                and self.checks.is_same_person(data.seats[first.seat], claimant)
            )
            self.happened["claim allowed" if known else "claim refused"] += 1
            return note.choices[0 if known else 1].order
        if (
            isinstance(first, orders.GiveSeat)
            and self.random.random() < 0.5
            and not self._has_a_seat(table, first.watcher)
        ):
            self.checks.seat_given(table, first)
            self.happened["seat given"] += 1
            return first
        return None if note.key == "claim" else note.choices[-1].order


def outcome(seed):
    try:
        return Evening(seed).play()
    except Exception:
        print(f"Evening {seed} failed.\n{traceback.format_exc(limit=-3)}", flush=True)
        return collections.Counter(failed=1)


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:3])
    with ProcessPoolExecutor() as pool:
        total = sum(pool.map(outcome, range(first, first + count), chunksize=10), collections.Counter())
    print(f"{count} evenings, {total['failed']} failed.", dict(sorted(total.items())))
    sys.exit(bool(total["failed"]))
