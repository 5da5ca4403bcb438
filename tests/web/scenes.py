"""Every state of the page, one after another, for the tests to inspect and for pictures."""

from msgspec.structs import replace

from core import story
from core.looks import Look
from core.messages import msg
from net.protocol.fields import Endpoint
from net.protocol.orders import AskHint
from net.protocol.replies import Hint, Lost, Refused
from net.protocol.requests import Hello
from net.protocol.room import Settings, WatcherInfo
from net.protocol.timing import MAY_HAVE_CLOSED
from net.transport.gateway.frames import Dismissed
from tests.web import notes, states
from tests.web.blocked_scenes import blocked
from tests.web.house_rules import POSITIONS, position
from tests.web.states import NAMES, PAUSED, SEED, STRANDED, in_lobby, in_match, played, with_seats

CODE = "ACF346"
CANNOT_SAVE = msg("The host cannot save this game: its disk may be full or read-only. Play goes on.")
STOPPED = msg("The match is saved. Join again when the host resumes it.")
ADDRESS = Endpoint("192.168.100.123", 7770, 7780)
MARKUP = "<img src=x onerror=a()>"
ODD_NAMES = ["Ada", "W" * 24, "مريم الطويلة", "小明", MARKUP, "🎉🎉🎉", *NAMES[6:]]
WAITING = (
    WatcherInfo("Zed", "player", "page", states.WATCHERS_LOOK),
    WatcherInfo("Yara", "watcher", "page", Look("duck", "iris")),
)
PICK_A_MOVE = """() => {
    for (const step of [".card.playable:not([aria-pressed=true], :has(.tag))", "button.space.lit"])
        document.querySelector(step)?.click();
    return Boolean(document.querySelector(".move"));
}"""


def walk(phone, table):
    """Yields each scene's name while the phone shows it. `table` must ask for CODE."""
    for part in (
        _joining,
        _lobby,
        _sevens,
        _sequence,
        _house_rules,
        _banners,
        _notes,
        _resuming,
        _results,
        _losing_the_table,
    ):
        yield from part(phone, table)


def _sheet(phone, name, *taps):
    for tap in taps:
        phone.tap(tap)
    yield name
    phone.choose("Close")


def _may(match, *starts):
    """Whether seat 0 has a move that starts with each of these."""
    texts = [text for seat, text in match.legal() if seat == 0]
    return all(any(text.startswith(start) for text in texts) for start in starts)


def _joining(phone, table):
    # Browsers trust 127.0.0.1 as they do HTTPS. Under this name the page has only what it has on a LAN.
    phone.open(table.port, host="table.local")
    assert not phone.page.evaluate("isSecureContext")
    phone.sees("Your name")
    yield "name"
    with blocked(phone):
        phone.join("Ada")
        phone.sees("cannot connect")
        yield "socket-blocked"
    phone.sees("asks for its code")
    yield "code"
    phone.page.get_by_label("Table code").fill("wrong")
    phone.tap("Join the table")
    phone.sees("not this table's code")
    yield "code-wrong"
    phone.page.get_by_label("Table code").fill("acf 346")
    phone.tap("Join the table")
    phone.sees("Joining the table")
    yield "connecting"
    phone.set_clock_ahead(MAY_HAVE_CLOSED)
    phone.sees("may have closed")
    yield "no-answer"
    table.answer = lambda hello: Refused(hello.link, "full", msg("The table is full."))
    phone.sees("Every seat is taken")
    yield "refused"
    table.answer = None
    phone.tap("Watch")


def _lobby(phone, table):
    crowd = tuple(replace(one, role="watcher") for one in WAITING)
    phone.show(table, *in_lobby(ODD_NAMES[:11], None, watchers=crowd, seeded=True))
    yield "lobby-watching"
    phone.show(table, *in_lobby(settings=Settings("sequence", seats=6, turn_time=30)))
    yield "lobby"
    yield from _sheet(phone, "rename", "Change name")
    yield from _sheet(phone, "picker", "Change character")
    phone.show(table, *in_lobby(ODD_NAMES))
    yield from _sheet(phone, "picker-among-twelve", "Change character")
    phone.show(table, *in_lobby(NAMES[:2]))
    phone.tap("React")
    yield "lobby-reactions"
    phone.tap("Close")
    room, you = in_lobby(seat=None, settings=Settings("sequence", seats=4), role="player", watchers=WAITING)
    phone.show(table, with_seats(room, Cleo={"connected": False}), you)
    yield "lobby-waiting"


