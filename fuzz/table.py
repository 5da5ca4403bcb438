"""Any requests, in any order: the table raises nothing, and all that it sends can be decoded.
No secret move is sent unsealed, but to a seat that knows it.

An input is a script, a list of [guest, request, seconds]. In a request, "?" stands for what the guest would
know to put: its prompt, a legal move, the heir's proposal and so on. The types "resume" and "crash" open the
table again, from the start of its match.
"""

import itertools
import random
import re

import msgspec
from msgspec.structs import replace

from core.bots.levels import choose_move
from core.looks import Look
from net.protocol import orders, replies, requests
from net.protocol.fields import Endpoint
from net.protocol.journal import Dealt, EndedEarly, Moved
from net.protocol.proofs import Mark
from net.protocol.room import Settings
from net.protocol.table_data import Write
from net.protocol.wire import PROTOCOL, WireError, decode_reply, decode_request, encode
from net.table import BotTask, Location, Table, new_table

CODEC = msgspec.msgpack
Script = list[tuple[int, dict[str, object], float]]
LONGEST_SCRIPT = 120
SECRET_MOVE = re.compile(rb'"(give|cover) [^?]{2}"')
# Six first leaves players stuck from the start, so a short script reaches secret moves.
HOUSE_GAMES = [
    ("sevens", {"rounds": 1, "rules": "ristiseiska"}),
    ("sevens", {"rounds": 2, "rules": "pai-qi", "order": "six_first", "ace": "high"}),
    ("sevens", {"rounds": 1, "opening": "all", "stuck": "limit", "score": "pot"}),
    ("sequence", {"uneven": True, "to_win": 3, "board": "shuffled", "missed_draw": True}),
]
HERE = Location(("127.0.0.1",), 5000)


class Run:
    """A table and its guests, with no sockets."""

    def __init__(self):
        self.entropy = entropy = random.Random(0).randbytes
        self.saved = new_table(Settings("sevens", {"rounds": 2}), "0", "Host", entropy, leader="0")
        self.table = Table(self.saved, HERE, 0.0, entropy=entropy)
        self.now = 0.0
        self.known = {}
        self.tasks, self.writes = [], []
        self.frames = []

    def step(self, guest, fields, seconds):
        if fields.get("type") in ("resume", "crash"):
            self.open_again(resumed=fields["type"] == "resume")
            return
        sender = str(guest % 5)
        known = self.known.get(sender, {})
        filled = {key: known.get(key, "") if value == "?" else value for key, value in fields.items()}
        try:
            request = decode_request(CODEC.encode([PROTOCOL, filled]))
        except WireError:
            return
        self.deliver(self.table.receive(sender, f"192.0.2.{guest % 5 + 1}", request, self.now))
        self.now += seconds if 0 <= seconds <= 1000 else 0
        self.deliver(self.table.tick(self.now))
        for task in [self.tasks.pop(0) for _ in self.tasks[:2]]:
            self.deliver(self.table.bot_answered(task, choose_move(task.view, "random", seed=0), self.now))
        if self.writes and guest < 5:  # for the other numbers of the same guests, the disk is slow
            last, self.writes = self.writes[-1], []
            self.deliver(self.table.written(last.number, self.now))

    def open_again(self, *, resumed):
        data = replace(self.saved.data, gathering=resumed)
        saved = replace(self.saved, data=data, journal=(Dealt(),) if data.match else ())
        self.table = Table(saved, HERE, self.now, restarted=not resumed, entropy=self.entropy)
        self.tasks, self.writes = [], []

    def deliver(self, outputs):
        for output in outputs:
            if isinstance(output, BotTask):
                self.tasks.append(output)
            elif isinstance(output, Write):
                self.writes.append(output)
                self.saved = output.table or self.saved
            else:
                self.frames.append(encode(output.reply))
                reply = decode_reply(self.frames[-1])
                check_secrets(reply)
                self.learn(self.known.setdefault(output.to, {}), reply)

    def learn(self, known, reply):
        if isinstance(reply, replies.Proposal):
            known["proposal"] = reply.id
        elif isinstance(reply, replies.State):
            choices = reply.you.hand.choices if reply.you.hand else ()
            known.update(run=reply.run, revision=reply.revision, prompt=reply.you.prompt or "")
            known.update(id=str(reply.revision), text=choices[0].text if choices else "")
            known.update(table=reply.room.table, match=reply.room.match)
            if tail := reply.tail:
                entries = [*known.get("entries", [])[: tail.first], *tail.entries]
                known.update(entries=entries, lacking=tail.proof)


