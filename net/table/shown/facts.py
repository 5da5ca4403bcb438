"""All that States are built from, the clocks aside."""

from collections.abc import Mapping
from typing import NamedTuple

from core.messages import Message
from net.protocol.replies import Share
from net.protocol.table_data import Plan, TableData
from net.table.location import Location
from net.table.people.claims import Deciders, SeatClaim
from net.table.people.stand_ins import Absence
from net.table.play.take_backs import Offer
from net.table.play.talk import TalkCall
from net.table.state.journal import Journal
from net.table.state.phases import Hold
from net.table.state.presence import Link


class Facts(NamedTuple):
    """While two are equal, there is nothing to tell."""

    data: TableData
    epoch: int  # the one on disk
    links: Mapping[str, Link]
    journal: Journal | None
    place: int
    holds: frozenset[Hold]
    provisional: bool
    ahead: tuple[str, ...]  # the names of those who have seen more of the match than the table has
    ready: frozenset[str]
    stand_ins: frozenset[str]
    absence: Absence | None
    talk_call: TalkCall | None
    take_back: Offer | None
    could_lead: tuple[str, ...]  # names
    claims: Mapping[str, SeatClaim]
    deciders: Deciders
    told: Mapping[tuple[str, str], Message]
    dismissed: frozenset[tuple[str, str]]
    warning: Message | None
    location: Location
    shown_host: str | None
    plan: Plan | None
    shares: Mapping[str, Share]
    key: bytes  # that the shares make
    successor: str | None  # the member who would take over if the host quit

    def apart_from_play(self) -> "Facts":
        """Without what each move changes."""
        return self._replace(place=0, take_back=None)
