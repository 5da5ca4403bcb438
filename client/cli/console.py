"""A match as a terminal shows it: the moves on standard output, and all else on standard error."""

import contextlib
import itertools
import sys
from collections.abc import Iterator

import segno

from core.errors import CardnightError
from core.messages import english
from core.text import printable
from net.guest import Guest, Snapshot
from net.guest.bot_seat import BotSeat, checked_record, stay_for_match
from net.protocol.codes import spoken_code
from net.protocol.journal import Entry, Moved
from net.protocol.replies import State
from net.protocol.room import Room, SeatInfo
from net.table.shown_notes import PLAYED
from net.transport.addresses import show_address

_BY_BOT = {
    "stand_in": "A bot played {move} for {name}, who is not here.",
    "clock": "Time ran out. A bot played {move} for {name}.",
}
_WAY_OUT = (
    "If the match was finished elsewhere, join from a computer that saw it end, and its record is kept. "
    "Ctrl-C stops waiting and keeps the save, which `cardnight saves` lists and deletes."
)


def follow_match(guest: Guest, *, seat: BotSeat | None = None, invite: bool = False) -> int:
    """Stays until the match has ended."""
    commentary = Commentary(guest, invite=invite)

    def act() -> float:
        commentary.update()
        return seat.act() if seat else 1.0

    try:
        outcome = stay_for_match(guest, act, _say)
    except KeyboardInterrupt:
        if (state := guest.snapshot.state) and state.room.phase == "playing":
            _say(_parting(state.room, hosted=commentary.hosting))
        raise
    checked_record(outcome)
    if guest.snapshot.record_error:
        return 1
    if not outcome.fair:
        raise CardnightError(
            "The deal was not fair: the cards did not come from the seed that the host committed to."
        )
    if outcome.lost_moves:
        _say(f"The past was rewritten: the record lacks {outcome.lost_moves} of the moves shown here.")
        return 0
    _say("The deal was fair: the cards came from the seed that the host committed to.")
    return 0


def _parting(room: Room, *, hosted: bool) -> str:
    if not hosted:
        return "The seat is kept. Join again under the same name to take it back."
    saved = "The match is saved, for `cardnight host --resume`."
    return f"{room.successor} takes over the table. {saved}" if room.successor else saved


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


class Commentary:
    def __init__(self, guest: Guest, *, invite: bool) -> None:
        self._guest, self._invite = guest, invite
        self._printed: list[Entry] = []
        self._rewrites = 0
        self.hosting = False  # at the last look
        self._facts: list[str] = []

    def update(self) -> None:
        snapshot = self._guest.snapshot
        if snapshot.state is None:
            return
        room, self.hosting = snapshot.state.room, snapshot.hosting
        if self._invite:
            self._invite = False
            _print_invitation(room)
        self._print_moves(snapshot, room)
        facts = [*_facts(room), *_waits(snapshot, snapshot.state)]
        for fact in facts:
            if fact not in self._facts:
                _say(fact)
        self._facts = facts

    def _print_moves(self, snapshot: Snapshot, room: Room) -> None:
        """After the past was rewritten, from where the two lines of play part."""
        if snapshot.rewrites != self._rewrites:
            pairs = zip(self._printed, snapshot.entries_from(0), strict=False)
            self._printed = [
                entry for entry, _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)
            ]
            self._rewrites = snapshot.rewrites
        entries = snapshot.entries_from(len(self._printed))
        self._printed += entries
        if moves := [entry for entry in entries if isinstance(entry, Moved)]:
            print("\n".join(f"{move.seat} {printable(move.text)}" for move in moves), flush=True)
        for move in moves:
            if move.by in _BY_BOT and 0 <= move.seat < len(room.seats):
                _say(_BY_BOT[move.by].format(move=move.text, name=room.seats[move.seat].name))


def _absence(seat: SeatInfo) -> str:
    return f"A bot plays for {seat.name}." if seat.stand_in else f"{seat.name} is not connected."


def _facts(room: Room) -> list[str]:
    """Each is said once, when it becomes true."""
    facts = [
        f"Seat {number}: {seat.name}." if seat.connected or room.phase == "results" else _absence(seat)
        for number, seat in enumerate(room.seats)
    ]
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
    return facts


def _waits(snapshot: Snapshot, state: State) -> Iterator[str]:
    """Why nothing happens, and what the table has for this terminal alone, such as a seat's code."""
    if snapshot.status == "lost":
        yield "The table is out of reach. Waiting for it, or for a new host."
    if snapshot.long_lost:
        yield "The table may have closed. Ctrl-C stops waiting, and keeps the seat."
    if hold := state.room.hold:
        yield english(hold.text)
        nobody = not any(seat.connected and not seat.level for seat in state.room.seats)
        if state.room.gathering and snapshot.hosting and nobody:
            yield _WAY_OUT
    # A bot's moves are each marked as they are printed.
    yield from (english(note.text) for note in state.you.notes if not note.key.startswith(PLAYED))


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
