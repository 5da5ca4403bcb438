"""Any bytes, as the answer to a search for tables: they are ignored, or are an answer that reads back."""

from types import SimpleNamespace

import msgspec

from net.transport.discovery.packets import QUERY, Answer, encode_answer, parse_answer

ANSWERS = [
    Answer("1f" * 8, 1, "Ada", "sevens", 7770, 3, 8, False, "lobby"),
    Answer("t", 2**40, "李" * 24, "sequence", 65535, 12, 12, True, "playing"),
]
MARK = encode_answer(ANSWERS[0]).partition(b"!")[0] + b"!"
CODEC = SimpleNamespace(
    decode=lambda packet: msgspec.msgpack.decode(packet[len(MARK) :]),
    encode=lambda value: MARK + msgspec.msgpack.encode(value),
)


def seeds():
    return [QUERY, *map(encode_answer, ANSWERS)]


def check(data):
    if answer := parse_answer(data):
        assert parse_answer(encode_answer(answer)) == answer
