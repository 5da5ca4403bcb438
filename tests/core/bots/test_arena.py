import re
from pathlib import Path

import pytest

import core
from core import Arena, CardnightError, Standings
from core.match import TableMatch
from tests.core.positions import TABLES


def levels_for(seats):
    return (["normal", "random", "easy"] * 4)[:seats]


def recorded(arena, games, **more):
    records = []
    *_, standings = arena.progress(games, keep=lambda _, record: records.append(record), **more)
    return standings, records


@pytest.mark.parametrize("paired", [False, True])
@pytest.mark.parametrize(("game", "seats", "options"), TABLES, ids=str)
def test_the_compiled_path_plays_the_matches_that_are_recorded(game, seats, options, paired):
    arena = Arena(game, levels_for(seats), options, seed=7, paired=paired)
    standings, records = recorded(arena, 30)
    assert arena.play(30) == standings
    matches = [TableMatch.from_record(record) for record in records]
    assert all(match.finished for match in matches)
    assert standings.moves == sum(len(match.moves) for match in matches)
    winners = [match.players[seat] for match in matches for seat in match.winners]
    names = [f"{level} {entry}" for entry, level in enumerate(levels_for(seats), 1)]
    assert standings.wins == tuple(map(winners.count, names))


def test_reshuffles_and_draws_are_the_same_on_both_paths():
    arena = Arena("sequence", ["random"] * 2, seed=7)
    standings, records = recorded(arena, 300)
    assert standings.draws and any(len(record.rounds[0].draw_piles) > 1 for record in records)
    assert arena.play(300) == standings


@pytest.mark.parametrize(("levels", "games"), [(["random", "easy"], 10_001), (["expert", "normal"], 6)])
def test_jobs_change_nothing(levels, games):
    arena = Arena("sevens", levels, {"rounds": 1}, seed=3, playouts=50)
    assert arena.play(games, jobs=3) == arena.play(games)


def test_the_seating_turns_and_deals_are_fresh_unless_paired():
    for paired, deals in ((False, 6), (True, 2)):
        _, records = recorded(Arena("sevens", levels_for(3), {"rounds": 1}, seed=1, paired=paired), 6)
        assert [record.players[0] for record in records] == ["normal 1", "random 2", "easy 3"] * 2
        assert len({record.rounds[0].hands for record in records}) == deals


def test_intervals_are_wilsons():
    assert Standings(100, 0, 0, (50, 0)).interval(0) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Standings(100, 0, 0, (50, 0)).interval(1) == pytest.approx((0, 0.0370), abs=1e-4)
    assert Standings(0, 0, 0, (0, 0)).interval(0) == pytest.approx((0, 1))


def test_a_bot_of_ones_own_that_breaks_a_rule_is_told_why():
    with pytest.raises(CardnightError, match="cannot pass"):
        Arena("sevens", [lambda view: "pass", "normal"], seed=1).play(1)


@pytest.mark.slow
@pytest.mark.parametrize("rival", ["random", "easy"])
def test_the_manuals_bots_beat_their_rivals(rival, capsys):
    page = (Path(__file__).parents[3] / "docs" / "bots.md").read_text(encoding="utf-8")
    [example] = [
        code for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if f'"{rival}"]' in code
    ]
    names = {"__name__": "__main__"}
    exec(example, names)
    assert names["standings"].interval(0)[0] > 0.5
    assert "won" in capsys.readouterr().out


def test_the_manual_names_all_of_the_public_api():
    page = (Path(__file__).parents[3] / "docs" / "bots.md").read_text(encoding="utf-8")
    assert [name for name in core.__all__ if f"`{name}" not in page] == []
    members = [name for name in dir(core.Match) if not name.startswith("_")]
    assert [name for name in members if not re.search(rf"`(Match\.)?{name}[`(]", page)] == []
