"""The moments of the shared screen, stopped at chosen times, for tests and for strips of frames."""

from core import story
from core.match import TableMatch
from net.protocol.replies import Reaction
from net.protocol.room import WatcherInfo
from tests.support.looks import look_at
from tests.web.shared_screen.scenes import watching
from tests.web.states import played

TIMES = (0.05, 0.2, 0.35, 0.55, 0.85, 1.15, 1.5, 2.3, 2.7)
WATCHER = WatcherInfo("Yara", "watcher", "page", look_at(10))

# Gives the test the clock that times the moments, and holds each animation at its age by that clock.
# Longer timers, which are the connection's, keep to real time.
STOPPED_CLOCK = """{
    let now = 0;
    const [began, timers, { setTimeout: later, clearTimeout: cancel }] = [new WeakMap(), new Map(), window];
    performance.now = () => now;
    window.setTimeout = (call, wait = 0) => {
        if (wait === 0 || wait >= 3000) return later(call, wait);
        const id = later(() => {});
        timers.set(id, { call, due: now + wait });
        return id;
    };
    window.clearTimeout = (id) => timers.delete(id) || cancel(id);
    const hold = () => document.getAnimations().forEach((each) => {
        if (!began.has(each)) began.set(each, now);
        each.pause();
        each.currentTime = now - began.get(each);
    });
    new MutationObserver(hold).observe(document, { subtree: true, childList: true, attributes: true });
    window.passTime = (wait) => {
        const end = now + wait;
        for (;;) {
            const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
            if (!timer || timer.due > end) break;
            timers.delete(id);
            now = timer.due;
            timer.call();
            hold();
        }
        now = end;
        hold();
    };
}"""


def _calls(kind):
    def holds(match):
        called = story.call_outs(match.public(), match.players)
        return any(each.kind == kind and each.move == len(match.moves) for each in called)

    return lambda match: holds(match) and not match.finished


MOMENTS = {
    "card": ("sevens", 4, lambda match: len(match.moves) > 20 and match.last_event.card and match.turn == 0),
    "last-card": ("sevens", 8, _calls("last_card")),
    "round-ends": ("sevens", 2, lambda match: match.between_rounds),
    "jack": ("sequence", 2, _calls("jack")),
    "block": ("sequence", 12, _calls("block")),
    "sequence": ("sequence", 6, _calls("sequence")),
    "win": ("sequence", 4, lambda match: match.winners),
    "reactions": ("sequence", 6, lambda match: len(match.moves) == 12),
}


def before_and_after(name):
    """What the table shows on either side of that moment's move."""
    match = played(*MOMENTS[name])
    earlier = TableMatch.from_record(match.record(), upto=len(match.moves) - 1)
    return [watching(each, watchers=(WATCHER,)) for each in (earlier, match)]


def pass_time(television, seconds):
    television.page.evaluate("seconds => passTime(seconds * 1000)", seconds)


def show(television, table, room, you):
    """Waits until the page has drawn it, which a ping for that revision tells."""
    television.show(table, room, you)
    television.until(lambda: getattr(table.requests[-1], "revision", None) == table.revision)


def begin(television, table, name):
    """Opens the page before the move, and sends the move. Time then stands still until `pass_time`."""
    before, after = before_and_after(name)
    television.page.add_init_script(STOPPED_CLOCK)
    television.open(table.port)
    show(television, table, *before)
    pass_time(television, 10)
    if name != "reactions":
        show(television, table, *after)
        return
    for reaction in [Reaction("Ada", "clap", 0), Reaction("Dev", "wow", 3), Reaction("Yara", "heart")]:
        table.send(reaction)
    television.until(lambda: television.page.locator(".rising").count() == 3)


def frames(television, table, name):
    """Yields each of TIMES while the television stands at it."""
    begin(television, table, name)
    for earlier, time in zip((0, *TIMES), TIMES, strict=False):
        pass_time(television, time - earlier)
        yield time
