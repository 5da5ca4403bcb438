"""Shows a move from this computer before the table has answered, as `client/web/games/sent.js` does."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from client.window.games import renderer_for
from client.window.games.renderer import TimedEvent
from client.window.scenes.table.state.local_players import LocalPlayer, moves_in
from client.window.scenes.table.state.timeline import flight_time
from client.window.ui.motion import RETURN
from core.registry import game_shown
from core.view import Choice, Event, Hand, Public, Secret
from net.guest import Guest
from net.protocol.room import MatchInfo


class SentMove(NamedTuple):
    player: LocalPlayer  # as they were then
    choice: Choice
    event: Event  # as far as the choice tells
    at: float
    flight: float  # seconds

    def fate(self, match: MatchInfo, players: Sequence[LocalPlayer]) -> Literal["open", "made", "refused"]:
        """It is open until `match` shows it. A second player can have the answer before the first has."""
        now = next((one for one in players if one.guest is self.player.guest), None)
        answer = self._answer_in(match)
        if now and now.state.you.made != self.player.state.you.made:
            return "open" if answer is None and match.public.move_count < moves_in(now.state) else "made"
        if answer:
            return "made" if self._is_like(answer) else "refused"
        return "open" if now and now.sent == self.choice else "refused"

    def foretold(self, match: MatchInfo) -> Event | None:
        """The table's own event for it, unless that has cards to show which it laid face up."""
        answer = self._answer_in(match)
        return answer if answer and self._is_like(answer) and not answer.laid else None

    def returning(self, now: float) -> TimedEvent:
        """A card that is still in the air turns round where it is."""
        return TimedEvent(self.event, now - max(0, 1 - (now - self.at) / self.flight) * RETURN)

    def _answer_in(self, match: MatchInfo) -> Event | None:
        """Its seat's next move at the table, which may be another than this."""
        count = match.public.move_count - moves_in(self.player.state)
        since = match.events[-count:] if count > 0 else ()
        return next((event for event in since if event.seat == self.event.seat), None)

    def _is_like(self, event: Event) -> bool:
        return (event.kind, event.card, event.space) == (self.event.kind, self.event.card, self.event.space)


class SentMoves:
    def __init__(self) -> None:
        self.moves: list[SentMove] = []  # which the table's match has yet to show
        self.match: MatchInfo | None = None  # with them
        self._seen: list[tuple[Guest, Choice | None]] = []

    def update(
        self, match: MatchInfo | None, players: Sequence[LocalPlayer], now: float
    ) -> tuple[list[SentMove], list[SentMove]]:
        """Returns the moves that have just been sent, and those that turn out not to be made."""
        earlier = self.moves if match and self.match and match.id == self.match.id else []
        seen, self._seen = self._seen, [(player.guest, player.sent) for player in players]
        self.moves, self.match = [], match
        if match is None:
            return [], []
        new = []
        for player in players:
            if player.sent and (player.guest, player.sent) not in seen:
                event = event_of((player.state.room.match or match).public, player.seat, player.sent)
                new.append(SentMove(player, player.sent, event, now, flight_time(match.public, event)))
        self.moves = [move for move in (*earlier, *new) if move.fate(match, players) == "open"]
        refused = [move for move in earlier if move.fate(match, players) == "refused"]
        for move in self.moves:
            match = match_with(match, move.event.seat, move.choice)
        self.match = match
        return [move for move in new if move in self.moves], refused


def event_of(public: Public, seat: int, choice: Choice) -> Event:
    if choice.kind in game_shown(public).secret_kinds:
        return Event(seat, choice.kind, taker=renderer_for(public).taker(public))
    return Event(seat, choice.kind, card=choice.card, space=choice.space)


def match_with(match: MatchInfo, seat: int, choice: Choice) -> MatchInfo:
    """Play no longer waits for the seat. Who is next, and all else that follows, is left to the table."""
    public = replace(match.public, blocking=tuple(one for one in match.public.blocking if one != seat))
    if choice.card is None:
        return replace(match, public=public)
    event = event_of(public, seat, choice)
    sizes = tuple(size + (at == event.taker) - (at == seat) for at, size in enumerate(public.hand_sizes))
    public = renderer_for(public).with_move(replace(public, hand_sizes=sizes), event)
    return replace(match, public=public, taken_back=None)


def hand_with(hand: Hand, public: Public, choice: Choice) -> Hand:
    """The card stays among `cards`, so that its place is kept for it until the table has answered."""
    secrets = hand.secrets
    if choice.card and choice.kind in game_shown(public).secret_kinds:
        taker = renderer_for(public).taker(public)
        secrets = (*secrets, Secret(public.move_count, hand.seat, choice.kind, choice.card, taker))
    return replace(hand, choices=(), secrets=secrets)