def check_secrets(reply):
    if isinstance(reply, replies.Proposal) or (isinstance(reply, replies.State) and reply.tail):
        told = reply if isinstance(reply, replies.Proposal) else reply.tail.entries
        assert not SECRET_MOVE.search(msgspec.json.encode(told))
    if isinstance(reply, replies.State):
        assert not SECRET_MOVE.search(msgspec.json.encode(reply.room))
        hand = reply.you.hand
        assert all(hand.seat in (one.seat, one.taker) for one in (hand.secrets if hand else ()))


def scripts():
    guests = range(3)
    hellos = [
        (g, requests.Hello(f"link{g}", f"Guest {g}", frontend=frontend))
        for g, frontend in enumerate(["window"] * 2 + ["page"])
    ]
    offers = {1: Endpoint("192.0.2.2", 5000)}  # so this guest is the heir
    pings = [(g, requests.Ping(f"link{g}", "?", "?", offer=offers.get(g))) for g in guests]
    turn = [(g, requests.Play("?", "?", "?")) for g in guests] + [(1, requests.Promise("?")), *pings]
    others = [
        *(
            kind()
            for kind in (
                orders.Ready,
                orders.AskHint,
                orders.Insist,
                orders.Sit,
                orders.Stand,
                orders.FillSeats,
            )
        ),
        *(kind() for kind in (orders.ShuffleSeats, orders.NextRound, orders.EndMatch, orders.ToLobby)),
        *(kind(True) for kind in (orders.RuleOnTalk, orders.SetHints, orders.Pause)),
        *(orders.SetTakeBacks(True), orders.TakeBack(1), orders.RuleOnTakeBack(1, True)),
        *(orders.CallTalk(1), orders.Rename("Bo"), orders.SetTurnTime(5), orders.SeatBot(1, "easy")),
        *(orders.GiveSeat(3, "Cy"), orders.Remove("Cy"), orders.SwapSeats(0, 1), requests.Bye("link0")),
        *(orders.ShowAddress("127.0.0.1"), requests.Surrender("?", "?"), requests.Probe("table", 2, 5001)),
        *(orders.React("clap"), orders.ChangeLook(Look("owl", "lime")), orders.AllowHints(1, True)),
        orders.SetReactions(False),
        *(orders.GoOn(), orders.StopForTonight(), orders.Dismiss("claim"), orders.GiveCode("ACF 347")),
        *(orders.ClaimSeat(1), orders.RuleOnClaim("Cy", 1, True), requests.Bye("link0", True, True)),
        requests.Fetched(0, (Dealt(), Moved(0, "7H", "clock"), EndedEarly())),
        requests.Hello("link0", "Ada", table="?", epoch=2, returning=True, seen=Mark("match", 2, "digest")),
    ]
    games = [("sevens", {"rounds": 1, "target": 20}), ("sequence", {"teams": 2, "missed_draw": True})]
    for game, order in itertools.product(games, others):
        watcher = (3, requests.Hello("link3", "Cy", "watcher"))
        lobby = [*hellos, watcher, *pings, (0, orders.ChooseGame(*game)), (0, orders.AddBot())]
        steps = [*lobby, (0, orders.Start()), *turn, *turn, (0, order), *turn, (0, orders.Start())]
        yield _script(steps)
    bots = [(0, orders.SetPace(0)), *[(0, orders.AddBot())] * 4]
    house = [
        [*hellos, *pings, (0, orders.ChooseGame(*game)), *bots, (0, orders.Start()), *turn * 7]
        for game in HOUSE_GAMES
    ]
    for opening, order in zip(itertools.cycle(house), others[::3]):
        yield _script([*opening, (0, order), *turn])
    lobby = [*hellos, *pings, (0, orders.Start()), *turn, (3, requests.Hello("link3", "Cy"))]
    claim = [(2, requests.Bye("link2")), (3, orders.ClaimSeat(2)), (0, orders.RuleOnClaim("Cy", 2, True))]
    yield _script([*lobby, *claim, *turn])
    for how, opening in itertools.product(("resume", "crash"), [lobby, *house]):
        offer = (1, {"type": "ping", "link": "link1", "run": "?", "revision": "?", "lacking": "?"})
        copy = [offer, (1, {"type": "fetched", "first": 0, "entries": "?"}), (0, orders.GoOn())]
        yield _script([*opening, (0, {"type": how}), *hellos, *copy, *turn])


def _script(steps):
    return [(guest, msgspec.to_builtins(request), 0.1) for guest, request in steps]


def played(script):
    run = Run()
    for step in script:
        run.step(*step)
    return run


def seeds():
    return map(CODEC.encode, scripts())


def check(data):
    try:
        script = CODEC.decode(data, type=Script)
    except (ValueError, TypeError, RecursionError):
        return
    played(script[:LONGEST_SCRIPT])
