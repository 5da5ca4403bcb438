"""A terminal's stay at a table: for one match, or for as long as the table lasts."""

from client.cli.commentary import Commentary, MovePrinter, say
from core.errors import CardnightError
from core.messages import english
from net.guest import Guest
from net.guest.bot_seat import BotSeat, checked_record, stay_for_match
from net.protocol.replies import Notice
from net.protocol.room import Room


def follow_match(guest: Guest, *, seat: BotSeat | None = None, invite: bool = False) -> int:
    """Stays until the match has ended."""
    commentary, printer = Commentary(invite=invite), MovePrinter()

    def act() -> float:
        snapshot = guest.snapshot
        printer.update(snapshot)
        commentary.update(snapshot)
        return seat.act() if seat else 1.0

    try:
        outcome = stay_for_match(guest, act, say)
    except KeyboardInterrupt:
        if (state := guest.snapshot.state) and state.room.phase == "playing":
            say(_parting(state.room, hosted=commentary.hosting))
        raise
    checked_record(outcome)
    if guest.snapshot.record_error:
        return 1
    if not outcome.fair:
        raise CardnightError(
            "The deal was not fair: the cards did not come from the seed that the host committed to."
        )
    if outcome.lost_moves:
        say(f"The past was rewritten: the record lacks {outcome.lost_moves} of the moves shown here.")
        return 0
    say("The deal was fair: the cards came from the seed that the host committed to.")
    return 0


def follow_table(guest: Guest) -> int:
    """Stays until the table closes, or the program is told to stop."""
    commentary = Commentary(invite=True)
    try:
        while (snapshot := guest.snapshot).status != "ended":
            commentary.update(snapshot)
            for news in guest.news():
                if isinstance(news, Notice):
                    say(english(news.message))
            guest.wait(0.5)  # short, because on Windows Ctrl-C does not end a wait
        if snapshot.refusal and snapshot.refusal.reason not in ("stopped", "closed"):
            raise CardnightError(snapshot.refusal.message)
    except KeyboardInterrupt:
        pass  # the usual way to stop it
    finally:
        guest.close()
    room = snapshot.state.room if snapshot.state else None
    if room and room.phase == "playing":
        say("The match is saved. Run `cardnight serve` again to go on with it.")
    if room and room.successor and not snapshot.refusal:
        say(f"{room.successor} takes over the table.")
    else:
        say("The table is closed.")
    return 0


def _parting(room: Room, *, hosted: bool) -> str:
    if not hosted:
        return "The seat is kept. Join again under the same name to take it back."
    saved = "The match is saved, for `cardnight host --resume`."
    return f"{room.successor} takes over the table. {saved}" if room.successor else saved
