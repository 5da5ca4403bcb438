"""A guest with no window, who stays for one match: a bot at a real table, or a headless host's terminal."""

import time
from collections.abc import Callable

from core.errors import CardnightError, IllegalMoveError
from core.messages import english
from core.record import Record
from core.registry import AnyPublic
from core.view import View, in_english
from net.guest.audit import Outcome
from net.guest.base import Guest
from net.guest.joining import join
from net.guest.profile import Profile
from net.protocol.replies import Notice, Rejected, State
from net.table.play.bot_tasks import bot_delay

Chooser = Callable[[View[AnyPublic]], str]

_LONGEST_WAIT = 15 * 60  # for a lost table


class BotSeat:
    """Answers the table's prompts."""

    def __init__(self, guest: Guest, choose: Chooser, pace: float) -> None:
        self._guest, self._choose, self._pace = guest, choose, pace
        self._chosen: tuple[State, str, float] | None = None  # in what state, which move, and when it is due

    def act(self) -> float:
        """Returns how long it may be left alone."""
        guest, snapshot = self._guest, self._guest.snapshot
        busy, state = snapshot.pending is not None or snapshot.status != "connected", snapshot.state
        if (
            busy
            or not (state and state.room.match and state.you.hand and state.you.prompt)
            or state.room.hold
        ):
            return 1.0
        if self._chosen is None or self._chosen[0].you.prompt != state.you.prompt:
            view, asked = View(state.room.match.public, state.you.hand), time.monotonic()
            self._chosen = state, self._choose(in_english(view)), asked + bot_delay(view, self._pace)
        seen, text, due = self._chosen
        if (left := due - time.monotonic()) > 0:
            return left
        self._chosen = None
        guest.play(text, seen)
        return 1.0


def stay_for_match(guest: Guest, act: Callable[[], float], say: Callable[[str], None]) -> Outcome:
    """Calls `act` after each change, or when the time that it returned is up. Closes the guest at the end."""
    in_touch, match = time.monotonic(), None
    try:
        while True:
            snapshot = guest.snapshot
            for news in guest.news():
                if isinstance(news, Rejected) and news.reason == "illegal":
                    raise IllegalMoveError(f"The table refused the bot's move. {english(news.message)}")
                if isinstance(news, Notice):
                    say(english(news.message))
            if snapshot.state:
                shown = snapshot.state.room.match
                if match and match != (shown and shown.id):
                    raise CardnightError(
                        "The match ended while this computer was away, and the table has moved on."
                    )
                match = shown and shown.id
            rest = act()
            if snapshot.outcome:
                return snapshot.outcome
            if snapshot.status == "ended":
                raise CardnightError(
                    snapshot.refusal.message if snapshot.refusal else "The table has closed."
                )
            if snapshot.status != "lost":
                in_touch = time.monotonic()
            elif time.monotonic() - in_touch > _LONGEST_WAIT:
                raise CardnightError("The table was lost, and has not come back.")
            guest.wait(min(rest, 0.5))  # short, because on Windows Ctrl-C does not end a wait
    finally:
        guest.close()


def checked_record(outcome: Outcome) -> Record:
    if outcome.record is None:
        raise CardnightError("The host's seed and moves do not make a legal match.")
    return outcome.record


def run_bot(address: str, choose: Chooser, *, name: str = "Bot", code: str = "") -> Record:
    """Seats `choose` at the table at `address` (HOST or HOST:PORT) for one match, and returns its record.

    `choose` is given the seat's view and returns the text of one of its choices.
    Raises CardnightError if the table cannot be joined or refuses a move.
    """
    guest = join(address, Profile(name, "player", "program", code, announce=False))
    return checked_record(stay_for_match(guest, BotSeat(guest, choose, 0.0).act, lambda _: None))
