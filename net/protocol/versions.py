"""How a table turns away a computer of another version. No later protocol may change this one message."""

import msgpack
import msgspec
from msgspec import Struct

from core.messages import Message, english, msg
from net.protocol import wire
from net.protocol.fields import Port, Token


class _Greeting(Struct):
    link: Token = ""


class _Refusal(Struct, tag_field="type", tag="refused"):
    link: str
    reason: str
    text: str  # which protocol 1 shows as it is
    web_port: Port | None = None


def refusal(frame: bytes, host: str, web_port: int | None) -> bytes:
    """The answer to a frame of another version. An older caller reads only one with its own number."""
    try:
        version, greeting = msgspec.convert(wire.unpack(frame, wire.MAX_REQUEST), tuple[int, _Greeting])
    except (wire.WireError, msgspec.ValidationError):
        version, greeting = wire.PROTOCOL, _Greeting()
    answer = _Refusal(greeting.link, "version", english(_advice(host, web_port)), web_port)
    packed: bytes = msgpack.packb([min(version, wire.PROTOCOL), msgspec.to_builtins(answer)])
    return packed


def read_refusal(frame: bytes, host: str) -> Message | None:
    """What to tell a player whom the table at `host` has turned away so. None for any other frame."""
    try:
        version, answer = msgspec.convert(wire.unpack(frame, wire.MAX_REQUEST), tuple[int, _Refusal])
    except (wire.WireError, msgspec.ValidationError):
        return None
    if version == 1:  # which does not say where its page is
        return msg(
            "This table runs an older Cardnight. You can still play in a browser, at the address that "
            "its lobby shows for phones. That is usually http://{host}:7780",
            host=host,
        )
    return _advice(host, answer.web_port) if answer.reason == "version" else None


def _advice(host: str, web_port: int | None) -> Message:
    if web_port is None:
        return msg("This table runs another version of Cardnight. Install the same one on both computers.")
    address = f"{host}:{web_port}"
    return msg(
        "This table runs another version of Cardnight. You can still play in a browser, at http://{address}",
        address=address,
    )
