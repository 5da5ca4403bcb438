"""The Python session as the guest of a scenario."""

from core.messages import english
from net.guest.profile import Profile
from net.guest.session import Session
from net.protocol.replies import Hint
from net.transport.gateway.frames import Nudge
from tests.sessions.places import ENDPOINTS
from tests.sessions.scenario import Seen

PLACES = {endpoint.address: place for place, endpoint in ENDPOINTS.items()}


class PythonGuest:
    frontend = "window"

    def start(self, role, now):
        self._profile = Profile("Ada", role)
        self._session = Session(self._profile, ENDPOINTS["host"].address, None, now)

    def restart(self, now):
        self._session = Session(self._profile, self._session.address, self._session.last_table, now)

    def tick(self, now):
        self._session.tick(now)

    def receive(self, place, reply, now):
        if not isinstance(reply, Nudge):  # only a gateway sends those
            self._session.receive(ENDPOINTS[place].address, reply, now)

    def play(self, text, prompt, now):
        self._session.play(text, prompt, now)

    def order(self, order):
        self._session.send(order)

    def leave(self, _now):
        self._session.close(leaving=True)

    def look(self):
        session = self._session
        state, last_table = session.state, session.last_table
        outbox = [(PLACES[address], request) for address, request in session.outbox]
        news = [each.text if isinstance(each, Hint) else english(each.message) for each in session.news]
        session.outbox.clear()
        session.news.clear()
        facts = {
            "status": session.status,
            "at": PLACES[session.address],
            "revision": state and state.revision,
            "refusal": session.refusal and session.refusal.reason,
            "pending": session.pending is not None,
            "has_share": bool(state and state.share),
            "long_lost": session.long_lost,
            "remembers_table": last_table is not None,
            "epoch": last_table.epoch if last_table else 0,
            "surrendered": bool(last_table and last_table.surrendered),
        }
        return Seen({PLACES[address] for address in session.targets}, outbox, news, facts)
