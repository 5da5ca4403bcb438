"""What a window does with its Guest: a real table's process and real sockets, on loopback."""

import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from net.guest import host, join, resume
from net.guest.profile import Profile
from net.guest.session import Session
from net.protocol.orders import EndMatch, Start
from net.protocol.room import Settings
from net.storage import archive, saves
from tests.support.processes import alive, children, until

pytestmark = pytest.mark.slow


def person(name):
    return Profile(name, bind="127.0.0.1", announce=False)


@pytest.fixture
def seated():
    """Waits for a guest to be let in, and has it leave at the end."""
    guests = []

    def seat(guest):
        guests.append(guest)
        until(lambda: guest.snapshot.state)
        return guest

    yield seat
    for guest in reversed(guests):
        guest.close()


def address(guest):
    return f"127.0.0.1:{guest.snapshot.state.room.address.port}"


def ended_early(seated, game):
    owner = seated(host(Settings(game), person("North")))
    other = seated(join(address(owner), person("East")))
    owner.send(Start())
    until(lambda: other.snapshot.state.you.hand)
    owner.send(EndMatch())
    return owner, other


def test_a_window_that_is_opened_again_brings_back_its_other_players(seated):
    owner = seated(host(Settings("sevens"), person("North")))
    window = seated(join(address(owner), person("East")))
    companion = seated(window.add_companion("South"))
    seated(window.add_companion("West")).close()
    until(lambda: [seat.name for seat in owner.snapshot.state.room.seats] == ["North", "East", "South"])
    owner.send(Start())
    hand = until(lambda: companion.snapshot.state.you.hand)
    window.close()
    again = seated(join(address(owner), person("East")))
    [back] = again.companions
    assert until(lambda: back.snapshot.state).you.hand == hand


def test_a_match_that_ends_is_checked_and_kept_and_the_table_then_closes(seated):
    owner, other = ended_early(seated, "sequence")
    assert until(lambda: other.snapshot.outcome).fair
    owner.close()
    assert until(lambda: other.snapshot.refusal).reason == "closed"
    assert len(archive.finished_games()) == 1
    assert saves.last_unfinished() is None


def test_a_guest_on_a_slow_computer_is_told_that_the_table_has_closed(seated, monkeypatch):
    owner, other = ended_early(seated, "sevens")
    until(lambda: other.snapshot.outcome)
    tick = Session.tick

    def slow_tick(session, now):
        if session.state.you.name == "East":
            time.sleep(0.1)
        tick(session, now)

    monkeypatch.setattr(Session, "tick", slow_tick)
    owner.close()
    assert until(lambda: other.snapshot.refusal, 20).reason == "closed"


@pytest.mark.posix
def test_a_table_outlives_its_window_whose_player_then_resumes_at_it(seated):
    script = """if True:
        import time
        from net.guest import host
        from net.protocol.orders import Start
        from net.protocol.room import Settings
        from tests.net.guest.test_handle import address, person, until
        guest = host(Settings("sevens"), person("North"))
        until(lambda: guest.snapshot.state)
        print(address(guest), flush=True)
        until(lambda: len(guest.snapshot.state.room.seats) == 2)
        guest.send(Start())
        time.sleep(60)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as window:
        where, [table] = window.stdout.readline().strip(), children(window.pid)
        other = seated(join(where, person("East")))
        run = until(lambda: other.snapshot.state.you.hand and other.snapshot.state.run)
        assert saves.last_unfinished() is None, "its own window is still at it"
        os.kill(window.pid, signal.SIGKILL)
    back = seated(resume(person("")))
    state = back.snapshot.state
    assert (state.run, state.you.seat, state.room.seats[0].leads) == (run, 0, True)
    back.close()
    until(lambda: other.snapshot.hosting and other.snapshot.status == "connected")
    until(lambda: not alive(table))


def test_a_snapshot_never_changes_and_its_parts_agree(seated):
    guest = seated(host(Settings("sevens", {"rounds": 1}, pace=0), person("North"), bots=3))
    guest.send(Start())
    taken = []

    def look():
        snapshot = guest.snapshot
        taken.append((snapshot, list(snapshot.entries_from(0))))
        if snapshot.state.you.prompt and snapshot.pending is None:
            guest.play(snapshot.state.you.hand.choices[0].text, snapshot.state)
        return snapshot.outcome

    until(look)
    assert len({snapshot.place for snapshot, _ in taken}) > 5
    for snapshot, entries in taken:
        match = snapshot.state.room.match
        assert list(snapshot.entries_from(0)) == entries
        assert len(entries) == (match.public.move_count + 1 if match else 0)
        assert snapshot.outcome is None or match.public.finished


def test_a_window_is_woken_by_its_guest_and_by_its_other_players(seated):
    window = seated(host(Settings("sevens"), person("North")))
    companion, wakers = seated(window.add_companion("South")), set()
    window.on_change = lambda: wakers.add(threading.current_thread())
    window.send(Start())
    until(lambda: len(wakers) == 2 and companion.snapshot.state.you.hand)
