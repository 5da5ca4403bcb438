"""The scenes of what a phone shows only for a while, with its clock stopped."""

from functools import partial

from msgspec.structs import replace

from core import story
from core.match import TableMatch
from core.messages import msg
from net.protocol.replies import Hint, Notice, Reaction
from tests.web import leading, notes
from tests.web.scenes import ODD_NAMES, WAITING
from tests.web.states import in_lobby, in_match, played

STEP_MS = 1250
LONG_NOTICE = msg("{name} forgot to draw, and plays on a card short.", name="W" * 24)
REFUSED = msg(
    "Your move was not made. {reason}", reason=msg("Play waits until the table talk has been paid for.")
)


def stop_the_clock(phone):
    """Before the page is opened. Its time then passes only by `later`."""
    phone.context.add_init_script("window.realSetTimeout = setTimeout.bind(window)")
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(3600)


def later(phone, seconds=5):
    """In steps, after each of which the table is heard, or the page would take it for lost."""
    for left in range(round(seconds * 1000), 0, -STEP_MS):
        _hears(phone, {"nudge", "pong"}, partial(phone.page.clock.fast_forward, min(left, STEP_MS)))


def tell(phone, table, reply):
    _hears(phone, {"notice", "hint", "reaction"}, partial(table.send, reply))


def _hears(phone, kinds, after):
    heard = len(phone.heard)
    after()
    phone.until(lambda: any(each["type"] in kinds for each in phone.heard[heard:]))


def before(match):
    return TableMatch.from_record(match.record(), upto=len(match.moves) - 1)


def called_out(game, players, kind):
    """Just after another seat's move that is called out as that."""

    def is_called(match):
        calls = story.call_outs(match.public(), match.players)
        return match.turn is not None and any(
            (call.kind, call.move) == (kind, len(match.moves)) and call.seat for call in calls
        )

    return played(game, players, is_called)


def my_turn(game, players, moves=0):
    return played(game, players, lambda match: match.turn == 0 and len(match.moves) > moves)


def longest_hint(match, you, names):
    hints = (
        Hint(you.prompt, choice.text, story.hint_reason(match.view(0), choice.text, names))
        for choice in you.hand.choices
    )
    return max(hints, key=lambda hint: len(hint.why.id))


def walk(phone, table):
    """Yields each scene's name while the phone shows it."""
    stop_the_clock(phone)
    table.show(*in_lobby())
    phone.open(table.port)
    phone.join("Ada")
    for part in (_turns, _call_outs, _notices, _reactions):
        yield from part(phone, table)


def _turns(phone, table):
    for game, players in [("sevens", 2), ("sevens", 8), ("sequence", 2), ("sequence", 12)]:
        match, names = my_turn(game, players, players), ODD_NAMES[:players]
        phone.show(table, *in_match(before(match), names=names))
        later(phone)
        room, you = in_match(match, names=names, hints=True)
        phone.show(table, room, you)
        yield f"turn-{game}-{players}"
        later(phone)
        if players == 2:
            yield f"tip-{game}"
        tell(phone, table, longest_hint(match, you, names))
        yield f"hint-{game}-{players}"
        if players == 2:
            phone.show(table, room, replace(you, notes=(notes.TIMED_OUT,)))
            yield f"hint-{game}-beside-a-note"


def _call_outs(phone, table):
    for game, players, kind, asked in [
        ("sevens", 2, "last_card", []),
        ("sequence", 2, "jack", []),
        ("sequence", 4, "block", []),
        ("sequence", 12, "sequence", []),
        ("sequence", 2, "jack", [notes.TIMED_OUT]),
    ]:
        match, fields = called_out(game, players, kind), {"names": ODD_NAMES[:players], "notes": asked}
        phone.show(table, *in_match(before(match), **fields))
        later(phone)
        phone.show(table, *in_match(match, **fields))
        yield f"call-out-{kind}" + "-beside-a-note" * len(asked)


def _notices(phone, table):
    for name, shown, message in [
        ("sevens", in_match(my_turn("sevens", 2)), REFUSED),
        ("sequence", in_match(my_turn("sequence", 2)), LONG_NOTICE),
        ("beside-a-note", in_match(my_turn("sevens", 2), notes=[notes.TIMED_OUT]), REFUSED),
        ("lobby", leading.lobby(game="sevens"), LONG_NOTICE),
        ("results", leading.results(), LONG_NOTICE),
    ]:
        phone.show(table, *shown)
        later(phone)
        tell(phone, table, Notice(message))
        yield f"notice-{name}"
    phone.tap(leading.MENU)
    yield "notice-menu"
    later(phone, 1)
    phone.choose("Close")


def _reactions(phone, table):
    for name, shown in [
        ("sevens", in_match(my_turn("sevens", 4, 8), watchers=WAITING)),
        ("twelve", in_match(my_turn("sequence", 12), watchers=WAITING)),
        ("lobby", in_lobby(watchers=WAITING)),
    ]:
        phone.show(table, *shown)
        later(phone)
        seats = shown[0].seats
        for reaction in [
            Reaction(seats[1].name, "laugh", 1),
            Reaction(seats[-2].name, "clap", len(seats) - 2),
            Reaction("Yara", "wow"),
        ]:
            tell(phone, table, reaction)
        yield f"reactions-{name}"
