"""The list of unfinished matches, and deleting one."""

import hashlib
import os

import pytest

from core.errors import CardnightError
from core.match import TableMatch
from core.storage.files import home
from net.protocol.journal import Dealt, Moved
from net.protocol.room import Settings
from net.protocol.table_data import MatchHeader, Member, SavedTable, TableData
from net.storage import archive, locks, saves
from net.storage.save_file import FORMAT, Header, SaveFile
from tests.net.storage.samples import install

SEED = hashlib.sha256(b"1").digest()


def played(moves, game="sevens", players=("Ada", "Bo")):
    match = TableMatch.new(game, players, None, SEED)
    for _ in range(moves):
        if match.between_rounds:
            match.deal()
        match.play(*match.legal()[0])
    return match


def store(match, name, *, day=0, names=None, copy_of=None, epoch=1):
    """Saves a match that was dealt from SEED. Its table and its match are named after the first copy."""
    players, origin = match.players, copy_of or name
    data = TableData(
        f"table-{origin}",
        Settings(match.game),
        players[0],
        players[0],
        epoch=epoch,
        phase="playing",
        members=tuple(
            Member(*pair, "player", "window") for pair in zip(players, names or players, strict=False)
        ),
        seats=players,
        match=MatchHeader(f"match-{origin}", match.game, players, match.options),
    )
    rounds = [(Dealt(), *(Moved(*move) for move in one.moves)) for one in match.record().rounds]
    path, when = home() / "saves" / f"{name}.jsonl", 1_790_000_000 + 86_400 * day
    header = Header(FORMAT, "", "127.0.0.1", "127.0.0.1", 7770, None, False)
    SaveFile(path, header, SavedTable(data, SEED.hex(), journal=sum(rounds, ()))).store([])
    os.utime(path, (when, when))
    return path


def listed():
    return [saved.id for saved in saves.unfinished()]


def test_a_solo_game_does_not_hide_the_family_match():
    match = played(80, players=("Ada", "Bo", "Cy"))
    store(match, "family", names=("Ada", "Mum", "Cy"))
    store(played(3, "sequence"), "solo", day=1)
    solo, family = saves.unfinished()
    assert (solo.id, solo.game, solo.moves) == ("solo", "sequence", 3)
    assert (family.players, family.public.scores) == (("Ada", "Mum", "Cy"), match.scores)
    assert family.saved_at.timestamp() == 1_790_000_000
    assert (saves.last_unfinished(), saves.find("family")) == (solo, family)


def test_a_match_that_was_saved_twice_is_listed_once_by_its_latest_copy_and_deleted_whole():
    store(played(9), "first", day=2)
    store(played(5), "second", day=1, copy_of="first", epoch=3)
    store(played(7), "third", copy_of="first", epoch=3)
    assert listed() == ["third"]
    with pytest.raises(CardnightError, match="has a later save"):
        saves.find("first")
    saves.delete("third")
    assert listed() == []


def test_a_save_whose_match_has_ended_is_discarded_once_its_table_has_closed():
    path = store(played(9), "old")
    archive.keep("match-old", played(9).record())
    held = locks.lock(path)
    assert (listed(), path.exists()) == ([], True)
    held.release()
    assert (listed(), path.exists()) == ([], False)


def test_deleting_is_refused_while_the_table_runs_and_touches_no_other_save(home):
    path = store(played(9), "one")
    store(played(9), "other")
    held = locks.lock(path)
    with pytest.raises(CardnightError, match="still being played"):
        saves.delete("one")
    held.release()
    saves.delete("one")
    assert {path.stem for path in (home / "saves").iterdir()} == {"other"}


def test_a_save_of_format_1_is_listed_and_deleted(home):
    path = install(home, "save-1.json", "saves")
    assert listed() == ["save-1"]
    saves.delete("save-1")
    assert not path.exists()


@pytest.mark.parametrize("act", [saves.find, saves.delete])
def test_an_unreadable_save_is_left_alone_and_an_id_is_never_a_path(home, act):
    path = store(played(9), "torn")
    path.write_text("{")
    (home / "outside.jsonl").write_bytes(store(played(9), "sound").read_bytes())
    with pytest.raises(CardnightError, match="cut off"):
        act("torn")
    with pytest.raises(CardnightError, match="No unfinished match"):
        act("../outside")
    assert (listed(), path.read_text(), (home / "outside.jsonl").exists()) == (["sound"], "{", True)
