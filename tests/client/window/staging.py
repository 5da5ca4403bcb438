"""Tables with no sockets: states built from a real match, and a guest that hands them to the window."""

import contextlib
import hashlib
import os
import types

from msgspec.structs import replace

from client.settings import SettingsFile
from client.window.app import App
from client.window.dialogs.guide import Guide
from client.window.scenes.table.scene import TableScene
from client.window.ui.display import Display
from core.bots.levels import choose_move
from core.match import Match
from core.registry import GAMES
from net.guest.profile import Profile
from net.protocol.replies import State
from net.protocol.room import Endpoint, MatchInfo, Room, SeatInfo, Settings, You

NAMES = ("Ada", "Bo", "Carmen", "Dev", "Elif", "Femi", "Greta", "Hugo", "Ines", "Jun", "Kofi", "Lena")
AWKWARD = ("W" * 24, "", "🎉🃏 Zoë 🐙", "王小明", "مريم الزهراء", "שרה כהן", "a\x00b\x1b[2J\n", "\u200b", "Z̴̢͓a̷l̶g̵o̸", "i" * 200, "प्रिया", "<b>%s{0}")  # fmt: skip # noqa: E501
ADDRESS = Endpoint("192.168.1.20", 47700, 8077)


class Clock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


@contextlib.contextmanager
def unseen_app(size=(1024, 600), clock=None):
    """The real app, in a window that nobody sees or hears."""
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    before = {name: os.environ.get(name) for name in drivers}
    os.environ.update(drivers)
    display = Display(fullscreen=False, size=size)
    display.keep_awake = lambda on: None
    app = App(display, SettingsFile(), Guide, clock or Clock())
    try:
        yield app
    finally:
        if app.layers:
            app.layers[0].exit()
        display.close()
        for name, value in before.items():
            os.environ.pop(name) if value is None else os.environ.update({name: value})


class StagedGuest:
    """Stands where a net.guest.Guest would, and notes what the window asks of it."""

    def __init__(self, state=None, *companions):
        self.state = state
        self.status = "connected" if state else "connecting"
        self.companions = list(companions)
        self.refusal = self.pending = self.outcome = None
        self.hosting = bool(state and state.you.leads)
        self.played, self.sent, self.inbox = [], [], []
        self.left = False

    def play(self, text, seen=None):
        assert seen is self.state
        self.played.append(text)

    def send(self, request):
        self.sent.append(request)

    def news(self):
        news, self.inbox = self.inbox, []
        return news

    def leave(self):
        self.left = True


class StagedFinder:
    def __init__(self, *tables):
        self.tables = list(tables)
        self.running = False

    def start(self):
        self.running = True

    def stop(self):
        self.running = False


def new_match(game, players, options=None, *, seed=1, names=NAMES):
    return Match.new(game, names[:players], options, hashlib.sha256(str(seed).encode()).digest())


def advance(match, until, level="normal"):
    """Bots play until the condition holds, which it must before the match ends."""
    while not until(match):
        assert not match.finished, "the match ended first"
        if match.between_rounds:
            match.deal()
        else:
            seat = match.waiting[0]
            match.play(seat, choose_move(match.view(seat), level, seed=len(match.moves)))
    return match


def find(game, players, until, options=None, level="normal"):
    """The first seeded match that comes to such a position."""
    for seed in range(1, 200):
        match = advance(new_match(game, players, options, seed=seed), lambda m: m.finished or until(m), level)
        if not match.finished:
            return match
    raise AssertionError("no match came to that position")


def after(match, moves):
    return advance(match, lambda match: len(match.moves) >= moves)


def finished(match):
    return advance(match, lambda match: match.finished)


def seats_of(names, teams, winners=()):
    kinds = ("person", "phone", "phone", "bot")
    return tuple(
        SeatInfo(
            name,
            kinds[seat % 4],
            teams[seat] if teams else None,
            "normal" if seat % 4 == 3 else None,
            leads=seat == 0,
            wins=seat % 3 + (seat in winners),
        )
        for seat, name in enumerate(names)
    )


def _state(room, you, changes):
    return State("link", "run", 1, replace(room, **changes), you)


def lobby_state(game, players, *, seat=0, leads=True, names=NAMES, **changes):
    fits = players in GAMES[game].seat_counts
    teams = GAMES[game].teams(players, GAMES[game].resolve_options(players, {})) if fits else ()
    seats = seats_of(names[:players], teams)
    room = Room("table", 0, names[0], "lobby", Settings(game), seats, code="HK47TW", address=ADDRESS)
    return _state(room, You("Screen" if seat is None else names[seat], seat, leads=leads), changes)


def match_state(match, seat=None, *, leads=False, names=None, **changes):
    public, names = match.public(), (names or match.players)[: len(match.players)]
    room = Room(
        "table",
        0,
        names[0],
        "results" if match.finished else "playing",
        Settings(match.game),
        seats_of(names, public.teams, public.winners),
        match=MatchInfo("match", match.players, "", public),
        code="HK47TW",
        address=ADDRESS,
    )
    if seat is None:
        return _state(room, You("Screen", leads=leads, referee=leads), changes)
    made = str(sum(mover == seat for mover, _ in match.moves))
    return _state(room, You(names[seat], seat, match.hand(seat), "prompt", made, leads, leads), changes)


def sit(app, state, *companions, kind="person", settle=True):
    """Shows a table, by default once its animations are over, and returns the guest."""
    guest = StagedGuest(state, *map(StagedGuest, companions))
    if state and state.room.phase == "results":
        guest.outcome = types.SimpleNamespace(fair=True)
    app.show(TableScene(app, lambda profile: guest, Profile(kind=kind), back=None))
    app.step()
    if settle:
        app.clock.now += 10
        app.draw()
    return guest
