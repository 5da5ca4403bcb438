"""How house rules are chosen, recorded and put into words. The model checks the play itself."""

import json
import re
from pathlib import Path

import pytest

from core import Arena
from core.errors import IllegalMoveError, RecordError, SetupError
from core.match import TableMatch, read_match
from core.messages import english
from core.record import write_record
from core.registry import GAMES
from tests.core.games import load
from tests.core.positions import finished_match, turns

SEVENS = GAMES["sevens"]
SAMPLE = Path(__file__).parents[2] / "samples" / "record-2.json"
NAMES = ("P0", "P1", "P2", "P3")


def written(match, tmp_path):
    write_record(match.record(), tmp_path / "match.json")
    return json.loads((tmp_path / "match.json").read_bytes())


def first(rules, wanted):
    """A match of four at the first point where the view of the seat on turn is as wanted."""
    for seed in range(20):
        for match, seat in turns("sevens", 4, {"rounds": 1, **rules}, seed, "random"):
            if wanted(match.view(seat)):
                return match, seat
    raise AssertionError("it never came to that")


def offers(kind):
    return lambda view: any(choice.kind == kind for choice in view.hand.choices)


def test_an_option_beside_a_tradition_changes_that_one():
    chosen = {"again": False, "rules": "Sjuan", "ace": "HIGH"}
    rules = SEVENS.house_rules(SEVENS.resolve_options(4, chosen))
    assert rules == {"ace": "high", "stuck": "take", "score": "places"}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"stuck": "cover", "score": "pot"}, "Covering does not go with a pot"),
        ({"stuck": "cover", "score": "places"}, "Covering does not go with places"),
        ({"score": "pot", "rounds": None, "target": 20}, "A pot needs a number of rounds"),
        ({"opening": "8H"}, '"opening" must be 7H or 7D'),
    ],
)
def test_what_makes_no_game_is_refused_with_the_reason(options, reason):
    with pytest.raises(SetupError, match=reason):
        Arena("sevens", ["easy"] * 3, options)
    with pytest.raises(RecordError, match=reason):
        load(json.loads(SAMPLE.read_bytes()) | {"options": {"rounds": 2, **options}})


def test_the_sample_of_format_2_opens_whole(tmp_path):
    match = read_match(SAMPLE)
    assert match.finished
    assert written(match, tmp_path) == json.loads(SAMPLE.read_bytes())


def test_format_2_forgives_case_and_spaces_but_no_unknown_option():
    text = SAMPLE.read_text("utf-8")
    shouted = re.sub(r'"(give [^"]+|six_first|take|order)"', lambda found: f'" {found[1].upper()} "', text)
    assert load(json.loads(shouted)).record() == read_match(SAMPLE).record()
    for key in ("jokers", "rules", "to_win"):
        with pytest.raises(RecordError, match=f"'{key}', which is no option of Sevens"):
            load(json.loads(text.replace('"options": {', f'"options": {{"{key}": 1, ')))


def test_the_printed_game_is_written_in_format_1_which_ignores_house_rules(tmp_path):
    match = finished_match("sevens", 3, {"rounds": 1, "rules": "standard"}, 1)
    document = written(match, tmp_path)
    assert (document["format"], document["options"]) == (1, {"rounds": 1, "target": None})
    document["options"] |= {"stuck": "cover", "ace": [1], "jokers": 2}
    document["rounds"][0]["board"] = 5
    assert load(document).record() == match.record()


@pytest.mark.parametrize(
    ("rules", "wanted", "move", "reason"),
    [
        ({}, offers("play"), "give 4C", "Nobody is waiting for a card"),
        ({}, offers("play"), "cover 4C", "You cannot cover a card now"),
        ({"again": True}, offers("play"), "stop", "only when you may play again"),
        ({"again": True, "stuck": "limit"}, offers("stop"), "pass", "Play another card, or stop"),
        ({"stuck": "take"}, offers("give"), "pass", "You have to give a card"),
        ({"stuck": "take"}, offers("give"), "give 7H", "You do not hold 7♥"),
        ({"stuck": "cover"}, offers("cover"), "pass", "you have to cover one"),
        ({"stuck": "cover"}, offers("play"), "cover 7H", "while you have one to play"),
        (
            {"stuck": "limit"},
            lambda v: v.public.move_count and not offers("pass")(v),
            "pass",
            "no passes left",
        ),
    ],
)
def test_a_refused_move_is_explained(rules, wanted, move, reason):
    match, seat = first(rules, wanted)
    with pytest.raises(IllegalMoveError, match=reason):
        match.play(seat, move)


def test_a_card_that_cannot_go_down_names_the_one_that_it_waits_for():
    rules, reasons = {"rounds": 3, "opening": "7C", "ace": "high", "order": "six_first"}, set()
    for match, seat in turns("sevens", 2, rules, 1):
        reasons |= {english(held.why_not_message) for held in match.hand(seat).cards if held.why_not_message}
    reasons = {re.sub("[♠♥♦]", "♣", reason) for reason in reasons}
    pairs = [("K", "A"), ("6", "8"), ("8", "5"), ("3", "2")]
    assert {f"{a}♣ has to go down before {b}♣." for a, b in pairs} | {"The round opens with 7♣."} <= reasons
    assert not {f"{a}♣ has to go down before {b}♣." for a, b in [("2", "A"), ("7", "8")]} & reasons


def test_a_gift_is_worded_for_the_room_the_giver_and_the_taker():
    match, giver = first({"stuck": "take"}, offers("give"))
    taker, gift = match.public().taker, match.hand(giver).choices[0]

    def words(seat):
        return SEVENS.hand_captions(match.view(seat), NAMES)

    assert english(SEVENS.captions(match.public(), NAMES).waiting) == f"P{giver} picks a card for P{taker}"
    assert english(words(giver).task) == f"Give a card to P{taker}"
    match.play(giver, gift.text)
    label = english(gift.message).removeprefix("Give ")
    assert {seat: english(words(seat).secret) for seat in range(4) if words(seat).secret} == {
        giver: f"You gave {label} to P{taker}.",
        taker: f"P{giver} gave you {label}.",
    }


def test_the_pot_is_what_its_winner_takes():
    public = finished_match("sevens", 4, {"rounds": 1, "rules": "fan-tan"}, 3).public()
    [winner] = public.round_winners
    assert public.scores[winner] == 1 + public.passes[winner] - public.pot
    assert english(SEVENS.captions(public, NAMES).ending) == f"P{winner} takes the pot of {public.pot} chips"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_house_rule_changes_what_is_taught(game):
    printed = game.lesson_keys(game.resolve_options(4, {}))
    for option in (option for option in game.options if option.is_house_rule):
        for value in option.steps:
            options = game.resolve_options(5 if option.key == "uneven" and value else 4, {option.key: value})
            assert set(game.lesson_keys(options)) <= set(game.lessons)
            assert (game.lesson_keys(options) != printed) == bool(game.house_rules(options))
            assert value in option.effects


def test_a_replay_from_any_point_has_the_same_secrets():
    whole = read_match(SAMPLE)
    upto = next(at for at, (_, text) in enumerate(whole.moves, 1) if text.startswith("give"))
    giver, text = whole.moves[upto - 1]
    assert TableMatch.from_record(whole.record(), upto).hand(giver).secrets[-1].card == text.split()[1]
