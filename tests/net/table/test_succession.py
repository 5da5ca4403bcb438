"""Trust in a slow heir comes back, and the room says whether the match would outlive its host."""

import pytest

from core.messages import english
from tests.net.table.family import Family


def freeze(family):
    """The heir hears nothing for 2.5 s while a move waits for it."""
    family.turn_to("host").here.remove("heir")
    family.play("host")
    family.wait(2.5)
    family.here.add("heir")


def with_heir():
    return Family("heir", phones=["witness"]).could_host("heir").start()


def test_an_heir_that_froze_once_is_trusted_again():
    family = with_heir()
    freeze(family)
    moves = family.public.move_count
    family.wait(0.5)
    assert (family.room.succession.outlives, family.state("heir").share) == (False, None)
    assert family.play_moves(2).public.move_count >= moves + 2
    family.wait(5)
    assert family.room.succession.outlives
    assert family.state("heir").share.plan == family.state("witness").share.plan == family.saved.plan.id


def test_an_heir_that_keeps_freezing_is_passed_over_for_longer_but_never_for_good():
    family, waits = with_heir(), []
    for _ in range(6):
        freeze(family)
        began = family.now
        while not family.room.succession.outlives and family.now - began < 100:
            family.wait(2)
        waits.append(family.now - began)
    assert waits == sorted(waits)
    assert waits[0] < waits[-1] <= 62


@pytest.mark.parametrize(
    ("computers", "phones", "outlives", "successor"),
    [("", "", False, None), ("", "ab", False, None), ("a", "", False, "a"), ("a", "b", True, "a")],
)
def test_the_room_says_what_would_become_of_the_match(computers, phones, outlives, successor):
    family = Family(*computers, phones=phones, bots=1).could_host(*computers).start()
    succession = family.room.succession
    assert (succession.outlives, succession.successor) == (outlives, successor)
    assert english(succession.text).endswith("a takes over.") == outlives


def test_it_no_longer_outlives_its_host_once_the_witness_has_gone():
    family = with_heir()
    family.drop("witness")
    family.wait(0.5)
    assert (family.room.succession.outlives, family.room.succession.successor) == (False, "heir")
    family.drop("heir")
    assert family.room.succession.successor is None


def test_trustees_at_the_hosts_own_computer_do_not_outlive_it():
    family = Family(bots=1)
    family.peers.update(tv="10.0.0.1", second="10.0.0.1")
    family.join("tv", role="screen")
    family.join("second")
    family.could_host("tv").start()
    assert not family.room.succession.outlives