def _sevens(phone, table):
    phone.show(table, *in_match(played("sevens", 2, lambda m: m.turn == 0)))
    yield "sevens-26-cards"
    yield from _sheet(phone, "sevens-help", "How to play")
    match = played("sevens", 4, lambda m: m.turn == 0 and len(m.moves) > 18 and len(m.legal()) > 1)
    room, you = in_match(match, hints=True, turn_left=20)
    phone.show(table, room, you)
    phone.page.locator(".card.idle").first.tap()
    yield "sevens-unplayable"
    phone.page.locator(".card.playable").first.tap()
    yield "sevens"
    phone.tap("React")
    yield "sevens-reactions"
    phone.tap("Close")
    phone.show(table, *states.taken_back(match, take_back=3, turn_left=20))
    yield "sevens-taken-back"
    match = played("sevens", 8, lambda m: len(m.moves) > 20 and _may(m, "pass"))
    phone.show(table, *in_match(match, names=ODD_NAMES[:8]))
    phone.page.reload()
    phone.sees("Pass")
    yield "sevens-pass"
    phone.show(table, *in_match(played("sevens", 4, lambda m: m.between_rounds and len(m.moves) > 80)))
    yield "sevens-round-over"
    phone.show(table, *in_match(played("sevens", 4, lambda m: m.between_rounds, target=100), None))
    yield "sevens-round-over-watching"


def _sequence(phone, table):
    match = played("sequence", 4, lambda m: any(m.public().sequences) and _may(m, ("JD", "JC"), "dead"))
    room, you = in_match(match, hints=True)
    phone.show(table, room, you)
    yield "sequence-turn"
    phone.tap("dead")
    yield "sequence-dead"
    phone.tap("Wild")
    yield "sequence-jack"
    if phone.button("Zoom in").count():
        phone.tap("Zoom in")
    phone.page.locator("button.space").nth(3).tap()
    yield "sequence-zoomed"
    match = played(
        "sequence", 4, lambda m: len(m.moves) > 34 and m.turn == 0 and len(m.legal()) in range(9, 13)
    )
    room, you = in_match(match, hints=True)
    phone.show(table, room, you)
    cards = [choice.card for choice in you.hand.choices]
    choice = next(choice for choice in you.hand.choices if cards.count(choice.card) == 2)
    phone.tap("Hint")
    phone.until(lambda: table.got(AskHint))
    table.send(Hint(you.prompt, choice.text, story.hint_reason(match.view(0), choice.text, NAMES)))
    phone.sees("Hint: ")
    yield "sequence-hint"
    phone.page.locator(".card[aria-pressed=true]").tap()
    phone.page.evaluate(PICK_A_MOVE)
    yield "sequence"
    yield from _sheet(phone, "sequence-help", "How to play")
    yield from _sheet(phone, "menu", "Players, moves")
    yield from _sheet(phone, "talk", "Players, moves", "Call table talk")
    yield from _sheet(phone, "leave", "Players, moves", "Leave the table")
    phone.page.locator(".card[aria-pressed=true]").tap()
    match = played("sequence", 2, lambda m: len(m.moves) > 8 and _may(m, "draw"), missed_draw=True)
    phone.show(table, *in_match(match))
    yield "sequence-draw"
    phone.tap("Draw a card")
    yield "sequence-unanswered"
    phone.show(table, *in_match(match, made=phone.stored()["pending"]["id"]))
    match = played("sequence", 4, lambda m: len(m.moves) > 20 and m.turn == 0)
    phone.show(table, *states.taken_back(match, take_back=3))
    yield "sequence-taken-back"
    match = played("sequence", 12, lambda m: len(m.moves) > 60 and m.turn == 0, missed_draw=True)
    phone.show(table, *in_match(match, names=ODD_NAMES))
    yield "sequence-twelve"


def _house_rules(phone, table):
    for name in POSITIONS:
        match = position(name)
        phone.show(table, *in_match(match, names=ODD_NAMES[: len(match.players)]))
        yield name
        if name == "cover":
            phone.page.locator(".card").first.tap()
            yield "cover-picked"
        elif name == "stranded-cards":
            yield from _sheet(phone, "pass-by-choice", "Pass…")
        elif name == "again":
            phone.tap("Players, moves")  # a narrow bar has no room for the help
            phone.choose("How to play")
            yield from _sheet(phone, "house-rules-help")
            yield from _sheet(phone, "house-rules-menu", "Players, moves")


