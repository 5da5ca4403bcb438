"""A real table with no window, where the leader pauses, hands on the lead and goes on without the others."""

import pytest

from tests.web.browser import expect
from tests.web.leading import MENU
from tests.web.real import moves_made, play, room

pytestmark = pytest.mark.slow


def names(phone):
    return [seat["name"] for seat in room(phone)["seats"]]


def test_two_phones_lead_in_turn(real_table, new_phone):
    server = real_table.serve("sevens", "--seed", 3, "--pace", 0)
    ada, bo, cleo = new_phone("smallest"), new_phone(), new_phone("sideways")
    real_table.seat(ada, "Ada")
    ada.sees("You lead the table")
    ada.sees(f"Others join at 127.0.0.1:{real_table.web_port}")
    real_table.seat(bo, "Bo")
    bo.sees("Ada leads")

    ada.tap("Sequence")
    for count in (3, 4):
        ada.tap("Add a bot")
        ada.sees(f"{count} players")
    bot = names(ada)[2]
    ada.page.get_by_role("button", name="Bo", exact=True).tap()
    ada.choose(bot)
    ada.until(lambda: names(ada)[:3] == ["Ada", bot, "Bo"])
    ada.page.get_by_role("button", name="Start", exact=True).tap()
    bo.until(bo.hand)
    assert room(bo)["match"]["public"]["teams"][::2] == [0, 0]

    ada.tap(MENU)
    ada.choose("Pause")
    bo.sees("Play goes on when Ada says so")
    real_table.seat(cleo, "Cleo")
    ada.tap(MENU)
    ada.choose("Cleo")
    ada.choose(bot)
    cleo.until(cleo.hand)
    ada.choose("Close")
    ada.tap("Go on")

    play([ada, bo, cleo], lambda: cleo.page.locator(".match.mine").count() and moves_made(cleo) > 0)
    before = moves_made(cleo)
    ada.tap("Take back")
    ada.sees("Cleo decides whether you may")
    cleo.tap("Allow")
    bo.until(lambda: moves_made(bo) < before)

    ada.tap(MENU)
    ada.choose("Hand on the lead")
    ada.choose("Bo")
    bo.sees("You now lead")
    bo.tap(MENU)
    bo.choose("End the match")
    bo.choose("End the match")
    ada.sees("Bo chooses what is next")
    bo.tap("Change game or seats")
    bo.tap("Sevens")
    bo.tap("Rounds")
    bo.choose("2")
    expect(ada.page.locator("dt:has-text('Rounds') + dd")).to_have_text("2")
    bo.tap("Start")
    ada.sees("Round 1 of 2")
    bo.tap(MENU)
    bo.choose("Stop for tonight")
    bo.choose("Stop for tonight")
    ada.sees("The match is saved")
    server.finish()

    real_table.serve()
    bo.tap("Sit down again")
    bo.sees("Not back yet")
    bo.tap("Go on now")
    bo.choose("Go on now")
    bo.until(bo.hand)
