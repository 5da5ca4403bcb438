"""The shuffled board: where it comes from, and what a record must say of it."""

import hashlib

import pytest
from msgspec.structs import replace

from core import Arena
from core.errors import IllegalMoveError, RecordError
from core.match import TableMatch
from core.sequence.layout import LAYOUT, SPACE_NAMES
from core.sequence.state import SequenceState
from tests.core.positions import new_match

SHUFFLED = {"board": "shuffled"}


def dealt(options=SHUFFLED, seed=0):
    return new_match("sequence", 2, options, seed)


def with_board(board, options=SHUFFLED):
    record = replace(dealt(options).record(), format=2)
    return TableMatch.from_record(replace(record, rounds=(replace(record.rounds[0], board=board),)))


def changed(**faces):
    return tuple(faces.get(name, face) for name, face in zip(SPACE_NAMES, LAYOUT, strict=True))


def test_a_seed_shuffles_the_board_after_the_same_pack():
    shuffled, printed = dealt().record().rounds[0], dealt({}).record().rounds[0]
    assert replace(shuffled, board=None) == printed
    assert shuffled.board == dealt().public().layout != dealt(seed=1).public().layout
    assert sorted(shuffled.board) == sorted(LAYOUT)
    assert [space for space, face in enumerate(shuffled.board) if face == "**"] == [0, 9, 90, 99]


def test_what_a_seed_lays_out_never_changes():
    """A save holds only the seed."""
    assert hashlib.sha256("".join(dealt().public().layout).encode()).hexdigest()[:12] == "1ded0eae3e18"


def test_a_card_goes_on_its_shuffled_spaces_and_is_refused_its_printed_one():
    match = dealt()
    layout, hand = match.public().layout, match.hand(match.turn)
    card = next(
        held.card
        for held in hand.cards
        if held.card in LAYOUT and layout[LAYOUT.index(held.card)] != held.card
    )
    assert [choice.space for choice in hand.choices if choice.card == card] == [
        space for space, face in enumerate(layout) if face == card
    ]
    with pytest.raises(IllegalMoveError, match="is not a space for"):
        match.play(match.turn, f"{card}@{SPACE_NAMES[LAYOUT.index(card)]}")


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize(
    ("seats", "options"), [(3, {}), (5, {"uneven": True, "to_win": 3, "missed_draw": True})]
)
def test_the_compiled_arena_plays_the_matches_that_it_would_record(seats, options, level):
    arena, records = Arena("sequence", [level] * seats, SHUFFLED | options, seed=1), {}
    assert list(arena.progress(8, keep=records.__setitem__))[-1] == arena.play(8)
    for record in records.values():
        assert TableMatch.from_record(record).record() == record
        assert TableMatch.from_record(record, upto=3).public().layout == record.rounds[0].board


def test_a_records_board_may_be_spelled_freely():
    board = changed(b1="3S", c1="2S")
    spelled = tuple(f" {face.replace('T', '10').lower()} " for face in board)
    assert with_board(spelled).public().layout == board


def test_a_printed_game_may_write_out_the_printed_board():
    assert with_board(LAYOUT, {}).record().rounds[0].board is None


@pytest.mark.parametrize(
    ("board", "options", "reason"),
    [
        (None, SHUFFLED, '"board" is missing'),
        ((), SHUFFLED, "0 spaces, not 100"),
        (LAYOUT[1:], SHUFFLED, "99 spaces, not 100"),
        (changed(a1="2S", b1="**"), SHUFFLED, "corners of the board must stay, but its space 1 is 2S"),
        (changed(b1="**"), SHUFFLED, "corners of the board must stay, but its space 2 is"),
        (changed(b1="JD"), SHUFFLED, "JD has no place on the board"),
        (changed(b1="3S"), SHUFFLED, "3S is on the board 3 times, not 2"),
        (changed(b1="1S"), SHUFFLED, "'1S' is not a card"),
        (changed(b1="3S", c1="2S"), {}, "not the printed one"),
        ((), {}, "0 spaces, not 100"),
    ],
)
def test_a_board_that_cannot_be_is_refused(board, options, reason):
    with pytest.raises(RecordError, match=f"round 1: .*{reason}"):
        with_board(board, options)


NO_JACKS = [card for card in range(52) if card % 13 != 10] * 2


@pytest.mark.parametrize(
    ("shuffled", "board"),
    [
        (True, None),
        (False, NO_JACKS),
        (True, NO_JACKS[1:]),
        (True, [10, *NO_JACKS[1:]]),
        (True, [1, *NO_JACKS[1:]]),
    ],
)
def test_the_compiled_state_checks_a_board_too(shuffled, board):
    state = SequenceState(2, 2, False, shuffled=shuffled)
    with pytest.raises(ValueError, match=r"board|too many"):
        state.deal(0, [*range(52)] * 2, board)
    assert state.turn is None
