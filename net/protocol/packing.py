"""A State as it goes to a computer: whole, but with the parts that a move seldom changes packed as bytes.

A guest decodes such a part only if its bytes are new to it. Nothing rests on what it was sent before.
"""

import functools
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Raw, Struct
from msgspec.msgpack import Decoder, Encoder
from msgspec.structs import replace

from core.view import Event
from net.protocol.fields import Reply, Token
from net.protocol.orders import AllowedOrder
from net.protocol.proofs import SeatHolders
from net.protocol.replies import HandoverData, Share, State, Tail, You
from net.protocol.room import MatchInfo, Room

_T = TypeVar("_T")
_MOST_PARTS = 256
_MOST_EVENTS = 128  # far more than a State holds

_encode = Encoder().encode
_decode_event = Decoder(Event).decode


class _Play(Struct, frozen=True, array_like=True):
    """What changes in a Room with each move."""

    turn_left: float | None
    away_left: float | None
    match: MatchInfo | None = None  # without its events
    earlier: tuple[bytes, ...] = ()
    recent: tuple[bytes, ...] = ()


class PackedState(Reply, frozen=True, tag="state"):
    link: Token
    run: Token
    revision: int
    room: bytes  # without what is in `play`
    play: _Play
    you: You  # without its orders
    orders: bytes
    tail: Tail | None = None  # without its proof's seats
    holders: bytes = b""  # those seats
    share: Share | None = None
    handover: bytes = b""


class _PackedRoom(NamedTuple):
    of: Room
    room: bytes
    play: Raw


class Packer:
    """Encodes a Room once for all guests, and a part once for as long as the table gives that very object."""

    def __init__(self) -> None:
        self._last: _PackedRoom | None = None
        self._parts: dict[int, tuple[object, bytes]] = {}  # by id, which the part holds against reuse

    def pack(self, state: State) -> PackedState:
        last, tail, holders = self._last, state.tail, b""
        if last is None or last.of is not state.room:
            last = self._last = self._pack_room(state.room)
        if tail and (proof := tail.proof):
            tail, holders = replace(tail, proof=replace(proof, seats=())), self._part(proof.seats)
        return PackedState(
            state.link,
            state.run,
            state.revision,
            last.room,
            last.play,  # type: ignore[arg-type]
            replace(state.you, orders=()),
            self._part(state.you.orders),
            tail,
            holders,
            state.share,
            self._part(state.handover) if state.handover else b"",
        )

    def _part(self, part: object) -> bytes:
        known = self._parts.get(id(part))
        if known is None:
            if len(self._parts) >= _MOST_PARTS:
                self._parts.clear()
            known = self._parts[id(part)] = part, _encode(part)
        return known[1]

    def _pack_room(self, room: Room) -> _PackedRoom:
        play = _Play(room.turn_left, room.away_left)
        if match := room.match:
            play = replace(
                play,
                match=replace(match, earlier=(), public=replace(match.public, recent=())),
                earlier=tuple(map(self._part, match.earlier)),
                recent=tuple(map(self._part, match.public.recent)),
            )
        rest = replace(room, match=None, turn_left=None, away_left=None)
        return _PackedRoom(room, _encode(rest), Raw(_encode(play)))


class _Part(Generic[_T]):
    """Remembers the last bytes that it decoded. Comparing them is faster than hashing them."""

    def __init__(self, kind: Any) -> None:
        self._decode = Decoder(kind).decode
        self._last: tuple[bytes, _T] | None = None  # one value, so that threads can share it

    def decode(self, packed: bytes) -> _T:
        last = self._last
        if last is None or last[0] != packed:
            last = self._last = packed, self._decode(packed)
        return last[1]


class Unpacker:
    """Raises what msgspec does for a part of the wrong shape."""

    def __init__(self) -> None:
        self._room = _Part[Room](Room).decode
        self._orders = _Part[tuple[AllowedOrder, ...]](tuple[AllowedOrder, ...]).decode
        self._holders = _Part[SeatHolders](SeatHolders).decode
        self._handover = _Part[HandoverData](HandoverData).decode
        self._event = functools.lru_cache(_MOST_EVENTS)(_decode_event)

    def unpack(self, sent: PackedState) -> State:
        play, tail = sent.play, sent.tail
        if match := play.match:
            public = replace(match.public, recent=tuple(map(self._event, play.recent)))
            match = replace(match, public=public, earlier=tuple(map(self._event, play.earlier)))
        if tail and tail.proof:
            tail = replace(tail, proof=replace(tail.proof, seats=self._holders(sent.holders)))
        return State(
            sent.link,
            sent.run,
            sent.revision,
            replace(self._room(sent.room), match=match, turn_left=play.turn_left, away_left=play.away_left),
            replace(sent.you, orders=self._orders(sent.orders)),
            tail,
            sent.share,
            self._handover(sent.handover) if sent.handover else None,
        )
