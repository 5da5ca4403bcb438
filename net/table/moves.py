"""A move's way through the table: it is checked, the heir promises to keep it, and then it is made."""

from dataclasses import dataclass

from core.errors import MoveError
from core.view import TALK
from net.protocol.replies import Hint, Proposal, Rejected, Rejection
from net.protocol.requests import Play
from net.protocol.table_data import Member
from net.protocol.timing import RESEND_EVERY
from net.table.affairs import Affairs
from net.table.bots import ADVISER, STAND_IN, Errand, bot_delay
from net.table.bout import Bout
from net.table.lobby import PEOPLE, DeniedError

_HEIR_PATIENCE = 2.0
_TIME_TO_DRAW = 3  # times the pace, while a quick bot could cost a person their draw
_RULING = "ruling"


@dataclass
class _Proposed:
    proposal: Proposal
    sender: str
    since: float
    sent: float = float("-inf")
    promised: bool = False


class Moves:
    def __init__(self, affairs: Affairs) -> None:
        self._affairs = affairs
        self._queue: dict[str, Play] = {}  # by sender, in order of arrival
        self._ruled_on: int | None = None
        self._proposed: _Proposed | None = None
        self._errands: dict[str, str] = {}  # by bot, the prompt that it is thinking about

    def expects(self, bot: str) -> bool:
        return bot in self._errands

    def offer(self, sender: str, play: Play) -> None:
        if sender.startswith(ADVISER):
            self._errands.pop(sender, None)
            self._affairs.tell(sender.removeprefix(ADVISER), Hint(play.prompt, play.text))
        elif not (
            self._proposed and (self._proposed.sender, self._proposed.proposal.made) == (sender, play.id)
        ):
            self._queue[sender] = play

    def rule_talk(self, seat: int) -> None:
        self._ruled_on = seat

    def promised(self, sender: str, proposal_id: str) -> None:
        plan, proposed = self._affairs.succession.plan, self._proposed
        if self._affairs.leaving or plan is None or proposed is None:
            return
        if (sender, proposal_id) == (plan.heir, proposed.proposal.id):
            proposed.promised = True

    def advise(self, member: Member) -> None:
        affairs = self._affairs
        seat, bout = affairs.lobby.seat_of(member.id), affairs.live
        if not affairs.hints():
            raise DeniedError("Hints are off at this table.")
        if bout is None or seat is None or (prompt := bout.prompt(seat)) is None:
            raise DeniedError("You have no move to make now.")
        if ADVISER + member.id not in self._errands:
            self._errands[ADVISER + member.id] = prompt
            playouts = affairs.charter.settings.playouts
            errand = Errand(bout.match.view(seat), prompt, "expert", bout.bot_seed(seat), playouts, 0.0)
            affairs.tell(ADVISER + member.id, errand)

    def advance(self) -> None:
        """Makes or turns down each move that need not wait."""
        affairs = self._affairs
        if affairs.leaving:
            return
        if self._proposed and (self._proposed.promised or not (affairs.succession.plan and affairs.live)):
            self._settle(self._proposed)
        # A move is not turned down while the table is in doubt: the heir may have made it.
        while (
            not self._proposed
            and not affairs.succession.in_doubt
            and (self._queue or self._ruled_on is not None)
        ):
            if self._ruled_on is not None:
                self._begin_ruling(self._ruled_on)
            else:
                sender = next(iter(self._queue))
                self._begin(sender, self._queue.pop(sender))
        if self._proposed:
            self._press_heir(self._proposed)

    def send_errands(self) -> None:
        affairs, bout = self._affairs, self._affairs.live
        if bout is None or affairs.held:
            return
        settings, blocking = affairs.charter.settings, bout.match.blocking
        owing = [seat for seat in bout.match.waiting if seat not in blocking]
        person_owes = any(affairs.lobby.at(seat).kind in PEOPLE for seat in owing)
        pace = settings.pace * (_TIME_TO_DRAW if person_owes else 1)
        for seat in (*owing, *blocking):
            member, prompt = affairs.lobby.at(seat), bout.prompt(seat)
            bot = member.id if member.level else STAND_IN + member.id
            if prompt is None or self._errands.get(bot) == prompt or not self._bot_plays(member, seat):
                continue
            self._errands[bot] = prompt
            view = bout.match.view(seat)
            delay = 0.0 if self._out_of_time(seat) else bot_delay(view, pace)
            level = member.level or settings.level
            affairs.tell(bot, Errand(view, prompt, level, bout.bot_seed(seat), settings.playouts, delay))

    def _bot_plays(self, member: Member, seat: int) -> bool:
        return member.level is not None or member.id in self._affairs.stand_ins or self._out_of_time(seat)

    def _out_of_time(self, seat: int) -> bool:
        limit, bout = self._affairs.charter.settings.turn_time, self._affairs.live
        return bool(limit and bout and seat in bout.match.blocking and self._affairs.clock.waited >= limit)

    def _begin(self, sender: str, play: Play) -> None:
        affairs = self._affairs
        member = affairs.lobby.find(sender.removeprefix(STAND_IN))
        seat = affairs.lobby.seat_of(member.id) if member else None
        bout, link = affairs.live, affairs.links.get(sender)
        from_bot = sender in self._errands
        if member is None or not (from_bot or link):
            self._errands.pop(sender, None)
        elif link and play.id == member.made:
            affairs.tell(sender, Rejected(play.id, "repeated", "That move has been made already."))
        elif bout is None or seat is None:
            self._reject(sender, play, "out_of_turn", "You are not playing in a match now.")
        elif affairs.charter.paused:
            self._reject(sender, play, "held", "The game is paused.")
        elif bout.prompt(seat) is None:
            self._reject(sender, play, "out_of_turn", "It is not your turn.")
        elif (
            bout.prompt(seat) != play.prompt
            or (link and link.rejected == play.id)
            or (from_bot and not self._bot_plays(member, seat))
        ):
            self._reject(sender, play, "stale", "The game moved on before that move arrived.")
        else:
            self._check(bout, sender, seat, play)

    def _check(self, bout: Bout, sender: str, seat: int, play: Play) -> None:
        try:
            text = bout.match.check(seat, play.text)
        except MoveError as error:
            self._reject(sender, play, "illegal", str(error))
            return
        if text == TALK:
            self._reject(sender, play, "illegal", "Only the table can rule that someone talked.")
        else:
            self._propose(bout, sender, (seat, text), None if sender in self._errands else play.id)

    def _begin_ruling(self, seat: int) -> None:
        self._ruled_on, bout = None, self._affairs.live
        if bout and seat in bout.match.public().may_be_called:
            self._propose(bout, _RULING, (seat, TALK), None)

    def _reject(self, sender: str, play: Play, reason: Rejection, text: str) -> None:
        if link := self._affairs.links.get(sender):
            link.rejected = play.id
            self._affairs.tell(sender, Rejected(play.id, reason, text))
        elif self._errands.get(sender) == play.prompt:
            del self._errands[sender]

    def _propose(self, bout: Bout, sender: str, move: tuple[int, str], made: str | None) -> None:
        affairs, plan = self._affairs, self._affairs.succession.plan
        number, plan_id = len(bout.match.moves), plan.id if plan else ""
        proposal = Proposal(f"{plan_id}.{bout.deal.id}.{number}", plan_id, bout.deal.id, number, move, made)
        self._proposed = _Proposed(proposal, sender, affairs.now)
        if plan is None:
            self._settle(self._proposed)

    def _press_heir(self, proposed: _Proposed) -> None:
        affairs, plan = self._affairs, self._affairs.succession.standing
        if plan is None:
            return
        if affairs.now - proposed.since > _HEIR_PATIENCE:
            if link := affairs.links.get(plan.heir):
                link.slow = True
            affairs.withdraw_plan()
        elif affairs.now - proposed.sent >= RESEND_EVERY:
            proposed.sent = affairs.now
            affairs.tell(plan.heir, proposed.proposal)

    def _settle(self, proposed: _Proposed) -> None:
        affairs, bout, proposal = self._affairs, self._affairs.live, proposed.proposal
        self._proposed = None
        if bout is None or bout.deal.id != proposal.match:
            return
        bout.play(*proposal.move)
        if proposal.made is not None and (member := affairs.lobby.find(proposed.sender)):
            member.made = proposal.made
        if bout.match.finished:
            affairs.end_match(bout)
        affairs.changed()
