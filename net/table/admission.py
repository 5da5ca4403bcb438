"""Guests coming, keeping in touch, and going."""

import logging

from net.protocol.replies import Lost, Pong, Refusal, Refused
from net.protocol.requests import Hello, Ping
from net.protocol.table_data import Member
from net.protocol.timing import SILENCE
from net.table.affairs import Affairs
from net.table.links import Link
from net.table.lobby import PEOPLE
from net.table.states import send_states

_log = logging.getLogger(__name__)


def hello(affairs: Affairs, sender: str, peer: str, request: Hello) -> None:
    link = affairs.links.get(sender)
    if link and link.id == request.link:
        link.heard, link.have = affairs.now, 0
        send_states(affairs, sender)
        return
    if (link and not link.allowance.take(affairs.now)) or _belongs_elsewhere(affairs, sender, request):
        return
    if refusal := _refusal(affairs, sender, request):
        affairs.tell(sender, Refused(request.link, *refusal))
        return
    lobby = affairs.lobby
    takes_seat = _wants_seat(affairs, sender, request) and affairs.charter.phase == "lobby" and not lobby.full
    member = lobby.find(sender) or lobby.enrol(sender, request.name, request.kind)
    if takes_seat:
        lobby.sit(member)
    if sender in affairs.charter.removed:
        affairs.charter.removed.remove(sender)
    affairs.links[sender] = Link(request.link, peer, affairs.now)
    if link:
        affairs.links[sender].allowance = link.allowance
    affairs.stand_ins.discard(sender)
    affairs.gone.discard(sender)
    affairs.changed()
    _log.info("%s (%s) is here from %s", member.name, member.kind, peer)


def ping(affairs: Affairs, sender: str, request: Ping) -> None:
    link, member = affairs.links.get(sender), affairs.lobby.find(sender)
    if link is None or member is None or (link.id, affairs.run) != (request.link, request.run):
        affairs.tell(sender, Lost(request.link))
        return
    link.heard, link.seen = affairs.now, max(link.seen, request.revision)
    if affairs.succession.confirms(sender, request.revision):
        affairs.dissolve_plan()
    if request.offer != member.offer and link.allowance.take(affairs.now):
        member.offer = request.offer
        affairs.changed()
    if request.revision < affairs.revision:
        link.have = request.have
        send_states(affairs, sender)
    else:
        affairs.tell(sender, Pong(link.id))


def bye(affairs: Affairs, member: Member) -> None:
    del affairs.links[member.id]
    member.offer = None
    if affairs.succession.confirms(member.id, None):
        affairs.dissolve_plan()
    # A seat in a match is kept for its player, and its result shows who sat there.
    if affairs.charter.phase == "lobby" or member.id not in affairs.charter.seats:
        affairs.lobby.forget(member)
    if member.id in (*affairs.charter.seats, affairs.charter.owner):
        affairs.gone.add(member.id)
    affairs.changed()
    _log.info("%s left", member.name)


def drop_the_silent(affairs: Affairs) -> None:
    for member, link in list(affairs.guests()):
        if affairs.now - link.heard > SILENCE:
            del affairs.links[member.id]
            affairs.changed(lasting=False)
            _log.info("%s has dropped", member.name)


def _wants_seat(affairs: Affairs, sender: str, request: Hello) -> bool:
    if request.watch or request.kind not in (*PEOPLE, "bot") or sender in affairs.charter.seats:
        return False
    return not (request.returning and affairs.lobby.find(sender))


def _belongs_elsewhere(affairs: Affairs, sender: str, request: Hello) -> bool:
    """Such a guest gets no answer, and so goes on looking."""
    charter, plan = affairs.charter, affairs.succession.plan
    if request.table != charter.table or sender == charter.owner:
        return False
    if plan and request.surrendered == plan.id:
        if sender == plan.witness and affairs.succession.standing:
            affairs.withdraw_plan()
        return True
    return request.epoch > charter.epoch


def _refusal(affairs: Affairs, sender: str, request: Hello) -> tuple[Refusal, str] | None:
    charter, lobby = affairs.charter, affairs.lobby
    if request.returning and sender in charter.removed:
        return "removed", "The host has removed you from the table."
    if not lobby.find(sender) and not lobby.make_room(
        [m.id for m in charter.members if not affairs.present(m)]
    ):
        return "closed", "The table has no room for more watchers."
    if request.returning or sender == charter.owner or not _wants_seat(affairs, sender, request):
        return None
    if charter.phase == "playing":
        full = "The table is full, and its match is under way."
        return "under_way", full if lobby.full else "A match is under way at this table."
    if lobby.full:
        return "full", "The table is full."
    if charter.phase == "results" and request.kind == "bot":  # a person can wait for the lobby, and then sit
        return "under_way", "This table is showing a result. A bot can join once it is back in its lobby."
    return None
