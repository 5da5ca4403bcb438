"""Holding a port for a take-over."""

import socket
import sys
from contextlib import closing

import pytest

from net.transport import ports
from net.transport.addresses import AddressError

HERE = "127.0.0.1"
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets two sockets share an address")


def used_port():
    """One whose last connection lingers, as after an earlier table."""
    with ports.take(HERE, 0) as listener:
        listener.listen()
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


def fresh_port():
    with ports.take(HERE, 0) as bound:
        return bound.getsockname()[1]


@pytest.fixture(params=[fresh_port, used_port])
def port(request):
    return request.param()


def test_a_held_port_is_kept_from_guests_and_tables_alike(port):
    with closing(ports.Hold(HERE, None, port)) as first:
        for _ in range(2):
            assert first.address == (HERE, port)
            with (
                closing(ports.Hold(HERE, None, port)) as second,
                ports.start_on(lambda place: place, HERE, None, port) as table,
            ):
                assert port not in (second.address[1], table.getsockname()[1])
            for other in (ports.Hold, ports.take):
                with pytest.raises(AddressError, match="already in use"):
                    other(HERE, port)
            assert first.is_kept()


def test_callers_are_turned_away_and_the_port_is_free_afterwards(port):
    with closing(ports.Hold(HERE, port)), pytest.raises(ConnectionRefusedError):
        socket.create_connection((HERE, port))
    with ports.take(HERE, port) as taken:
        taken.listen()


@linux
def test_a_hold_knows_when_another_program_has_taken_its_port():
    port = used_port()
    with closing(ports.Hold(HERE, port)) as held, socket.create_server((HERE, port)):
        assert not held.is_kept()
