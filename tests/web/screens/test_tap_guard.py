"""A tap that was meant for one button never presses another."""

import re

import pytest

from net.protocol import orders, requests
from tests.web import states
from tests.web.browser import expect
from tests.web.scripted import sent
from tests.web.states import in_lobby, in_match, played

pytestmark = pytest.mark.slow

# The page's clock moves only when a test moves it, so the machine's speed decides nothing.
STOP_THE_CLOCK = "window.time = 0; performance.now = () => window.time"


@pytest.fixture(autouse=True)
def wait(phone):
    phone.page.add_init_script(STOP_THE_CLOCK)
    return lambda ms=1000: phone.page.evaluate("ms => window.time += ms", ms)


def spot(phone, name):
    """Once the button takes taps."""
    phone.page.evaluate("window.time += 1000")
    button = phone.button(name).first
    button.tap(trial=True)
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(phone, where):
    phone.page.touchscreen.tap(*where)


def name_at(phone, where):
    script = "at => { const it = document.elementFromPoint(...at).closest('button'); return it?.textContent }"
    return phone.page.evaluate(script, list(where))


def everything_sent(phone, table, kind):
    """A ping that follows shows that nothing is still on its way."""
    pings = len(table.got(requests.Ping))
    phone.until(lambda: len(table.got(requests.Ping)) > pings + 1)
    return table.got(kind)


def test_a_double_tap_on_the_last_card_leaves_the_scores_up(phone, table, seated, wait):
    match = played(
        "sevens", 4, lambda m: m.turn == 0 and len(m.hand(0).cards) == 1 and m.hand(0).choices[0].card
    )
    seated(*in_match(match))
    phone.page.locator(".card").tap()
    gold = spot(phone, re.compile("^Play "))
    tap_at(phone, gold)
    move = sent(phone, table, requests.Play)
    match.play(0, move.text)
    phone.show(table, *in_match(match, made=move.id))
    phone.until(lambda: name_at(phone, gold) == "I am ready")
    wait(600)
    tap_at(phone, gold)
    expect(phone.button("I am ready")).to_be_disabled()
    assert everything_sent(phone, table, orders.Ready) == []
    wait()
    phone.tap("I am ready")
    sent(phone, table, orders.Ready)


def test_card_space_and_gold_button_need_no_wait_even_just_after_the_last_move(phone, table, seated, wait):
    made = ""
    seated(*in_lobby())
    wait()
    for turn, moves in enumerate([0, 4]):
        match = played("sequence", 2, lambda m, least=moves: m.turn == 0 and len(m.moves) >= least)
        phone.show(table, *in_match(match, made=made))
        phone.page.locator(".card.playable:not(:has(.tag))").first.tap()
        phone.page.locator("button.space").first.tap()
        phone.tap("Put a chip")
        made = phone.until(lambda turn=turn: [*dict.fromkeys(m.id for m in table.got(requests.Play))][turn:])[
            0
        ]


@pytest.mark.parametrize("turn", [0, 1])
def test_upheld_table_talk_drops_the_picked_card(phone, table, seated, turn):
    match = played("sequence", 4, lambda m: m.turn == turn and len(m.moves) > 3)
    seated(*in_match(match))
    phone.page.locator(".card:not(:has(.tag))").first.tap()
    if turn == 0:
        phone.page.locator("button.space").first.tap()
        phone.sees("Put a chip")
    phone.show(table, *in_match(match, hold=states.TALK))
    match.play(2, "talk")
    phone.show(table, *in_match(match))
    phone.sees("Pick a card to discard")
    assert phone.page.locator(".move").count() == 0


def test_a_double_tap_takes_back_one_turn(phone, table, seated, wait):
    match = played("sevens", 4, lambda m: m.turn == 0 and len(m.moves) > 12)
    seated(*in_match(match, take_back=9))
    button = spot(phone, "Take back")
    tap_at(phone, button)
    phone.show(table, *states.taken_back(match, take_back=5))
    phone.sees("took back a move")
    tap_at(phone, button)
    assert everything_sent(phone, table, orders.TakeBack) == [orders.TakeBack(9)]
    wait()
    phone.tap("Take back")
    phone.until(lambda: table.got(orders.TakeBack)[1:] == [orders.TakeBack(5)])


def test_a_double_tap_neither_closes_a_new_sheet_nor_goes_through_a_closed_one(phone, table, seated, wait):
    seated(*in_match(played("sevens", 4, lambda m: m.legal() == [(0, "pass")])))
    menu, gold = spot(phone, "Players, moves"), spot(phone, "Pass")
    tap_at(phone, menu)
    tap_at(phone, menu)
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    tap_at(phone, spot(phone, "Leave the table"))
    stay = (gold[0], spot(phone, "Stay")[1])
    tap_at(phone, stay)
    assert name_at(phone, stay) == "Pass"
    tap_at(phone, stay)
    assert everything_sent(phone, table, requests.Play) == []
