"""A guest's own list of a match's moves, and its check at the end that the deal was fair."""

from dataclasses import dataclass

from core.errors import CardnightError
from core.match import Match
from core.record import Record
from core.view import Move
from net.protocol import seeds
from net.protocol.replies import State, Tail
from net.protocol.room import MatchInfo


@dataclass(frozen=True)
class Outcome:
    match: str
    record: Record | None  # None if the seed and the moves make no legal match
    fair: bool


@dataclass(frozen=True)
class _Sighting:
    """A hand as it was shown, and when."""

    moves: int
    between_rounds: bool
    seat: int
    cards: tuple[str, ...]


class Ledger:
    def __init__(self, match: MatchInfo) -> None:
        self.match = match.id
        self.moves: list[Move] = []
        self._commitment = match.commitment
        self._sightings: list[_Sighting] = []
        self._ending: tuple[str, MatchInfo] | None = None  # the game, and the match with its seed
        self._outcome: Outcome | None = None

    @property
    def outcome(self) -> Outcome | None:
        """None until the match has ended. It is worked out when asked for, so a result can show first."""
        if self._ending and self._outcome is None:
            try:
                self._outcome = self._audit(*self._ending)
            except (CardnightError, ValueError):
                self._outcome = Outcome(self.match, None, fair=False)
        return self._outcome

    def extend(self, tail: Tail) -> None:
        overlap = self.moves[tail.first :]
        if overlap and overlap != list(tail.moves[: len(overlap)]):
            # Another line of play has won, as when a player insisted: what was seen on this one is void.
            pairs = enumerate(zip(overlap, tail.moves, strict=False))
            shared = tail.first + next((i for i, (ours, theirs) in pairs if ours != theirs), len(tail.moves))
            self._sightings = [sighting for sighting in self._sightings if sighting.moves <= shared]
            self._ending = self._outcome = None
        self.moves[tail.first :] = tail.moves

    def observe(self, state: State, match: MatchInfo) -> None:
        if hand := state.you.hand:
            cards = tuple([held.card for held in hand.cards])
            if not self._sightings or self._sightings[-1].cards != cards:
                self._sightings.append(
                    _Sighting(len(self.moves), match.public.between_rounds, hand.seat, cards)
                )
        if match.seed is not None and self._ending is None:
            self._ending = state.room.settings.game, match

    def _audit(self, game: str, shown: MatchInfo) -> Outcome:
        """Plays the match again from the seed, and compares every hand that this guest was shown."""
        seed = bytes.fromhex(shown.seed or "")
        match = Match.new(game, shown.players, shown.public.options, seed)
        fair = seeds.commitment(seed) == self._commitment
        for sighting in self._sightings:
            self._catch_up(match, sighting.moves, between_rounds=sighting.between_rounds)
            fair &= sighting.cards == tuple(held.card for held in match.hand(sighting.seat).cards)
        self._catch_up(match, len(self.moves), between_rounds=shown.public.between_rounds)
        return Outcome(self.match, match.record(), fair and match.public() == shown.public)

    def _catch_up(self, match: Match, count: int, *, between_rounds: bool) -> None:
        for seat, text in self.moves[len(match.moves) : count]:
            if match.between_rounds:
                match.deal()
            match.play(seat, text)
        if match.between_rounds and not between_rounds:
            match.deal()
