"""A guest's logic: find the table, stay in touch, get each move made once, and play a part in a hand-over.

Like the table, it has no I/O. Its loop keeps a connection open to each of `targets`, stores `last_table`
whenever that has changed, and only then sends what is in `outbox`.
"""

import secrets
from typing import Literal

from msgspec.structs import replace

from core.messages import Message, msg
from net.guest.audit import Audit, Outcome, Recall
from net.guest.profile import Profile
from net.guest.takeover import table_taken_over
from net.protocol import seeds, wire
from net.protocol.fields import Address, Endpoint, Reply, Request
from net.protocol.orders import Order
from net.protocol.replies import (
    Claim,
    Fetch,
    Hint,
    Lost,
    Notice,
    Pong,
    Proposal,
    Reaction,
    Refusal,
    Refused,
    Rejected,
    State,
)
from net.protocol.requests import Bye, Fetched, Hello, Ping, Play, Promise, Surrender
from net.protocol.table_data import SavedTable
from net.protocol.timing import GRACE, MAY_HAVE_CLOSED, PING_EVERY, RESEND_EVERY, SILENCE
from net.storage.last_table import LastTable

Status = Literal["connecting", "connected", "lost", "ended"]
News = Notice | Hint | Reaction | Rejected

_HEAD_START = 1.5  # a typed address gets a head start on the places that the table was at before
_MOST_PLACES = 32
_NEVER = float("-inf")


