"""A match's one secret: committing to it, and hiding it from each of two guests but not from both."""

import hashlib
from collections.abc import Callable

Entropy = Callable[[int], bytes]
"""Gives that many random bytes. Only a simulation passes anything but `secrets.token_bytes`."""

SIZE = 32


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def from_number(number: str, match: int) -> bytes:
    """The seed of a table's first, second... match, when its host asked for repeatable deals."""
    return hashlib.sha256(f"cardnight deal {number} {match}".encode()).digest()


def for_bot(seed: bytes, moves: int, seat: int) -> int:
    """Makes a bot's choice repeat with the deal, under any host, while telling the bot nothing of it."""
    digest = hashlib.sha256(f"cardnight bot {moves} {seat} ".encode() + seed).digest()
    return int.from_bytes(digest[:7])


def xor(first: bytes, second: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(first, second, strict=True))


def seal(seed: bytes, key: bytes, match: str) -> bytes:
    """Hides a seed. One key serves many matches: each gets a pad of its own."""
    return xor(seed, hashlib.sha256(key + match.encode()).digest())


unseal = seal
