"""Tables that release 1.0 left in mid-match go on, and a save that cannot be read is left alone."""

import json

import pytest

from core.errors import FileError
from net.guest import join, resume
from net.protocol.journal import Dealt, EndedEarly, Moved
from net.protocol.orders import Pause
from net.storage import saves
from tests.net.storage.samples import SAMPLES, install, local, resumed_with_its_key
from tests.support.processes import until


def hand(state):
    return " ".join(held.card for held in state.you.hand.cards)


def test_a_save_and_a_key_give_back_the_seat_and_the_hand(home):
    state = resumed_with_its_key(home, "save-1.json")
    assert (state.you.name, state.you.seat, state.room.seats[0].leads) == ("North", 0, True)
    assert (state.room.code, state.room.match.public.move_count, hand(state)) == (
        "ACF347",
        33,
        "AC 6C JC QC QC",
    )


@pytest.mark.slow
def test_a_paused_table_with_an_heir_goes_on_with_the_same_cards_and_moves_in_the_new_format(home, request):
    old = install(home, "table-1/save.json", "saves")
    for name in ("north", "east"):
        install(home, f"table-1/key-{name}.json", "keys")
    north = resume(local())
    request.addfinalizer(north.close)
    east = join(f"127.0.0.1:{until(lambda: north.snapshot.state).room.address.port}", local("East"))
    request.addfinalizer(east.close)
    until(lambda: all(guest.snapshot.state and guest.snapshot.state.you.hand for guest in (north, east)))
    state = east.snapshot.state
    assert hand(north.snapshot.state) == "QS 5H JH QH KH AD 2D 5D 6D QD KD 5C KC"
    assert hand(state) == "AS JS 2H 3H 6H 9H 3D JD 2C 4C 6C 7C 8C 9C JC"
    assert (state.room.match.public.scores, state.room.hold.reason) == ((35, 36, 0), "paused")
    moves = [[entry.seat, entry.text] for entry in east.snapshot.entries_from(0) if isinstance(entry, Moved)]
    assert moves == json.loads((SAMPLES / "table-1/save.json").read_text())["table"]["moves"]
    assert not old.exists()

    until(lambda: north.snapshot.state.you.allowed("pause"))
    north.send(Pause(on=False))
    until(lambda: east.snapshot.state.room.hold is None)
    east.play("JS")
    until(lambda: "JS" not in hand(east.snapshot.state))
    assert saves.read_save(old.with_suffix(".jsonl")).table.journal[64].text == "JS"


@pytest.mark.parametrize(
    ("fields", "last"),
    [
        ({"dealt_at": 0}, Moved(2, "9D")),
        ({"dealt_at": 51}, Dealt()),
        ({"dealt_at": 0, "ended_early": True}, EndedEarly()),
    ],
)
def test_whether_the_next_round_was_dealt_and_an_early_end_become_entries(home, fields, last):
    path = install(home, "table-1/save.json", "saves")
    save = json.loads(path.read_text())
    del save["table"]["moves"][51:]
    save["table"]["charter"]["deal"].update(fields)
    path.write_text(json.dumps(save))
    journal = saves.read_save(path).table.journal
    assert (journal[0], journal[51], journal[-1]) == (Dealt(), Moved(2, "9D"), last)


def test_who_was_at_the_table_and_for_what_is_kept():
    table = saves.read_save(SAMPLES / "table-1/save.json").table
    assert [(m.name, m.role, m.frontend, m.level, m.made) for m in table.data.members] == [
        ("Bot 1", "player", "program", "normal", ""),
        ("North", "player", "window", None, "51020ae20f911ebb"),
        ("East", "player", "window", None, "4675288db4d5e5f1"),
        ("Screen", "screen", "window", None, ""),
    ]
    assert (table.plan.heir, table.chosen_seed) == (table.data.seats[1], "11")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_went_through_an_editor_is_the_same_save(home, encoding):
    path = install(home, "save-1.json", "saves")
    clean = saves.read_save(path)
    edited = json.dumps({"note": "mine", **json.loads(path.read_text())}, indent=3, sort_keys=True)
    path.write_bytes(edited.replace("\n", "\r\n").encode(encoding))
    assert saves.read_save(path) == clean


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save.update(format=2),
        lambda save: save["table"].update(seed="00" * 32),
        lambda save: save["table"].update(seed="xyz"),
        lambda save: save["table"]["moves"].append([99, "pass"]),
        lambda save: save["table"]["charter"]["seats"].pop(),
        lambda save: save["table"]["charter"].update(members=[]),
        lambda save: save["table"]["charter"].pop("deal"),
        lambda save: save["table"]["charter"]["deal"].update(game="poker"),
    ],
)
def test_a_damaged_save_is_named_passed_over_and_kept(home, damage):
    path = install(home, "save-1.json", "saves")
    save = json.loads(path.read_text())
    damage(save)
    path.write_text(json.dumps(save))
    with pytest.raises(FileError, match=r"save-1\.json"):
        saves.read_save(path)
    assert saves.last_unfinished() is None
    assert json.loads(path.read_text()) == save
