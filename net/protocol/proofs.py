"""How a guest proves that a host made its copy of a journal. Copies are stored, so none of this may change.

Each entry has a digest that covers all before it. A host signs the last digest, with the epoch and the seats,
under a key that follows from the seed. Any host of the match can check that, and no guest can forge it.
"""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from core.view import Level
from net.protocol.fields import Count, Frontend, Name, Token
from net.protocol.journal import Entry

_encode = msgspec.json.Encoder().encode


class Mark(Struct, frozen=True):
    """A point in one line of play."""

    match: Token
    place: Count
    digest: Token


class SeatHolder(Struct, frozen=True, array_like=True):
    id: Token
    name: Name
    frontend: Frontend
    level: Level | None
    has_left: bool


SeatHolders = Annotated[tuple[SeatHolder, ...], Meta(max_length=32)]


class Proof(Struct, frozen=True):
    mark: Mark
    epoch: Count
    seating: Count  # rises with each change of `seats`
    seats: SeatHolders
    signature: Token = ""

    @property
    def rank(self) -> tuple[int, int, int]:
        """Of two copies of a match, the one with the higher rank is the later."""
        return self.epoch, self.mark.place, self.seating


class Copy(NamedTuple):
    """A match's journal as a guest keeps it."""

    proof: Proof
    entries: Sequence[Entry]


def next_digest(digest: str, entry: Entry) -> str:
    """Before the first entry, the digest is the match's id."""
    return hashlib.sha256(digest.encode() + _encode(entry)).hexdigest()[:32]


def signed(proof: Proof, seed: bytes) -> Proof:
    key, mark = hashlib.sha256(b"cardnight journal " + seed).digest(), proof.mark
    text = _encode((mark.match, mark.place, mark.digest, proof.epoch, proof.seating, proof.seats))
    return replace(proof, signature=hmac.digest(key, text, "sha256").hex())


def is_genuine(proof: Proof, seed: bytes) -> bool:
    return hmac.compare_digest(proof.signature.encode(), signed(proof, seed).signature.encode())
