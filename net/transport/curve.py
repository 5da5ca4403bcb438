"""Keys for ZeroMQ's CURVE encryption."""

import functools
import hashlib
from dataclasses import dataclass, field

import zmq
from zmq.utils import z85

from net.protocol.codes import normal_code

HANDSHAKE_MS = 1000
"""How long a table lets a caller take over its handshake."""

_SALT = b"cardnight table"


@dataclass(frozen=True)
class KeyPair:
    """Both keys are 32 raw bytes."""

    public: bytes
    secret: bytes = field(repr=False)

    @classmethod
    def of(cls, secret: bytes) -> "KeyPair":
        return cls(z85.decode(zmq.curve_public(z85.encode(secret))), secret)


def guest_id(public: bytes) -> str:
    return f"key:{public.hex()}"


@functools.lru_cache(maxsize=4)
def table_keys(code: str) -> KeyPair:
    """They follow from the code, so neither a typed address nor a new host needs an exchange of keys."""
    return KeyPair.of(hashlib.scrypt(normal_code(code).encode(), salt=_SALT, n=2**14, r=8, p=1, dklen=32))
