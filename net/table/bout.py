"""The match at the table, and the prompts that tell a fresh move from a stale one."""

from collections.abc import Iterable

from core.match import Match
from core.view import Move
from net.protocol import seeds
from net.protocol.room import MatchInfo
from net.protocol.table_data import Deal


class Bout:
    """A seat's prompt lasts from when it has something to choose until it moves or has nothing.

    So others' moves do not spoil a late draw. Prompts follow from the moves alone, and so mean the same to
    every host of the match.
    """

    def __init__(self, deal: Deal, seed: bytes, moves: Iterable[Move] = ()) -> None:
        self.deal = deal
        self.seed = seed
        self.match = Match.new(deal.game, deal.players, deal.options, seed)
        self._commitment = seeds.commitment(seed)
        self._asked_at: dict[int, int] = {}
        self._ask(None)
        dealt_at = deal.dealt_at
        for seat, text in moves:
            if self.match.between_rounds:
                self.next_round()
            self.play(seat, text)
        if self.match.between_rounds and dealt_at == len(self.match.moves):
            self.next_round()

    @property
    def over(self) -> bool:
        return self.match.finished or self.deal.ended_early

    def play(self, seat: int, text: str) -> None:
        self.match.play(seat, text)
        self._ask(seat)

    def next_round(self) -> None:
        self.match.deal()
        self.deal.dealt_at = len(self.match.moves)
        self._ask(None)

    def prompt(self, seat: int) -> str | None:
        if seat not in self._asked_at or self.over:
            return None
        return f"{self.deal.id}.{self._asked_at[seat]}"

    def bot_seed(self, seat: int) -> int:
        return seeds.for_bot(self.seed, self._asked_at[seat], seat)

    def info(self) -> MatchInfo:
        deal = self.deal
        seed = self.seed.hex() if self.over else None
        return MatchInfo(deal.id, deal.players, self._commitment, self.match.public(), seed, deal.ended_early)

    def _ask(self, moved: int | None) -> None:
        count = len(self.match.moves)
        self._asked_at = {
            seat: count if seat == moved else self._asked_at.get(seat, count) for seat in self.match.waiting
        }
