"""The queue of moves that guests and bots have sent. Each is checked in turn, and committed or rejected."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.errors import MoveError
from core.messages import Message, msg
from core.view import TALK
from net.protocol.journal import Moved, Mover
from net.protocol.replies import Rejected, Rejection
from net.protocol.requests import Play
from net.protocol.seeds import Entropy
from net.table.outputs import BotTask, Output, Send
from net.table.play.bot_tasks import BotTasks
from net.table.play.timers import Timers
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.presence import Link, Presence
from net.table.state.roster import Roster
from net.table.succession.commits import Commits


class _Sender(NamedTuple):
    member: str  # whose move it is
    is_bot: bool  # one of the table's own chose it


class _Fault(NamedTuple):
    reason: Rejection
    message: Message


_STALE = _Fault("stale", msg("The game moved on before that move arrived."))
_OVERTAKEN: dict[str | None, Message] = {
    "clock": msg("Your time ran out, and a bot played for you."),
    "stand_in": msg("A bot had already played for you."),
    "take_back": msg("An earlier move was taken back."),
}


class Moves:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        presence: Presence,
        matches: Matches,
        commits: Commits,
        timers: Timers,
        bot_tasks: BotTasks,
        entropy: Entropy,
        outputs: list[Output],
    ) -> None:
        self._phases, self._roster, self._presence, self._matches = phases, roster, presence, matches
        self._commits, self._timers, self._bot_tasks, self._outputs = commits, timers, bot_tasks, outputs
        self._entropy = entropy
        self._queue: dict[_Sender, Play] = {}  # in order of arrival
        # A move that was turned down stays turned down, however often it comes.
        self._rejected: WeakKeyDictionary[Link, str] = WeakKeyDictionary()

    def from_guest(self, member_id: str, play: Play) -> None:
        self._queue[_Sender(member_id, is_bot=False)] = play

    def from_bot(self, task: BotTask, text: str) -> None:
        self._queue[_Sender(task.member, is_bot=True)] = Play("", task.prompt, text)

    def advance(self, now: float) -> None:
        journal = self._matches.live
        # Before the next player's draw could cost the absent one a card.
        if journal and self._commits.ready and (draw := journal.draw_owed_by_bot()):
            self._commits.begin(draw, now)
        while self._queue and self._commits.ready:
            sender = next(iter(self._queue))
            play = self._queue.pop(sender)
            if sender.is_bot:
                self._take_bots(sender.member, play, now)
            elif link := self._presence.links.get(sender.member):
                self._take_guests(sender.member, link, play, now)

    def _take_bots(self, member_id: str, play: Play, now: float) -> None:
        seat = self._roster.seat_of(member_id)
        by = None if seat is None or self._phases.holds else self._timers.bot_moves_as(seat)
        if by and isinstance(move := self._checked(seat, play, by), Moved):
            self._commits.begin(move, now)
        else:
            self._bot_tasks.ask_again(member_id, play.prompt)

    def _take_guests(self, member_id: str, link: Link, play: Play, now: float) -> None:
        member, seat, journal = (
            self._roster.find(member_id),
            self._roster.seat_of(member_id),
            self._matches.live,
        )
        assert member
        if play.id == ((journal and seat is not None and journal.last_move_id(seat)) or member.made):
            self._outputs.append(
                Send(member_id, Rejected(play.id, "repeated", msg("That move has been made already.")))
            )
            return
        move = self._checked(seat, play, "player")
        if isinstance(move, Moved) and self._rejected.get(link) != play.id:
            self._commits.begin(move, now)
        else:
            self._rejected[link] = play.id
            self._outputs.append(
                Send(member_id, Rejected(play.id, *(move if isinstance(move, _Fault) else _STALE)))
            )

    def _checked(self, seat: int | None, play: Play, by: Mover) -> Moved | _Fault:
        journal = self._matches.live
        if journal is None or seat is None:
            return _Fault("out_of_turn", msg("You are not playing in a match now."))
        if "paused" in self._phases.holds:
            return _Fault("held", msg("The game is paused."))
        if "talk" in self._phases.holds:
            return _Fault("held", msg("Play waits for the ruling on table talk."))
        if "take_back" in self._phases.holds:
            return _Fault("held", msg("Play waits, since a move may be taken back."))
        if (prompt := journal.prompt(seat)) != play.prompt:
            reason, message = _STALE if prompt else _Fault("out_of_turn", msg("It is not your turn."))
            return _Fault(reason, _OVERTAKEN.get(journal.overtaken_by(seat, play.prompt), message))
        try:
            text = journal.match.check(seat, play.text)
        except MoveError as error:
            return _Fault("illegal", error.message)
        if text == TALK:
            return _Fault("illegal", msg("Only the table can rule that someone talked."))
        return journal.entry_for(seat, text, by, play.id, self._entropy)
