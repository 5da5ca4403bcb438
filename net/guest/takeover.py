"""How an heir makes a table out of what the lost host left with it."""

from collections.abc import Sequence

from msgspec.structs import replace

from net.protocol import seeds
from net.protocol.fields import Endpoint
from net.protocol.journal import Entry
from net.protocol.replies import HandoverData, Proposal
from net.protocol.table_data import Member, SavedTable, TableData

_FORMER_HOSTS = 12


def leader_under(host: Member, data: TableData) -> str | None:
    """Who leads once that member hosts. A lead that the former host held goes with the table, to a person."""
    if data.leader != data.host:
        return data.leader
    return host.id if host.is_person else None


def table_taken_over(
    handover: HandoverData,
    key: bytes,
    entries: Sequence[Entry],
    promised: Proposal | None,
    name: str,
    former: list[Endpoint],
) -> SavedTable:
    """`name` is the heir's own. Raises ValueError if what it was left makes no sense."""
    old = handover.table
    heir = next((member for member in old.members if member.name == name), None)
    if heir is None or not {member.id for member in old.members} >= set(old.seats):
        raise ValueError("the table's members do not add up")
    data = replace(
        old,
        epoch=old.epoch + 1,
        host=heir.id,
        host_name=heir.name,
        leader=leader_under(heir, old),
        members=tuple(replace(member, offer=None) if member is heir else member for member in old.members),
        former_hosts=tuple(dict.fromkeys([*former, *old.former_hosts]))[:_FORMER_HOSTS],
    )
    if data.match is None:
        return SavedTable(data)
    seed = seeds.unseal(bytes.fromhex(handover.sealed_seed), key, data.match.id)
    if promised and (promised.match, promised.place) == (data.match.id, len(entries)):
        entries = [*entries, promised.entry]
    return SavedTable(data, seed.hex(), journal=tuple(entries))
