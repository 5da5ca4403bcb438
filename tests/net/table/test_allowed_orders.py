"""The orders that the table lists for a guest are those that it obeys."""

import random

import pytest

from core.messages import english
from net.protocol import orders
from net.protocol.replies import Notice
from net.protocol.requests import Bye
from tests.net.bench import Bench, notices


def listed(bench, guest):
    you = bench.state(guest).you
    buttons = [allowed.order for allowed in you.orders if allowed.order]
    menus = *you.orders, *you.notes
    return buttons + [choice.order for menu in menus for choice in menu.choices if not choice.refusal]


def keys(bench, guest):
    return {allowed.key for allowed in bench.state(guest).you.orders}


def choices(bench, key):
    return {english(choice.label): choice for choice in bench.state().you.allowed(key).choices}


def lobby_lines(bench, guest):
    return {english(line.label): english(line.value) for line in bench.state(guest).room.lobby.settings}


@pytest.mark.parametrize("seed", range(8))
def test_over_an_evening_every_listed_order_is_obeyed_and_no_other(seed):
    chance, bench = random.Random(seed), Bench("a", "b", game="sequence", bots=1, seed=seed)
    bench.join("phone", frontend="page", role="watcher")
    bench.join("tv", role="screen")
    ever, phases = [], set()
    for step in range(600):
        if step >= 150 and "playing" in phases:
            break
        bench.now += 0.1
        guests = [guest for guest in sorted(bench.here) if guest not in bench.saved.data.removed]
        guest = chance.choice(["host", *guests])
        own = listed(bench, guest)
        ever += own
        if other := [order for order in ever if type(order) not in map(type, own)]:
            before = bench.saved, bench.state(guest)
            assert set(notices(bench.send(guest, chance.choice(other)))) <= {guest}
            assert (bench.saved, bench.state(guest)) == before
        # Stopping would cut the evening short.
        if own := [order for order in own if order != orders.StopForTonight()]:
            kind = chance.choice(sorted({type(order) for order in own}, key=str))
            order = chance.choice([order for order in own if type(order) is kind])
            sent = bench.send(guest, order)
            # News goes to all, and a refusal to its sender alone.
            told = {to for to, replies in sent.items() if any(isinstance(one, Notice) for one in replies)}
            assert told != {guest} or set(guests) - set(bench.saved.data.removed) == {guest}, order
        phases.add(bench.room.phase)
    assert "playing" in phases


def test_each_guest_is_offered_what_fits_its_role():
    bench = Bench("a")
    bench.join("watcher", role="watcher", frontend="page")
    bench.join("tv", role="screen")
    bench.join("bot", frontend="program")
    assert [keys(bench, guest) for guest in ("a", "watcher", "tv", "bot")] == [
        {"rename", "changelook", "react", "stand"},
        {"rename", "changelook", "react", "sit"},
        set(),
        set(),
    ]
    assert keys(bench, "host") >= {"start", "choosegame", "option:rounds", "swapseats", "remove"}
    bench.start()
    assert keys(bench, "host") == {
        "pause", "stopfortonight", "endmatch", "sethints", "setturntime", "settakebacks", "seatbot", "remove",
        "handlead", "becomescreen", "changelook", "react", "setreactions", "allowhints",
    }  # fmt: skip


def test_the_leader_need_not_be_the_host_nor_at_a_computer():
    bench = Bench()
    bench.join("phone", frontend="page")
    bench.send("host", orders.HandLead("phone"))
    assert [seat.leads for seat in bench.room.seats] == [False, True]
    assert notices(bench.send("phone", orders.Remove("host"))) == {"phone": "The host cannot be removed."}
    assert bench.start().room.phase == "playing"
    bench.here.remove("phone")
    bench.send("phone", Bye(bench.state("phone").link))
    bench.wait(3)
    assert not bench.table.closing.closed


@pytest.mark.parametrize("order", [orders.Pause(on=True), orders.Ready(), orders.NextRound()], ids=str)
def test_a_button_that_is_pressed_twice_brings_no_complaint(order):
    bench = Bench("a").start()
    while not bench.public.between_rounds:
        bench.play()
    assert "a" in bench.send("host", order)
    assert bench.send("host", order) == {}


def test_every_lobby_shows_the_options_that_the_game_declares_and_the_leader_steps_through_them():
    bench = Bench("a")
    assert lobby_lines(bench, "a") == {
        "Rules": "Printed rules",
        "Rounds": "5",
        "Score limit": "None",
        "Hints": "Off",
        "Reactions": "On",
        "Time for a turn": "None",
        "Taking back moves": "On",
    }
    assert list(choices(bench, "option:rounds")) == ["1", "2", "3", "5", "7", "10"]
    for key, label in (("option:rounds", "3"), ("option:target", "200"), ("setturntime", "30 s")):
        bench.send("host", choices(bench, key)[label].order)
        assert [words for words, choice in choices(bench, key).items() if choice.chosen] == [label]
    assert list(lobby_lines(bench, "a").values()) == ["Printed rules", "3", "200", "Off", "On", "30 s", "On"]
    bench.send("host", choices(bench, "option:rounds")["No limit"].order)
    assert bench.start().public.options == {"rounds": None, "target": 200}
