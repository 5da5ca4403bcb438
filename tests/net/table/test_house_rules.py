"""Choosing house rules in the lobby, and what they ask of the table."""

import pytest

from core.messages import english
from core.registry import GAMES
from net.protocol import orders
from tests.net.bench import Bench, notices
from tests.net.table.family import Family
from tests.net.table.test_allowed_orders import choices, lobby_lines


def rules_seen(bench, guest="a"):
    rules = bench.state(guest).room.rules
    return english(rules.title), list(map(english, rules.lines))


def test_each_tradition_is_offered_with_its_line_and_everyone_sees_it_in_force():
    table = Family("a")
    assert rules_seen(table) == ("Printed rules", [])
    for tradition in reversed(GAMES["sevens"].traditions):
        title = english(tradition.title)
        table.choose("rules", title)
        assert [(label, one.note) for label, one in choices(table, "rules").items() if one.chosen] == [
            (title, tradition.note)
        ]
        assert lobby_lines(table, "a")["Rules"] == rules_seen(table)[0] == title
        assert len(rules_seen(table)[1]) == len(tradition.rules)
    table.choose("rules", "Pai Qi")
    table.choose("house:ace", "High")
    in_the_lobby = rules_seen(table)
    assert in_the_lobby[0] == "House rules"
    assert table.start().public.options == {
        "rounds": 5, "target": None, "opening": "7S", "ace": "high", "stuck": "cover"
    }  # fmt: skip
    assert rules_seen(table) == in_the_lobby
    assert {"opening:7S", "ace:high", "stuck:cover"} <= set(table.room.rules.lessons)


def test_a_mix_that_makes_no_game_is_marked_and_refused_with_its_reason():
    bench = Bench("a", options={"stuck": "cover"})
    scoring = choices(bench, "house:score")
    assert [label for label, choice in scoring.items() if choice.refusal] == ["Pot", "Places"]
    assert notices(bench.send("host", scoring["Pot"].order)) == {"host": english(scoring["Pot"].refusal)}
    assert bench.room.settings.options == {"stuck": "cover"}


def test_the_score_limit_and_the_rounds_follow_the_way_of_scoring():
    table = Family("a", options={"target": 100})
    table.choose("house:score", "Places")
    assert list(choices(table, "option:target")) == ["None", "5", "10", "15", "20", "30"]
    assert (lobby_lines(table, "a")["Score limit"], lobby_lines(table, "a")["Rounds"]) == ("10", "No limit")
    table.choose("rules", "Fan Tan")
    assert (lobby_lines(table, "a")["Score limit"], lobby_lines(table, "a")["Rounds"]) == ("20", "5")
    assert "needs a number of rounds" in english(choices(table, "option:rounds")["No limit"].refusal)


def test_options_are_kept_in_their_own_spelling_however_a_leader_sends_them():
    bench = Bench("a")
    bench.send("host", orders.ChooseGame("sevens", {"score": " POT ", "opening": "7d"}))
    assert bench.room.settings.options == {"score": "pot", "opening": "7D"}


@pytest.mark.parametrize(("people", "label"), [(5, "3 against 2"), (7, "4 against 3"), (11, "6 against 5")])
def test_uneven_teams_are_offered_beside_a_bot(people, label):
    bench = Bench(*(f"guest {number}" for number in range(1, people)), game="sequence", options={"teams": 3})
    you = bench.state().you
    assert you.allowed("fillseats")
    assert not you.allowed("start")
    assert label in english(you.allowed("fitplayers").label)
    bench.send("host", you.allowed("fitplayers").order)
    assert not bench.state().you.allowed("fitplayers")
    assert bench.start().public.teams == tuple(seat % 2 for seat in range(people))


def test_a_seat_that_moves_twice_running_gets_the_whole_time_for_each_move():
    table = Family("a", options={"stuck": "take"}, turn_time=10).start()
    table.play_until(lambda: table.public.taker is not None)
    giver = table.on_turn()
    table.wait(6)
    table.play()
    assert (table.on_turn(), table.room.turn_left) == (giver, 10)


def test_with_uneven_teams_everyone_is_shown_all_that_followed_their_last_turn():
    table = Family("a", "b", "c", "d", game="sequence", options={"uneven": True}).start()
    table.play_moves(12)
    since = []
    for _ in range(6):
        since.append(table.state(table.on_turn()).you.moves_since)
        assert table.room.match.events[-since[-1] - 1].seat == table.public.turn
        table.play_moves(1)
    assert max(since) >= 5
