"""How an heir makes a table out of what the lost host left with it."""

import copy

from core.view import Move
from net.protocol import seeds
from net.protocol.replies import Estate, Proposal
from net.protocol.room import Endpoint
from net.protocol.table_data import Snapshot

_FORMER_HOSTS = 12


def inherit(
    estate: Estate,
    key: bytes,
    moves: list[Move],
    promised: Proposal | None,
    name: str,
    former: list[Endpoint],
) -> Snapshot:
    """`name` is the heir's own. Raises ValueError if the estate makes no sense."""
    charter = copy.deepcopy(estate.charter)
    members = {member.id: member for member in charter.members}
    heir = next((member for member in charter.members if member.name == name), None)
    if heir is None or not members.keys() >= set(charter.seats):
        raise ValueError("the table's members do not add up")
    charter.epoch += 1
    charter.owner, charter.host_name, heir.offer = heir.id, heir.name, None
    charter.former_hosts = list(dict.fromkeys([*former, *charter.former_hosts]))[:_FORMER_HOSTS]
    if charter.deal is None:
        return Snapshot(charter)
    seed = seeds.unseal(bytes.fromhex(estate.sealed_seed), key, charter.deal.id)
    moves = list(moves)
    if (
        promised
        and charter.phase == "playing"
        and (promised.match, promised.number) == (charter.deal.id, len(moves))
    ):
        moves.append(promised.move)
        if promised.made is not None and 0 <= promised.move[0] < len(charter.seats):
            members[charter.seats[promised.move[0]]].made = promised.made
    return Snapshot(charter, seed.hex(), moves)
