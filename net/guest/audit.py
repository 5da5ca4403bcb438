"""A guest's copy of a match's journal, and its check at the end that the deal was fair."""

from collections.abc import Callable
from dataclasses import dataclass

from core.errors import CardnightError
from core.looks import Look
from core.messages import Message, msg_n
from core.record import Record
from core.view import Hand
from net.protocol import seeds
from net.protocol.journal import Entry, Moved
from net.protocol.proofs import Copy, Proof
from net.protocol.replies import Notice, State, Tail
from net.protocol.room import MatchInfo, Room
from net.protocol.table_data import MatchHeader
from net.table.state.journal import Journal

Recall = Callable[[str, bool], Copy | None]
"""Gives the latest copy of a match that is stored on this computer, in its saves too if that is asked."""


@dataclass(frozen=True)
class Outcome:
    match: str
    record: Record | None  # None if the seed and the journal make no legal match
    fair: bool
    lost_moves: int = 0  # that this guest had seen, and that the table then went on without
    looks: tuple[Look | None, ...] = ()  # of the players that the record names


@dataclass(frozen=True)
class _SeenHand:
    place: int
    seat: int
    cards: tuple[str, ...]


class Audit:
    def __init__(self, match: MatchInfo, recall: Recall = lambda *_: None) -> None:
        self.match = match.id
        self.shared = 0  # how many entries this guest is known to share with the table that it is at
        self.entries: list[Entry] = []  # added to or replaced, but never changed: a Snapshot shares it
        self.opened: dict[str, str] = {}  # the secret moves that this guest knows, by their sealed text
        self.lacking: Copy | None = None  # what this computer has, and the table's journal may not
        self._proof: Proof | None = None
        self.rewrites = self._lost_moves = 0
        self._recall, self._recalled = recall, False
        self._commitment = match.commitment
        self._hands: list[_SeenHand] = []
        self._ending: tuple[Room, MatchInfo] | None = None  # once the match has its seed
        self._outcome: Outcome | None = None

    @property
    def outcome(self) -> Outcome | None:
        """None until the match has ended. It is worked out when asked for, so a result can show first."""
        if self._ending and self._outcome is None:
            try:
                self._outcome = self._check(*self._ending)
            except (CardnightError, ValueError):
                self._outcome = Outcome(self.match, None, fair=False)
        return self._outcome

    @property
    def copy(self) -> Copy | None:
        return Copy(self._proof, self.entries) if self._proof else None

    def follow(
        self, state: State, match: MatchInfo, tell: Callable[[Notice], None], *, arrived: bool
    ) -> bool:
        """False if entries are missing before the State's. A new link, perhaps to another host, needs all."""
        tail, shared = state.tail, 0 if arrived else self.shared
        if not match.provisional and (tail is None or not 0 <= tail.first <= shared):
            return False
        if not self._recalled or (match.provisional and (arrived or shared)):
            self._recalled = True
            self.offer(self.copy)
            self.offer(self._recall(self.match, state.room.gathering))
        self.shared = 0
        if tail and not match.provisional:
            if lost := self.extend(tail):
                tell(Notice(_gone_on_without(lost)))
            self.observe(state, match)
            self.shared = len(self.entries)
        return True

    def offer(self, copy: Copy | None) -> None:
        """Takes a copy that the table may lack, if it is the latest such."""
        if copy and (self.lacking is None or copy.proof.rank > self.lacking.proof.rank):
            self.lacking = Copy(copy.proof, copy.entries[: copy.proof.mark.place])

    def extend(self, tail: Tail) -> int:
        """Returns how many moves that this guest had seen are gone from the table's journal."""
        self.opened |= tail.opened
        overlap, lost = tuple(self.entries[tail.first :]), 0
        if overlap == tail.entries[: len(overlap)]:
            self.entries += tail.entries[len(overlap) :]
        else:
            lost = self._rewrite(tail, overlap)
        self._proof = tail.proof
        if self.lacking and list(self.lacking.entries) == self.entries[: len(self.lacking.entries)]:
            self.lacking = None
        return lost

    def _rewrite(self, tail: Tail, overlap: tuple[Entry, ...]) -> int:
        """Another line of play has won, as when a player insisted: what was seen on this one is void."""
        pairs = enumerate(zip(overlap, tail.entries, strict=False))
        shared = tail.first + next((i for i, (ours, theirs) in pairs if ours != theirs), len(tail.entries))
        lost = sum(isinstance(entry, Moved) for entry in self.entries[shared:])
        self.offer(self.copy)
        self._lost_moves += lost
        self.rewrites += 1
        self._hands = [hand for hand in self._hands if hand.place <= shared]
        self._ending = self._outcome = None
        self.entries = [*self.entries[: tail.first], *tail.entries]
        return lost

    def observe(self, state: State, match: MatchInfo) -> None:
        if hand := state.you.hand:
            cards = _cards(hand)
            if not self._hands or self._hands[-1].cards != cards:
                self._hands.append(_SeenHand(len(self.entries), hand.seat, cards))
        if match.seed is not None and self._ending is None:
            self._ending = state.room, match

    def _check(self, room: Room, shown: MatchInfo) -> Outcome:
        """Plays the match again from the seed, and compares every hand that this guest was shown."""
        seed = bytes.fromhex(shown.seed or "")
        journal = Journal(
            MatchHeader(shown.id, room.settings.game, shown.players, shown.public.options), seed
        )
        fair = seeds.commitment(seed) == self._commitment
        for hand in self._hands:
            journal.extend(self.entries[journal.place : hand.place])
            fair &= hand.cards == _cards(journal.match.hand(hand.seat))
        journal.extend(self.entries[journal.place :])
        fair &= journal.match.public() == shown.public
        return Outcome(self.match, journal.match.record(), fair, self._lost_moves, _looks(room, shown))


def _looks(room: Room, match: MatchInfo) -> tuple[Look | None, ...]:
    """By name, as a seat may have changed hands."""
    looks = {seat.name: seat.look for seat in room.seats}
    return tuple(map(looks.get, match.players))


def _gone_on_without(moves: int) -> Message:
    return msg_n(
        "The table has gone on without {count} move that you saw.",
        "The table has gone on without {count} moves that you saw.",
        moves,
    )


def _cards(hand: Hand) -> tuple[str, ...]:
    return tuple([held.card for held in hand.cards])
