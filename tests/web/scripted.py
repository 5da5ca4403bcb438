"""A real gateway in front of a table that says only what a test tells it to, and matches to show on it."""

import hashlib
import socket
import threading

from core.match import Match
from net.protocol.replies import Pong, State
from net.protocol.requests import Hello, Ping
from net.protocol.room import Endpoint, MatchInfo, Room, SeatInfo, Settings, You
from net.transport.gateway import Gateway
from tests.web.browser import PAGE

NAMES = ["Ada", "Bo", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana", "Ivo", "Jun", "Kit", "Lena"]
KINDS = ["phone", "person", "phone", "bot"]
SEED = bytes(range(32))


class ScriptedTable:
    """Serves one phone. `answer(hello)`, when set, takes the place of the State."""

    def __init__(self, port=0, code="", earlier_hosts=()):
        listener = socket.create_server(("127.0.0.1", port))
        self.port = listener.getsockname()[1]
        self.endpoint = Endpoint("127.0.0.1", 1, self.port)
        self.requests = []
        self.answer = None
        self.silent = False
        self.guest = self.link = self._shown = None
        self.revision = 0
        self._lock = threading.RLock()
        self._gateway = Gateway(
            listener, page=PAGE, code=code, earlier_hosts=earlier_hosts, deliver=self._take
        )

    def show(self, room, you, share=None):
        with self._lock:
            self._shown = room, you, share
            self.revision += 1
            self._send_state()

    def send(self, reply):
        self._gateway.send(self.guest, reply)

    def got(self, kind):
        return [request for request in list(self.requests) if isinstance(request, kind)]

    def close(self):
        self._gateway.close()

    def _send_state(self):
        if self.link and self._shown:
            room, you, share = self._shown
            self.send(State(self.link, "run", self.revision, room, you, share=share))

    def _take(self, guest, _address, request):
        with self._lock:
            self.guest = guest
            self.requests.append(request)
            if self.silent:
                return
            if isinstance(request, Ping):
                self.send(Pong(request.link))
            elif isinstance(request, Hello) and self.answer:
                self.send(self.answer(request))
            elif isinstance(request, Hello):
                self.link = request.link
                self._send_state()


def played(game, players, until, **options):
    """The first position, in a fixed series of matches, of which `until` holds."""
    for number in range(200):
        match = Match.new(game, NAMES[:players], options, bytes([number]) + SEED[1:])
        while not until(match) and not match.finished:
            if match.between_rounds:
                match.deal()
            else:
                match.play(*_plausible_move(match))
        if until(match):
            return match
    raise LookupError("no such position")


def _plausible_move(match):
    """Builds next to its own chips; seat 0 hoards jacks. No bot, so scenes outlive a change of bots."""
    seat, public = min(match.waiting, key=lambda seat: seat == match.turn), match.public()

    def merit(choice):
        if choice.space is None:
            return 0
        around = [choice.space + step for step in (-11, -10, -9, -1, 1, 9, 10, 11)]
        own = sum(public.chips[space] == str(public.teams[seat]) for space in around if 0 <= space < 100)
        return own - (9 if seat == 0 else 1) * choice.card.startswith("J")

    return seat, max(match.hand(seat).choices, key=merit).text


def _seats(names, teams):
    return tuple(
        SeatInfo(name, KINDS[seat % 4], teams[seat] if teams else None, leads=seat == 1)
        for seat, name in enumerate(names)
    )


def in_lobby(names=NAMES[:4], seat=0, **room):
    seats = _seats(names, [at % 2 for at in range(len(names))])
    you = You("Zed" if seat is None else names[seat], seat)
    return Room("table", 1, "Bo", "lobby", Settings("sequence"), seats, **room), you


def in_match(match, seat=0, *, names=None, you=None, **room):
    public = match.public()
    seed = SEED.hex() if match.finished else None
    fields = {
        "table": "table",
        "epoch": 1,
        "host_name": "Bo",
        "phase": "results" if match.finished else "playing",
        "settings": Settings(match.game),
        "seats": _seats(names or match.players, public.teams),
        "match": MatchInfo("match", match.players, hashlib.sha256(SEED).hexdigest(), public, seed),
    }
    if seat is None:
        return Room(**fields | room), You("Zed")
    prompt = f"prompt {len(match.moves)}" if seat in match.waiting else None
    return Room(**fields | room), You(match.players[seat], seat, match.hand(seat), prompt, **you or {})
