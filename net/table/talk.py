"""A call of table talk, from the accusation until the referee's ruling is in the journal."""

from typing import NamedTuple

from core.view import TALK
from net.protocol.journal import Moved
from net.table.commits import Commits
from net.table.matches import Matches


class TalkCall(NamedTuple):
    caller: str
    seat: int


class TableTalk:
    def __init__(self, matches: Matches, commits: Commits) -> None:
        self.call: TalkCall | None = None
        self._matches, self._commits = matches, commits
        self._upheld: int | None = None  # the seat

    def accuse(self, caller: str, seat: int) -> None:
        self.call = TalkCall(caller, seat)

    def rule(self, *, upheld: bool) -> None:
        if self.call and upheld:
            self._upheld = self.call.seat
        self.call = None

    def advance(self, now: float) -> None:
        journal = self._matches.live
        if journal is None:
            self.call = self._upheld = None
        elif self._upheld is not None and self._commits.ready:
            seat, self._upheld = self._upheld, None
            if seat in journal.match.public().may_be_called:
                self._commits.begin(Moved(seat, TALK, "referee"), now)
