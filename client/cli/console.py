"""A match as a terminal shows it: the moves on standard output, and all else on standard error."""

import contextlib
import sys

import segno

from core.errors import CardnightError
from core.messages import english
from core.text import printable
from net.guest import Guest
from net.guest.bot_seat import BotSeat, checked_record, stay_for_match
from net.protocol.codes import spoken_code
from net.protocol.journal import Moved
from net.protocol.room import Room
from net.transport.addresses import show_address


def follow_match(guest: Guest, *, seat: BotSeat | None = None, invite: bool = False) -> int:
    """Stays until the match has ended."""
    commentary = Commentary(guest, invite=invite)

    def act() -> float:
        commentary.update()
        return seat.act() if seat else 1.0

    outcome = stay_for_match(guest, act, _say)
    checked_record(outcome)
    if guest.snapshot.record_error:
        return 1
    if not outcome.fair:
        raise CardnightError(
            "The deal was not fair: the cards did not come from the seed that the host committed to."
        )
    _say("The deal was fair: the cards came from the seed that the host committed to.")
    return 0


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


class Commentary:
    def __init__(self, guest: Guest, *, invite: bool) -> None:
        self._guest, self._invite = guest, invite
        self._place = 0  # in the journal
        self._facts: list[str] = []

    def update(self) -> None:
        snapshot = self._guest.snapshot
        if snapshot.state is None:
            return
        room = snapshot.state.room
        if self._invite:
            self._invite = False
            _print_invitation(room)
        entries = snapshot.entries_from(self._place)
        self._place += len(entries)
        if moves := [entry for entry in entries if isinstance(entry, Moved)]:
            print("\n".join(f"{move.seat} {printable(move.text)}" for move in moves), flush=True)
        facts = _facts(room, lost=snapshot.status == "lost")
        for fact in facts:
            if fact not in self._facts:
                _say(fact)
        self._facts = facts


def _facts(room: Room, *, lost: bool) -> list[str]:
    """Each is said once, when it becomes true."""
    facts = []
    for number, seat in enumerate(room.seats):
        if seat.connected or room.phase == "results":
            facts.append(f"Seat {number}: {seat.name}.")
        else:
            facts.append(
                f"A bot plays for {seat.name}." if seat.stand_in else f"{seat.name} is not connected."
            )
    if room.phase == "lobby":
        # Bots move down as guests come, so their seats are told only once the match starts.
        facts = [fact for fact, seat in zip(facts, room.seats, strict=True) if not seat.level]
    # A quick match may be over at the first look, so these two hold at its end as well.
    if room.seeded:
        facts.append("This table's deal is seeded: whoever knows the seed can foresee the cards.")
    if room.warning:
        facts.append(english(room.warning))
    if room.match and room.phase == "results":
        winners = [seat.name for number, seat in enumerate(room.seats) if number in room.match.public.winners]
        ending = "The host ended the match." if room.match.ended_early else "The game is drawn."
        return [*facts, f"Won by {', '.join(winners)}." if winners else ending]
    hold = room.hold and room.hold.reason
    conditions = {
        "The table is out of reach. Waiting for it, or for a new host.": lost,
        "The table may have gone on elsewhere. Waiting, unless a player insists.": hold == "stranded",
        "The game is paused.": hold == "paused",
    }
    return [*facts, *(text for text, holds in conditions.items() if holds)]


def _print_invitation(room: Room) -> None:
    if room.address is None:
        return
    command = f"cardnight join {show_address(room.address.address)}"
    _say(f"The table is open. Computers: {command}" + (f" --code {room.code}" if room.code else ""))
    if room.web_link:
        code = f" and give the code {spoken_code(room.code)}" if room.code else ""
        _say(f"Phones: scan this, or open http://{room.web_address}{code}")
        qr = segno.make(room.web_link, micro=False)
        with contextlib.suppress(UnicodeEncodeError):
            "▀▄█".encode(sys.stderr.encoding or "ascii")
            qr.terminal(sys.stderr, compact=True)
            return
        qr.terminal(sys.stderr)
