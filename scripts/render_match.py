"""Makes the README's animation: the end of a match at a real table, as its shared screen shows it.

tests/support/private-lan ip netns exec pc1 uv run --no-sync python scripts/render_match.py --bind 10.77.0.1

Four guests play a fresh deal as the `normal` bot would. On loopback, which is the default, the screen has no
QR code. It needs ImageMagick.
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
from collections import deque
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame  # noqa: E402

from client.window.app import App  # noqa: E402
from client.window.scenes.table.scene import TableScene  # noqa: E402
from client.window.scenes.table.state.model import TableModel  # noqa: E402
from core.bots.levels import choose_move  # noqa: E402
from core.view import View  # noqa: E402
from net.guest import Guest, host, join  # noqa: E402
from net.guest.profile import Profile  # noqa: E402
from net.protocol import orders  # noqa: E402
from net.protocol.fields import Frontend  # noqa: E402
from net.protocol.room import MatchInfo, Settings  # noqa: E402
from tests.client.window import staging  # noqa: E402
from tests.client.window.inputs import until  # noqa: E402

SIZE = (960, 540)
FRAME = 0.08  # seconds
MOVES = 5
SECONDS = {"move": 1.0, "called out": 2.0, "ending": 8.0}
PLAYERS: dict[str, Frontend] = {"Ada": "window", "Bo": "window", "Carmen": "window", "Cogbot": "program"}


def match_at(guest: Guest) -> MatchInfo | None:
    return guest.snapshot.state.room.match if guest.snapshot.state else None


def seat(app: App, stack: contextlib.ExitStack, bind: str) -> tuple[TableModel, list[Guest]]:
    screen = Profile(role="screen", bind=bind, announce=False, page=ROOT / "client" / "web")
    scene = TableScene(app, partial(host, Settings("sequence")), screen, back=None)
    app.show(scene)
    until(app, lambda: scene.model)
    model, guests = scene.model, list[Guest]()
    assert model and model.room.address
    for name, frontend in PLAYERS.items():
        profile = Profile(name, frontend=frontend, bind=bind, announce=False)
        guests.append(join(f"{bind}:{model.room.address.port}", profile))
        stack.callback(guests[-1].close)
        until(app, lambda: len(model.room.seats) == len(guests) and guests[-1].snapshot.state)
    model.guest.send(orders.SetReactions(on=True))
    model.guest.send(orders.Start())
    until(app, lambda: model.room.match)
    return model, guests


def make_move(app: App, model: TableModel, guest: Guest, before: MatchInfo) -> MatchInfo:
    until(app, lambda: (seen := match_at(guest)) and seen.mark == before.mark)
    hand = guest.snapshot.state.you.hand if guest.snapshot.state else None
    assert hand
    guest.play(choose_move(View(before.public, hand), "normal", seed=before.public.move_count))
    until(app, lambda: model.room.match and model.room.match.mark != before.mark)
    assert model.room.match
    return model.room.match


def film(app: App, clock: staging.Clock, seconds: float) -> list[pygame.Surface]:
    frames = []
    for _ in range(round(seconds / FRAME)):
        app.step()
        app.draw()
        frames.append(app.display.surface.copy())
        clock.now += FRAME
    return frames


def last_moves(bind: str) -> list[pygame.Surface]:
    clock, shots = staging.Clock(), deque[list[pygame.Surface]](maxlen=MOVES)
    with staging.unseen_app(SIZE, clock) as app, contextlib.ExitStack() as stack:
        model, guests = seat(app, stack, bind)
        match = model.room.match
        while match and (turn := match.public.turn) is not None:
            match = make_move(app, model, guests[turn], match)
            for call in match.call_outs[-1:]:  # a rival groans
                guests[2 if call.seat % 2 else 1].send(
                    orders.React("ouch" if call.kind == "block" else "wow")
                )
            shots.append(
                film(
                    app,
                    clock,
                    SECONDS["ending" if match.finale else "called out" if match.call_outs else "move"],
                )
            )
    return [frame for shot in shots for frame in shot]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=ROOT / "docs" / "images" / "match.gif")
    parser.add_argument("--bind", default="127.0.0.1")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDNIGHT_HOME"] = folder
        files = []
        for number, frame in enumerate(last_moves(args.bind)):
            files.append(Path(folder) / f"{number}.bmp")
            pygame.image.save(frame, files[-1])
        timing = ["-delay", str(round(FRAME * 100)), "-loop", "0"]
        subprocess.run(["convert", *timing, *files, "+dither", "-layers", "Optimize", args.file], check=True)
    print(args.file)


if __name__ == "__main__":
    main()
