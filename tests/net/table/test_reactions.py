"""Reactions reach everyone, at a bounded rate, while they are on."""

from net.protocol import orders
from net.protocol.replies import Reaction
from tests.net.table.family import Family

CLAP = orders.React("clap")


def claps(family, guest, times):
    return sum(len(family.send(guest, CLAP).get("host", ())) for _ in range(times))


def test_a_player_and_a_watcher_react_to_everyone_who_has_a_screen_and_nothing_is_saved():
    family = Family(phones=["Mum"])
    family.join("aunt", role="watcher", frontend="page")
    family.join("tv", role="screen", frontend="page")
    family.join("program", frontend="program")
    writes, shown = len(family.start().writes), ("host", "Mum", "aunt", "tv")
    assert family.send("Mum", CLAP) == {guest: [Reaction("Mum", "clap", 1)] for guest in shown}
    assert family.send("aunt", CLAP) == {guest: [Reaction("aunt", "clap")] for guest in shown}
    assert family.send("tv", CLAP) == family.send("Mum", orders.React("<b>")) == {}
    assert len(family.writes) == writes


def test_three_go_at_once_and_then_one_every_two_seconds_even_after_coming_back():
    family = Family("Mum")
    assert claps(family, "Mum", 10) == 3
    family.come_back("Mum")
    assert claps(family, "Mum", 10) == 0
    family.wait(2)
    assert claps(family, "Mum", 10) == 1


def test_a_crowd_of_watchers_is_bounded_and_does_not_silence_the_players():
    family, crowd = Family("Mum"), [f"watcher {n}" for n in range(20)]
    for name in crowd:
        family.join(name, role="watcher", frontend="page")
    assert sum(claps(family, name, 3) for name in crowd) == 12
    assert claps(family, "Mum", 1) == 1


def test_the_leader_turns_them_off_for_every_game():
    family = Family("Mum").start()
    family.choose("setreactions", "Off")
    assert (family.heard("Mum"), claps(family, "Mum", 1)) == (["Reactions: Off"], 0)
    family.end().send("host", orders.ToLobby())
    family.send("host", orders.ChooseGame("sequence"))
    assert not family.state("Mum").you.allowed("react")


def test_they_start_off_where_players_have_teammates():
    family = Family("a", game="sequence")
    family.choose("setreactions", "On")
    assert claps(family, "a", 1) == 1
    family.join("b")
    family.join("c")
    assert claps(family.start(), "a", 1) == 0
    family.choose("setreactions", "On")
    assert claps(family, "a", 1) == 1
