"""How the page looks and handles, in front of a scripted table."""

import pytest

from core.messages import english
from net.protocol import orders, requests
from net.protocol.room import Settings
from tests.web import scenes
from tests.web.browser import expect
from tests.web.scripted import sent
from tests.web.states import STRANDED, TALK, in_lobby, in_match, played

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", ["smallest", "smallest-sideways", "laptop"])
def test_every_scene_fits_the_screen_and_a_thumb(new_phone, new_table, size):
    phone, problems = new_phone(size), {}
    for scene in scenes.walk(phone, new_table(code=scenes.CODE)):
        found = phone.layout_problems()
        if size == "smallest":
            found += phone.axe_findings()
        if found:
            problems[scene] = found
    assert problems == {}
    assert phone.errors == []


def test_a_card_is_picked_first_and_played_second(phone, table, seated):
    seated(*in_match(played("sevens", 4, lambda match: match.legal() == [(0, "7H")])))
    phone.page.locator(".card.idle").first.tap()
    phone.sees("The round opens with 7♥.")
    phone.tap("7 of hearts")
    assert not table.got(requests.Play)
    phone.tap("Play 7♥")
    assert sent(phone, table, requests.Play).text == "7H"


def test_a_tap_on_the_board_aims_a_jack_and_zooms_in_on_it(phone, table, seated):
    def wild_and_open(match):
        return {(0, "JD@i9"), (0, "JD@h9")} <= set(match.legal())

    seated(*in_match(played("sequence", 2, wild_and_open)))
    phone.tap("jack of diamonds")
    box = phone.page.get_by_role("img", name="i9,").bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(phone.button("Put a chip on i9")).to_be_visible()
    expect(phone.button("h9,")).to_be_in_viewport(ratio=1)
    phone.tap("h9,")
    phone.tap("Put a chip on h9")
    assert sent(phone, table, requests.Play).text == "JD@h9"


def test_on_a_laptop_a_space_picks_its_card_and_the_keyboard_plays(new_phone, table):
    laptop = new_phone("laptop")
    room, you = in_match(played("sequence", 2, lambda match: match.turn == 0))
    choice = next(choice for choice in you.hand.choices if choice.card[0] != "J")
    table.show(room, you)
    laptop.open(table.port)
    laptop.page.get_by_label("Your name").press_sequentially("Ada\n")
    laptop.button(choice.text.partition("@")[2] + ",").press("Enter")
    laptop.button(english(choice.message)).press("Enter")
    assert sent(laptop, table, requests.Play).text == choice.text


def test_a_turn_is_announced_and_buzzes(phone, table, seated):
    buzzes = phone.count_buzzes()
    match = played("sevens", 4, lambda match: match.legal() == [(3, "7H")])
    seated(*in_match(match))
    phone.sees("’s turn")
    assert buzzes() == 0
    match.play(3, "7H")
    table.show(*in_match(match))
    expect(phone.page.locator("#announcer")).to_have_text("Dev played 7♥. Your turn.")
    assert buzzes() == 1


def test_the_lobbys_buttons_ask_the_table(phone, table, seated):
    seated(*in_lobby())
    phone.tap("Change name")
    phone.page.get_by_role("textbox").fill(" Zoë ")
    phone.tap("Save")
    assert sent(phone, table, orders.Rename).name == "Zoë"
    phone.tap("Just watch")
    sent(phone, table, orders.Stand)
    table.show(*in_lobby(seat=None))
    phone.tap("Take a seat")
    sent(phone, table, orders.Sit)


def test_the_lobby_shows_the_options_that_the_game_declares(phone, table, seated):
    def rows():
        tags = "dt", "dd:not(.explanation)"
        return dict(zip(*(phone.page.locator(tag).all_inner_texts() for tag in tags), strict=True))

    seated(*in_lobby(settings=Settings("sevens", {"rounds": 3, "target": 150})))
    phone.until(lambda: rows().items() >= {"Rounds": "3", "Score limit": "150"}.items())
    table.show(*in_lobby(settings=Settings("sequence", {"missed_draw": True})))
    phone.until(lambda: rows().get("Missed draw") == "On" and "Rounds" not in rows())
    for setting in phone.state["room"]["lobby"]["settings"]:
        phone.sees(setting["note"]["id"])


def test_table_talk_is_called_and_ruled_on(phone, table, seated):
    match = played("sequence", 4, lambda match: len(match.moves) == 4)
    seated(*in_match(match))
    for name in ["Players, moves", "Call table talk", "Dev"]:
        phone.tap(name)
    assert sent(phone, table, orders.CallTalk).seat == 3
    table.show(*in_match(match, hold=TALK))
    phone.sees(english(TALK.text))
    assert phone.button("It was table talk").count() == 0
    table.show(*in_match(match, hold=TALK, leads=True))
    phone.tap("It was table talk")
    assert sent(phone, table, orders.RuleOnTalk).upheld


def test_insisting_and_leaving_ask_first(phone, table, seated):
    seated(*in_match(played("sevens", 4, lambda match: True), hold=STRANDED))
    phone.tap("Go on without them")
    assert not table.got(orders.Insist)
    phone.choose("Go on without them")
    sent(phone, table, orders.Insist)
    phone.tap("Players, moves")
    phone.tap("Leave the table")
    assert not table.got(requests.Bye)
    phone.tap("Leave")
    assert sent(phone, table, requests.Bye).leaving
    phone.sees("Your name")


def test_the_clock_runs_between_states(phone, seated):
    seated(*in_match(played("sevens", 4, lambda match: True), turn_left=2))
    expect(phone.page.get_by_role("timer")).to_have_text("0")
