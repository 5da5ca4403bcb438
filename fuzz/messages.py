"""Any bytes, as a frame: each decoder gives a WireError, or a message that can be sent on."""

import contextlib

import msgspec

from fuzz import table
from net.protocol.wire import PROTOCOL, WireError, decode_reply, decode_request, encode

CODEC = msgspec.msgpack


def seeds():
    """One request of each type, and replies of each type and size, from real matches."""
    frames = {}
    for script in table.scripts():
        run = table.played(script)
        assert run.table.data.matches, "the script no longer reaches a match"
        frames.update({fields["type"]: CODEC.encode([PROTOCOL, fields]) for _, fields, _ in script})
        frames.update({(type(decode_reply(frame)), len(frame) // 200): frame for frame in run.frames})
    return frames.values()


def check(data):
    for decode in (decode_request, decode_reply):
        with contextlib.suppress(WireError):
            encode(decode(data))
