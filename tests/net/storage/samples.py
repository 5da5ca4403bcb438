"""Puts the stored samples where the program looks for them."""

import shutil
from pathlib import Path

from net.guest.profile import Profile

SAMPLES = Path(__file__).parents[2] / "samples"


def install(home, sample, folder):
    (home / folder).mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(SAMPLES / sample, home / folder))


def local(name="", **fields):
    return Profile(name, bind="127.0.0.1", port=0, announce=False, **fields)
