import msgpack
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from net.protocol import wire
from net.protocol.replies import You
from net.protocol.requests import Play
from net.transport.discovery.packets import QUERY, Answer, encode_answer, parse_answer
from tests.client.window.staging import lobby_state, match_state, new_match

BAD_FRAMES = [
    b"",
    b"\x92\x02",
    b"\x92\x02\xdd\xff\xff\xff\xff",  # announces four thousand million items
    b"\x92\x02\xdf\xff\xff\xff\xff",
    b"\x92\x02" + b"\x91" * 4000 + b"\x00",
    b"\x92\x02\x82\xa4type\xa4pong\xa1x" + b"\x91" * 1_000_000,
    b"\x92\x02\x81\x90\x00",
    b"\x92\x02\x82\xa4type\xa3bye\xa4link\xa2\xff\xfe",
    msgpack.packb([wire.PROTOCOL, {"type": "play", "id": 1, "prompt": None, "text": []}]),
    msgpack.packb([wire.PROTOCOL, {"type": "calltalk", "seat": -1}]),
    msgpack.packb([wire.PROTOCOL, {"type": "setturntime", "seconds": float("nan")}]),
    msgpack.packb([wire.PROTOCOL, {"type": "nothing"}]),
    msgpack.packb([wire.PROTOCOL, {"type": "ready"}]) + b"more",
]


def test_a_frame_is_plain_msgpack_with_the_version_first():
    frame = wire.encode(Play("a", "b", "7H"))
    assert msgpack.unpackb(frame) == [2, {"type": "play", "id": "a", "prompt": "b", "text": "7H"}]


@pytest.mark.parametrize("decode", [wire.decode_request, wire.decode_reply])
@pytest.mark.parametrize("frame", BAD_FRAMES, ids=range(len(BAD_FRAMES)))
def test_what_is_no_message_is_refused(decode, frame):
    with pytest.raises(wire.WireError):
        decode(frame)


def test_a_state_comes_back_as_it_was_sent_whatever_orders_came_before_it():
    match = new_match("sequence", 4)
    states = [lobby_state("sevens", 3), match_state(match, 0, leads=True), match_state(match, 1)]
    states.append(replace(states[0], you=You("Ada")))
    encoder = wire.Encoder()
    assert [wire.decode_reply(encoder.encode(state)) for state in states * 2] == states * 2


@pytest.mark.parametrize("part", ["room", "orders", "handover"])
@pytest.mark.parametrize(
    "wrong", [7, b"\xc1", b"\x07", msgpack.packb([{"key": "start"}]), b"\x91" * 100_000], ids=range(5)
)
def test_a_state_with_a_part_of_the_wrong_shape_is_refused_each_time_and_spoils_no_other(part, wrong):
    state, decoder = lobby_state("sevens", 3), wire.Decoder()
    version, fields = msgpack.unpackb(wire.encode(state))
    assert decoder.decode(msgpack.packb([version, fields])) == state
    for _ in range(2):
        with pytest.raises(wire.WireError):
            decoder.decode(msgpack.packb([version, {**fields, part: wrong}]))
    assert decoder.decode(wire.encode(state)) == state


def test_another_version_is_named():
    with pytest.raises(wire.VersionError, match=r"version 3 .* This computer needs a newer"):
        wire.decode_reply(msgpack.packb([3, {"type": "anything"}]))


@given(st.integers(0, 60), st.binary(min_size=1, max_size=4))
def test_a_damaged_answer_is_dropped_or_well_formed(at, damage):
    packet = encode_answer(Answer("t", 1, "Ada", "sevens", 7770, 1, 8, False, "lobby"))
    answer = parse_answer(packet[:at] + damage + packet[at + len(damage) :])
    assert answer is None or msgspec.convert(msgspec.to_builtins(answer), Answer) == answer


def test_an_answer_is_never_longer_than_the_query():
    longest = Answer("f" * 16, 2**52, "🂡" * 24, "sequence", 65535, 12, 12, True, "playing")
    assert parse_answer(encode_answer(longest)) == longest
    assert len(encode_answer(longest)) <= len(QUERY)
