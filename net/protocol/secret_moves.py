"""How a secret move stands in a journal, which every guest holds: `cover ?? 9f…`. Saves hold these too.

The card is sealed under a key from the match's seed, so any host can open it, and a guest can at the end.
Every seal is of one length, and has a nonce of its own.
"""

import hashlib
import hmac

from core.errors import NotAMoveError
from core.view import HIDDEN_CARD
from net.protocol.seeds import Entropy, xor

_NONCE_SIZE = 16
_CARD_SIZE = 2
_MARK = f" {HIDDEN_CARD} "


def sealed(text: str, seed: bytes, entropy: Entropy) -> str:
    """`text` is a kind of move, a space and a card."""
    kind, card = text.split()
    nonce = entropy(_NONCE_SIZE)
    return kind + _MARK + (nonce + xor(card.encode(), _pad(seed, nonce))).hex()


def opened(text: str, seed: bytes) -> str:
    """The move as a record spells it, whether it was sealed or not."""
    kind, mark, seal = text.partition(_MARK)
    if not mark:
        return text
    try:
        data = bytes.fromhex(seal)
        return f"{kind} {xor(data[_NONCE_SIZE:], _pad(seed, data[:_NONCE_SIZE])).decode()}"
    except ValueError:
        raise NotAMoveError("A secret move's seal is broken.") from None


def without_seal(text: str) -> str:
    """The move as everyone may know it."""
    kind, mark, _ = text.partition(_MARK)
    return kind + mark.rstrip()


def _pad(seed: bytes, nonce: bytes) -> bytes:
    key = hashlib.sha256(b"cardnight secret move " + seed).digest()
    return hmac.digest(key, nonce, "sha256")[:_CARD_SIZE]
