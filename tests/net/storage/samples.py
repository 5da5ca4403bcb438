"""Puts the stored samples where the program looks for them."""

import shutil
from pathlib import Path

from net.guest import resume
from net.guest.profile import Profile
from net.protocol.orders import GoOn
from tests.support.processes import until

SAMPLES = Path(__file__).parents[2] / "samples"


def install(home, sample, folder):
    (home / folder).mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(SAMPLES / sample, home / folder))


def resumed_with_its_key(home, save):
    """The first State that the host is shown after the waiting room, which shows no hand."""
    install(home, save, "saves")
    install(home, "key-1.json", "keys")
    guest = resume(local())
    try:
        until(lambda: guest.snapshot.state)
        guest.send(GoOn())
        return until(lambda: not (state := guest.snapshot.state).room.match.provisional and state)
    finally:
        guest.close()


def local(name="", **fields):
    return Profile(name, bind="127.0.0.1", port=0, announce=False, **fields)
