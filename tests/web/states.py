"""Matches in chosen positions, and what a table would show a guest of them."""

import hashlib

from msgspec.structs import replace

from core import story
from core.looks import Look
from core.match import TableMatch
from core.messages import msg
from core.registry import GAMES
from net.protocol.journal import Moved
from net.protocol.replies import You
from net.protocol.room import HoldInfo, MatchInfo, Room, SeatInfo, Settings, TakeBackInfo, table_title
from net.table.house_rules import rules_in_force, rules_of
from net.table.settings import lobby_info
from net.table.shown.allowed_orders import allowed_orders
from net.table.shown.rights import Rights
from net.table.state.round_log import Made, RoundLog
from tests.support.looks import look_at
from tests.web.notes import late

NAMES = ["Ada", "Bo", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana", "Ivo", "Jun", "Kit", "Lena"]
FRONTENDS = ["page", "window", "page", "program"]
WATCHERS_LOOK = Look("monkey", "sand")
SEED = bytes(range(32))
PAUSED = HoldInfo("paused", msg("Paused"), msg("Play goes on when {name} says so.", name="Bo"))
STRANDED = HoldInfo(
    "stranded",
    msg("Cut off"),
    msg("The others are out of reach, and may be playing on without this table. Play waits for them."),
)
GATHERING = HoldInfo(
    "gathering",
    msg("Welcome back"),
    msg("The match goes on when everyone is back. Waiting for {names}.", names=("Cleo",)),
)
ABSENT = HoldInfo(
    "absent",
    msg("The network is down"),
    msg("Several devices dropped together, so it is probably the network. Play waits for them."),
)
_CALL = msg("{caller} says that {name} coached the team. {referee} decides.")
TALK = HoldInfo("talk", msg("Table talk!"), _CALL.given(caller="Cleo", name="Dev", referee="Ada"))


def played(game, players, until, *, aimless=False, **options):
    """The first position, in a fixed series of matches, of which `until` holds.

    `aimless` players make the first legal move, and so fill a board.
    """
    for number in range(200):
        match = TableMatch.new(game, NAMES[:players], options, bytes([number]) + SEED[1:])
        while not until(match) and not match.finished:
            if match.between_rounds:
                match.deal()
            else:
                match.play(*match.legal()[0] if aimless else _plausible_move(match))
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


def _round_log(match):
    replay, log = TableMatch.from_record(match.record(), upto=0), RoundLog(len(match.players))
    for place, (seat, text) in enumerate(match.moves):
        if replay.between_rounds:
            replay.deal()
            log = RoundLog(len(match.players))
        replay.play(seat, text)
        log.add(Made(place, Moved(seat, text), replay.last_event))
    return log


def _seats(names, teams):
    return tuple(
        SeatInfo(
            name,
            FRONTENDS[seat % 4],
            teams[seat] if teams else None,
            "normal" if FRONTENDS[seat % 4] == "program" else None,
            leads=seat == 1,
            look=look_at(seat),
        )
        for seat, name in enumerate(names)
    )


def _with_orders(room, you, **rights):
    waiting = you.seat is None and you.role == "player"
    guest = Rights(
        you.name, you.seat, has_prompt=bool(you.prompt), is_waiting=waiting, look=WATCHERS_LOOK, **rights
    )
    return room, replace(you, orders=allowed_orders(room, guest))


def with_seats(room, **changes):
    """Each keyword is a player's name, with new fields for their seat."""
    return replace(room, seats=tuple(replace(seat, **changes.get(seat.name, {})) for seat in room.seats))


def in_lobby(names=NAMES[:4], seat=0, settings=None, *, role="watcher", notes=(), **fields):
    settings = settings or Settings("sequence")
    seats = _seats(names, [at % 2 for at in range(len(names))])
    leader = next((seat.name for seat in seats if seat.leads), None)
    info = lobby_info(settings, seats, leader)
    room = Room("table", 1, "Bo", "lobby", settings, seats, table_title("Bo"), leader, lobby=info)
    room = replace(room, rules=rules_in_force(settings, len(seats)))
    you = You("Zed", role=role) if seat is None else You(names[seat], seat)
    return _with_orders(replace(room, **fields), replace(you, notes=notes))


def in_match(
    match,
    seat=0,
    *,
    names=None,
    hints=False,
    made="",
    role="watcher",
    notes=(),
    leads=False,
    take_back=None,
    **fields,
):
    """`role` is that of a guest with no seat. One who `leads` is the referee too."""
    public, log = match.public(), _round_log(match)
    earlier = tuple(made.event for made in log.last_lap()[: -len(public.recent)])
    seed = SEED.hex() if match.finished else None
    game, names = GAMES[match.game], names or match.players
    usual = {
        "table": "table",
        "epoch": 1,
        "host_name": "Bo",
        "phase": "results" if match.finished else "playing",
        "settings": Settings(match.game, hints=hints),
        "seats": _seats(names, public.teams),
        "match": MatchInfo(
            "match",
            match.players,
            hashlib.sha256(SEED).hexdigest(),
            public,
            seed,
            earlier=earlier,
            captions=game.captions(public, names),
            call_outs=story.call_outs(public, names),
            reveal=story.reveal(match, names),
            finale=story.finale(match, names) if match.finished else None,
        ),
        "title": table_title("Bo"),
        "leader": names[1],
        "rules": rules_of(match.game, public.options),
    }
    room = Room(**usual | fields)
    if seat is None:
        return _with_orders(room, You("Zed", role=role, notes=notes))
    prompt = f"prompt {len(match.moves)}" if seat in match.waiting else None
    you = You(
        match.players[seat],
        seat,
        match.hand(seat),
        prompt,
        made,
        notes=notes,
        moves_since=log.counts_since()[seat],
        captions=game.hand_captions(match.view(seat), names),
    )
    return _with_orders(room, you, leads=leads, is_referee=leads, take_back=take_back)


def taken_back(match, seat=0, **fields):
    """Ada has just taken back her last turn, with the moves since."""
    undone = _round_log(match).from_last_turn(0)
    room, you = in_match(TableMatch.from_record(match.record(), upto=undone[0].place), seat, **fields)
    text = msg("{name} took back a move.", name="Ada")
    info = TakeBackInfo(1000 - undone[0].place, 0, tuple(made.event for made in undone), text)
    return replace(room, match=replace(room.match, taken_back=info)), you


def arriving_late(match, absent, names=None):
    """Zed has come during the match, while those players are out of touch."""
    room, _ = in_match(match, None, names=names)
    room = with_seats(room, **{name: {"connected": False} for name in absent})
    room, you = _with_orders(room, You("Zed"))
    return room, replace(you, notes=(late(you.allowed("claimseat").choices),))
