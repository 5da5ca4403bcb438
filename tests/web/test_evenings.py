"""People at real tables who lose their browser, leave, and stop until tomorrow."""

import re

import pytest

from net import guest
from net.guest.profile import Profile
from net.protocol.orders import Start, StopForTonight
from net.protocol.room import Settings
from tests.web.browser import PAGE, expect
from tests.web.real import moves_made, play, room

pytestmark = pytest.mark.slow


def test_a_player_allows_a_claim_and_a_bot_plays_for_one_who_leaves(real_table, new_phone):
    real_table.host("sequence", "--players", 2, "--pace", 0, "--playouts", 10)
    ada, old, mum = new_phone(), new_phone(), new_phone()
    real_table.seat(ada, "Ada")
    real_table.seat(old, "Mum")
    hand = old.until(old.hand)
    old.page.close()

    mum.block_storage()
    real_table.seat(mum, "mum")
    mum.tap_twice("I am Mum")
    mum.sees("One of the players must allow it")
    assert not any("hand" in message.get("you", {}) for message in mum.heard)
    ada.tap_twice("Allow")
    ada.sees("Ada let")
    assert mum.until(mum.hand) == hand
    name = mum.state["you"]["name"]
    mum.page.reload()
    assert mum.until(mum.hand) == hand and mum.state["you"]["name"] == name

    mum.tap("Players, moves")
    mum.tap("Leave the table")
    mum.choose("Leave")
    ada.sees("has left")
    play([ada], lambda: "stand_in" in room(ada)["match"].get("movers", ()))
    ada.sees("(by a bot)")
    mum.tap("Join the table")
    mum.sees("while you were away")
    mum.tap("OK")
    expect(mum.page.locator(".note")).to_have_count(0)
    assert mum.hand()


def test_the_code_in_the_hosts_terminal_gives_back_a_seat_after_storage_is_cleared(real_table, phone):
    host = real_table.host("sequence", "--players", 2, "--bots", 1)
    real_table.seat(phone, "Mum")
    phone.sees("Your turn")
    hand = phone.hand()
    phone.page.add_init_script("localStorage.clear()")
    phone.page.reload()
    phone.join("Mum")
    phone.tap("I am Mum")

    def give(code):
        phone.tap("Type the code")
        phone.page.get_by_role("textbox").fill(code)
        phone.tap("Send the code")

    give("wrong")
    phone.sees("That is not the code")
    host.says("one-time code")
    give(re.search("one-time code: (.+)", host.errors)[1].lower())
    assert phone.until(phone.hand) == hand


def test_a_match_that_is_stopped_for_tonight_goes_on_from_its_waiting_room(real_table, new_phone):
    ports = {"port": real_table.port, "web_port": real_table.web_port}
    profile = Profile("Host", "screen", bind="127.0.0.1", announce=False, page=PAGE, **ports)
    host = guest.host(Settings("sevens"), profile)
    real_table.callback(host.close)
    ada, bo = phones = [new_phone(), new_phone()]
    real_table.seat(ada, "Ada")
    real_table.seat(bo, "Bo")
    host.send(Start())
    play(phones, lambda: moves_made(ada) >= 2)
    host.send(StopForTonight())
    for phone in phones:
        phone.sees("The match is saved")
    hands = [phone.state["you"]["hand"]["cards"] for phone in phones]
    host.close()

    ada.tap("Sit down again")
    real_table.callback(guest.resume(profile).close)
    ada.sees("Waiting for Bo")
    ada.sees(f"127.0.0.1:{real_table.web_port}")
    bo.page.reload()
    for phone, hand in zip(phones, hands, strict=True):
        phone.until(phone.hand)
        assert phone.state["you"]["hand"]["cards"] == hand
    made = moves_made(ada)
    play(phones, lambda: moves_made(ada) > made)
