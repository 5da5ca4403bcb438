"""A match's journal, with the cards and the prompts that follow from it."""

from collections.abc import Iterable
from typing import NamedTuple

from core.errors import IllegalMoveError
from core.match import Match
from core.view import Event
from net.protocol import seeds
from net.protocol.journal import Dealt, EndedEarly, Entry, Moved, Mover
from net.protocol.proofs import Mark, Proof, next_digest, signed
from net.protocol.room import MatchInfo
from net.protocol.table_data import MatchHeader, TableData, seat_holders

_FOR_A_PLAYER = ("stand_in", "clock")


class BotMove(NamedTuple):
    """A move that a bot made for a player."""

    place: int
    by: Mover
    event: Event
    ends_turn: bool


class Journal:
    """A seat's prompt names the place at which it got a choice, and lasts until it moves or has none.

    So others' moves do not spoil a late draw, and a prompt means the same to every host of the match.
    """

    def __init__(self, header: MatchHeader, seed: bytes, entries: Iterable[Entry] = ()) -> None:
        self.header = header
        self.seed = seed
        self.match = Match.new(header.game, header.players, header.options, seed)
        self.entries: list[Entry] = []
        self.bot_moves: dict[int, list[BotMove]] = {}  # by seat
        self._digests = [header.id]  # at each place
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
            turn = self.match.turn
            self.match.play(entry.seat, entry.text)
            if entry.by in _FOR_A_PLAYER:
                made = BotMove(self.place, entry.by, self.match.last_event, turn != self.match.turn)
                self.bot_moves.setdefault(entry.seat, []).append(made)
            self._prompts.pop(entry.seat, None)
            if entry.id:
                self._move_ids[entry.seat] = entry.id
        elif isinstance(entry, Dealt) and self.entries:  # a new Match has its first round dealt
            self.match.deal()
        self.entries.append(entry)
        self._digests.append(next_digest(self._digests[-1], entry))
        fresh = f"{self.header.id}.{self.place}", len(self.match.moves)
        waiting = () if self.over else self.match.waiting
        self._prompts = {seat: self._prompts.get(seat, fresh) for seat in waiting}

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.append(entry)

    @property
    def mark(self) -> Mark:
        return Mark(self.header.id, self.place, self._digests[-1])

    def passes_through(self, mark: Mark) -> bool:
        return mark.place <= self.place and self._digests[mark.place] == mark.digest

    def proof(self, data: TableData, epoch: int) -> Proof:
        members = {member.id: member for member in data.members}
        seats = seat_holders(members[member_id] for member_id in data.seats)
        return signed(Proof(self.mark, epoch, data.seating, seats), self.seed)

    def draw_owed_by_bot(self) -> Moved | None:
        """A bot that has just taken a player's turn takes its draw too."""
        last = self.entries[-1]
        if not (isinstance(last, Moved) and last.by in _FOR_A_PLAYER and last.seat in self._prompts):
            return None
        draws = (choice.text for choice in self.match.hand(last.seat).choices if choice.kind == "draw")
        return next((Moved(last.seat, text, last.by) for text in draws), None)

    def prompt(self, seat: int) -> str | None:
        return self._prompts[seat][0] if seat in self._prompts else None

    def last_move_id(self, seat: int) -> str:
        return self._move_ids.get(seat, "")

    def bot_seed(self, seat: int) -> int:
        """It follows the moves and not the place, so that a seeded table plays alike in every release."""
        return seeds.for_bot(self.seed, self._prompts[seat][1], seat)

    def info(self, *, provisional: bool) -> MatchInfo:
        public = self.match.public()
        return MatchInfo(
            id=self.header.id,
            players=self.header.players,
            commitment=self._commitment,
            public=public,
            seed=self.seed.hex() if self.over else None,
            ended_early=self.ended_early,
            movers=self._last_movers(len(public.recent)) if self.bot_moves else (),
            mark=self.mark,
            provisional=provisional,
        )

    def _last_movers(self, count: int) -> tuple[Mover, ...]:
        end = self.place - self.ended_early
        return tuple(entry.by for entry in self.entries[end - count : end] if isinstance(entry, Moved))
