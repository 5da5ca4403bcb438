"""Guests' copies of the journal: taking up the latest while the match is provisional, and no other."""

import logging
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from core.errors import CardnightError
from core.messages import msg
from net.protocol.journal import Entry
from net.protocol.proofs import Proof, SeatHolder, is_genuine
from net.protocol.replies import Fetch
from net.protocol.requests import Fetched
from net.protocol.timing import RESEND_EVERY
from net.table.outputs import Output, Send
from net.table.people.claims import Claims
from net.table.state.journal import Journal
from net.table.state.matches import Matches
from net.table.state.notes import Notes
from net.table.state.phases import Phases
from net.table.state.presence import Link, Presence
from net.table.state.roster import Roster
from net.table.succession.commits import Commits
from net.table.succession.handover import Handover

_log = logging.getLogger(__name__)
_PATIENCE = 10.0  # with a guest that shows a proof, and then sends no entries
_STANDS = msg(
    "{name} came back with moves that this table lacks. Play has gone on here, so this table stands."
)
_YOURS_ARE_GONE = msg("The table has gone on without some moves that you saw. They no longer count.")


@dataclass
class _Transfer:
    member: str
    link: Link
    proof: Proof
    heard: float
    asked: float = float("-inf")
    entries: list[Entry] = field(default_factory=list)


class Copies:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        presence: Presence,
        matches: Matches,
        handover: Handover,
        commits: Commits,
        claims: Claims,
        notes: Notes,
        outputs: list[Output],
    ) -> None:
        self._phases, self._roster, self._presence, self._matches = phases, roster, presence, matches
        self._handover, self._commits, self._notes, self._outputs = handover, commits, notes, outputs
        self._claims = claims
        self._transfer: _Transfer | None = None
        self._passed_over: WeakKeyDictionary[Link, Proof] = WeakKeyDictionary()
        self._announced: set[str] = set()  # the digests of copies that came too late

    @property
    def fetching(self) -> bool:
        return self._transfer is not None

    def ahead(self) -> tuple[str, ...]:
        """The names of those at a page who have seen play that no copy here has."""
        journal, epoch, links = self._matches.live, self._handover.epoch, self._presence.links
        if journal is None or not self._phases.provisional:
            return ()
        return tuple(
            member.name
            for member in self._roster.members
            if (link := links.get(member.id)) and link.mark and not journal.passes_through(link.mark)
            if link.epoch > epoch or (link.epoch, link.mark.match) == (epoch, journal.header.id)
        )

    def receive(self, sender: str, part: Fetched, now: float) -> None:
        transfer = self._transfer
        if transfer and part.entries and (sender, part.first) == (transfer.member, len(transfer.entries)):
            transfer.entries += part.entries
            transfer.heard, transfer.asked = now, float("-inf")

    def advance(self, now: float) -> None:
        if self._transfer and not self._is_worth_finishing(self._transfer):
            self._transfer = None
        if (transfer := self._transfer) and not self._commits.writing:
            if len(transfer.entries) >= transfer.proof.mark.place:
                self._take_up(transfer)
            if len(transfer.entries) >= transfer.proof.mark.place or now - transfer.heard > _PATIENCE:
                self._passed_over[transfer.link], self._transfer = transfer.proof, None
        if (journal := self._matches.journal) and not self._phases.provisional:
            self._announce_the_late(journal)
        elif journal:
            self._ask(self._transfer or self._latest(journal, now), now)

    def _is_worth_finishing(self, transfer: _Transfer) -> bool:
        return self._phases.provisional and self._presence.links.get(transfer.member) is transfer.link

    def _offered(self, link: Link, journal: Journal) -> Proof | None:
        proof = link.lacking
        if proof is None or proof == self._passed_over.get(link):
            return None
        return proof if proof.mark.match == journal.header.id and is_genuine(proof, journal.seed) else None

    def _latest(self, journal: Journal, now: float) -> _Transfer | None:
        own = self._handover.epoch, journal.place, self._roster.seating()
        later = (
            _Transfer(member_id, link, proof, now)
            for member_id, link in self._presence.links.items()
            if link.lacking and link.lacking.rank > own and (proof := self._offered(link, journal))
        )
        return max(later, key=lambda transfer: transfer.proof.rank, default=None)

    def _ask(self, transfer: _Transfer | None, now: float) -> None:
        self._transfer = transfer
        if transfer and now - transfer.asked >= RESEND_EVERY:
            transfer.asked = now
            self._outputs.append(Send(transfer.member, Fetch(transfer.link.id, len(transfer.entries))))

    def _take_up(self, transfer: _Transfer) -> None:
        own, proof = self._matches.live, transfer.proof
        assert own
        try:
            journal = Journal(own.header, own.seed, transfer.entries)
        except CardnightError:
            return
        seats = {holder.id for holder in proof.seats}
        if journal.mark != proof.mark or not len(seats) == len(proof.seats) == len(own.header.players):
            return
        _log.info("A later copy is taken up: %d entries in place of %d", journal.place, own.place)
        self._commits.abandon()
        self._roster.restore([self._as_known_here(holder, seats) for holder in proof.seats], proof.seating)
        for member_id in self._presence.links.keys() & self._roster.seats:
            self._roster.update(member_id, goodbye=None)
        self._handover.take_up(proof.epoch, ended=journal.over)
        self._matches.replace_journal(journal)
        if (sender := self._roster.find(transfer.member)) and journal.mark != own.mark:
            self._presence.tell_all(
                msg("The table has taken the latest moves from {name}’s copy.", name=sender.name)
            )

    def _as_known_here(self, holder: SeatHolder, seated: set[str]) -> SeatHolder:
        """A seat that has been claimed from another device stays with that one."""
        newer = self._roster.find(self._claims.granted.get(holder.id, ""))
        if newer is None or newer.id in seated:
            return holder
        seated.add(newer.id)
        return replace(holder, id=newer.id, frontend=newer.frontend)

    def _announce_the_late(self, journal: Journal) -> None:
        for member_id, link in self._presence.links.items():
            if link.mark and link.settled:
                if link.mark.match == journal.header.id and not journal.passes_through(link.mark):
                    self._notes.tell(member_id, "rewritten", _YOURS_ARE_GONE)
                link.mark = None
            if link.lacking and (proof := self._offered(link, journal)):
                self._passed_over[link], member = proof, self._roster.find(member_id)
                if member and not (
                    journal.passes_through(proof.mark) or proof.mark.digest in self._announced
                ):
                    self._announced.add(proof.mark.digest)
                    self._presence.tell_all(_STANDS.given(name=member.name))
