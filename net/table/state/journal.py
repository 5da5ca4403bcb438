"""A match's journal, with the cards and the prompts that follow from it."""

import bisect
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from core.errors import IllegalMoveError
from core.match import TableMatch
from core.messages import msg
from core.record import Record
from core.registry import GAMES
from core.view import Event, Move
from net.protocol import secret_moves, seeds
from net.protocol.journal import Dealt, EndedEarly, Entry, Moved, Mover, TakenBack
from net.protocol.proofs import Mark, Proof, SeatHolders, next_digest, signed
from net.protocol.room import MatchInfo, TakeBackInfo
from net.protocol.table_data import MatchHeader, TableData, seat_holders
from net.table.state.round_log import Made, RoundLog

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

    def __init__(
        self, header: MatchHeader, seed: bytes, entries: Iterable[Entry] = (), cards: Record | None = None
    ) -> None:
        """With `cards`, that record's deals come before any from the seed."""
        self.header = header
        self.seed = seed
        self._cards = cards
        self.match = self._match_after(())
        self.entries: list[Entry] = []
        self.bot_moves: dict[int, list[BotMove]] = {}  # by seat
        self.round = RoundLog(len(header.players))
        self.taken_back_at = 0  # the place of the last take-back
        self._undone: list[Made] = []  # by it, until play goes on
        self._digests = [header.id]  # at each place
        self._commitment = seeds.commitment(seed)
        self._prompts: dict[int, tuple[str, int]] = {}  # by seat, with the moves made until then
        self._move_ids: dict[int, str] = {}
        self._secrets: list[tuple[Made, str]] = []  # each with its text in full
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
            self._make(entry)
        elif isinstance(entry, TakenBack):
            self._take_back(entry.moves)
        elif isinstance(entry, Dealt) and self.entries:  # a new match has its first round dealt
            self.match.deal()
            self.round = RoundLog(len(self.header.players))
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
        return self.sign(epoch, data.seating, seat_holders(members[member_id] for member_id in data.seats))

    def sign(self, epoch: int, seating: int, seats: SeatHolders) -> Proof:
        return signed(Proof(self.mark, epoch, seating, seats), self.seed)

    def draw_owed_by_bot(self) -> Moved | None:
        """A bot that has just taken a player's turn takes its draw too."""
        last = self.entries[-1]
        if not (isinstance(last, Moved) and last.by in _FOR_A_PLAYER and last.seat in self._prompts):
            return None
        draws = (choice.text for choice in self.match.hand(last.seat).choices if choice.kind == "draw")
        return next((Moved(last.seat, text, last.by) for text in draws), None)

    def entry_for(self, seat: int, text: str, by: Mover, move_id: str, entropy: seeds.Entropy) -> Moved:
        """For a legal move, as a record spells it."""
        game = GAMES[self.header.game]
        if game.choice(game.parse(text)).kind in game.secret_kinds:
            text = secret_moves.sealed(text, self.seed, entropy)
        return Moved(seat, text, by, move_id)

    def opened_to(self, seat: int, first: int) -> dict[str, str]:
        """The secret moves from that place on that a seat knows, by their sealed text."""
        if not self._secrets:
            return {}
        since = self._secrets[bisect.bisect_left(self._secrets, first, key=lambda pair: pair[0].place) :]
        return {made.entry.text: text for made, text in since if seat in (made.event.seat, made.event.taker)}

    def prompt(self, seat: int) -> str | None:
        return self._prompts[seat][0] if seat in self._prompts else None

    def overtaken_by(self, seat: int, prompt: str) -> Mover | Literal["take_back"] | None:
        """What ended a prompt before its player's move came, if a bot or a take-back did."""
        match_id, _, place = prompt.rpartition(".")
        if match_id != self.header.id or not (place.isascii() and place.isdigit()):
            return None
        for entry in self.entries[int(place) :]:
            if isinstance(entry, TakenBack):
                return "take_back"
            if isinstance(entry, Moved) and entry.seat == seat:
                return entry.by
        return None

    def last_move_id(self, seat: int) -> str:
        return self._move_ids.get(seat, "")

    def bot_seed(self, seat: int) -> int:
        """It follows the moves and not the place, so that a seeded table plays alike in every release."""
        return seeds.for_bot(self.seed, self._prompts[seat][1], seat)

    def info(self, *, provisional: bool, names: Sequence[str] = ()) -> MatchInfo:
        """`names` are those of the seats now, if not the record's."""
        public, names = self.match.public(), names or self.header.players
        shown = self.round.moves[-max(len(public.recent), len(self.round.last_lap())) :]
        return MatchInfo(
            id=self.header.id,
            players=self.header.players,
            commitment=self._commitment,
            public=public,
            seed=self.seed.hex() if self.over else None,
            ended_early=self.ended_early,
            movers=tuple(made.entry.by for made in shown) if self.bot_moves else (),
            mark=self.mark,
            provisional=provisional,
            earlier=tuple([made.event for made in shown[: len(shown) - len(public.recent)]]),
            taken_back=self._last_take_back(names),
            captions=GAMES[self.header.game].captions(public, names),
        )

    def _last_take_back(self, names: Sequence[str]) -> TakeBackInfo | None:
        if not self._undone or self.over:
            return None
        seat, events = self._undone[0].entry.seat, tuple(made.event for made in self._undone)
        return TakeBackInfo(
            self.taken_back_at, seat, events, msg("{name} took back a move.", name=names[seat])
        )

    def _match_after(self, moves: Iterable[Move]) -> TableMatch:
        header = self.header
        if self._cards is None:
            return TableMatch.new(header.game, header.players, header.options, self.seed, moves)
        match = TableMatch.from_record(self._cards, 0, seed=self.seed)
        match.play_through(moves)
        return match

    def _make(self, entry: Moved) -> None:
        turn = self.match.turn
        text = secret_moves.opened(entry.text, self.seed)
        self.match.play(entry.seat, text)
        event = self.match.last_event
        self.round.add(Made(self.place, entry, event))
        if text != entry.text:
            self._secrets.append((self.round.moves[-1], text))
        if entry.by in _FOR_A_PLAYER:
            made = BotMove(self.place, entry.by, event, turn != self.match.turn)
            self.bot_moves.setdefault(entry.seat, []).append(made)
        if event.kind != "draw":  # a bot that owes one again takes it at once
            self._undone = []
        self._prompts.pop(entry.seat, None)
        if entry.id:
            self._move_ids[entry.seat] = entry.id

    def _take_back(self, count: int) -> None:
        """Plays the match again from its seed, so the pile keeps its order. Every earlier prompt is void."""
        if self.match.between_rounds or not 0 < count <= len(self.round.moves):
            raise IllegalMoveError("Only moves of the round that is under way can be taken back.")
        self.match = self._match_after(self.match.moves[:-count])
        if self.match.between_rounds:
            self.match.deal()
        self._undone, self.taken_back_at, self._prompts = self.round.take_back(count), self.place, {}
        for moves in self.bot_moves.values():
            moves[:] = [move for move in moves if move.place < self._undone[0].place]
