"""The table as this window knows it: the latest state, and what has just happened."""

import math

from client.locales import say, tr
from client.window.app import App
from client.window.games.renderer import TimedEvent
from client.window.scenes.table.state.local_players import LocalPlayer, LocalPlayers
from client.window.scenes.table.state.orders import Orders
from client.window.scenes.table.state.reactions import Reactions
from client.window.scenes.table.state.sent_moves import SentMove, SentMoves
from client.window.scenes.table.state.timeline import Timeline, is_ending
from client.window.scenes.table.state.validation import is_valid
from client.window.ui.display import TITLE
from client.window.ui.wording import shown_name
from core.captions import Captions, HandCaptions
from core.view import Event
from net.guest import Guest
from net.guest.snapshot import Snapshot
from net.protocol.replies import State
from net.protocol.room import HoldInfo, MatchInfo, Room, TakeBackInfo

ANIMATED = 4  # of the moves that come in one state, the last so many
UNDOING = 0.25  # seconds from one move's going back to the next's
HURRY = 5  # seconds
NO_CAPTIONS = Captions()


class InvalidStateError(Exception):
    """The host sent a state whose parts do not fit each other."""


class TableModel:
    def __init__(self, app: App, guest: Guest, state: State, *, as_screen: bool) -> None:
        self.app = app
        self.guest = guest  # the first at this computer
        self.snapshot = Snapshot()  # that guest's, at this tick
        self.state = state
        self.names: list[str] = []  # by seat
        self.local = LocalPlayers()
        self.orders = Orders(app, ())
        self.as_screen = as_screen or state.you.role == "screen"
        self.states: list[tuple[Guest, State]] = []  # of each guest at this computer
        self.new_moves: list[TimedEvent] = []
        self.undone: list[TimedEvent] = []  # the moves that are going back, the last made first
        self.timeline = Timeline(app)
        self.reactions = Reactions(app)
        self.take_backs = 0  # how many this window has seen
        self.received_at = app.clock()
        self.shown_since = app.clock()  # when this lobby, round or score sheet came up
        self._snapshots: list[tuple[Guest, Snapshot]] = []
        self._sent = SentMoves()
        self._awaited: set[int] = set()
        self._second = 0
        self._gave_up_lead = False

    @property
    def room(self) -> Room:
        return self.state.room

    @property
    def gathering(self) -> bool:
        return _is_gathering(self.room)

    @property
    def hosts(self) -> bool:
        return self.snapshot.hosting or self.state.you.hosts

    @property
    def leads(self) -> bool:
        return self.room.leader in self.names_here

    @property
    def unattended(self) -> bool:
        """Whether this is a television, which nobody is expected to touch."""
        return self.state.you.role == "screen" and not self.leads and self.shared

    @property
    def hold_beside(self) -> HoldInfo | None:
        """A hold that is told beside the table, because the table has to stay in view."""
        hold = self.room.hold
        if hold is None or self.room.phase != "playing" or self.gathering:
            return None
        return hold if self.as_screen or hold.reason == "take_back" else None

    @property
    def names_here(self) -> set[str]:
        return {state.you.name for _, state in self.states}

    @property
    def shared(self) -> bool:
        """Whether the window shows the table alone."""
        return self.as_screen or not self.local.players

    @property
    def player(self) -> LocalPlayer | None:
        """Whose hand is on the screen."""
        return None if self.shared else self.local.shown

    @property
    def own_seat(self) -> int | None:
        """The seat to call "you"."""
        return None if self.shared or self.local.curtained else self.local.players[0].seat

    @property
    def ended(self) -> bool:
        """Whether the table has given way to the end of its round or match."""
        match = self.room.match
        over = match is not None and (self.room.phase == "results" or match.public.between_rounds)
        return over and not (self.gathering or self.timeline.holding)

    @property
    def sent(self) -> list[SentMove]:
        """The moves that are shown ahead of the table's answer. A screen for the whole room has none."""
        return [] if self.shared else self._sent.moves

    @property
    def shown_match(self) -> MatchInfo | None:
        return self._sent.match if self.sent else self.room.match

    @property
    def moving(self) -> list[TimedEvent]:
        """The moves to animate."""
        return [*self.new_moves, *(TimedEvent(move.event, move.at) for move in self.sent)]

    @property
    def standing(self) -> MatchInfo | None:
        """The match whose scores are shown, which lags behind a move that is yet to be called out."""
        return self.timeline.earlier or self.shown_match

    @property
    def shown_key(self) -> object:
        """All that the players, the scores and the log are drawn from."""
        timeline = self.timeline
        return self.room, self.own_seat, self.sent, timeline.earlier, timeline.holding, timeline.call_out

    @property
    def captions(self) -> Captions:
        match = self.standing if self.timeline.holding else self.room.match
        return (match and match.captions) or NO_CAPTIONS

    @property
    def hand_captions(self) -> HandCaptions:
        """They may name secret cards, so there are none unless the hand is on the screen."""
        return (self.player and self.player.state.you.captions) or HandCaptions()

    @property
    def clocks_stopped(self) -> bool:
        return self.room.hold is not None or self.snapshot.status != "connected"

    def name(self, seat: int) -> str:
        return self.names[seat]

    def show_as_screen(self, on: bool) -> None:
        """The host's window gives up the lead too, and takes it back with the hand."""
        order = self.orders.find("becomescreen" if on else "takelead", self.guest)
        if order and (on or self._gave_up_lead):
            order.press()
        self._gave_up_lead = on and order is not None and self.leads
        self._set_as_screen(on)

    def _set_as_screen(self, on: bool) -> None:
        if on and not self.as_screen:
            self.app.suggest_fullscreen()
        self.as_screen = on
        self.local.conceal()

    def seconds_left(self, sent: float) -> float:
        """What a countdown that came with the state stands at now."""
        return max(0.0, sent - (0 if self.clocks_stopped else self.app.clock() - self.received_at))

    def sound_clock(self) -> None:
        """Ticks away the last seconds of a turn that is being taken at this computer."""
        turn_left = self.room.turn_left
        second = math.ceil(self.seconds_left(turn_left)) if turn_left and self._awaited else 0
        if second != self._second and 0 < second <= HURRY:
            self.app.sounds.play("tick")
        self._second = second

    def update(self, snapshot: Snapshot) -> bool:
        """Takes in the first guest's snapshot, and those of its companions. True if any is new."""
        companions = [(one, one.snapshot) for one in self.guest.companions]
        snapshots = [(self.guest, snapshot), *(pair for pair in companions if pair[1].status != "ended")]
        if [id(one) for _, one in snapshots] == [id(one) for _, one in self._snapshots]:
            return False
        if not all(is_valid(one.state) for _, one in snapshots if one.state):
            raise InvalidStateError
        before, self.state = self.state, snapshot.state or self.state
        in_touch = self.snapshot.status == "connected" and self.state.link == before.link
        self.snapshot, self._snapshots = snapshot, snapshots
        self.names = [shown_name(info.name) for info in self.room.seats]
        # A companion may be a moment ahead or behind, even at a table of another size.
        in_step = [
            (guest, one) for guest, one in snapshots if one.state and _alike(one.state.room, self.room)
        ]
        self.local.update(in_step)
        self.states = [(guest, one.state) for guest, one in in_step if one.state and one.status != "ended"]
        self.orders = Orders(self.app, self.states)
        if self.state is not before:
            self.received_at = self.app.clock()
            self._notice_changes(before.room, in_touch=in_touch)
            if (role := self.state.you.role) != before.you.role and role != "watcher":
                self._set_as_screen(role == "screen")
        self._follow_sent()
        self._cue_turn()
        return True

    def _follow_sent(self) -> None:
        new, refused = self._sent.update(self.room.match, self.local.players, self.app.clock())
        for move in () if self.shared else refused:
            self.undone = [*self.undone, move.returning(self.app.clock())]
            self.timeline.sound_refusal(move.event)
        for move in new:
            self.timeline.sound_move(move.event)

    def _notice_changes(self, before: Room, *, in_touch: bool) -> None:
        """Without `in_touch`, the moves that are new to this window may be long past."""
        match = self.room.match
        if match and before.match and _alike(self.room, before) and not self.gathering:
            if is_ending(before.match.public) and not is_ending(match.public):
                self._forget_moves()
            self._notice_moves(match, before.match, rejoined=_is_gathering(before), in_touch=in_touch)
        else:
            self._forget_moves()
        if self.room.warning and self.room.warning != before.warning:
            self.app.toast(say(self.room.warning), seconds=10)
        if _screen_key(before) != _screen_key(self.room):
            self.shown_since = self.app.clock()
            if match and self.room.phase == "playing" and not (self.gathering or is_ending(match.public)):
                self.app.sounds.play("deal")
        elif len(self.room.seats) > len(before.seats):
            self.app.sounds.play("join")

    def _notice_moves(self, match: MatchInfo, before: MatchInfo, *, rejoined: bool, in_touch: bool) -> None:
        count, taken_back = match.public.move_count - before.public.move_count, match.taken_back
        if (
            taken_back
            and not rejoined
            and taken_back.place != (before.taken_back and before.taken_back.place)
        ):
            self._notice_take_back(taken_back)
        elif count < 0 or rejoined or match.ended_early or (count and not in_touch):
            self._forget_moves()  # with fewer moves, the table took up another copy of the match
        elif count:
            events, now = match.events[-count:], self.app.clock()
            began = {event: move.at for move in self.sent if (event := move.foretold(match))}
            timed = (TimedEvent(one, began.get(one, now), now - began.get(one, now)) for one in events)
            self.new_moves = [*self.new_moves, *timed][-ANIMATED:]
            self.undone = []
            events = events if count <= ANIMATED else events[-1:]
            self.timeline.add_moves(match, before, events, heard=began)
            if match.public.turn != before.public.turn and self._calls_turn(match.public.turn):
                self.timeline.sound_turn()
            for event in events:
                self._announce(event)

    def _calls_turn(self, seat: int | None) -> bool:
        """A shared screen calls each person's turn. That of a player here is called in any case."""
        if seat is None or not self.as_screen or any(player.seat == seat for player in self.local.players):
            return False
        return self.room.seats[seat].frontend != "program"

    def _forget_moves(self) -> None:
        self.new_moves, self.undone = [], []
        self.timeline.clear()

    def _notice_take_back(self, taken_back: TakeBackInfo) -> None:
        now, step = self.app.clock(), min(UNDOING, 1 / max(len(taken_back.events), 1))
        self._forget_moves()
        self.undone = [TimedEvent(one, now + at * step) for at, one in enumerate(reversed(taken_back.events))]
        self.take_backs += 1
        self.local.conceal()
        self.app.sounds.play("take_back")

    def _announce(self, event: Event) -> None:
        for seat in event.lost_draws:
            self.app.toast(tr("{name} forgot to draw, and plays on a card short.", name=self.name(seat)))
        if event.reshuffled:
            self.app.toast(tr("The discards were shuffled into a new draw pile."))
        if event.kind == "talk":
            self.app.toast(
                tr("Table talk by {name}: each of that team discards a card.", name=self.name(event.seat))
            )

    def _cue_turn(self) -> None:
        awaited = {player.seat for player in self.local.players if player.awaited and not self.gathering}
        if awaited - self._awaited:
            self.app.sounds.play("turn")
            self.app.display.ask_attention()
        self._awaited = awaited
        self.app.display.set_title(tr("Your turn – Cardnight") if awaited else TITLE)


def _is_gathering(room: Room) -> bool:
    return room.phase == "playing" and room.gathering


def _alike(one: Room, other: Room) -> bool:
    return _match_key(one) == _match_key(other)


def _match_key(room: Room) -> object:
    return room.match and (room.match.id, type(room.match.public)), len(room.seats)


def _screen_key(room: Room) -> object:
    if _is_gathering(room):
        return "gathering"
    return room.phase, room.match and (room.match.id, room.match.public.between_rounds)
