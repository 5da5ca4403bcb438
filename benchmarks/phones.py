"""How soon a table of 42 phones plays on after its network has dropped, with 100 ms for each fsync.

A real table's process and scripted phones play on a private LAN, so this needs Linux. The blips differ a
little in length, so that the network comes back at different points of the phones' retries.
"""

import statistics
import tempfile
from pathlib import Path

from tests.support.blip import play_through_a_blip
from tests.support.lan import private_lan
from tests.support.processes import Programs

BLIPS = (4.0, 4.2, 4.4, 4.6, 4.8)
FSYNC = 0.1


def main() -> None:
    trials = []
    for blip in BLIPS:
        with (
            tempfile.TemporaryDirectory() as folder,
            private_lan() as lan,
            Programs(Path(folder)) as programs,
        ):
            trials.append(play_through_a_blip(lan, programs, Path(folder), fsync=FSYNC, blip=blip))
    print(f"{len(trials)} trials                      median    worst")
    for name, values in {
        "seconds until play goes on": [trial.play_goes_on for trial in trials],
        "seconds until all see it": [trial.all_see_it for trial in trials],
        "descriptors before": [trial.descriptors_before for trial in trials],
        "descriptors at most": [trial.most_descriptors for trial in trials],
    }.items():
        print(f"{name:27} {statistics.median(values):8.3g} {max(values):8.3g}")


if __name__ == "__main__":
    main()