def _banners(phone, table):
    match = played("sequence", 12, lambda m: len(m.moves) > 30 and m.turn == 1, teams=3)
    phone.show(table, *in_match(match, None, names=ODD_NAMES, turn_left=4))
    yield "watching"
    room, you = in_match(match, away_left=25)
    phone.show(table, with_seats(room, Bo={"connected": False}), you)
    yield "away"
    phone.show(table, *in_match(match, hold=PAUSED, warning=CANNOT_SAVE))
    yield "paused"
    phone.show(table, *in_match(match, hold=STRANDED))
    yield "stranded"
    yield from _sheet(phone, "insist", "Go on without them")
    phone.show(table, *in_match(match, hold=states.TALK, leads=True))
    yield "talk-called"
    phone.show(table, *in_match(match, hold=states.ABSENT, leads=True))
    yield "absent"
    match.play(3, "talk")
    phone.show(table, *in_match(match))
    phone.page.locator(".card").first.tap()
    yield "talk-penalty"


def _notes(phone, table):
    match = played("sevens", 2, lambda m: m.turn == 0 and len(m.moves) > 2)
    phone.show(table, *in_match(match, notes=[notes.TIMED_OUT]))
    yield "note-over-a-big-hand"
    match = played("sequence", 4, lambda m: len(m.moves) > 20 and m.turn == 0)
    room, you = in_match(match, notes=[notes.asked_by("W" * 24, "Cleo")], watchers=WAITING)
    movers = ("clock", "player", "stand_in", "stand_in") * 3
    room = replace(room, match=replace(room.match, movers=movers[-len(room.match.events) :]))
    away = {"connected": False, "stand_in": True}
    room = with_seats(room, Bo=away | {"has_left": True}, Cleo=away)
    phone.show(table, room, you)
    yield "note-claim"
    yield from _sheet(phone, "menu-marks", "Players, moves")
    phone.show(table, replace(room, hold=states.ABSENT, warning=CANNOT_SAVE), you)
    yield "note-under-banners"
    match = played("sequence", 12, lambda m: len(m.moves) > 30, teams=3)
    for name, absent in [("late", ["Gus"]), ("late-many-seats", ODD_NAMES[1:])]:
        phone.show(table, *states.arriving_late(match, absent, ODD_NAMES))
        yield name
    yield from _sheet(phone, "late-choices", "Choose…")
    phone.show(table, *in_match(match, None, role="player", notes=[notes.NEEDS_CODE]))
    yield "claim-needs-code"
    yield from _sheet(phone, "claim-code", "Type the code")


def _resuming(phone, table):
    match = played("sevens", 4, lambda m: len(m.moves) > 9)
    table.send(Refused(table.link, "stopped", STOPPED))
    phone.sees("The match is saved")
    yield "stopped"
    phone.tap("Sit down again")
    room, you = in_match(match, hold=states.GATHERING, leads=True, address=ADDRESS, code=CODE)
    phone.show(table, with_seats(room, Cleo={"connected": False}), you)
    phone.sees("Not back yet")
    yield "waiting-room"


def _results(phone, table):
    room, you = in_match(played("sequence", 4, lambda m: len(m.moves) > 30), phase="results")
    seats = tuple(replace(seat, wins=at, stand_in=at == 2) for at, seat in enumerate(room.seats))
    ended = replace(room.match, ended_early=True, seed=SEED.hex())
    phone.show(table, replace(room, seats=seats, match=ended), you)
    yield "ended-early"
    match = played("sequence", 4, lambda m: 0 in m.winners)
    phone.show(table, *in_match(match))
    yield "sequence-won"
    match = played("sevens", 8, lambda m: m.finished and 0 not in m.winners, rounds=12)
    phone.show(table, *in_match(match, names=ODD_NAMES[:8], seeded=True))
    yield "sevens-long-match"
    phone.show(table, *in_match(played("sevens", 4, lambda m: m.winners == (0,))))
    yield "sevens-won"


def _losing_the_table(phone, table):
    phone.show(table, *in_match(played("sevens", 4, lambda m: len(m.moves) > 9)))
    table.silent = True
    table.send(Lost(table.link))
    phone.sees("Reconnecting")
    yield "reconnecting"
    phone.set_clock_ahead(MAY_HAVE_CLOSED)
    phone.sees("may have closed")
    yield "may-have-closed"
    table.send(Dismissed("code"))
    phone.sees("a new one has opened")
    yield "other-table"
    phone.tap("Join it")
    phone.until(lambda: not table.got(Hello)[-1].returning)
    table.answer = lambda hello: Refused(hello.link, "removed", msg("You have been removed from the table."))
    table.silent = False
    phone.sees("been removed")
    yield "removed"
