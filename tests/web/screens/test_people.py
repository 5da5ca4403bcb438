"""Characters, colours and teams on a phone."""

import pytest

from core.looks import Look
from net.protocol import orders
from net.protocol.requests import Hello
from tests.web import leading
from tests.web.browser import expect
from tests.web.leading import MENU
from tests.web.scripted import sent
from tests.web.states import NAMES, in_lobby, in_match, played, with_seats

pytestmark = pytest.mark.slow


def test_a_chosen_look_is_asked_for_again_at_the_next_table(phone, table, seated):
    room, you = in_lobby()
    seated(room, you)
    assert sent(phone, table, Hello).look is None
    phone.tap("Change character")
    phone.choose("Panda")
    assert sent(phone, table, orders.ChangeLook).look == Look("panda", "sky")
    phone.show(table, *leading.led(with_seats(room, Ada={"look": Look("panda", "sky")}), you))
    phone.choose("Lime")
    expect(phone.page.get_by_role("dialog").get_by_role("button", pressed=True)).to_have_count(2)
    phone.until(lambda: table.got(orders.ChangeLook)[-1].look == Look("panda", "lime"))
    phone.page.reload()
    phone.until(lambda: table.got(Hello)[-1].look == Look("panda", "lime"))


def test_anothers_character_is_shown_as_taken_and_is_not_asked_for(phone, table, seated):
    seated(*in_match(played("sevens", 4, lambda match: True)))
    phone.tap(MENU)
    phone.choose("Change character")
    owl = phone.button("Owl, taken by Bo")
    expect(owl).to_be_disabled()
    owl.dispatch_event("click")
    expect(phone.page.locator("dialog .notice")).to_have_text("Bo has that character.")
    phone.choose("Duck")
    assert sent(phone, table, orders.ChangeLook).look.character == "duck"
    phone.choose("Done")
    phone.sees("On this phone")


def test_each_team_has_a_column(phone, seated):
    seated(*leading.lobby(NAMES[:6], options={"teams": 3}))
    columns = phone.page.locator(".team")
    expect(columns.get_by_role("heading")).to_have_text(["Blue", "Green", "Red"])
    for team in range(3):
        expect(columns.nth(team).locator(".name")).to_have_text(NAMES[team:6:3])


def test_hints_for_one_player_are_beside_the_tables(phone, table, seated):
    room, you = leading.lobby()
    seated(room, you)
    phone.tap("Hints for one player")
    cleo = phone.page.get_by_role("switch", name="Cleo")
    cleo.tap()
    assert sent(phone, table, orders.AllowHints) == orders.AllowHints(2, on=True)
    phone.show(table, *leading.led(with_seats(room, Cleo={"hints": True}), you))
    expect(cleo).to_be_checked()
    phone.choose("Close")
    expect(phone.page.get_by_role("listitem").filter(has_text="Cleo")).to_contain_text("Has hints")


def test_what_cannot_be_undone_stands_apart_in_the_menu(phone, seated):
    seated(*leading.sevens())
    phone.tap(MENU)
    apart = phone.page.locator(".group").filter(has_text="Cannot be undone")
    expect(apart.get_by_role("button")).to_have_text(["End the match", "Stop for tonight"])
    assert phone.page.locator(".danger").count() == 2
