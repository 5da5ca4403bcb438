"""The table: hands each request to the part that deals with it, then saves, then tells the guests."""

import logging
import secrets
from collections.abc import Callable

from core.errors import FileError, SetupError
from net.protocol import requests
from net.protocol.replies import Epoch, Notice
from net.protocol.room import Endpoint
from net.protocol.seeds import Entropy
from net.protocol.table_data import Charter, Snapshot
from net.protocol.token_bucket import TokenBucket
from net.table import admission, orders, pacing
from net.table.affairs import Affairs, Outgoing
from net.table.closing import Closing
from net.table.lobby import DeniedError
from net.table.moves import Moves
from net.table.site import Site
from net.table.states import send_states

__all__ = ["Outgoing", "Table"]

_log = logging.getLogger(__name__)


class Table:
    def __init__(
        self,
        snapshot: Snapshot,
        site: Site,
        now: float,
        *,
        store: Callable[[Snapshot], None],
        entropy: Entropy = secrets.token_bytes,
    ) -> None:
        """`store` keeps a snapshot, or raises FileError. It is called before anyone is told of a change."""
        self._affairs = affairs = Affairs(snapshot, site, entropy, now)
        self._moves = Moves(affairs)
        self._store = store
        self._strangers = TokenBucket(burst=200, per_second=20)
        self._rival: Endpoint | None = None
        self.closing = Closing(affairs)
        # The heir's promise may have been the winning move.
        if affairs.live and affairs.live.over:
            affairs.end_match(affairs.live)

    @property
    def charter(self) -> Charter:
        return self._affairs.charter

    @property
    def deserted(self) -> bool:
        return not self._affairs.links

    def receive(self, sender: str, peer: str, request: requests.Request, now: float) -> list[Outgoing]:
        self._set_time(now)
        if isinstance(request, requests.Probe):
            self._answer_probe(sender, peer, request)
        elif (
            isinstance(request, requests.Hello) and request.returning and request.table != self.charter.table
        ):
            return []  # it is looking for another table, which was here or may come here
        elif not self.closing.closed:
            self._dispatch(sender, peer, request)
        else:
            self.closing.see_off(sender, request)
        return self._follow_up()

    def tick(self, now: float) -> list[Outgoing]:
        """Call about ten times a second."""
        self._set_time(now)
        affairs = self._affairs
        admission.drop_the_silent(affairs)
        if affairs.stranded != affairs.succession.stranded(now):
            affairs.changed(lasting=False)
        return self._follow_up()

    def move_site(self, site: Site) -> None:
        if site != self._affairs.site:
            self._affairs.site = site
            self._affairs.changed(lasting=False)

    def rivals(self) -> set[Endpoint]:
        """Where this table may have gone on without its host, and so where to send a Probe."""
        affairs = self._affairs
        absent = [member.offer for member in affairs.charter.members if member.id not in affairs.links]
        return {place for place in (*absent, *affairs.charter.former_hosts, self._rival) if place}

    def probe(self) -> requests.Probe:
        return requests.Probe(self.charter.table, self.charter.epoch, self._affairs.site.port)

    def meet(self, endpoint: Endpoint, answer: Epoch) -> None:
        """Takes the answer to a Probe. The table with the later epoch is the one that goes on."""
        if (
            answer.table == self.charter.table
            and answer.epoch > self.charter.epoch
            and not self.closing.closed
        ):
            _log.info("The table has gone on at %s:%d", *endpoint.address)
            self.closing.give_way(endpoint)

    def _set_time(self, now: float) -> None:
        self._affairs.now = now
        self._affairs.clock.run(now, held=self._affairs.held)

    def _answer_probe(self, sender: str, peer: str, probe: requests.Probe) -> None:
        if probe.table == self.charter.table and not self.closing.closed:
            self._affairs.tell(sender, Epoch(probe.table, self.charter.epoch))
            if probe.epoch > self.charter.epoch:
                self._rival = Endpoint(peer, probe.port)

    def _dispatch(self, sender: str, peer: str, request: requests.Request) -> None:
        affairs = self._affairs
        link, member = affairs.links.get(sender), affairs.lobby.find(sender)
        match request:
            case requests.Play():
                if link or self._moves.expects(sender):
                    self._moves.offer(sender, request)
            case requests.Promise(proposal):
                self._moves.promised(sender, proposal)
            case requests.Ping():
                admission.ping(affairs, sender, request)
            case requests.Hello():
                if member or self._strangers.take(affairs.now):
                    admission.hello(affairs, sender, peer, request)
            case requests.Bye() if link and member and link.id == request.link:
                admission.bye(affairs, member)
                if sender == self.charter.owner:
                    self.closing.begin()
            case _ if link and member and not affairs.leaving and link.allowance.take(affairs.now):
                try:
                    orders.grant(affairs, self._moves, member, request)
                except (DeniedError, SetupError) as error:
                    affairs.tell(sender, Notice(str(error)))

    def _review_plan(self) -> None:
        affairs = self._affairs
        if affairs.leaving:
            return
        if affairs.succession.review(affairs.candidates(), affairs.revision + 1, affairs.now):
            affairs.changed()

    def _follow_up(self) -> list[Outgoing]:
        affairs = self._affairs
        if not self.closing.closed:
            regrouped, was_playing = affairs.untold, affairs.live is not None
            self._moves.advance()
            pacing.keep_pace(affairs)
            if regrouped or was_playing != (affairs.live is not None):
                self._review_plan()
            self.closing.advance()
            if affairs.unsaved:
                self._save()
            if affairs.untold:
                affairs.untold, affairs.stranded = False, affairs.succession.stranded(affairs.now)
                affairs.revision += 1
                send_states(affairs)
            self._moves.send_errands()
        outbox, affairs.outbox = affairs.outbox, []
        return outbox

    def _save(self) -> None:
        affairs = self._affairs
        affairs.unsaved, warning = False, ""
        try:
            self._store(affairs.snapshot())
        except FileError as error:
            warning = "The host cannot save this game: its disk may be full or read-only. Play goes on."
            if not affairs.warning:
                _log.warning("Play goes on unsaved. %s", error)
        if warning != affairs.warning:
            affairs.warning, affairs.untold = warning, True
