"""What the window costs: a frame, waiting, and memory over an evening.

uv run python benchmarks/window.py

It needs Xvfb and Linux. Each table listens on loopback alone, and is not announced.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy")

from client.settings import SettingsFile
from client.window.app import BUSY_FRAME, App
from client.window.dialogs.guide import Guide
from client.window.scenes.table.scene import TableScene
from client.window.scenes.table.state.model import TableModel
from client.window.ui.display import Display
from core.match import TableMatch
from net.guest import host
from net.guest.profile import Profile
from net.protocol import orders
from net.protocol.room import Settings
from tests.client.window import gallery, inputs, staging
from tests.support.display import virtual_display

FULL_HD = (1920, 1080)
PRIVATE = Profile("Ada", bind="127.0.0.1", announce=False)
MATCHES, MOVES = 20, 24


def milliseconds(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return (time.thread_time() - started) * 1000


def animation(app: App, clock: staging.Clock, *, with_hand: bool) -> Iterator[None]:
    """Two rounds of a twelve-player table, up to its first sequence. Stops before each frame that moves."""
    match = gallery.midgame("sequence", 12)
    matches = [
        TableMatch.from_record(match.record(), len(match.moves) - back) for back in range(MOVES, -1, -1)
    ]
    seat = matches[-1].turn if with_hand else None
    first, *states = (staging.match_state(one, seat, hints=True, turn_left=40.0) for one in matches)
    guest = staging.sit(app, first, role="player" if with_hand else "screen")
    for state in states:
        guest.publish(state=state)
        yield
        while app.canvas.redraw_at <= clock.now:
            clock.now += BUSY_FRAME
            yield


def frame(name: str, *, with_hand: bool) -> None:
    """Frames and bare blits are timed by turns, so that both meet the same load."""
    clock, drawn, bare = staging.Clock(), [], []
    with staging.unseen_app(FULL_HD, clock) as app:
        app.sounds.muted, surface = True, app.display.surface
        picture = surface.copy()
        blit = partial(surface.blit, picture, (0, 0))
        for _ in animation(app, clock, with_hand=with_hand):
            drawn.append(milliseconds(app.step))
            if len(drawn) % 20 == 0:
                picture.blit(surface, (0, 0))  # so that the blits leave the frame as it is
                bare += [milliseconds(blit) for _ in range(20)]
    mean, unit = statistics.mean(drawn), statistics.mean(bare)
    print(
        f"{len(drawn)} frames {name}: {mean:.2f} ms, a bare blit {unit:.2f} ms: {mean / unit:.1f} times "
        f"(at most 4); the median {statistics.median(drawn) / unit:.1f}, the slowest {max(drawn):.0f} ms"
    )


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def open_table(app: App, game: str, bots: int) -> TableModel:
    connect = partial(host, Settings(game, pace=0), bots=bots)
    scene = TableScene(app, connect, PRIVATE, back=None)
    app.show(scene)
    inputs.until(app, lambda: scene.model and len(scene.model.room.seats) > bots)
    assert scene.model
    return scene.model


def waiting(app: App, clock: staging.Clock, seconds: float = 10) -> None:
    """The whole process, with its network thread, while a twelve-player table waits for its move."""
    model = open_table(app, "sequence", 11)
    inputs.click(app, "start")
    inputs.until(app, lambda: model.player and model.player.choices)
    clock.now += 10
    app.step()
    started, used = time.monotonic(), time.process_time()
    with mock.patch.object(app, "clock", lambda: clock.now + time.monotonic() - started):
        while time.monotonic() < started + seconds:
            app.run_frame()
    share = (time.process_time() - used) / (time.monotonic() - started)
    clock.now += time.monotonic() - started
    print(f"waiting for a move: {share:.2%} of a core (at most 0.7%)")


def evening(app: App) -> None:
    model = open_table(app, "sequence", 5)
    sizes = []
    for number in range(MATCHES):
        sevens = orders.ChooseGame("sevens", {"rounds": 1})
        model.guest.send(sevens if number % 2 else orders.ChooseGame("sequence"))
        model.guest.send(orders.Start())
        inputs.play_match(app, inputs.click)
        sizes.append(megabytes())
        inputs.click(app, "tolobby")
        inputs.until(app, lambda: model.room.phase == "lobby")
    marks = ", ".join(f"{sizes[count - 1]:.0f} MB after {count}" for count in (2, 5, 10, 15, MATCHES))
    print(f"memory over {MATCHES} matches: {marks}; highest {max(sizes):.0f} MB (under 200)")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, virtual_display(FULL_HD) as display:
        os.environ.update(CARDNIGHT_HOME=home, DISPLAY=display, SDL_VIDEODRIVER="x11")
        window = Display(fullscreen=False, size=FULL_HD)
        clock = staging.Clock()
        app = App(window, SettingsFile(), Guide, clock)
        try:
            waiting(app, clock)
            evening(app)
        finally:
            app.layers[0].exit()
            window.close()
        frame("of the shared screen", with_hand=False)
        frame("with a hand", with_hand=True)


if __name__ == "__main__":
    main()
