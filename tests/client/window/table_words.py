"""Holds, notes and the like, taken from real tables, to be put into staged states."""

from msgspec.structs import replace

from net.protocol import orders as ask
from net.protocol.fields import Endpoint
from net.protocol.replies import Refused
from net.protocol.requests import Bye
from net.table import Location, Table
from tests.client.window.staging import NAMES
from tests.net.bench import Bench


def _table(*guests, **settings):
    bench = Bench(*guests, game="sequence", **settings)
    bench.send("host", ask.Rename(NAMES[0]))
    return bench


def _with_trustees():
    bench = _table("Elif")
    bench.peers["Bo"], bench.offers["Elif"] = "10.0.0.3", Endpoint("10.0.0.2", 7770)
    bench.join("Bo")
    bench.ping("Elif")
    return bench


def _after(order):
    bench = _table(*NAMES[1:4]).start()
    bench.send("Bo" if isinstance(order, ask.CallTalk) else "host", order)
    return bench


def _cut_off(bench):
    bench.peers["host"] = "10.0.0.1"
    bench.join("host", NAMES[0])
    if bench.start().on_turn() == "host":
        bench.play()
    bench.here = {"host"}
    bench.wait(15)
    return bench.room.hold


def _reopen(bench, **changes):
    saved = replace(bench.saved, data=replace(bench.saved.data, **changes))
    bench.table = Table(saved, Location(("10.0.0.1",), 7770), bench.now, entropy=bytes)


def _gathering():
    bench = _table("Bo").start()
    _reopen(bench, gathering=True)
    bench.join("host", NAMES[0])
    bench.wait(0.2)
    return bench.room.hold


def _played():
    bench = _table("Bo", turn_time=1).start()
    late = bench.on_turn()
    bench.wait(1.2)
    bench.run_bots()
    return bench.state(late).you.notes[0]


def _arrival(players, *, claims=False):
    """All but the host have closed their programs when Zoë comes."""
    bench = _table(*NAMES[1:players]).start()
    for name in NAMES[1:players]:
        bench.send(name, Bye(bench.state(name).link))
    bench.join("new", "Zoë")
    if claims:
        bench.send("new", ask.ClaimSeat(1))
    return bench


def _code():
    """The host is a terminal, and no player is in touch."""
    bench = _table("Bo", "Carmen")
    bench.send("host", ask.BecomeScreen())
    host, *others = bench.start().saved.data.members
    _reopen(bench, members=(replace(host, role="watcher", frontend="program"), *others))
    bench.join("host", frontend="program", role="watcher")
    bench.join("Zoë")
    bench.send("Zoë", ask.ClaimSeat(0))
    return bench.state("Zoë").you.notes[0]


def _stopped():
    bench = _after(ask.StopForTonight())
    bench.wait(2)
    return next(reply for reply in bench.mail["Bo"] if isinstance(reply, Refused))


def _take_back():
    bench = Bench("Bo")
    bench.send("host", ask.Rename(NAMES[0]))
    if bench.start().on_turn() != "host":
        bench.play()
    bench.play()
    bench.send("host", bench.state().you.allowed("takeback").order)
    return bench


_ASKED = _take_back()
HOLDS = {
    "take_back": _ASKED.room.hold,
    "paused": _after(ask.Pause(on=True)).room.hold,
    "talk": _after(ask.CallTalk(2)).room.hold,
    "stranded": _cut_off(_with_trustees()),
    "absent": _cut_off(_table("Bo", "Carmen", "Dev")),
    "gathering": _gathering(),
}
NOTES = {
    "asked": _ASKED.state().you.notes[0],
    "allow": _ASKED.state("Bo").you.notes[0],
    "played": _played(),
    "late": _arrival(12).state("new").you.notes[0],
    "code": _code(),
    "claim": _arrival(2, claims=True).state().you.notes[0],
}
OUTLIVES, ALONE = _with_trustees().room.succession, _table().room.succession
STOPPED = _stopped()
