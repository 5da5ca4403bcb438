"""The scripted tables that a scenario's guest talks to."""

import functools

import msgspec
from msgspec.structs import replace

from core.messages import verbatim
from net.protocol.fields import Endpoint
from net.protocol.journal import Dealt
from net.protocol.proofs import Mark
from net.protocol.replies import AnyReply, Claim, Pong, Refused, Share, State, Tail
from net.protocol.requests import Hello, Ping, Play
from net.protocol.room import Settings
from net.transport.gateway.frames import Dismissed, Nudge
from tests.web.states import GATHERING, STRANDED, in_match, played

ENDPOINTS = {
    "host": Endpoint("10.0.0.1", 7001, 8001),
    "heir": Endpoint("10.0.0.2", 7002, 8002),
    "third": Endpoint("10.0.0.3", 7003, 8003),
}
SHARE = "ab" * 32
_NUDGE_EVERY = 0.5


@functools.cache
def _opening():
    return in_match(played("sevens", 4, lambda match: match.legal() == [(0, "7H")]))


class Place:
    """Each public method but `take` and `replies` is a verb of the scenarios."""

    def __init__(self, name, moves):
        self._name, self._moves = name, moves
        self._outbox = []
        self._answer = None  # to a Hello
        self._shown = None
        self._link = None  # that of the last Hello
        self._links = []
        self._reachable = True
        self._spoke_at = float("-inf")

    def shows(self, **fields):
        """Sends a new State, and from now on answers Hellos with it and Pings with a Pong."""
        self._shown = self._state(revision=self._shown.revision + 1 if self._shown else 1, **fields)
        was_answering, self._reachable, self._answer = self._answer == self._welcome, True, self._welcome
        if was_answering:
            self._outbox.append(self._welcome())

    def claims(self, plan):
        self._reachable, self._answer = True, lambda: Claim(plan)

    def refuses(self, reason):
        self._reachable, self._answer = True, lambda: Refused(self._link, reason, verbatim("No."))

    def falls(self, how):
        """`silent` still takes requests, and its gateway nudges. `away` cannot be reached."""
        self._reachable, self._answer = {"silent": True, "away": False}[how], None

    def sends(self, type, link=-1, **fields):
        """One reply. `link` counts among those that the place has seen, as an index."""
        if type == "state":
            self._outbox.append(replace(self._state(**fields), link=self._links[link]))
            return
        fields = {"link": self._links[link], "id": self._moves[-1] if self._moves else "", **fields}
        if "moved_to" in fields:
            fields["moved_to"] = ENDPOINTS[fields["moved_to"]]
        if "message" in fields:
            fields["message"] = verbatim(fields["message"])
        self._outbox.append(
            msgspec.convert(msgspec.to_builtins({"type": type, **fields}), AnyReply | Dismissed)
        )

    def take(self, request):
        """Returns the request as a scenario describes it, or None if it did not arrive."""
        if not self._reachable:
            return None
        described = {"type": request.__struct_config__.tag, **msgspec.structs.asdict(request)}
        if isinstance(request, Hello):
            self._link = request.link
            self._links += [request.link] * (request.link not in self._links)
            if self._answer:
                self._outbox.append(self._answer())
        elif isinstance(request, Ping) and self._answer == self._welcome:
            self._outbox.append(Pong(request.link))
        elif isinstance(request, Play):
            self._moves += [request.id] * (request.id not in self._moves)
            described["id"] = self._moves.index(request.id)
        if described.get("seen"):
            described["seen"] = request.seen.place
        if "link" in described:
            described["link"] = self._links.index(request.link)
        return described

    def replies(self, now):
        replies, self._outbox = self._outbox, []
        if not replies and self._reachable and now - self._spoke_at >= _NUDGE_EVERY:
            replies = [Nudge()]
        self._spoke_at = now if replies else self._spoke_at
        return replies

    def _welcome(self):
        return replace(self._shown, link=self._link)

    def _state(
        self,
        revision,
        run="run",
        plan=None,
        heir=None,
        fallbacks=(),
        stranded=False,
        gathering=False,
        provisional=False,
        place=None,
        also_at=None,
        you=None,
        made=False,
        last=False,
        **room,
    ):
        """`made` is the guest's latest move. `last` is the result of a table's only match.

        `place` is that of the match's mark, and `you` has fields of `You`, where seat -1 is none.
        `also_at` is a place whose address is another of this table's own.
        """
        opening, seated = _opening()
        mark = place and Mark(opening.match.id, place, f"digest {place}")
        room = {
            "host_name": self._name.title(),
            "heir": heir and ENDPOINTS[heir],
            "fallbacks": tuple(ENDPOINTS[place] for place in filter(None, (heir, *fallbacks))),
            "hold": STRANDED if stranded else GATHERING if gathering else None,
            "match": replace(opening.match, mark=mark, provisional=provisional),
            **({"phase": "results", "settings": Settings("sevens", one_match=True)} if last else {}),
            **({"address": ENDPOINTS[also_at], "addresses": (ENDPOINTS[also_at].host,)} if also_at else {}),
            **room,
        }
        you = replace(seated, made=self._moves[-1] if made else "", **(you or {}))
        you = replace(you, seat=None, hand=None, prompt=None) if you.seat == -1 else you
        return State(
            "", run, revision, replace(opening, **room), you, Tail(0, (Dealt(),)), plan and Share(plan, SHARE)
        )
