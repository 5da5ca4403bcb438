"""A key is one program's at a time, and one that cannot be used is left alone."""

import json
import sys

import pytest

from core.messages import english
from net.storage import keys
from tests.net.storage.samples import SAMPLES, install


def test_a_key_is_one_programs_at_a_time_and_goes_back_to_the_same_name(home):
    first, second = keys.take_key("Ada", "person"), keys.take_key("Ada", "person")
    assert first.file.id != second.file.id
    first.release()
    assert keys.take_key("Bo", "person").file.id != first.file.id
    assert keys.take_key("Ada", "person").file.id == first.file.id
    if sys.platform != "win32":
        assert {path.stat().st_mode & 0o077 for path in home.glob("keys/*.json")} == {0}


def test_a_damaged_key_is_left_as_it_is(home):
    path = install(home, "key-1.json", "keys")
    path.write_text('{"format": 1, "secret": "short", "name": "North", "kind": "person"}')
    assert len(keys.take_key("North", "person").file.secret) == 64
    assert "short" in path.read_text()


def test_a_key_is_written_as_release_1_0_wrote_it(home):
    path = install(home, "key-1.json", "keys")
    path.write_text(path.read_text().replace("North", "South"))
    keys.take_key("South", "person").update(name="North")
    assert json.loads(path.read_text()) == json.loads((SAMPLES / "key-1.json").read_text())


def test_a_key_that_cannot_be_locked_is_not_passed_over_in_silence(home):
    path = install(home, "key-1.json", "keys")
    assert keys.take_key("Other", "person").warning is None
    path.with_suffix(".lock").mkdir()
    assert f"{path} cannot be locked" in english(keys.take_key("North", "person").warning)


@pytest.mark.parametrize(("first", "then"), [("Mum", "mum"), ("Zoë", "ZOË"), ("Strauß", "STRAUSS")])
def test_a_name_in_another_letter_case_gets_the_same_key(first, then):
    key = keys.take_key(first, "person")
    key.release()
    assert keys.take_key(then, "bot").file.id != key.file.id
    assert keys.take_key(then, "person").file.id == key.file.id


def test_of_two_keys_that_differ_in_case_each_goes_to_its_own_spelling():
    taken = {name: keys.take_key(name, "person") for name in ("Mum", "mum")}
    for key in taken.values():
        key.release()
    for name, key in taken.items():
        again = keys.take_key(name, "person")
        again.release()
        assert again.file.id == key.file.id
