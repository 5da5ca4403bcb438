"""Counting to one or to three, the turns of uneven teams, and which options make a game."""

import pytest

from core import Arena
from core.errors import IllegalMoveError, SetupError
from core.match import TableMatch
from core.messages import english
from core.registry import GAMES
from core.sequence.layout import LAYOUT, SPACE_NAMES
from tests.core.positions import new_match, staged_sequence, turns

GAME = GAMES["sequence"]
# Green's chips, which make no five and are in the way of none of blue's.
SPARE = "b10 c10 d10 f10 g10 h10 i9 j9 j8 j7 i8 a9 b9 c9 e9 f9 g9"


def played(blue, to_win=3):
    """The match after blue has put chips on these spaces. Green is on turn, and holds a one-eyed jack."""
    spaces = [space for pair in zip(blue.split(), SPARE.split(), strict=False) for space in pair][:-1]
    moves = [(turn % 2, f"{LAYOUT[SPACE_NAMES.index(space)]}@{space}") for turn, space in enumerate(spaces)]
    return staged_sequence(["", "JS"], moves, to_win=to_win)


def names(spaces):
    return " ".join(SPACE_NAMES[space] for space in spaces)


def fives(match):
    return [names(five) for five in match.public().sequences[0]]


def removable(match):
    return sorted(text[3:] for _, text in match.legal() if text.startswith("JS@"))


def test_one_sequence_wins_where_that_is_the_number():
    assert played("b1 c1 d1 e1", to_win=1).winners == (0,)
    assert not played("b1 c1 d1", to_win=1).finished


def test_of_three_to_win_the_second_is_locked_too():
    match = played("b1 c1 d1 e1 f1 a2 a3 a4 a5")
    assert fives(match) == ["a1 b1 c1 d1 e1", "a1 a2 a3 a4 a5"]
    assert names(match.public().locked) == "a1 b1 c1 d1 e1 a2 a3 a4 a5"
    assert removable(match) == ["f1"]


def test_a_new_set_may_leave_out_a_locked_five_whose_chips_stay_locked():
    match = played("b2 c2 d2 e2 f2 a2 d3 d4 d5 d6")
    assert fives(match) == ["a2 b2 c2 d2 e2", "d2 d3 d4 d5 d6"]
    assert names(match.public().locked) == "a2 b2 c2 d2 e2 f2 d3 d4 d5 d6"
    assert removable(match) == []
    with pytest.raises(IllegalMoveError, match="locked"):
        match.play(1, "JS@f2")
    assert sorted(GAME.seen_state(match.view(1)).legal(1)) == sorted(GAME.parse(t) for _, t in match.legal())


def test_an_earlier_five_locks_nothing_while_the_count_stays():
    match = played("b2 c2 d2 e2 f2 a2")
    assert (fives(match), removable(match)) == (["b2 c2 d2 e2 f2"], ["a2"])


def test_nine_in_a_line_is_two_and_locks_all_nine():
    match = played("c2 d2 e2 f2 g2 b2 h2 a2 i2")
    assert (fives(match), removable(match)) == (["a2 b2 c2 d2 e2", "e2 f2 g2 h2 i2"], [])


def test_fives_from_one_space_are_ordered_by_their_next():
    match = played("e2 e3 e4 e5 d2 c3 b4 a5 e1")
    assert fives(match) == ["e1 d2 c3 b4 a5", "e1 e2 e3 e4 e5"]


def test_one_chip_can_make_all_three():
    match = played("b4 c4 e4 f4 d2 d3 d5 d6 b2 c3 e5 f6 d4")
    assert (match.winners, len(fives(match))) == ((0,), 3)
    assert GAME.captions(match.public(), "AB") is None


def test_each_two_of_the_three_must_share_at_most_one_space():
    match = played("a2 b2 c2 d2 e2 f2 g2 h2 a3 a4 a5")
    assert (match.finished, len(fives(match))) == (False, 2)


def test_only_three_to_win_sends_the_locked_spaces():
    assert played("b1 c1 d1 e1", to_win=2).public().locked == ()


def test_a_game_that_would_be_drawn_goes_to_the_team_with_more_sequences():
    outcomes, records = set(), {}
    list(Arena("sequence", ["normal"] * 2, {"to_win": 3}, seed=1).progress(80, keep=records.__setitem__))
    for match in map(TableMatch.from_record, records.values()):
        public = match.public()
        blue, green = map(len, public.sequences)
        assert match.winners == (() if blue == green else (int(green > blue),))
        if max(blue, green) < 3:
            outcomes.add(match.winners)
            captions = GAME.captions(public, "AB")
            cause = "Nobody can play" if "." in public.chips else "The board is full"
            said = f"{cause}, so more sequences win: {max(blue, green)} to {min(blue, green)}"
            assert (captions and english(captions.ending)) == (said if match.winners else None)
    assert outcomes == {(), (0,), (1,)}


@pytest.mark.parametrize(("to_win", "winners"), [(3, (0,)), (None, ())])
def test_so_do_passes_but_only_where_three_win(to_win, winners):
    state = GAME.new_engine(2, {"teams": 2, "to_win": to_win}).state
    state.arrange(0, [], [], played("b1 c1 d1 e1", to_win).public())
    for _ in range(6):
        state.make(state.turn, GAME.parse("pass"))
    assert (state.finished, state.winners) == (True, winners)