class Session:
    def __init__(
        self,
        profile: Profile,
        address: Address,
        last_table: LastTable | None,
        now: float,
        entropy: seeds.Entropy = secrets.token_bytes,
        recall: Recall = lambda *_: None,
    ) -> None:
        self.address = address  # of the host, as far as this guest knows
        self.last_table = last_table
        self.status: Status = "connecting"
        self.refusal: Refused | None = None
        self.state: State | None = None
        self.audit: Audit | None = None
        self.pending: Play | None = None
        self.offer: Endpoint | None = None  # set by the loop
        self.taken_over: SavedTable | None = None  # for the loop to take, and host at `offer`
        self.outbox: list[tuple[Address, Request]] = []
        self.news: list[News] = []
        self.searching_since = now
        self.keep_open = False  # a table that this guest hosts is to run on once it has gone
        self._profile, self._entropy, self._recall = profile, entropy, recall
        self._link = entropy(8).hex()
        self._now = self._heard = now
        self._greeted = self._pinged = self._played = _NEVER
        self._first_claim = self._last_claim = _NEVER
        self._offered: Endpoint | None = None
        self._gap = False
        self._delayed = False
        self._promised: Proposal | None = None
        self._proposed: Proposal | None = None  # it came before the State that it follows
        self._was_here = last_table is not None and any(
            place.address == address for place in last_table.places
        )

    @property
    def outcome(self) -> Outcome | None:
        return self.audit.outcome if self.audit else None

    @property
    def searching(self) -> bool:
        unsure = self.status == "connected" and self.state is not None and self.state.room.may_be_elsewhere
        return unsure or self.status in ("connecting", "lost")

    @property
    def long_lost(self) -> bool:
        return self.status == "lost" and self._now - self.searching_since > MAY_HAVE_CLOSED

    @property
    def targets(self) -> set[Address]:
        if self.status == "ended":
            return set()
        head_start = self._now - self.searching_since < _HEAD_START
        if not (self.searching and self.last_table) or (
            self.state is None and (head_start or not self._was_here)
        ):
            return {self.address}
        others = {place.address for place in self.last_table.places if place != self.offer}
        if self.status == "connected":  # the table that it is at may be known under several addresses
            others -= {place.address for place in self.host_pages()}
        return {self.address, *others}

    @property
    def claiming(self) -> bool:
        """Whether this is an heir that has lost the host, and should listen at `offer` for the witness."""
        return self.status == "lost" and bool(self.offer and self.state and self.state.handover)

    @property
    def quiet_until(self) -> float:
        """While the host has answered all that was sent, `tick` has nothing to do before the next ping."""
        answered = self._heard >= self._pinged and self.pending is None and self.offer == self._offered
        return self._pinged + PING_EVERY if answered and not self.searching else _NEVER

    def host_pages(self) -> list[Endpoint]:
        """Every address under which the present host may have served phones their page."""
        room = self.state.room if self.state else None
        if room is None or room.address is None:
            return []
        return [
            replace(room.address, host=host) for host in dict.fromkeys((self.address[0], *room.addresses))
        ]

    def turn_to(self, address: Address) -> None:
        """Before the first answer: the table is there, and the wait for it starts again."""
        self.address, self.searching_since = address, self._now

    def tick(self, now: float) -> None:
        self._now = now
        if self.status == "connected" and now - self._heard > SILENCE:
            self._lose()
        if self.searching and now - self._greeted >= RESEND_EVERY:
            self._greet()
        if self.status == "connected":
            if now - self._pinged >= PING_EVERY or self.offer != self._offered:
                self._ping()
            if self.pending and now - self._played >= PING_EVERY:
                self._send_move(self.pending)

    def play(self, text: str, prompt: str, now: float) -> None:
        self._now = now
        if self.pending is None and self.status != "ended":
            self.pending = Play(self._entropy(8).hex(), prompt, text)
            self._delayed = self.status != "connected"
            self.send(self.pending)
            self._played = now

    def send(self, request: Request) -> None:
        if self.status == "connected":
            self.outbox.append((self.address, request))
        elif isinstance(request, Order):
            self.news.append(Notice(msg("The table cannot be reached just now.")))

    def hear_of(self, place: Endpoint) -> None:
        """The table may be there."""
        if self.last_table and place not in self.last_table.places:
            self.last_table = replace(self.last_table, places=(place, *self.last_table.places)[:_MOST_PLACES])
            self._was_here = True

    def close(self, *, leaving: bool = False, play_on: bool = False) -> None:
        self.keep_open = play_on and not (self.state and self.state.room.successor)
        self.send(Bye(self._link, leaving, self.keep_open))
        self.status = "ended"

    def end(self, reason: Refusal, message: Message) -> None:
        self.status, self.refusal = "ended", Refused(self._link, reason, message)

    def receive(self, address: Address, reply: Reply, now: float) -> None:
        self._now = now
        if self.status == "ended":
            return
        match reply:
            case State() if reply.link == self._link:
                self._take_state(address, reply)
            case Claim(plan):
                self._answer_claim(address, plan)
            case Refused() if reply.link == self._link and (
                address == self.address or self.status != "connected"
            ):
                self.close()  # a table that is closing waits for the goodbye
                self.end(reply.reason, reply.message)
            case Lost() if reply.link == self._link and address == self.address:
                self._follow(reply.moved_to)
            case _ if address == self.address and self.status == "connected":
                self._hear_host(reply)

    def receive_as_heir(self, request: Request) -> Claim | None:
        """Takes what arrives at `offer` while this guest is `claiming`."""
        state = self.state
        if not (self.claiming and state and state.share):
            return None
        if isinstance(request, Hello) and request.table == state.room.table:
            return Claim(state.share.plan)
        if isinstance(request, Surrender) and request.plan == state.share.plan:
            self._take_over(state, state.share.value, request.share)
        return None

    def _hear_host(self, reply: Reply) -> None:
        match reply:
            case Pong(link) if link == self._link:
                self._heard = self._now
            case Proposal():
                self._promise(reply)
            case Fetch(link, first) if link == self._link and self.audit and self.audit.lacking:
                self.send(Fetched(first, wire.as_many_as_fit(self.audit.lacking.entries, first)))
            case Rejected() if self.pending and reply.id == self.pending.id and reply.reason != "repeated":
                self.pending = None
                why = msg("Your move was not made. {reason}", reason=reply.message)
                self.news.append(replace(reply, message=why))
            case Notice() | Hint() | Reaction():
                self.news.append(reply)

    def _take_state(self, address: Address, state: State) -> None:
        before = self.state
        if not self._is_newer(address, state):
            return
        arrived = self.status != "connected" or address != self.address
        if not self._follow_journal(state, arrived=arrived):
            self._gap = True
            return
        self.status, self.address, self.state = "connected", address, state
        self._heard, self._gap = self._now, False
        if (
            arrived
            or (before and before.room.fallbacks != state.room.fallbacks)
            or self._epoch(state) != state.room.epoch
        ):
            self._remember(state)
        if before:
            self._note_changes(before, state)
        if self._proposed:
            self._promise(self._proposed)
        if state.handover and state.handover.whole_key and state.share:
            self._ping()
            self._take_over(state, state.share.value, bytes(seeds.SIZE).hex())

    def _follow_journal(self, state: State, *, arrived: bool) -> bool:
        """False if entries are missing between this guest's copy and the State's."""
        match = state.room.match
        audit = self.audit if self.audit and match and self.audit.match == match.id else None
        if match:
            audit = audit or Audit(match, self._recall)
            if not audit.follow(state, match, self.news.append, arrived=arrived):
                return False
        self.audit = audit
        return True

    def _is_newer(self, address: Address, state: State) -> bool:
        known, room = self._epoch(state), state.room
        if self.status == "connected" and self.state:
            if address == self.address:
                return state.run == self.state.run and state.revision >= self.state.revision
            return known is not None and room.standing > self.state.room.standing
        chosen = self.state is None and address == self.address
        return known is None or room.epoch >= known or chosen or room.gathering

    def _epoch(self, state: State) -> int | None:
        """The latest that this guest knows for that state's table."""
        return (
            self.last_table.epoch if self.last_table and self.last_table.table == state.room.table else None
        )

    def _remember(self, state: State) -> None:
        same = self.last_table if self._epoch(state) is not None else None
        places = dict.fromkeys(
            (Endpoint(*self.address), *state.room.fallbacks, *(same.places if same else ()))
        )
        surrendered = same.surrendered if same else None
        room = state.room
        provisional = room.gathering or (room.match and room.match.provisional)
        epoch = max(room.epoch, same.epoch) if same and provisional else room.epoch
        self.last_table = LastTable(room.table, epoch, tuple(places)[:_MOST_PLACES], surrendered)

    def _note_changes(self, before: State, state: State) -> None:
        if self.pending and state.you.made == self.pending.id:
            self.pending = None
            if self._delayed:
                self.news.append(Notice(msg("Your move was made.")))
        if before.room.epoch != state.room.epoch and before.room.host_name != state.room.host_name:
            self.news.append(Notice(msg("{name} now hosts the table.", name=state.room.host_name)))
        if before.share and not state.share:
            self._promised = None
            self._ping()
        elif state.revision != before.revision and state.room.awaits_word:
            self._ping()

    def _promise(self, proposal: Proposal) -> None:
        state, audit, self._proposed = self.state, self.audit, proposal
        if not (state and state.handover and state.share and audit):
            return
        if (proposal.plan, proposal.match, proposal.place) == (
            state.share.plan,
            audit.match,
            audit.shared,
        ):
            self._promised, self._proposed = proposal, None
            self.send(Promise(proposal.id))

    def _answer_claim(self, address: Address, plan: str) -> None:
        state, last_table = self.state, self.last_table
        if self.status != "lost" or not (state and last_table and state.share) or state.handover:
            return
        if state.share.plan == plan and state.room.heir and state.room.heir.address == address:
            if last_table.surrendered != plan:
                if self._now - self._last_claim > SILENCE:
                    self._first_claim = self._now
                self._last_claim = self._now
                if self._now - self._first_claim < GRACE:
                    return
                # With a new link, no State of the old host's that is still on its way can be taken in.
                self.last_table, self._link = replace(last_table, surrendered=plan), self._entropy(8).hex()
            self.outbox.append((address, Surrender(plan, state.share.value)))

    def _take_over(self, state: State, first_share: str, second_share: str) -> None:
        if not (state.handover and state.share and self.offer and self.last_table):
            return
        entries = self.audit.entries if self.audit else []
        promised = self._promised if self._promised and self._promised.plan == state.share.plan else None
        try:
            key = seeds.xor(bytes.fromhex(first_share), bytes.fromhex(second_share))
            saved = table_taken_over(
                state.handover, key, entries, promised, state.you.name, self.host_pages()
            )
        except ValueError:
            return
        if state.room.match and seeds.commitment(bytes.fromhex(saved.seed)) != state.room.match.commitment:
            return
        self.taken_over = saved
        self.last_table = replace(self.last_table, epoch=saved.data.epoch)
        self.state, self.address = replace(state, share=None, handover=None), self.offer.address
        self._lose()

    def _follow(self, place: Endpoint | None) -> None:
        if place and self.last_table:
            self.hear_of(place)
        elif place:
            self.address = place.address
        if self.status == "connected":
            self._lose()

    def _lose(self) -> None:
        self.status, self.searching_since = "lost", self._now
        self._link, self._greeted, self._delayed = self._entropy(8).hex(), _NEVER, True

    def _greet(self) -> None:
        self._greeted = self._now
        profile, last_table = self._profile, self.last_table or LastTable("", 0)
        who = self.state.you if self.state else profile
        hello = Hello(
            self._link, who.name, who.role, profile.frontend, last_table.table or None, last_table.epoch
        )
        hello = replace(hello, look=profile.look)
        for address in sorted(self.targets):
            if self.status != "connected" or address != self.address:
                returning = self.state is not None or address != self.address
                self.outbox.append(
                    (address, replace(hello, returning=returning, surrendered=last_table.surrendered))
                )

    def _ping(self) -> None:
        if self.state:
            self._pinged, self._offered = self._now, self.offer
            have = self.audit.shared if self.audit and not self._gap else 0
            lacking = self.audit.lacking.proof if self.audit and self.audit.lacking else None
            self.send(Ping(self._link, self.state.run, self.state.revision, have, self.offer, lacking))

    def _send_move(self, play: Play) -> None:
        self._played = self._now
        self.send(play)
