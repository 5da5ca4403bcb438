"""The table: hands each input to the part that deals with it, and then lets every part advance."""

import logging
import secrets
from collections.abc import Callable

from core.record import Record
from net.protocol.fields import Endpoint, Request
from net.protocol.orders import Order
from net.protocol.replies import Epoch
from net.protocol.requests import Bye, Fetched, Hello, Ping, Play, Probe, Promise
from net.protocol.seeds import Entropy
from net.protocol.table_data import SavedTable, TableData
from net.table.location import Location
from net.table.orders import take_order
from net.table.outputs import BotTask, Output, Send
from net.table.parts import Parts

_log = logging.getLogger(__name__)


class Table:
    """Each method that takes the time returns what the table's process is to do."""

    def __init__(
        self,
        saved: SavedTable,
        location: Location,
        now: float,
        *,
        restarted: bool = False,
        date: Callable[[], float] = float,
        entropy: Entropy = secrets.token_bytes,
        cards: Record | None = None,
    ) -> None:
        """Store `saved` before any guest is let in, and report that to `written` as write 0.

        `restarted` means that its last process died. `date` gives the seconds since 1970, if they are known.
        With `cards`, the saved match is dealt from that record and not from its seed.
        """
        self._outputs: list[Output] = []
        self._parts = parts = Parts(saved, entropy, date, self._outputs, now, cards)
        self._location = location
        self.closing = parts.closing
        if parts.matches.live and (saved.data.gathering or restarted):
            parts.phases.fire("gather" if saved.data.gathering else "recover")

    @property
    def data(self) -> TableData:
        return self._parts.saved_table().data

    @property
    def deserted(self) -> bool:
        return not self._parts.presence.links

    def receive(self, sender: str, peer: str, request: Request, now: float) -> list[Output]:
        parts = self._parts
        parts.timers.run(now)
        if isinstance(request, Hello) and request.returning and request.table != self.data.id:
            return []  # it is looking for another table, which was here or may come here
        if self.closing.closed:
            self.closing.answer(sender, request)
        else:
            self._dispatch(sender, peer, request, now)
        return self._advance(now)

    def bot_answered(self, task: BotTask, text: str, now: float) -> list[Output]:
        self._parts.timers.run(now)
        if task.is_hint:
            self._parts.hints.answered(task, text)
        else:
            self._parts.moves.from_bot(task, text)
        return self._advance(now)

    def written(self, number: int, now: float, *, failed: bool = False) -> list[Output]:
        """The write of that number, and each before it, is on disk or has failed."""
        self._parts.timers.run(now)
        self._parts.saving.done(number, failed=failed)
        return self._advance(now)

    def tick(self, now: float) -> list[Output]:
        """Call about ten times a second."""
        self._parts.timers.run(now)
        self._parts.admission.drop_the_silent(now)
        return self._advance(now)

    def relocate(self, location: Location) -> None:
        self._location = location

    def rivals(self) -> set[Endpoint]:
        return self._parts.rivals.places(self.data)

    def probe(self) -> Probe:
        data = self._parts.saving.on_disk.data
        return Probe(data.id, data.epoch, self._location.port)

    def probe_answered(self, endpoint: Endpoint, answer: Epoch, now: float) -> None:
        data = self.data
        if self._parts.rivals.outranks(answer, data) and not self.closing.closed:
            _log.info("The table has gone on at %s:%d", *endpoint.address)
            self.closing.give_way(endpoint, now, outdated=answer.matches > data.matches)

    def _dispatch(self, sender: str, peer: str, request: Request, now: float) -> None:
        parts = self._parts
        link, member = parts.presence.links.get(sender), parts.roster.find(sender)
        match request:
            case Play() if link:
                parts.moves.from_guest(sender, request)
            case Promise(proposal):
                parts.commits.promised(sender, proposal)
            case Ping():
                parts.admission.ping(sender, request, now)
            case Hello():
                parts.admission.hello(sender, peer, request, now)
            case Fetched():
                parts.copies.receive(sender, request, now)
            case Bye() if link and member and link.id == request.link:
                parts.admission.bye(member, request)
                if sender == parts.roster.host and not request.keep_open:
                    self.closing.begin(now)
            case Probe() if answer := parts.rivals.answer(peer, request, parts.saving.on_disk.data):
                self._outputs.append(Send(sender, answer))
            case Order() if link and member and "closing" not in parts.phases.holds and link.bucket.take(now):
                self._outputs.extend(list(take_order(parts, member, request, now)))

    def _advance(self, now: float) -> list[Output]:
        parts = self._parts
        if not self.closing.closed:
            parts.seating.advance(now)
            parts.copies.advance(now)
            parts.gathering.advance(now)
            # The entry in hand is finished first. A new plan then comes before the next entry, which
            # its heir has to promise.
            parts.commits.advance(now)
            parts.handover.review(self._location, now, may_split=parts.commits.idle)
            parts.claims.advance()
            parts.lead.advance(now)
            parts.stand_ins.advance(self._location)
            parts.timers.advance()
            parts.talk.advance(now)
            parts.take_backs.advance(now)
            parts.rounds.advance(now)
            parts.moves.advance(now)
            self.closing.arrange(self._location, now)
            saved = parts.saved_table()
            parts.saving.ask(saved)
            parts.views.publish(parts.facts(saved.data, self._location))
            parts.bot_tasks.advance()
            self.closing.close_once_told(now)
        outputs = self._outputs.copy()
        self._outputs.clear()
        return outputs
