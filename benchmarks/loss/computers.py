"""A computer's guest at each of several tables: `computers.py ROLE ADDRESS...`.

Each prints lines of JSON, `[table, event, moves, time]`, by the clock that all processes share. A player's
event is "tap", or "tap with no heir", with the moves made before it. Any other guest's is "seen".
"""

import json
import os
import random
import sys
import threading
import time
from typing import cast

from net.guest.base import Guest
from net.guest.joining import join
from net.guest.profile import Profile
from net.protocol.fields import Role

THINKING = (1.0, 3.0)
LONGEST_LIFE = 900


def sit(table: int, guest: Guest, role: Role) -> None:
    def report(event: str, moves: int) -> None:
        os.write(1, f"{json.dumps([table, event, moves, time.monotonic()])}\n".encode())

    chance = random.Random(table)
    seen = prompt = None
    while guest.snapshot.status != "ended":
        guest.wait(1)
        if not (state := guest.snapshot.state):
            continue
        moves = state.room.match.public.move_count if state.room.match else 0
        if role != "player" and moves != seen:
            report("seen", seen := moves)
        if state.you.hand and state.you.prompt not in (None, prompt):
            prompt = state.you.prompt
            time.sleep(chance.uniform(*THINKING))
            report("tap" if state.room.heir else "tap with no heir", moves)
            guest.play(chance.choice(state.you.hand.choices).text, state)


def main(role: Role, addresses: list[str]) -> None:
    for table, address in enumerate(addresses):
        guest = join(address, Profile(f"{role} {table}", role, announce=False))
        threading.Thread(target=sit, args=(table, guest, role), daemon=True).start()
    time.sleep(LONGEST_LIFE)


if __name__ == "__main__":
    main(cast(Role, sys.argv[1]), sys.argv[2:])
