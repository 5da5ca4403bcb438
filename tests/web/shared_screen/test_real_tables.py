"""/screen at real tables, which go away and come back."""

import json

import pytest

from tests.web.real import moves_made, play, room
from tests.web.scenes import CODE

pytestmark = pytest.mark.slow


def screens(phone):
    return [each["name"] for each in room(phone).get("watchers", ()) if each["role"] == "screen"]


def test_two_screens_and_a_player_share_one_browser(real_table, phone, new_television):
    real_table.serve("--code", CODE)
    first, second, copy = (new_television(context=phone.context) for _ in range(3))
    first.page.set_viewport_size({"width": 1280, "height": 720})
    first.open(real_table.web_port, f"#code={CODE}")
    first.sees("The first to sit down leads")
    phone.page.goto(first.scan())
    phone.join("Ada")
    first.sees("Ada leads")
    second.open(real_table.web_port)
    second.sees("Ada leads")

    stored = first.page.evaluate("sessionStorage['cardnight-screen']")
    copy.page.add_init_script(f"sessionStorage['cardnight-screen'] = {json.dumps(stored)}")
    copy.open(real_table.web_port)
    phone.until(lambda: len(screens(phone)) == 3)
    second.page.reload()
    phone.tap("Add a bot")
    for television in (first, second, copy):
        television.sees("2 players")
    assert phone.state["you"]["seat"] == 0 and len(screens(phone)) == 3
    dismissals = [
        sum(each["type"] == "dismissed" for each in tab.heard) for tab in (phone, first, second, copy)
    ]
    assert dismissals == [0, 1, 0, 0]


def test_it_follows_a_hand_over_and_is_sent_no_hand(real_table, phone, television):
    host = real_table.host("sevens", "--rounds", 1, "--players", 2, "--code", CODE)
    phone.open(real_table.web_port, f"#code={CODE}")
    phone.join("Ada")
    phone.until(lambda: phone.state)
    television.open(real_table.web_port, f"#code={CODE}")
    television.sees("Ada")
    real_table.bot("--code", CODE)
    play([phone], lambda: moves_made(phone) >= 4)
    heir = phone.until(lambda: "share" in phone.state | television.state and room(television).get("heir"))

    host.kill()
    television.page.wait_for_url(f"http://127.0.0.1:{heir['web_port']}/screen")
    television.sees("now hosts the table")
    made = moves_made(television)
    play([phone], lambda: moves_made(television) > made)
    television.sees(f"127.0.0.1:{heir['web_port']}")
    yous = [message["you"] for message in television.heard if message["type"] == "state"]
    assert all(you["role"] == "screen" and not {"seat", "hand"} & you.keys() for you in yous)


def test_it_comes_back_after_a_crash_and_at_a_new_table(real_table, phone, television):
    table = real_table.serve("sevens", "--bots", 1, "--pace", 0)
    television.open(real_table.web_port)
    real_table.seat(phone, "Ada")
    phone.tap("Start")
    television.sees("Ada’s turn")
    phone.page.close()
    table.kill()
    television.sees("Reconnecting")

    table = real_table.serve("sevens", "--bots", 1, "--pace", 0)
    television.sees("Welcome back")
    table.kill()
    real_table.serve("sequence", "--new")
    television.sees("The first to sit down leads")
