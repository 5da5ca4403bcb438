import shutil

import pytest

from net.protocol.room import Settings
from net.storage.last_rules import chosen_rules, remember, with_last_rules
from tests.net.storage.samples import SAMPLES

PAI_QI = {"opening": "7S", "stuck": "cover"}


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copy(SAMPLES / "last-rules-1.json", home / "last-rules.json")


def test_a_table_opens_with_the_rules_of_the_sample_for_each_game(path):
    opened = with_last_rules(Settings("sevens"))
    assert (opened.options, opened.other_options) == (PAI_QI, {"sequence": {"to_win": 1}})


@pytest.mark.parametrize("given", [{"options": {"rounds": 3}}, {"one_match": True}], ids=str)
def test_a_table_that_is_told_what_to_play_or_has_no_lobby_plays_as_printed(path, given):
    assert with_last_rules(Settings("sevens", **given)).options == given.get("options", {})


def test_only_a_choice_of_house_rules_replaces_the_last_one(path):
    remember(chosen_rules(Settings("sevens", {"rounds": 3})))
    assert with_last_rules(Settings("sevens")).options == PAI_QI
    remember(chosen_rules(Settings("sevens", {"rounds": 3, "stuck": "pass"})))
    assert with_last_rules(Settings("sevens")) == Settings(
        "sevens", other_options={"sequence": {"to_win": 1}}
    )


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 1, "games": 3}'])
def test_a_file_that_cannot_be_read_is_set_aside_and_named(path, text, caplog):
    path.write_text(text)
    assert with_last_rules(Settings("sevens")).options == {}
    assert "last-rules.json.unreadable-1" in caplog.text
    assert path.with_name("last-rules.json.unreadable-1").read_text() == text


def test_rules_that_make_no_game_here_are_passed_over(path):
    remember({"sevens": {"stuck": "cover", "score": "pot"}, "chess": {"clock": 5}})
    assert with_last_rules(Settings("sevens")) == Settings(
        "sevens", other_options={"sequence": {"to_win": 1}}
    )
