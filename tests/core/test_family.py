import pytest

from core.family import FamilyRecord
from core.messages import english
from core.record import filled_looks
from core.results import Result


def result(players, game="sevens", finished=True):
    """A winner has a star."""
    seats = players.split()
    names = tuple(name.rstrip("*") for name in seats)
    winners = tuple(seat for seat, name in enumerate(seats) if name.endswith("*"))
    return Result(game, names, filled_looks(names, (None,) * len(names)), finished, winners)


def overall(*matches):
    return FamilyRecord(map(result, matches)).overall


def figures(tally):
    return tally.played, tally.won, tally.streak, tally.best_streak


def test_a_streak_outlasts_an_evening_away_but_not_a_loss_or_a_draw():
    tallies = overall("Ada* Bo", "Bo* Cy", "Ada* Cy", "Ada* Bo", "Ada Bo", "Ada* Cy", "Bo* Cy").by_name
    assert {name: figures(one) for name, one in tallies.items()} == {
        "Ada": (5, 4, 1, 3),
        "Bo": (5, 2, 1, 1),
        "Cy": (4, 0, 0, 0),
    }


def test_those_who_win_or_lose_together_do_not_beat_each_other():
    tallies = overall("Ada* Bo Cy* Dee").by_name
    assert [one.won for one in tallies.values()] == [1, 0, 1, 0]
    assert [one.beat for one in tallies.values()] == [{"Bo": 1, "Dee": 1}, {}, {"Bo": 1, "Dee": 1}, {}]


def test_a_name_in_two_seats_counts_once_and_does_not_beat_itself():
    ada = overall("Ada Ada* Bo").by_name["Ada"]
    assert (figures(ada), ada.beat) == ((1, 1, 1, 1), {"Bo": 1})


def test_each_game_has_its_own_record_and_unfinished_matches_are_in_none():
    matches = result("Ada* Bo"), result("Ada Bo*", "sequence"), result("Ada Bo Cy", finished=False)
    family = FamilyRecord([*matches, result("Ada* Bo")])
    assert [figures(family.of(game).by_name["Ada"]) for game in ("sevens", "sequence", None)] == [
        (2, 2, 2, 2),
        (1, 0, 0, 0),
        (3, 2, 1, 1),
    ]
    assert (family.overall.matches, list(family.overall.by_name)) == (3, ["Ada", "Bo"])


def test_people_come_before_bots_however_well_those_do():
    standings = overall(*["Cogbot* Ada Bo"] * 3, "Bo* Ada")
    assert [one.name for one in standings.ranked()] == ["Bo", "Ada", "Cogbot"]
    assert [one.name for one in standings.rivals_of("Ada")] == ["Bo", "Cogbot"]
    assert english(standings.headline) == "Bo leads Ada 1 to 0"


@pytest.mark.parametrize(
    ("matches", "lines"),
    [
        (["Ada* Bo"], ["Ada has a first win at Sevens"]),
        (["Ada* Bo"] * 2, ["Ada has won 2 matches of Sevens in a row", "Ada leads Bo 2 to 0"]),
        (["Ada* Bo", "Ada Bo*"], ["Bo has a first win at Sevens", "Ada and Bo are level at 1 each"]),
        (["Ada* Cy", "Ada Cy*", "Ada* Bo"], ["Ada has won 2 of 3 matches of Sevens"]),
        (["Cogbot* Bo", "Cogbot* Ada* Cy"], ["Ada has a first win at Sevens"]),
        (["Ada* Bo", "Ada Bo"], []),
    ],
)
def test_the_news_is_of_the_latest_match(matches, lines):
    results = list(map(result, matches))
    assert list(map(english, FamilyRecord(results).news(results[-1]))) == lines
