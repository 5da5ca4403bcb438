"""What is told of Sequence is held against the rules themselves."""

from collections import Counter

import pytest
from msgspec.structs import replace

from core import story
from core.match import TableMatch
from core.messages import english
from core.registry import GAMES
from core.sequence.layout import LAYOUT, SPACE_NAMES
from core.view import Hand, HeldCard, View
from tests.core.positions import finished_match, staged_sequence, turns

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
TABLES = [(2, {}), (3, {}), (4, {"missed_draw": True}), (6, {"board": "shuffled"}), (2, {"to_win": 3})]
GAME = GAMES["sequence"]


def on(space):
    return f"{LAYOUT[SPACE_NAMES.index(space)]}@{space}"


def staged(spaces, hands=("", "")):
    """The seats take turns on those spaces."""
    return staged_sequence(hands, [(at % len(hands), on(space)) for at, space in enumerate(spaces.split())])


def would_score(public, team, space):
    """By the compiled rules: whether a wild jack there would give that team one more sequence."""
    public = replace(public, turn=team, next=team ^ 1, owed_draws=(), discards=())
    state = GAME.seen_state(View(public, Hand(team, (HeldCard("JD"),), ())))
    state.make(team, GAME.parse(f"JD@{SPACE_NAMES[space]}"))
    return len(state.sequences[team]) > len(public.sequences[team])


def said(match):
    return [
        (one.kind, english(one.detail))
        for one in story.call_outs(match.public(), NAMES[: len(match.players)])
    ]


def test_a_blocked_four_a_jack_and_a_sequence_are_called_out():
    match = staged("b1 c5 c1 e7 d1", hands=("JD JS", "JC JH"))
    assert said(match) == []
    match.play(1, "JC@e1")
    assert said(match) == [("jack", "Bo takes e1"), ("block", "Bo stops Ann’s four")]
    match.play(0, "JS@e1")
    assert said(match) == [("jack", "Ann clears e1")]
    match.play(1, "JH@b1")
    match.play(0, "JD@b1")
    assert said(match) == [("jack", "Ann takes b1")]
    assert said(staged("b1 c5 c1 e7 d1 h3 e1")) == [("sequence", "Ann makes five in a row")]


@pytest.mark.parametrize(
    ("spaces", "hands", "space", "why"),
    [
        ("b1 c5 c1 e7 d1", 2, "e1", "It blocks Ann’s four."),
        ("c5 b1 e7 c1 h3 d1", 4, "e1", "It blocks Green’s four."),
        ("b1 c5 c1 e7 d1 h3", 2, "e1", "It makes a sequence."),
        ("b1 c5 c1 e7", 2, "d1", "It gives you four of a line of five."),
        ("b1 c5 c1", 2, "d1", "It blocks Ann’s three."),
    ],
)
def test_a_hint_says_why(spaces, hands, space, why):
    match = staged(
        spaces, hands=[on(space)[:2] if seat == len(spaces.split()) % hands else "" for seat in range(hands)]
    )
    assert english(story.hint_reason(match.view(match.turn), on(space), NAMES[:hands])) == why


@pytest.mark.parametrize(("seats", "options"), TABLES, ids=str)
def test_every_block_and_sequence_that_is_promised_or_called_out_is_one_by_the_rules(seats, options):
    checked, names, before, called = Counter(), NAMES[:seats], None, set()
    for match, seat in (
        turn for seed in range(4) for turn in turns("sequence", seats, options, seed, "normal")
    ):
        view, public = match.view(seat), match.public()
        team, teams = public.teams[seat], range(len(public.sequences))
        for choice in view.hand.choices:
            why = english(story.hint_reason(view, choice.text, names))
            if choice.kind == "place" and ("a sequence" in why or "wins" in why):
                checked["scores"] += 1
                after = TableMatch.from_record(match.record())
                after.play(seat, choice.text)
                assert after.last_event.completed and bool(after.winners) >= ("wins" in why)
            elif choice.kind == "place" and why.endswith("’s four."):
                checked["blocks"] += 1
                assert any(would_score(public, rival, choice.space) for rival in teams if rival != team)
        for one in story.call_outs(public, names):
            assert match.moves[one.move - 1][0] == one.seat and "@" in match.moves[one.move - 1][1]
            if one.kind == "block" and one.move == len(match.moves):
                called.add(one.kind)
                space = match.last_event.space
                assert any(would_score(before, rival, space) for rival in teams if rival != one.team)
        before = public
    assert checked["scores"] and checked["blocks"] and called


@pytest.mark.parametrize(("seats", "options"), TABLES, ids=str)
def test_the_finale_has_the_winning_move_every_team_and_things_that_happened(seats, options):
    for seed in range(8):
        match = finished_match("sequence", seats, options, seed, "normal")
        finale, public = story.finale(match, NAMES[:seats]), match.public()
        assert sorted(seat for one in finale.podium for seat in one.seats) == list(range(seats))
        assert 2 <= len(finale.highlights) <= 3
        if finale.move.completed:
            assert finale.podium[0].seats == match.winners and finale.podium[1].place == 2
            assert english(finale.move_text).endswith(f" on {match.moves[-1][1].partition('@')[2]}")
        for one in finale.highlights:
            title, args = english(one.title), one.text.args
            own = [text for seat, text in match.moves if seat == one.seat and "@" in text]
            if title == "The most jacks":
                assert args["count"] == sum(text[0] == "J" for text in own)
            elif title == "The turning point":
                assert one.seat in match.winners and any(text.endswith(args["space"]) for text in own)
            elif title == "So close":
                assert public.chips[SPACE_NAMES.index(args["space"])] == "."


def test_the_turning_point_is_the_winners_last_save():
    match = staged("b1 c5 h9 c1 d5 h3 d1 e1 b7 i9 e5 b3 g3 f5 c8 i4 g5", hands=("", "", ""))
    finale = story.finale(match, NAMES[:3])
    assert english(finale.heading) == "Bo wins!"
    assert english(finale.highlights[0].text) == "Ann was one chip from winning when Bo struck at e1"
