"""The guests that the table is in touch with."""

from dataclasses import dataclass, field

from net.protocol.token_bucket import TokenBucket


@dataclass
class Link:
    id: str
    peer: str  # the address that it comes from, which is how devices are told apart
    heard: float
    # For requests that make the table save and tell everyone: more than fingers manage, less than a flood.
    allowance: TokenBucket = field(default_factory=lambda: TokenBucket(burst=200, per_second=20))
    seen: int = -1  # the last revision that the guest has confirmed
    have: int = 0  # moves of this match that it has been sent
    rejected: str = ""  # a move that was turned down stays turned down, however often it comes
    slow: bool = False  # kept the table waiting as heir
