"""Tables with no sockets: states from a real match, with the table's own orders and words for them."""

import contextlib
import dataclasses
import hashlib
import os

from msgspec.structs import replace

from client.settings import SettingsFile
from client.window.app import App
from client.window.dialogs.guide import Guide
from client.window.scenes.replay.scene import Replay
from client.window.scenes.table.scene import TableScene
from client.window.ui.display import Display
from client.window.ui.wording import shown_name
from core import story
from core.bots.levels import choose_move
from core.match import TableMatch
from core.messages import msg
from core.registry import GAMES
from net.guest import Outcome, Snapshot
from net.guest.profile import Profile
from net.protocol.fields import Endpoint
from net.protocol.replies import State, You
from net.protocol.room import MatchInfo, Room, SeatInfo, Settings, TakeBackInfo
from net.table import settings as table_settings
from net.table.house_rules import rules_in_force, rules_of
from net.table.shown.allowed_orders import allowed_orders
from net.table.shown.rights import Rights
from tests.support.looks import look_at

NAMES = ("Ada", "Bo", "Carmen", "Dev", "Elif", "Femi", "Greta", "Hugo", "Ines", "Jun", "Kofi", "Lena")
AWKWARD = ("W" * 24, "", "🎉🃏 Zoë 🐙", "王小明", "مريم الزهراء", "שרה כהן", "a\x00b\x1b[2J\n", "\u200b", "Z̴̢͓a̷l̶g̵o̸", "i" * 200, "प्रिया", "<b>%s{0}")  # fmt: skip # noqa: E501
ADDRESS = Endpoint("192.168.1.20", 47700, 8077)
SOMEONE = "the leader, yet to be chosen"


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
    app = App(display, SettingsFile(), Guide, clock or Clock(), make_replay=Replay)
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
        hosting = bool(state and state.you.hosts)
        self.snapshot = Snapshot("connected" if state else "connecting", state, hosting=hosting)
        self.companions = list(companions)
        self.played, self.sent, self.inbox = [], [], []
        self.goodbye = None

    def publish(self, **changes):
        self.snapshot = dataclasses.replace(self.snapshot, **changes)

    def play(self, text, seen=None):
        assert seen is self.snapshot.state
        self.played.append(text)

    def send(self, order):
        self.sent.append(order)

    def news(self):
        news, self.inbox = self.inbox, []
        return news

    def leave(self, *, play_on=False):
        self.goodbye = "leave, play on" if play_on else "leave"

    def close(self, *, play_on=False):
        self.goodbye = "close, play on" if play_on else "close"


class StagedFinder:
    def __init__(self, *tables, obstacle=None):
        self.tables, self.obstacle = list(tables), obstacle
        self.running = False

    def start(self):
        self.running = True

    def stop(self):
        self.running = False


def new_match(game, players, options=None, *, seed=1, names=NAMES):
    return TableMatch.new(game, names[:players], options, hashlib.sha256(str(seed).encode()).digest())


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
    frontends = ("window", "page", "page", "program")
    return tuple(
        SeatInfo(
            name,
            frontends[seat % 4],
            teams[seat] if teams else None,
            "normal" if seat % 4 == 3 else None,
            wins=seat % 3 + (seat in winners),
            look=look_at(seat),
        )
        for seat, name in enumerate(names)
    )


