"""Plays Pegs through the public `Match`. It runs in the copy of the project that has the game."""

from core import CardnightError, Match
from core.match import TableMatch

match = Match("pegs", 3, {"rounds": 2}, seed=1)
match.play(match.legal_moves()[0])
view, twin = match.view(), match.copy()
while not twin.finished:
    twin.play(twin.legal_moves()[-1])
replayed = TableMatch.from_record(twin.record())
assert (twin.round, twin.scores, twin.winners) == (2, replayed.scores, replayed.winners)
assert len(replayed.moves) == 2 * 3 * 4 and match.view() == view and match.round == 1
try:
    Match.from_view(view)
except CardnightError as error:
    print(error)
