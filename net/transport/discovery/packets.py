"""The two UDP packets. They are not encrypted, and say nothing that a passer-by may not know."""

from typing import Annotated

import msgpack
import msgspec

from net.protocol import wire
from net.protocol.fields import Port, Token
from net.protocol.room import Phase

SIZE = 512
# As long as any answer, so that a forged query cannot be used to multiply traffic.
QUERY = b"cardnight?".ljust(SIZE, b"\0")
_ANSWER = b"cardnight!"

_Small = Annotated[int, msgspec.Meta(ge=0, le=999)]


class Answer(msgspec.Struct, frozen=True):
    table: Token
    epoch: int
    name: Token
    game: Token
    port: Port
    seated: _Small
    seats: _Small
    wants_code: bool
    phase: Phase


def encode_answer(answer: Answer) -> bytes:
    return _ANSWER + msgpack.packb(msgspec.structs.asdict(answer))


def parse_answer(packet: bytes) -> Answer | None:
    if not packet.startswith(_ANSWER):
        return None
    try:
        return msgspec.convert(wire.unpack(packet[len(_ANSWER) :], SIZE), Answer)
    except (wire.WireError, msgspec.ValidationError):
        return None
