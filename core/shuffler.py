"""Shuffles cards from a secret seed."""

import hashlib
import itertools
import secrets
from typing import Protocol

from core.errors import SetupError

SEED_SIZE = 32


class Shuffler(Protocol):
    def below(self, bound: int) -> int: ...

    def shuffled(self, cards: bytes) -> bytes: ...


class SecretShuffler:
    """Shuffles for a real table: the cards that a player sees tell nothing of the seed or of the rest.

    A save is a seed and its moves, so what a seed deals can never change.
    """

    def __init__(self, seed: bytes | None = None) -> None:
        key = secrets.token_bytes(SEED_SIZE) if seed is None else seed
        if not isinstance(key, bytes) or len(key) != SEED_SIZE:
            raise SetupError(f"A seed is {SEED_SIZE} bytes.")
        self._key = key
        self._blocks = itertools.count()
        self._unused = iter(b"")

    def below(self, bound: int) -> int:
        """A number under `bound`, which is at most 256, each as likely."""
        while (byte := self._next_byte()) >= 256 - 256 % bound:
            pass
        return byte % bound

    def shuffled(self, cards: bytes) -> bytes:
        pack = bytearray(cards)
        for last in range(len(pack) - 1, 0, -1):
            other = self.below(last + 1)
            pack[last], pack[other] = pack[other], pack[last]
        return bytes(pack)

    def _next_byte(self) -> int:
        while (byte := next(self._unused, None)) is None:
            block = b"cardnight deal 1" + self._key + next(self._blocks).to_bytes(8, "big")
            self._unused = iter(hashlib.shake_256(block).digest(256))
        return byte
