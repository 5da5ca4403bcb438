"""What a window does with its Guest: a real table's process and real sockets, on loopback."""

import os
import signal
import subprocess
import sys
import time

import pytest

from net.guest import host, join, resume
from net.guest.profile import Profile
from net.protocol.requests import EndMatch, Start
from net.protocol.room import Settings
from net.storage import archive, saves
from tests.support.processes import alive, until

linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and ps")


def person(name):
    return Profile(name, bind="127.0.0.1", announce=False)


@pytest.fixture
def seated():
    """Waits for a guest to be let in, and has it leave at the end."""
    guests = []

    def seat(guest):
        guests.append(guest)
        until(lambda: guest.state)
        return guest

    yield seat
    for guest in reversed(guests):
        guest.leave()


def address(guest):
    return f"127.0.0.1:{guest.state.room.address.port}"


def ended_early(seated, game):
    owner = seated(host(Settings(game), person("North")))
    other = seated(join(address(owner), person("East")))
    owner.send(Start())
    until(lambda: other.state.you.hand)
    owner.send(EndMatch())
    return owner, other


def test_a_window_that_is_opened_again_brings_back_its_other_players(seated):
    owner = seated(host(Settings("sevens"), person("North")))
    window = seated(join(address(owner), person("East")))
    companion = seated(window.add_companion("South"))
    seated(window.add_companion("West")).leave()
    until(lambda: [seat.name for seat in owner.state.room.seats] == ["North", "East", "South"])
    owner.send(Start())
    hand = until(lambda: companion.state.you.hand)
    window.leave()
    again = seated(join(address(owner), person("East")))
    [back] = again.companions
    assert until(lambda: back.state).you.hand == hand


def test_a_match_that_ends_is_checked_and_kept_and_the_table_then_closes(seated):
    owner, other = ended_early(seated, "sequence")
    assert until(lambda: other.outcome).fair
    owner.leave()
    assert until(lambda: other.refusal).reason == "closed"
    assert len(archive.finished_games()) == 1
    assert saves.last_unfinished() is None


def test_a_guest_on_a_slow_computer_is_told_that_the_table_has_closed(seated):
    owner, other = ended_early(seated, "sevens")
    until(lambda: other.outcome)

    def dawdle(_):
        time.sleep(0.1)
        other._runner.tasks.put(dawdle)

    other._runner.tasks.put(dawdle)
    owner.leave()
    assert until(lambda: other.refusal, 20).reason == "closed"


@linux
def test_a_table_outlives_its_window_whose_player_then_resumes_at_it(seated):
    script = """if True:
        import time
        from net.guest import host
        from net.protocol.requests import Start
        from net.protocol.room import Settings
        from tests.net.test_guests import address, person, until
        guest = host(Settings("sevens"), person("North"))
        until(lambda: guest.state)
        print(address(guest), guest._runner.hosting.keeper._process.pid, flush=True)
        until(lambda: len(guest.state.room.seats) == 2)
        guest.send(Start())
        time.sleep(60)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as window:
        where, table = window.stdout.readline().split()
        other = seated(join(where, person("East")))
        run = until(lambda: other.state.you.hand and other.state.run)
        assert saves.last_unfinished() is None, "its own window is still at it"
        os.kill(window.pid, signal.SIGKILL)
    back = seated(resume(person("")))
    assert (back.state.run, back.state.you.seat, back.state.you.leads) == (run, 0, True)
    back.leave()
    until(lambda: other.hosting and other.status == "connected")
    until(lambda: not alive(table))
