"""What the page shows and says while play stands still, and of those who are not playing."""

import pytest
from msgspec.structs import replace

from core.messages import english
from net.protocol import orders
from net.protocol.room import Settings
from net.protocol.timing import MAY_HAVE_CLOSED
from tests.web import scenes, states
from tests.web.browser import expect
from tests.web.scripted import sent
from tests.web.states import in_lobby, in_match, played, with_seats

pytestmark = pytest.mark.slow


def my_turn_after(moves):
    return played("sevens", 4, lambda match: match.turn == 0 and len(match.moves) > moves)


def assert_no_turn_is_shown(phone):
    assert "Your turn" not in phone.page.inner_text("main") + phone.page.title()
    assert phone.page.locator(".match.mine, .seat[aria-current=true], .card.playable").count() == 0


def test_it_is_nobodys_turn_while_play_is_held_or_the_table_is_lost(phone, table, seated):
    match = my_turn_after(4)
    seated(*in_match(match))
    expect(phone.page).to_have_title("Your turn – Cardnight")
    for hold in (states.PAUSED, states.STRANDED, states.TALK, states.ABSENT):
        table.show(*in_match(match, hold=hold, leads=True))
        phone.sees(english(hold.text))
        assert_no_turn_is_shown(phone)
    phone.tap("Let bots play for them")
    sent(phone, table, orders.GoOn)
    table.show(*in_match(match))
    phone.sees("Your turn")
    table.close()
    phone.sees("Reconnecting")
    assert_no_turn_is_shown(phone)
    phone.set_clock_ahead(MAY_HAVE_CLOSED)
    phone.sees("The table may have closed")


def test_the_waiting_room_is_quiet_and_shows_who_is_back_and_the_way_in(phone, table, seated):
    buzzes, spoken = phone.count_buzzes(), phone.page.locator("#announcer")

    def waiting(match, **changes):
        room, you = in_match(match, hold=states.GATHERING, address=scenes.ADDRESS, code="QRS789")
        return with_seats(room, **changes), you

    seated(*waiting(my_turn_after(4), Cleo={"connected": False}))
    expect(phone.page.get_by_role("listitem").filter(has_text="Cleo")).to_contain_text("Not back yet")
    phone.sees("192.168.100.123:7780")
    phone.sees("QRS789")
    table.show(*waiting(my_turn_after(8)))
    expect(phone.page.get_by_text("Not back yet")).to_have_count(0)
    assert (phone.hand(), buzzes(), spoken.text_content().strip()) == (
        [],
        0,
        english(states.GATHERING.heading),
    )
    table.show(*in_match(my_turn_after(12)))
    expect(spoken).to_have_text("Your turn. Play goes on.")
    assert buzzes() == 1
    table.show(*in_match(my_turn_after(30)))
    expect(spoken).to_contain_text("Dev")
    assert "Cleo" not in spoken.text_content()


def test_moves_that_were_made_for_someone_are_marked(phone, table, seated):
    match = played("sevens", 4, lambda match: match.legal() == [(1, "7H")])
    seated(*in_match(match))
    match.play(1, "7H")
    match.play(*match.legal()[0])
    room, you = in_match(match)
    room = with_seats(room, Bo={"connected": False, "stand_in": True, "has_left": True})
    table.show(replace(room, match=replace(room.match, movers=("stand_in", "clock"))), you)
    expect(phone.page.locator("#announcer")).to_contain_text("Bo played 7♥ (by a bot).")
    expect(phone.page.locator(".recent li").first).to_contain_text("(out of time)")
    phone.tap("Players, moves")
    menu = phone.page.get_by_role("dialog")
    expect(menu).to_contain_text("Bo played 7♥ (by a bot)")
    assert "Left" in menu.inner_text() and "Away" not in menu.inner_text()


def test_the_lobby_counts_those_who_are_here_and_lists_those_who_wait(phone, seated):
    room, you = in_lobby(
        seat=None, settings=Settings("sevens", seats=4), role="player", watchers=scenes.WAITING
    )
    seated(with_seats(room, Cleo={"connected": False}), you)
    for text in ["3 of 4 seats", "You are waiting for a seat", "Waiting for a seat: Zed", "Watching: Yara"]:
        phone.sees(text)
