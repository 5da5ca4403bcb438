"""A match as a terminal shows it: the moves on standard output, and all else on standard error."""

import contextlib
import sys

import segno

from core.errors import CardnightError
from core.text import printable
from net.guest import Guest
from net.guest.bot_seat import BotSeat, checked_record, see_match_out
from net.protocol.codes import spoken_code
from net.protocol.room import Room
from net.transport.addresses import show_address


def attend(guest: Guest, *, seat: BotSeat | None = None, invite: bool = False) -> int:
    """Stays until the match has ended."""
    commentary = _Commentary(guest, invite=invite)

    def act() -> float:
        commentary.update()
        return seat.act() if seat else 1.0

    outcome = see_match_out(guest, act, _say)
    checked_record(outcome)
    if guest.record_error:
        return 1
    if not outcome.fair:
        raise CardnightError(
            "The deal was not fair: the cards did not come from the seed that the host committed to."
        )
    _say("The deal was fair: the cards came from the seed that the host committed to.")
    return 0


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


class _Commentary:
    def __init__(self, guest: Guest, *, invite: bool) -> None:
        self._guest, self._invite = guest, invite
        self._printed = 0
        self._facts: list[str] = []

    def update(self) -> None:
        guest = self._guest
        if guest.state is None:
            return
        room = guest.state.room
        if self._invite:
            self._invite = False
            _print_invitation(room)
        if moves := guest.moves_since(self._printed):
            self._printed += len(moves)
            print("\n".join(f"{seat} {printable(text)}" for seat, text in moves), flush=True)
        facts = _facts(room, lost=guest.status == "lost")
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
        facts.append(room.warning)
    if room.match and room.phase == "results":
        winners = [seat.name for number, seat in enumerate(room.seats) if number in room.match.public.winners]
        ending = "The host ended the match." if room.match.ended_early else "The game is drawn."
        return [*facts, f"Won by {', '.join(winners)}." if winners else ending]
    conditions = {
        "The table is out of reach. Waiting for it, or for a new host.": lost,
        "The table may have gone on elsewhere. Waiting, unless a player insists.": room.stranded,
        "The game is paused.": room.paused,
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
