"""Any bytes, as a frame: each decoder gives a WireError, or a message that can be sent on."""

import contextlib
import functools

import msgspec

from fuzz import table
from net.protocol.wire import PROTOCOL, WireError, decode_reply, decode_request, encode

CODEC = msgspec.msgpack


# Keys and texts that only house rules put in a frame.
HOUSE_MARKS = (b"give ?? ", b"cover ?? ", b"opened", b"secrets", b"passes_left", b"uneven")


def _kind(frame):
    return type(decode_reply(frame)), len(frame) // 200, *(mark in frame for mark in HOUSE_MARKS)


@functools.cache
def seeds():
    """One request of each type, and replies of each type and size under each game, from real matches."""
    frames = {}
    for script in table.scripts():
        run = table.played(script)
        assert run.table.data.matches, "the script no longer reaches a match"
        frames.update({fields["type"]: CODEC.encode([PROTOCOL, fields]) for _, fields, _ in script})
        frames.update({_kind(frame): frame for frame in run.frames})
    return frames.values()


def check(data):
    for decode in (decode_request, decode_reply):
        with contextlib.suppress(WireError):
            encode(decode(data))
