"""The rulings on lines, each on a board that can be seen.

A picture is the top left of the board. `B` is a blue chip, `g` a green one and `*` a corner; digits are blue
chips that go down last, in their order.
"""

import random

import pytest

from core.errors import IllegalMoveError
from tests.core.games import load
from tests.core.model.sequence import CARD_AT, DECK, HAND_SIZES, SPACES, Sequence, space_name


def marked(picture, marks):
    rows = [line.split() for line in picture.strip().splitlines()]
    return [
        (r, c) for mark in marks for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == mark
    ]


def spare_space(game, taken, cards):
    """Somewhere at the bottom for a chip of another team, where it makes no line."""
    return next(
        space
        for space in reversed(SPACES)
        if space not in taken and CARD_AT[space] in cards and not game.sequences(game.turn, also=space)
    )


def position(picture, teams=2):
    """The match just after blue's last chip. The next player holds a one-eyed jack."""
    blue, green = marked(picture, "B123"), marked(picture, "g")
    cards = list(DECK)
    for card in ["JS", *(CARD_AT[space] for space in blue + green)]:
        cards.remove(card)
    game, taken, moves = Sequence(teams, teams, random.Random(0)), blue + green, []
    for turn in range(teams * (len(blue) - 1) + 1):
        game.turn = turn % teams
        wanted = [blue, green, []][game.turn]
        if not wanted:
            taken.append(spare_space(game, taken, cards))
            cards.remove(CARD_AT[taken[-1]])
        space = wanted.pop(0) if wanted else taken[-1]
        game.chips[space] = game.turn
        moves.append([game.turn, f"{CARD_AT[space]}@{space_name(space)}"])
    # Each seat is dealt the card for its first move, and draws the card for its next.
    needed = [text[:2] for _, text in moves]
    hands = [[card, *(cards.pop() for _ in range(HAND_SIZES[teams] - 1))] for card in needed[:teams]]
    cards.append(hands[1].pop())
    hands[1].append("JS")
    deal = {"dealer": teams - 1, "hands": hands, "draw_piles": [needed[teams:] + cards], "moves": moves}
    return load(game.document() | {"rounds": [deal]})


def removable(match):
    return sorted(text[3:] for _, text in match.legal() if text.startswith("JS@"))


WINS = {
    "nine in a line, the middle last": """
        . . . . . . . . . .
        B B B B 1 B B B B .
        """,
    "nine in a line, whose locked five are in the middle": """
        . . . . . . . . . .
        3 2 B B B B B 1 B .
        """,
    "both corners and the eight between": "* B B B B B B B 1 *",
    "two lines that cross": """
        . . . B . .
        . . . B . .
        . B B 1 B B
        . . . B . .
        . . . B . .
        """,
    "two lines from one corner": """
        * B B B B
        . B . . .
        . . B . .
        . . . B .
        . . . . 1
        """,
    "a line that starts from the unlocked sixth chip": """
        . . . . . .
        B B B B B 1
        . . . . B .
        . . . B . .
        . . B . . .
        . 2 . . . .
        """,
}


@pytest.mark.parametrize("picture", WINS.values(), ids=WINS)
def test_two_sequences_that_share_at_most_one_space_win(picture):
    match = position(picture)
    assert (match.finished, match.winners) == (True, (0,))


LOOSE_CHIPS = {
    "a sixth chip is not locked": ("* B B B B 1", ["f1"]),
    "nor is one before the locked five": (". .\n1 B B B B B", ["a2"]),
    "a gap filled in a row locks the leftmost five": (". .\nB B B B 1 B B B", ["f2", "g2", "h2"]),
    "a corner is among the first five": ("* B B 1 B B B", ["f1", "g1"]),
    "a corner is among the last five": ("* . . . B B 1 B B *", []),
    "on a rising diagonal the top comes first": (
        """
        . . . . . B
        . . . . B .
        . . . 1 . .
        . . B . . .
        . B . . . .
        B . . . . .
        """,
        ["a6"],
    ),
}


@pytest.mark.parametrize(("picture", "loose"), LOOSE_CHIPS.values(), ids=LOOSE_CHIPS)
def test_a_long_line_is_one_sequence_with_five_locked(picture, loose):
    match = position(picture)
    assert not match.finished
    assert len(match.public().sequences[0]) == 1
    assert removable(match) == loose


NO_SEQUENCE = {
    "another team's chip breaks a line": ". .\nB B g B B 1",
    "a line does not wrap": ". .\n. . . . . . . B B B\nB 1",
    "a corner is only one chip": "* B B 1",
}


@pytest.mark.parametrize("picture", NO_SEQUENCE.values(), ids=NO_SEQUENCE)
def test_no_sequence(picture):
    match = position(picture)
    assert match.public().sequences[0] == ()
    assert removable(match) == sorted(map(space_name, marked(picture, "B1")))


def test_with_three_teams_one_sequence_wins():
    assert position("* B B B 1", teams=3).winners == (0,)


@pytest.mark.parametrize("space", ["a1", "b1", "h7"], ids=["corner", "locked", "open"])
def test_what_a_one_eyed_jack_cannot_take(space):
    match = position("* B B B 1")
    with pytest.raises(IllegalMoveError):
        match.play(1, f"JS@{space}")
