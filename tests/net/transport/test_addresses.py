import socket

import pytest

from net.protocol.codes import new_code, normal_code, spoken_code
from net.transport import ports
from net.transport.addresses import AddressError, parse_address


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("10.0.0.5", ("10.0.0.5", 7770)),
        ("  10.0.0.5 : 80\n", ("10.0.0.5", 80)),
        ("- Living-Room.local:9 -", ("living-room.local", 9)),
        ("tcp://10.0.0.5:7771/", ("10.0.0.5", 7771)),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("typed", ["", ":80", "a:0", "a:65536", "a:b", "::1", "a;b:1", "*", "\x1b[2J", "é"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(AddressError, match="is not an address") as refusal:
        parse_address(typed)
    assert str(refusal.value).isprintable()


def test_a_code_survives_being_read_aloud():
    code = new_code()
    assert len(code) == 6
    assert normal_code(spoken_code(code).lower().replace(" ", " – ")) == code
    assert not set("".join(new_code() for _ in range(200))) & set("0O1IL5S8B2Z")


def test_a_usual_port_gives_way_and_one_that_was_asked_for_does_not():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with ports.start_on(lambda place: place, "127.0.0.1", None, port) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(AddressError, match="already in use"):
            ports.take("127.0.0.1", port)
