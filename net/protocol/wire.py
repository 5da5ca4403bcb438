"""Messages to bytes and back. A frame is the msgpack array [protocol version, message]."""

import functools
import operator
from collections.abc import Sequence
from typing import Any, get_args

import msgpack
import msgspec

from core.errors import CardnightError
from core.messages import msg
from net.protocol.fields import Reply, Request
from net.protocol.journal import Entry
from net.protocol.packing import PackedState, Packer, Unpacker
from net.protocol.replies import AnyReply, State
from net.protocol.requests import AnyRequest

PROTOCOL = 2
MAX_REQUEST = 4096
_MOST_ITEMS = 32  # in an array or a map of a request
MAX_REPLY = 16 * 2**20  # room for the whole journal of the longest match

_HEADER: bytes = msgpack.Packer().pack_array_header(2) + msgpack.packb(PROTOCOL)
# Straight between bytes and typed messages, which matters for a State that goes to twelve guests a move.
_encoder = msgspec.msgpack.Encoder()


class WireError(CardnightError):
    """The peer sent something that is no message."""


class VersionError(WireError):
    """The peer speaks another version of the protocol."""

    def __init__(self, theirs: int) -> None:
        if theirs < PROTOCOL:
            advice = msg("The other computer needs a newer Cardnight.")
        else:
            advice = msg("This computer needs a newer Cardnight.")
        super().__init__(
            msg(
                "The table speaks protocol version {theirs} and this Cardnight version {ours}. {advice}",
                theirs=theirs,
                ours=PROTOCOL,
                advice=advice,
            )
        )
        self.theirs = theirs


class _Envelope(msgspec.Struct, array_like=True):
    """msgspec studies a Struct's types once, and a bare union's at every call."""

    version: int
    request: AnyRequest


_replies = msgspec.msgpack.Decoder(
    functools.reduce(operator.or_, (PackedState if kind is State else kind for kind in get_args(AnyReply)))
)


class Encoder:
    """For a table, which sends much the same to each guest."""

    def __init__(self) -> None:
        self._packer = Packer()

    def encode(self, message: Request | Reply) -> bytes:
        return _HEADER + _encoder.encode(
            self._packer.pack(message) if isinstance(message, State) else message
        )


class Decoder:
    """For a guest, which is sent much the same after each move."""

    def __init__(self) -> None:
        self._unpacker = Unpacker()

    def decode(self, frame: bytes) -> AnyReply:
        _check_version(frame)
        try:
            reply: AnyReply | PackedState = _replies.decode(memoryview(frame)[len(_HEADER) :])
            return self._unpacker.unpack(reply) if isinstance(reply, PackedState) else reply
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise WireError("The message has the wrong shape.") from error


encode, decode_reply = Encoder().encode, Decoder().decode


def as_many_as_fit(entries: Sequence[Entry], first: int) -> tuple[Entry, ...]:
    """From `first`, for one request."""
    part = tuple(entries[first : first + _MOST_ITEMS])
    while len(_encoder.encode(part)) > MAX_REQUEST - 100:
        part = part[: len(part) // 2]
    return part


def unpack(frame: bytes, limit: int) -> Any:
    """Plain values from a small frame of a stranger's, in which a few bytes could announce a huge array."""
    if len(frame) > limit:
        raise WireError("The message is too long.")
    try:
        return msgpack.unpackb(
            frame, max_array_len=_MOST_ITEMS, max_map_len=_MOST_ITEMS, max_bin_len=0, max_ext_len=0
        )
    except Exception as error:  # msgpack documents that it may raise any kind
        raise WireError("The message is not msgpack.") from error


def decode_request(frame: bytes) -> AnyRequest:
    _check_version(frame)
    try:
        return msgspec.convert(unpack(frame, MAX_REQUEST), _Envelope).request
    except (msgspec.ValidationError, RecursionError) as error:
        raise WireError("The message has the wrong shape.") from error


def _check_version(frame: bytes) -> None:
    if frame.startswith(_HEADER):
        return
    # msgpack writes an integer below 128 as that one byte.
    if len(frame) > 2 and frame[0] == _HEADER[0] and frame[1] < 128:
        raise VersionError(frame[1])
    raise WireError("The message has no protocol version.")
