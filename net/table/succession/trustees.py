"""Choosing the heir and the witness among the guests."""

from collections.abc import Sequence
from typing import NamedTuple

from net.protocol.room import Phase
from net.protocol.table_data import Member, Plan
from net.table.location import Location
from net.transport.addresses import is_loopback


class Candidate(NamedTuple):
    id: str
    device: str
    remote: bool  # not on the host's computer, with which it would be lost
    computer: bool
    window: bool
    can_host: bool
    takes_phones: bool


def candidates(guests: Sequence[tuple[Member, str]], location: Location, phase: Phase) -> list[Candidate]:
    """Each guest comes with the address that it calls from."""
    all_loopback = all(is_loopback(peer) for _, peer in guests)
    found = []
    for member, peer in guests:
        remote, window, offer = not location.is_here(peer), member.frontend == "window", member.offer
        reachable = offer is not None and (all_loopback or not is_loopback(offer.host))
        # Nobody could start a match at a bot's table, unless it starts by itself.
        able = window or phase != "lobby"
        # The host's computer knows the seed anyway, so each process on it may count as a device.
        device = peer if remote else member.id
        computer, phones = member.frontend != "page", bool(offer and offer.web_port)
        found.append(Candidate(member.id, device, remote, computer, window, reachable and able, phones))
    return found


def best_pair(among: Sequence[Candidate], plan: Plan | None) -> tuple[str, str] | None:
    """The heir and the witness. Those of the plan are kept unless others are better."""
    current = (plan.heir, plan.witness) if plan else None

    def rank(pair: tuple[Candidate, Candidate]) -> tuple[bool, ...]:
        heir, witness = pair
        kept = (heir.id, witness.id) == current
        return heir.remote, witness.remote, witness.computer, heir.takes_phones, heir.window, kept

    pairs = (
        (heir, other) for heir in among if heir.can_host for other in among if other.device != heir.device
    )
    best = max(pairs, key=rank, default=None)
    return (best[0].id, best[1].id) if best else None


def best_heir(among: Sequence[Candidate], plan: Plan | None) -> str | None:
    """For a host that is leaving. A plan's heir could take over by itself, so no other will do."""
    heirs = [one for one in among if one.can_host and (plan is None or one.id == plan.heir)]
    return max(heirs, key=lambda one: (one.remote, one.takes_phones, one.window)).id if heirs else None
