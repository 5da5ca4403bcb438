"""Connections to a bare ROUTER on loopback."""

import pytest
import zmq

from net.protocol.requests import Bye
from net.transport.connections import Connections
from net.transport.curve import KeyPair, table_keys
from tests.support.processes import until


@pytest.fixture
def connected():
    """A ROUTER, the route to its one guest, and that guest's Connections, poller and address."""
    with zmq.Context() as context, context.socket(zmq.ROUTER) as router:
        router.linger, router.curve_server, router.curve_secretkey = 0, True, table_keys("").secret
        address = "127.0.0.1", router.bind_to_random_port("tcp://127.0.0.1")
        poller = zmq.Poller()
        connections = Connections(context, poller, KeyPair.of(bytes(32)), "")
        connections.keep([address], 0)
        until(lambda: connections.send(address, Bye("")) or router.poll(100))
        route, _ = router.recv_multipart()
        list(connections.receive(dict(poller.poll()), 0))  # the news of the handshake
        yield router, route, connections, poller, address
        connections.close()


@pytest.mark.timeout(20)
def test_a_message_that_is_gone_between_poll_and_read_holds_nothing_up(connected):
    """libzmq drops what is unread when a connection is cut. Here the message has been read already."""
    router, route, connections, poller, address = connected
    router.send_multipart([route, b"only"])
    ready = dict(poller.poll())
    assert list(connections.receive(ready, 0)) == [(address, b"only")]
    assert list(connections.receive(ready, 0)) == []


@pytest.mark.timeout(20)
def test_a_connection_that_is_cut_loses_its_unread_message_and_holds_nothing_up(connected):
    router, route, connections, poller, address = connected
    for _ in range(99):
        router.send_multipart([route, b"early"])
        assert list(connections.receive(dict(poller.poll()), 0)) == [(address, b"early")]
    router.send_multipart([route, b"last"])
    ready = dict(poller.poll())
    router.close()
    # Each poll lets libzmq take in the news of the cut.
    until(lambda: ready.keys().isdisjoint(dict(poller.poll(0))))
    assert list(connections.receive(ready, 0)) == []
