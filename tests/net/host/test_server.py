"""The table's loop, with real sockets and a disk that stalls."""

import dataclasses
import secrets
import socket
import threading
import time
from pathlib import Path

import pytest
from msgspec.structs import replace
from websockets.exceptions import InvalidStatus

from client.cli.flags import PAGE
from core.errors import CardnightError
from net.guest import join
from net.guest.hosting import open_table
from net.host.launch import LaunchConfig
from net.host.server import Server
from net.protocol.fields import Endpoint
from net.protocol.room import Settings
from net.protocol.table_data import Member
from net.protocol.timing import SILENCE
from net.storage import saves
from net.storage.save_file import SaveFile
from net.table import new_table
from net.transport import ports
from tests.net.storage.samples import local
from tests.net.transport.gateway.sockets import log_in, open_socket
from tests.net.transport.test_ports import HERE, linux
from tests.support.processes import until


def launch_config(**changes):
    table = new_table(
        Settings("sevens", seats=2, one_match=True), "", "Host", secrets.token_bytes, leader=None
    )
    config = LaunchConfig(
        table=table, path=str(saves.new_path()), code="", bind=HERE, asked_bind=HERE, port=0, usual_port=0,
        page=None, web_port=None, usual_web_port=0, announce=False, verbose=False, tied=True,
    )  # fmt: skip
    return replace(config, **changes)


def serve(request, config):
    server = Server(config)
    thread = threading.Thread(target=server.run)
    thread.start()
    request.addfinalizer(lambda: (setattr(server, "quit", True), thread.join()))
    return server


@pytest.mark.slow
def test_guests_stay_and_come_while_the_disk_stalls_and_hear_of_a_move_once_it_is_written(
    monkeypatch, request
):
    disk, store = threading.Event(), SaveFile.store
    monkeypatch.setattr(SaveFile, "store", lambda *args: disk.wait(60) and store(*args))
    disk.set()
    config = launch_config()
    server = serve(request, config)

    def enter(name, **fields):
        guest = join(f"{HERE}:{server.endpoint.port}", local(name, **fields))
        request.addfinalizer(guest.close)
        until(lambda: guest.snapshot.state, 5)
        return guest

    request.addfinalizer(disk.set)
    players = [enter("North"), enter("East")]
    [first] = until(lambda: [guest for guest in players if guest.snapshot.state.you.prompt])
    link = first.snapshot.state.link
    disk.clear()
    first.play("7H")
    time.sleep(SILENCE + 0.5)
    late = enter("Late", role="watcher")
    assert (first.snapshot.status, first.snapshot.state.link, first.snapshot.pending) == (
        "connected",
        link,
        "7H",
    )
    assert late.snapshot.state.room.match.public.move_count == 0
    disk.set()
    until(lambda: late.snapshot.state.room.match.public.move_count == 1)
    assert saves.read_save(Path(config.path)).table.journal[-1].text == "7H"


@pytest.mark.slow
def test_a_page_that_followed_the_match_to_an_heir_is_let_back_in_when_the_first_host_resumes(request):
    table = new_table(Settings("sevens"), "", "Host", secrets.token_bytes, leader=None)
    heir = Member("heir", "Heir", "player", "window", offer=Endpoint("127.0.0.2", 1, 7780))
    table = replace(table, data=replace(table.data, members=(heir,)))
    supervisor = open_table(table, dataclasses.replace(local("Host"), page=PAGE, web_port=0))
    request.addfinalizer(supervisor.stop)
    with open_socket(supervisor.endpoint.web_port, origin="http://127.0.0.2:7780") as phone:
        assert log_in(phone) == {"type": "nudge"}
    with pytest.raises(InvalidStatus):
        open_socket(supervisor.endpoint.web_port, origin="http://127.0.0.3:7780")


@pytest.fixture
def contested(monkeypatch):
    """A port on which another table begins to listen just after ours has bound it."""
    take = ports.take
    with take(HERE, 0) as other:
        port = other.getsockname()[1]

        def take_too_late(*args):
            place = take(*args)
            if place.getsockname()[1] == port:
                other.listen()
            return place

        monkeypatch.setattr(ports, "take", take_too_late)
        yield port


@linux
@pytest.mark.parametrize("which", ["port", "web_port"])
def test_a_usual_port_that_is_lost_at_the_last_moment_gives_way_to_a_free_one(contested, which, request):
    server = serve(request, launch_config(page=str(PAGE), **{which: None, f"usual_{which}": contested}))
    port = getattr(server.endpoint, which)
    assert port != contested
    socket.create_connection((HERE, port)).close()


@linux
@pytest.mark.parametrize("which", ["port", "web_port"])
def test_a_port_that_was_asked_for_and_is_lost_at_the_last_moment_is_named(contested, which):
    with pytest.raises(CardnightError, match=f"Port {contested} is already in use"):
        Server(launch_config(page=str(PAGE), **{which: contested}))