def uneven(seats, dealer, **options):
    matches = (new_match("sequence", seats, {"uneven": True, **options}, seed) for seed in range(200))
    return next(match for match in matches if match.public().dealer == dealer)


def place(match):
    seat = match.turn
    match.play(seat, next(choice.text for choice in match.hand(seat).choices if choice.kind == "place"))
    return seat


@pytest.mark.parametrize(
    ("seats", "dealer", "cards", "order"),
    [
        (5, 0, 5, [1, 2, 3, 4, 1, 0, 3, 2, 1, 4, 3, 0]),
        (5, 3, 5, [4, 1, 0, 3, 2, 1, 4, 3, 0, 1]),
        (7, 6, 4, [0, 1, 2, 3, 4, 5, 6, 1, 0, 3]),
        (11, 8, 3, [9, 10, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 1, 10]),
    ],
)
def test_uneven_teams_take_turns(seats, dealer, cards, order):
    match = uneven(seats, dealer)
    assert match.public().hand_sizes == (cards,) * seats
    announced, moved = zip(*[(match.public().next, place(match)) for _ in order], strict=True)
    assert (list(moved), list(announced[:-1])) == (order, order[1:])


@pytest.mark.parametrize("seats", [4, 5, 7, 9, 11])
def test_the_turn_order_is_that_in_which_the_seats_go_on_to_play(seats):
    match = uneven(seats, 0)
    foretold, moved = zip(*[(GAME.turn_order(match.public()), place(match)) for _ in range(32)], strict=True)
    for turn, order in enumerate(foretold[:20]):
        assert order == list(dict.fromkeys(moved[turn:]))


@pytest.mark.parametrize(
    ("drawing", "lost"), [(2, ()), (3, (2,)), (4, (2, 3)), (1, (2, 3, 4)), (0, (1, 2, 3, 4))]
)
def test_a_draw_is_lost_to_whoever_played_later_wherever_they_sit(drawing, lost):
    match = uneven(5, 0, missed_draw=True)
    assert [place(match) for _ in range(6)] == [1, 2, 3, 4, 1, 0]
    match.play(drawing, "draw")
    assert match.last_event.lost_draws == lost


def test_table_talk_costs_each_of_the_larger_team_a_card():
    match = uneven(5, 0)
    match.play(4, "talk")
    assert match.blocking == (0, 2, 4)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"to_win": 2}),
        (3, {"to_win": 3}),
        (6, {"teams": 3, "to_win": 1}),
        (4, {"uneven": True}),
        (9, {"uneven": True}),
    ],
)
def test_an_option_that_changes_nothing_leaves_a_printed_match(seats, options):
    record = new_match("sequence", seats, options, 0).record()
    assert (record.format, set(record.options)) == (1, {"teams", "missed_draw"})


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (5, {}, "Without uneven teams, 5 cannot play"),
        (11, {"teams": 2}, "Without uneven teams, 11 cannot play"),
        (7, {"uneven": True, "teams": 3}, "two uneven teams, but not three"),
        (9, {"uneven": True, "teams": 2}, "cannot make 2 equal teams"),
    ],
)
def test_teams_that_make_no_game_are_refused(seats, options, reason):
    with pytest.raises(SetupError, match=reason):
        GAME.resolve_options(seats, options)


def test_the_way_to_fit_makes_a_game_whatever_teams_were_chosen():
    changes, label = GAME.way_to_fit(7)
    assert english(label) == "Play 4 against 3"
    assert GAME.resolve_options(7, {"teams": 3} | changes)["teams"] == 2
    assert GAME.way_to_fit(9) is None


@pytest.mark.parametrize(
    ("options", "special"),
    [
        ({}, ["winning"]),
        ({"teams": 3, "to_win": 3}, ["winning:1"]),
        ({"to_win": 1}, ["winning:1"]),
        ({"to_win": 3, "board": "shuffled", "uneven": True}, ["board:shuffled", "uneven", "winning:3"]),
    ],
)
def test_the_lessons_are_those_of_the_rules_in_force(options, special):
    keys = GAME.lesson_keys(options)
    assert [key for key in keys if key not in ("aim", "turn", "corners", "jacks", "dead")] == special
    assert set(keys) <= set(GAME.lessons)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"to_win": 3, "board": "shuffled"}),
        (3, {"board": "shuffled"}),
        (5, {"uneven": True, "to_win": 3, "missed_draw": True}),
        (11, {"uneven": True, "to_win": 1, "board": "shuffled"}),
    ],
)
def test_the_expert_sets_out_from_its_view_the_position_that_the_match_has(seats, options):
    for match, seat in turns("sequence", seats, options, seed=1, level="expert"):
        view = match.view(seat)
        state = GAME.seen_state(view)
        assert state.legal(seat) == [GAME.parse(choice.text) for choice in view.hand.choices]
        assert (state.next, state.sequences) == (view.public.next, view.public.sequences)
