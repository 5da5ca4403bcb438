"""What the window costs: a frame, waiting, and memory over an evening.

uv run python benchmarks/window.py

It needs Xvfb and Linux. Each table listens on loopback alone, and is not announced.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy")

from client.settings import SettingsFile
from client.window.app import App
from client.window.dialogs.guide import Guide
from client.window.scenes.table.scene import TableScene
from client.window.scenes.table.state.model import TableModel
from client.window.ui.display import Display
from net.guest import host
from net.guest.profile import Profile
from net.protocol import orders
from net.protocol.room import Settings
from tests.client.window import gallery, inputs, staging
from tests.support.display import virtual_display

FULL_HD = (1920, 1080)
PRIVATE = Profile("Ada", bind="127.0.0.1", announce=False)
MATCHES = 20


def milliseconds(work: Callable[[], object], times: int) -> float:
    started = time.thread_time()
    for _ in range(times):
        work()
    return (time.thread_time() - started) / times * 1000


def frame(scene: str) -> None:
    """Frames and bare blits are timed by turns, so that both meet the same load."""
    with staging.unseen_app(FULL_HD) as app:
        gallery.stage(app, scene)
        surface = app.display.surface
        blit = partial(surface.blit, surface.copy(), (0, 0))
        pairs = [(milliseconds(app.draw, 20), milliseconds(blit, 20)) for _ in range(40)]
    drawn, bare = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratio = statistics.median(one / other for one, other in pairs)
    print(f"frame, {scene}: {drawn:.2f} ms, a bare blit {bare:.2f} ms: {ratio:.1f} times (at most 8)")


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
    started, used = time.monotonic(), time.process_time()
    while time.monotonic() < started + seconds:
        app.run_frame()
    share = (time.process_time() - used) / (time.monotonic() - started)
    print(f"waiting for a move: {share:.1%} of a core (at most 2%)")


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
        frame("television-sequence-12")
        frame("sequence-12")


if __name__ == "__main__":
    main()
