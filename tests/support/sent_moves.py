"""Moves of every kind, each in a position that offers it, for the tests of both the window and the page."""

import functools
import random
from typing import NamedTuple

from core.match import TableMatch
from core.view import Choice

NAMES = ("Ada", "Bo", "Cleo", "Dev")
TABLES = (
    ("sevens", 3, {"rounds": 1}),
    ("sevens", 3, {"rounds": 1, "stuck": "take", "again": True, "ace": "high"}),
    ("sevens", 3, {"rounds": 1, "stuck": "cover"}),
    ("sevens", 4, {"rounds": 1, "stuck": "limit"}),
    ("sequence", 2, {}),
    ("sequence", 3, {}),
    ("sequence", 4, {"missed_draw": True}),
)
KINDS = ("play", "pass", "give", "cover", "stop", "place", "remove", "dead", "draw", "discard")


class Case(NamedTuple):
    before: TableMatch
    seat: int
    choice: Choice
    after: TableMatch


@functools.cache
def cases():
    """Every move of a seeded random match at each of the tables."""
    found, chance = [], random.Random(1)
    for game, players, options in TABLES:
        match = TableMatch.new(game, NAMES[:players], options, bytes(32))
        while not match.finished:
            if len(match.moves) == 8 and match.public().may_be_called:
                match.play(match.public().may_be_called[0], "talk")
            before, seat = TableMatch.from_record(match.record()), chance.choice(match.waiting)
            choice = chance.choice(match.hand(seat).choices)
            match.play(seat, choice.text)
            found.append(Case(before, seat, choice, TableMatch.from_record(match.record())))
    return found


def case_of(kind, suits=lambda case: True):
    """One from the middle of a match, in which the move is the only new one."""
    return next(
        case
        for case in cases()
        if case.choice.kind == kind and len(case.before.moves) > 5 and not case.after.finished and suits(case)
    )


def completing():
    return case_of("place", lambda case: case.after.last_event.completed)
