"""An entry's way into the journal, one at a time: the heir promises to keep it, it is written, it is made.

Until it is made, nothing that a guest is sent can show it. So the table answers pings and hellos meanwhile.
"""

from dataclasses import dataclass

from net.protocol.journal import EndedEarly, Entry
from net.protocol.replies import Proposal
from net.protocol.timing import RESEND_EVERY
from net.table.outputs import Output, Send
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.saving import Saving
from net.table.succession.handover import Handover

_HEIR_PATIENCE = 2.0


@dataclass
class _Commit:
    proposal: Proposal
    since: float
    sent: float = float("-inf")
    promised: bool = False
    write: int | None = None  # the number of its write, once that is asked for


class Commits:
    def __init__(
        self, phases: Phases, matches: Matches, handover: Handover, saving: Saving, outputs: list[Output]
    ) -> None:
        self._phases, self._matches, self._handover, self._saving = phases, matches, handover, saving
        self._outputs = outputs
        self._commit: _Commit | None = None
        self._ending = False

    @property
    def idle(self) -> bool:
        return self._commit is None

    @property
    def writing(self) -> bool:
        return self._commit is not None and self._commit.write is not None

    @property
    def ready(self) -> bool:
        """Whether `begin` may be called. In doubt no move is even turned down: the heir may have made it."""
        handover = self._handover
        return self.idle and handover.plan_is_saved and not (handover.in_doubt or self._held or self._ending)

    @property
    def _held(self) -> bool:
        return "closing" in self._phases.holds or self._phases.provisional

    def begin(self, entry: Entry, now: float) -> None:
        journal, plan = self._matches.live, self._handover.plan
        assert journal
        plan_id, match, place = plan.id if plan else "", journal.header.id, journal.place
        self._commit = _Commit(Proposal(f"{plan_id}.{match}.{place}", plan_id, match, place, entry), now)
        self._seek_promise(self._commit, now)

    def end_match(self) -> None:
        """Before any other entry that has not begun."""
        self._ending = True

    def abandon(self) -> None:
        """The journal is about to be replaced. Nothing may be on its way to the disk."""
        self._commit = None

    def promised(self, sender: str, proposal_id: str) -> None:
        plan, commit = self._handover.plan, self._commit
        if plan and commit and (sender, proposal_id) == (plan.heir, commit.proposal.id):
            commit.promised = True

    def advance(self, now: float) -> None:
        commit = self._commit
        if commit and commit.write is not None and self._saving.is_done(commit.write):
            self._commit = None
            self._matches.append(commit.proposal.entry)
        self._ending &= self._matches.live is not None
        if self.writing or self._held:
            return
        if self._ending and self._handover.plan_is_saved and (self.idle or self._handover.in_doubt):
            self.begin(EndedEarly(), now)
        elif self._commit:
            self._seek_promise(self._commit, now)

    def _seek_promise(self, commit: _Commit, now: float) -> None:
        handover, entry = self._handover, commit.proposal.entry
        # The leader may end a match that is stranded, as anyone may insist on it.
        if commit.promised or handover.plan is None or (handover.in_doubt and isinstance(entry, EndedEarly)):
            commit.write = self._saving.add(entry)
        elif handover.in_doubt:
            return
        elif now - commit.since > _HEIR_PATIENCE:
            handover.give_up_on_heir(now)
        elif now - commit.sent >= RESEND_EVERY:
            commit.sent = now
            self._outputs.append(Send(handover.plan.heir, commit.proposal))
