"""A match's journal, with the cards and the prompts that follow from it."""

from collections.abc import Iterable

from core.errors import IllegalMoveError
from core.match import Match
from net.protocol import seeds
from net.protocol.journal import Dealt, EndedEarly, Entry, Moved
from net.protocol.room import MatchInfo
from net.protocol.table_data import MatchHeader


class Journal:
    """A seat's prompt names the place at which it got a choice, and lasts until it moves or has none.

    So others' moves do not spoil a late draw, and a prompt means the same to every host of the match.
    """

    def __init__(self, header: MatchHeader, seed: bytes, entries: Iterable[Entry] = ()) -> None:
        self.header = header
        self.seed = seed
        self.match = Match.new(header.game, header.players, header.options, seed)
        self.entries: list[Entry] = []
        self._commitment = seeds.commitment(seed)
        self._prompts: dict[int, tuple[str, int]] = {}  # by seat, with the moves made until then
        self._move_ids: dict[int, str] = {}
        self.extend(entries)

    @property
    def place(self) -> int:
        """Where the next entry goes."""
        return len(self.entries)

    @property
    def ended_early(self) -> bool:
        return bool(self.entries) and isinstance(self.entries[-1], EndedEarly)

    @property
    def over(self) -> bool:
        return self.match.finished or self.ended_early

    def append(self, entry: Entry) -> None:
        """Raises a MoveError, and changes nothing, if the entry cannot come next."""
        if self.over or not (self.entries or isinstance(entry, Dealt)):
            raise IllegalMoveError("A journal starts with a deal, and stops at the end of its match.")
        if isinstance(entry, Moved):
            self.match.play(entry.seat, entry.text)
            self._prompts.pop(entry.seat, None)
            if entry.id:
                self._move_ids[entry.seat] = entry.id
        elif isinstance(entry, Dealt) and self.entries:  # a new Match has its first round dealt
            self.match.deal()
        self.entries.append(entry)
        fresh = f"{self.header.id}.{self.place}", len(self.match.moves)
        waiting = () if self.over else self.match.waiting
        self._prompts = {seat: self._prompts.get(seat, fresh) for seat in waiting}

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.append(entry)

    def prompt(self, seat: int) -> str | None:
        return self._prompts[seat][0] if seat in self._prompts else None

    def last_move_id(self, seat: int) -> str:
        return self._move_ids.get(seat, "")

    def bot_seed(self, seat: int) -> int:
        """It follows the moves and not the place, so that a seeded table plays alike in every release."""
        return seeds.for_bot(self.seed, self._prompts[seat][1], seat)

    def info(self) -> MatchInfo:
        header, seed = self.header, self.seed.hex() if self.over else None
        return MatchInfo(
            header.id, header.players, self._commitment, self.match.public(), seed, self.ended_early
        )
