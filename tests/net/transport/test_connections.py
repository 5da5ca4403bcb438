"""Connections to a bare ROUTER on loopback."""

import time

import pytest
import zmq

from net.protocol.requests import Bye
from net.transport.connections import Connections
from net.transport.curve import KeyPair, table_keys
from tests.support.processes import until


@pytest.mark.timeout(60)
def test_a_line_that_is_cut_between_poll_and_read_holds_nothing_up():
    """libzmq then drops the message, if the read is one of the hundredths at which it looks for such news."""
    with zmq.Context() as context, context.socket(zmq.ROUTER) as router:
        router.linger, router.curve_server, router.curve_secretkey = 0, True, table_keys("").secret
        address = "127.0.0.1", router.bind_to_random_port("tcp://127.0.0.1")
        poller = zmq.Poller()
        lines = Connections(context, poller, KeyPair.of(bytes(32)), "")
        lines.keep([address], 0)
        until(lambda: lines.send(address, Bye("")) or router.poll(100))
        route, _ = router.recv_multipart()
        list(lines.receive(dict(poller.poll()), 0))  # the news of the handshake
        for _ in range(99):
            router.send_multipart([route, b"early"])
            assert list(lines.receive(dict(poller.poll()), 0)) == [(address, b"early")]
        router.send_multipart([route, b"last"])
        ready = dict(poller.poll())
        router.close()
        time.sleep(0.2)
        assert list(lines.receive(ready, 0)) in ([], [(address, b"last")])
        lines.close()
