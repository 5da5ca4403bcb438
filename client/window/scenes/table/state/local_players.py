"""Tracks the players at this computer, and whose hand may be on its screen."""

from typing import NamedTuple

from core.registry import game_shown
from core.view import Choice, MoveKind
from net.guest import Guest
from net.guest.snapshot import Snapshot
from net.protocol.replies import State


class LocalPlayer(NamedTuple):
    """A guest with a seat, as it was at this tick."""

    guest: Guest
    state: State
    seat: int
    pending: str | None  # the text of a move in flight
    sent: Choice | None  # that move, unless `state` shows that it has come too late

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.state.you.hand.choices if self.state.you.hand else ()

    @property
    def awaited(self) -> bool:
        """Whether play cannot go on without this player."""
        match = self.state.room.match
        return bool(match and self.choices and self.seat in match.public.blocking)

    @property
    def only_draws(self) -> bool:
        return bool(self.choices) and all(choice.kind == "draw" for choice in self.choices)


class LocalPlayers:
    """With several players, a hand shows only from when its owner asks until their move is made."""

    def __init__(self) -> None:
        self.players: list[LocalPlayer] = []
        self._shown: LocalPlayer | None = None  # as they were when last looked at
        self._last_kind: MoveKind | None = None
        self._chosen_in: dict[Guest, State] = {}  # where each made its last move

    def update(self, snapshots: list[tuple[Guest, Snapshot]]) -> None:
        self.players = [
            LocalPlayer(
                guest, state, state.you.seat, snapshot.pending, self._sent(guest, state, snapshot.pending)
            )
            for guest, snapshot in snapshots
            if (state := snapshot.state) and state.you.seat is not None
        ]
        before = self._shown
        now = next((player for player in self.players if before and player.guest is before.guest), None)
        self._shown = now if before and now and self._stays_open(before, now) else None

    @property
    def curtained(self) -> bool:
        return len(self.players) > 1

    @property
    def shown(self) -> LocalPlayer | None:
        """Whose hand is open."""
        return self.players[0] if len(self.players) == 1 else self._shown

    @property
    def due(self) -> LocalPlayer:
        """Whom the curtain names: one who must move, or else owes a draw, or else is the next to play."""

        def urgency(player: LocalPlayer) -> tuple[int, ...]:
            room = player.state.room
            if room.match is None:
                return ()
            public = room.match.public
            place = game_shown(public).turn_order(public).index(player.seat)
            return not player.awaited, not player.choices, not public.hand_sizes[player.seat], place

        return min(self.players, key=urgency)

    def reveal(self) -> None:
        self._shown = self.due
        self._last_kind = None

    def conceal(self) -> None:
        self._shown = None

    def play(self, player: LocalPlayer, choice: Choice) -> None:
        """One move at a time. The guest knows of the last before `player` does."""
        if player.pending is None and player.guest.snapshot.pending is None:
            self._last_kind, self._chosen_in[player.guest] = choice.kind, player.state
            player.guest.play(choice.text, player.state)

    def _sent(self, guest: Guest, state: State, pending: str | None) -> Choice | None:
        chosen_in, hand = self._chosen_in.get(guest), state.you.hand
        if not (pending and chosen_in and hand and state.you.prompt == chosen_in.you.prompt):
            return None
        return next((choice for choice in hand.choices if choice.text == pending), None)

    def _stays_open(self, before: LocalPlayer, now: LocalPlayer) -> bool:
        if _deal(before.state) != _deal(now.state) or before.seat != now.seat:
            return False
        if now.only_draws:
            return bool(before.choices)
        if now.state.you.made != before.state.you.made:
            # Whoever plays again, or gives a card and is then on turn, has not left the screen.
            at_once = (
                self._last_kind in ("play", "give") and moves_in(now.state) == moves_in(before.state) + 1
            )
            return now.awaited and before.awaited and (at_once or self._last_kind in ("dead", "draw"))
        if now.awaited or before.awaited:
            return now.awaited and before.awaited
        return not any(player.awaited for player in self.players)


def moves_in(state: State) -> int:
    return state.room.match.public.move_count if state.room.match else 0


def _deal(state: State) -> object:
    """Something that differs from one round to the next."""
    match = state.room.match
    return match and (match.id, match.public.dealer, match.public.between_rounds, match.public.finished)
