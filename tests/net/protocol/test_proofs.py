"""A proof covers all that it says, and fits a request."""

import pytest
from msgspec.structs import replace

from core.text import NAME_LIMIT
from net.protocol import wire
from net.protocol.fields import Endpoint
from net.protocol.journal import Dealt, EndedEarly, Moved
from net.protocol.proofs import Mark, Proof, SeatHolder, is_genuine, next_digest, signed
from net.protocol.requests import Fetched, Ping

SEED = bytes(range(32))
MARK, HOLDER = Mark("match", 3, "digest"), SeatHolder("id", "Zoë", "window", None, False)
PROOF = signed(Proof(MARK, 2, 1, (HOLDER,)), SEED)


@pytest.mark.parametrize(
    "change",
    [
        *({"mark": replace(MARK, **one)} for one in ({"match": "x"}, {"place": 4}, {"digest": "x"})),
        *({"seats": (replace(HOLDER, **one),)} for one in ({"id": "x"}, {"name": "x"}, {"has_left": True})),
        *({"epoch": 3}, {"seating": 2}, {"seats": ()}, {"signature": ""}),
    ],
    ids=str,
)
def test_no_part_of_a_proof_can_be_changed(change):
    assert (is_genuine(PROOF, SEED), is_genuine(replace(PROOF, **change), SEED)) == (True, False)


def test_a_digest_covers_the_entry_and_all_before_it():
    entries = Dealt(), EndedEarly(), Moved(0, "7H"), Moved(1, "7H"), Moved(0, "7S"), Moved(0, "7H", "clock")
    assert len({next_digest(before, entry) for before in "ab" for entry in entries}) == 12


def test_the_proof_of_the_largest_table_fits_a_ping():
    holder = SeatHolder("f" * 128, "🂡" * NAME_LIMIT, "program", "expert", True)
    proof = signed(Proof(Mark("f" * 16, 2**52, "f" * 32), 2**52, 2**52, (holder,) * 12), SEED)
    ping = Ping("f" * 16, "f" * 16, 2**52, 2**52, Endpoint("255.255.255.255", 65535, 65535), proof)
    assert wire.decode_request(wire.encode(ping)) == ping


@pytest.mark.parametrize("move_id", ["", "🂡" * 128], ids=["short", "longest"])
def test_any_journal_can_be_sent_in_parts(move_id):
    entries, sent = [Moved(number % 12, "JS@j10", "stand_in", move_id) for number in range(100)], []
    for _ in entries:
        part = Fetched(len(sent), wire.as_many_as_fit(entries, len(sent)))
        sent += wire.decode_request(wire.encode(part)).entries
    assert sent == entries