def _state(room, you, leads, hosts, take_back=None):
    """`leads` means the host's window, unless `hosts` says otherwise. A screen leaves the lead to seat 0."""
    hosts = leads if hosts is None else hosts
    you = replace(you, hosts=hosts, role="screen" if you.name == "Screen" else "player")
    if room.leader == SOMEONE:
        others = (seat.name for seat in room.seats if seat.name != you.name)
        room = replace(room, leader=you.name if leads and you.seat is not None else next(others, None))
    room = replace(room, seats=tuple(replace(one, leads=one.name == room.leader) for one in room.seats))
    rights = Rights(
        you.name,
        you.seat,
        is_person=you.role != "screen",
        has_prompt=you.prompt is not None,
        leads=room.leader == you.name,
        is_referee=room.leader == you.name,
        host=room.host_name,
        is_host_window=hosts,
        take_back=take_back,
        could_lead=tuple(one.name for one in room.seats if not one.level and not one.leads),
    )
    if room.phase == "lobby" and room.lobby is None:
        lobby = table_settings.lobby_info(room.settings, room.seats, room.leader)
        room = replace(room, lobby=lobby, rules=rules_in_force(room.settings, len(room.seats)))
    return State("link", "run", 1, room, replace(you, orders=allowed_orders(room, rights)))


def _room(names, phase, settings, seats, /, **changes):
    room = Room("table", 0, names[0], phase, settings, seats, leader=SOMEONE, code="HK47TW", address=ADDRESS)
    return replace(room, **changes)


def lobby_state(game, players, *, seat=0, leads=True, hosts=None, names=NAMES, settings=None, **changes):
    settings = settings or Settings(game)
    seats = seats_of(names[:players], table_settings.teams(settings, players))
    room = _room(names, "lobby", settings, seats, **changes)
    return _state(room, You("Screen" if seat is None else names[seat], seat), leads, hosts)


def match_state(
    match, seat=None, *, leads=False, hosts=None, names=None, hints=False, take_back=None, **changes
):
    public, names = match.public(), (names or match.players)[: len(match.players)]
    game, shown = GAMES[match.game], [shown_name(name) for name in names]
    room = _room(
        names,
        "results" if match.finished else "playing",
        Settings(match.game, hints=hints),
        seats_of(names, public.teams, public.winners),
        match=MatchInfo(
            "match",
            match.players,
            "",
            public,
            captions=game.captions(public, shown),
            call_outs=story.call_outs(public, shown),
            reveal=story.reveal(match, shown),
            finale=story.finale(match, shown) if match.finished else None,
        ),
        rules=rules_of(match.game, match.options),
        **changes,
    )
    if seat is None:
        return _state(room, You("Screen"), leads, hosts)
    hand, made = match.hand(seat), str(sum(mover == seat for mover, _ in match.moves))
    you = You(names[seat], seat, hand, "prompt" if hand.choices else None, made)
    you = replace(you, captions=game.hand_captions(match.view(seat), shown))
    return _state(room, you, leads, hosts, take_back)


def with_you(state, **changes):
    return replace(state, you=replace(state.you, **changes))


def with_seats(state, changes):
    """`changes` has, by seat, the fields to replace."""
    seats = tuple(replace(info, **changes.get(seat, {})) for seat, info in enumerate(state.room.seats))
    return replace(state, room=replace(state.room, seats=seats))


def with_movers(state, *last):
    match = state.room.match
    movers = ("player",) * (len(match.events) - len(last)) + last
    return replace(state, room=replace(state.room, match=replace(match, movers=movers)))


def taken_back(match, count, seat=None, *, place=99, **changes):
    """The state after the match's last `count` moves have been taken back."""
    events, earlier = (
        match.public().recent[-count:],
        TableMatch.from_record(match.record(), len(match.moves) - count),
    )
    state = match_state(earlier, seat, **changes)
    text = msg("{name} took back a move.", name=state.room.seats[events[0].seat].name)
    info = replace(state.room.match, taken_back=TakeBackInfo(place, events[0].seat, events, text))
    return replace(state, room=replace(state.room, match=info))


def sit(app, state, *companions, role="player", settle=True):
    """Shows a table, by default once its animations are over, and returns the guest."""
    guest = StagedGuest(state, *map(StagedGuest, companions))
    if state and state.room.phase == "results":
        guest.publish(outcome=Outcome("match", None, fair=True))
    app.show(TableScene(app, lambda profile: guest, Profile(role=role), back=None))
    app.step()
    if settle:
        app.clock.now += 10
        app.draw()
    return guest
