"""Any requests, in any order: the table raises nothing, and all that it sends can be decoded.

An input is a script, a list of [guest, request, seconds]. In a request, "?" stands for what the guest would
know to put: its prompt, a legal move, the heir's proposal and so on.
"""

import itertools
import random

import msgspec

from core.bots.levels import choose_move
from net.protocol import replies, requests
from net.protocol.room import Endpoint, Settings
from net.protocol.table_data import Charter, Snapshot
from net.protocol.wire import PROTOCOL, WireError, decode_reply, decode_request, encode
from net.table.bots import Errand
from net.table.site import Site
from net.table.table import Table

CODEC = msgspec.msgpack
Script = list[tuple[int, dict[str, object], float]]
LONGEST_SCRIPT = 120


class Party:
    """A table and its guests, with no sockets."""

    def __init__(self):
        charter = Charter("table", Settings("sevens", {"rounds": 2}), owner="0", host_name="Host")
        site, entropy = Site(("127.0.0.1",), 5000), random.Random(0).randbytes
        self.table = Table(Snapshot(charter), site, 0.0, store=msgspec.json.encode, entropy=entropy)
        self.now = 0.0
        self.known = {}
        self.errands = []
        self.frames = []

    def step(self, guest, fields, seconds):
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
        for bot, errand in [self.errands.pop(0) for _ in self.errands[:2]]:
            play = requests.Play(errand.prompt, errand.prompt, choose_move(errand.view, "random", seed=0))
            self.deliver(self.table.receive(bot, "127.0.0.1", play, self.now))

    def deliver(self, outgoing):
        for guest, message in outgoing:
            if isinstance(message, Errand):
                self.errands.append((guest, message))
                continue
            self.frames.append(encode(message))
            self.learn(self.known.setdefault(guest, {}), decode_reply(self.frames[-1]))

    def learn(self, known, reply):
        if isinstance(reply, replies.Proposal):
            known["proposal"] = reply.id
        elif isinstance(reply, replies.State):
            choices = reply.you.hand.choices if reply.you.hand else ()
            known.update(run=reply.run, revision=reply.revision, prompt=reply.you.prompt or "")
            known.update(id=str(reply.revision), text=choices[0].text if choices else "")


def scripts():
    guests = range(3)
    hellos = [
        (g, requests.Hello(f"link{g}", "Ada", kind)) for g, kind in enumerate(["person"] * 2 + ["phone"])
    ]
    pings = [
        (g, requests.Ping(f"link{g}", "?", "?", offer=Endpoint(f"192.0.2.{g + 1}", 5000))) for g in guests
    ]
    turn = [(g, requests.Play("?", "?", "?")) for g in guests] + [(1, requests.Promise("?")), *pings]
    orders = [
        *(
            kind()
            for kind in (requests.Ready, requests.AskHint, requests.Insist, requests.Sit, requests.Stand)
        ),
        *(
            kind()
            for kind in (requests.ShuffleSeats, requests.NextRound, requests.EndMatch, requests.ToLobby)
        ),
        *(kind(True) for kind in (requests.RuleOnTalk, requests.SetHints, requests.Pause)),
        *(requests.CallTalk(1), requests.Rename("Bo"), requests.SetTurnTime(5), requests.SeatBot(1, "easy")),
        *(requests.GiveSeat(3, "Cy"), requests.Remove("Cy"), requests.SwapSeats(0, 1), requests.Bye("link0")),
        *(requests.ShowAddress("127.0.0.1"), requests.Surrender("?", "?"), requests.Probe("table", 2, 5001)),
    ]
    games = [("sevens", {"rounds": 1, "target": 20}), ("sequence", {"teams": 2, "missed_draw": True})]
    for game, order in itertools.product(games, orders):
        watcher = (3, requests.Hello("link3", "Cy", "person", watch=True))
        lobby = [*hellos, watcher, *pings, (0, requests.ChooseGame(*game)), (0, requests.AddBot())]
        steps = [*lobby, (0, requests.Start()), *turn, *turn, (0, order), *turn, (0, requests.Start())]
        yield [(guest, msgspec.to_builtins(request), 0.1) for guest, request in steps]


def played(script):
    party = Party()
    for step in script:
        party.step(*step)
    return party


def seeds():
    return map(CODEC.encode, scripts())


def check(data):
    try:
        script = CODEC.decode(data, type=Script)
    except (ValueError, TypeError, RecursionError):
        return
    played(script[:LONGEST_SCRIPT])
