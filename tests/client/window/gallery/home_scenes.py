"""The home screen, and what opens from it."""

import dataclasses
import os
from functools import partial

from client.window.scenes.home import Home
from client.window.scenes.replay_list import ReplayList
from client.window.scenes.table_search import TableSearch
from core.record import write_record
from core.storage.files import home as home_folder
from net.guest.profile import Profile
from net.transport.discovery import Listing
from tests.client.window.gallery.common import (
    SCENES,
)
from tests.client.window.inputs import click
from tests.client.window.staging import (
    AWKWARD,
    NAMES,
    StagedFinder,
    new_match,
)
from tests.net.storage.test_saves import played, store


def listing(index, name, **changes):
    facts = {"game": "sequence", "seated": 3, "seats": 12, "wants_code": False, "phase": "lobby", **changes}
    return Listing(table=f"table{index}", name=name, address=f"192.168.1.{20 + index}", port=47700, **facts)


TABLES = [
    listing(0, "Carmen"),
    listing(1, "Dev", game="sevens", seated=8, seats=8, wants_code=True, phase="playing"),
    *(listing(2 + index, name) for index, name in enumerate(AWKWARD[:5])),
]


LIVE = dataclasses.replace(TABLES[1], table="table-live")


def home(app, tables=(), presses=(), saved=False):
    if saved:
        store(played(3, "sequence"), "solo", day=6)
        store(played(90, players=NAMES[:4]), "family", day=5)
        store(played(90, players=NAMES[:8]), "awkward", day=4, names=AWKWARD)
        store(played(40, "sequence", NAMES[:3]), "live", day=3)
        for day in range(3):
            store(played(60, "sequence", NAMES), f"twelve{day}", day=day)
    app.show(Home(app, Profile(name="Ada"), lambda: StagedFinder(*tables)))
    app.clock.now += 10
    app.step()
    click(app, *presses)


def search(app):
    app.show(TableSearch(app, Profile(role="screen"), lambda: StagedFinder(*TABLES[:2])))


def replay_list(app):
    paths = [home_folder() / f"{number}.json" for number in range(9)]
    for path, (game, players) in zip(
        paths, [("sevens", 4), ("sequence", 12), ("sequence", 2)] * 3, strict=True
    ):
        write_record(new_match(game, players).record(), path)
        os.utime(path, (1_790_000_000, 1_790_000_000))
    paths[3].write_text("{")
    app.show(ReplayList(app, paths, back=None))


SCENES |= {
    "home": partial(home, tables=TABLES[:2]),
    "home-empty": home,
    "home-crowded": partial(home, tables=TABLES, saved=True),
    "unfinished-matches": partial(home, tables=[LIVE], saved=True, presses=["saves"]),
    "deleting": partial(home, saved=True, presses=["saves", "delete:family"]),
    "name": partial(home, presses=["name"]),
    "settings": partial(home, presses=["settings"]),
    "how-to-play": partial(home, presses=["help", "page+"]),
    "search": search,
    "finished-matches": replay_list,
}
