"""The port that a guest offers for a take-over, when another program takes it."""

import secrets
import socket
import sys
from dataclasses import replace

import pytest
import zmq

from net.guest.hosting import Hosting
from net.guest.session import Session
from net.protocol.fields import Endpoint
from net.protocol.room import Settings
from net.table import new_table
from tests.net.storage.samples import local
from tests.net.transport.test_ports import HERE, used_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a held port be taken")


def offering(request, port, asked):
    profile = replace(local(), port=asked)
    session = Session(profile, (HERE, 9), None, 0)
    session.status, session.offer = "connected", Endpoint(HERE, port)
    hosting = Hosting(zmq.Poller(), profile, session, None)
    request.addfinalizer(hosting.close)
    hosting.step(0)
    return session, hosting


def take_over(session, hosting):
    session.taken_over = new_table(Settings("sevens"), "", "Heir", secrets.token_bytes, leader=None)
    hosting.step(0)
    assert session.address == hosting.supervisor.endpoint.address
    return session.address


def test_another_port_is_offered_in_its_place(request):
    port = used_port()
    session, hosting = offering(request, port, None)
    assert session.offer.port == port
    with socket.create_server((HERE, port)):
        hosting.step(10)
    assert session.offer.port != port


def test_a_port_that_was_asked_for_is_not_offered_until_it_is_free_again(request):
    port = used_port()
    session, hosting = offering(request, port, port)
    with socket.create_server((HERE, port)):
        hosting.step(10)
        assert session.offer is None
    hosting.step(20)
    assert session.offer.port == port


@pytest.mark.slow
def test_a_guest_that_has_been_handed_the_table_opens_it_on_another_port(request):
    port = used_port()
    session, hosting = offering(request, port, port)
    with socket.create_server((HERE, port)):
        assert take_over(session, hosting) != (HERE, port)


@pytest.mark.slow
def test_a_guest_that_may_use_any_port_takes_over_on_the_one_that_it_offered(request):
    session, hosting = offering(request, used_port(), 0)
    offered = session.offer.address
    assert take_over(session, hosting) == offered
