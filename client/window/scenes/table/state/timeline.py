"""Times what follows a move: its sound, its call-outs, and how long the table stays up at an ending."""

import math
from collections.abc import Container, Sequence
from typing import NamedTuple

from client.window.app import App
from client.window.ui.motion import FLIGHT, HANDING
from core.moments import CALL_OUT_LASTS, ENDING_AT, LANDS_AT, LINE_DRAWN_AT, CallOut
from core.registry import game_shown
from core.view import Event, Public
from net.protocol.room import MatchInfo

SOUNDS = {"place": "chip", "remove": "remove", "pass": "pass", "stop": "pass", "talk": "error"}
READING = 1.1  # the least seconds for which a call-out shows before another, unless that is a sequence's
STALE = 2.0  # seconds after its move beyond which only a sequence is still called out
TURN_SOUND_AT = LANDS_AT + 0.25
LATE = 0.5  # seconds after which a sound is no longer worth playing


class TimedCallOut(NamedTuple):
    call_out: CallOut
    at: float


class _Sound(NamedTuple):
    name: str
    at: float


def is_ending(public: Public) -> bool:
    return public.finished or public.between_rounds


def flight_time(public: Public, event: Event) -> float:
    return HANDING if event.kind in game_shown(public).secret_kinds else FLIGHT


class Timeline:
    """What a screen reads of it changes only in `tick`, so that a frame and its presses agree."""

    def __init__(self, app: App) -> None:
        self.call_out: TimedCallOut | None = None
        self.holding = False  # whether the table stays up, though its round or match is over
        self.landed = True  # whether the last move is down, with any line drawn
        self.earlier: MatchInfo | None = None  # as it stood, while the new scores would tell too soon
        self.turn_since = -math.inf
        self._app = app
        self._call_outs: list[TimedCallOut] = []
        self._sounds: list[_Sound] = []
        self._before: MatchInfo | None = None
        self._landed_at = self._scores_at = self._ending_at = -math.inf

    @property
    def at_rest(self) -> bool:
        """Whether nothing more is due."""
        return self.landed and not (self._call_outs or self._sounds or self.holding or self.earlier)

    def clear(self) -> None:
        self._call_outs, self._sounds = [], []
        self._landed_at = self._scores_at = self._ending_at = self.turn_since = -math.inf

    def skip(self) -> bool:
        """Lets the table give way. False if it was not being held."""
        if self.holding:
            self.clear()
        return self.holding

    def sound_move(self, event: Event) -> None:
        """As it lands."""
        self._sounds.append(_Sound(_sound_of(event), self._after(LANDS_AT)))

    def sound_refusal(self, event: Event) -> None:
        """In place of that move's own sound, if it has yet to land."""
        self._sounds = [sound for sound in self._sounds if sound.name != _sound_of(event)]
        self._app.sounds.play("error")

    def add_moves(
        self, match: MatchInfo, before: MatchInfo, events: Sequence[Event], heard: Container[Event] = ()
    ) -> None:
        """`events` led from `before` to `match`, just now. Those `heard` have had their sound."""
        now, public = self._app.clock(), match.public
        completed = any(event.completed for event in events)
        self._sounds = [sound for sound in self._sounds if sound.name != "turn"]
        for event in events:
            if event not in heard:
                self.sound_move(event)
        self._landed_at = self._after(LINE_DRAWN_AT if completed else LANDS_AT)
        if is_ending(public) and not (is_ending(before.public) or match.ended_early):
            self._ending_at = self._after(ENDING_AT)
            self._call_outs = []  # there is time for those of the last move alone
        if completed or self._ending_at > now:
            self._before, self._scores_at = before, self._landed_at if completed else self._ending_at
        if public.turn != before.public.turn:
            self.turn_since = now
        self._queue([one for one in match.call_outs if one.move > before.public.move_count])

    def sound_turn(self) -> None:
        """For a screen that tells the room whose turn it is. A call-out's sound goes first."""
        if not self._call_outs:
            self._sounds.append(_Sound("turn", self._after(TURN_SOUND_AT)))

    def tick(self) -> bool:
        """Plays what is due. True if there is something new to draw."""
        now, shown = self._app.clock(), self._shown()
        started = [one for one in self._call_outs if one.at <= now]
        current = [one for one in started[-1:] if now < one.at + CALL_OUT_LASTS]
        self._call_outs = [*current, *self._call_outs[len(started) :]]
        due = {sound.name: None for sound in self._sounds if now - LATE < sound.at <= now}
        due |= {one.call_out.kind: None for one in current if one != self.call_out}
        for name in due:
            self._app.sounds.play(name)
        self._sounds = [sound for sound in self._sounds if sound.at > now]
        self.call_out = current[0] if current else None
        self.holding, self.landed = now < self._ending_at, now >= self._landed_at
        self.earlier = self._before if now < self._scores_at else None
        return self._shown() != shown

    def _shown(self) -> object:
        return self.call_out, self.holding, self.landed or not self.holding, self.earlier

    def _after(self, seconds: float) -> float:
        return self._app.clock() + (0 if self._app.preferences.reduced_motion else seconds)

    def _queue(self, call_outs: Sequence[CallOut]) -> None:
        """New ones push out any that are still waiting, but for one sequence."""
        if not call_outs:
            return
        now = self._app.clock()
        sequences = [one for one in self._call_outs if one.at > now and one.call_out.kind == "sequence"]
        queue = [*(one for one in self._call_outs if one.at <= now), *sequences[:1]]
        for call_out in call_outs:
            line = call_out.kind == "sequence"
            free_at = queue[-1].at + (LINE_DRAWN_AT - LANDS_AT if line else READING) if queue else now
            at = max(free_at, self._after(LINE_DRAWN_AT if line else LANDS_AT))
            if line or at <= now + STALE:
                queue.append(TimedCallOut(call_out, at))
        self._call_outs = queue


def _sound_of(event: Event) -> str:
    return "deal" if event.laid else SOUNDS.get(event.kind, "card")
