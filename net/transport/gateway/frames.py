"""What goes over the WebSocket: the table's messages as JSON, and the gateway's own three."""

import hashlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from net.protocol.fields import Reply, Token
from net.protocol.replies import AnyReply
from net.protocol.requests import AnyRequest, Fetched, Hello, Ping, Probe, Promise
from net.protocol.wire import PROTOCOL, WireError

Reason = Literal["version", "code", "guessing", "crowded", "replaced", "nonsense"]


class Version(Struct, frozen=True):
    """The one part of a first frame that no later protocol may change."""

    protocol: int


class Login(Version, frozen=True):
    """A phone's first frame."""

    token: Annotated[str, Meta(min_length=32, max_length=128)]
    code: Token = ""
    tab: Token = ""  # tells a page that reconnects from a second page with the same token
    patches: bool = False  # it can read a State that comes as a patch

    @property
    def guest_id(self) -> str:
        """Saves and heirs hold only this, which is no key to the seat."""
        return "phone:" + hashlib.sha256(self.token.encode()).hexdigest()


class Nudge(Reply, frozen=True):
    """Wakes a page in the background, where its timers run too seldom to ping in time.

    It is also the follow-up, in both directions.
    """


class Dismissed(Reply, frozen=True):
    """Why the gateway is about to close this socket."""

    reason: Reason


PageReply = AnyReply | Nudge | Dismissed

_encoder = msgspec.json.Encoder()
_requests = msgspec.json.Decoder(AnyRequest | Nudge)
_MALFORMED = (msgspec.DecodeError, ValueError, RecursionError)


def encode(reply: Reply) -> bytes:
    return _encoder.encode(reply)


def decode_login(frame: str | bytes) -> Login | Dismissed:
    try:
        if msgspec.json.decode(frame, type=Version).protocol != PROTOCOL:
            return Dismissed("version")
        return msgspec.json.decode(frame, type=Login)
    except _MALFORMED:
        return Dismissed("nonsense")


def decode_request(frame: str | bytes) -> AnyRequest | None:
    """The request as a phone may make it, or None for a nudge and for one that only a computer may make."""
    try:
        request: AnyRequest | Nudge = _requests.decode(frame)
    except _MALFORMED as error:
        raise WireError("The message has the wrong shape.") from error
    match request:
        case Hello():
            return replace(request, frontend="page")
        case Ping():
            return replace(request, offer=None, lacking=None)
        case Nudge() | Probe() | Promise() | Fetched():
            return None
    return request
