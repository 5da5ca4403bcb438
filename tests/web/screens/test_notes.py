"""The table's notes for one guest, and their answers."""

import pytest

from core.messages import english
from net.protocol import orders, requests
from tests.web import notes
from tests.web.browser import expect
from tests.web.scripted import sent
from tests.web.states import GATHERING, NAMES, arriving_late, in_lobby, in_match, played

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def opening():
    return played("sevens", 4, lambda match: match.legal() == [(0, "7H")])


def test_a_note_is_on_every_screen_is_spoken_and_does_not_hold_up_play(phone, table, seated, opening):
    note, text = [notes.TIMED_OUT], english(notes.TIMED_OUT.text)
    seated(*in_match(opening))
    table.show(*in_match(opening, notes=note))
    expect(phone.page.locator("#announcer")).to_have_text(text)
    phone.tap("7 of hearts")
    phone.tap("Play 7♥")
    sent(phone, table, requests.Play)
    screens = {
        ".lobby": in_lobby(notes=note),
        ".gathering": in_match(opening, notes=note, hold=GATHERING),
        ".between": in_match(played("sevens", 4, lambda match: match.between_rounds), notes=note),
        ".results": in_match(played("sevens", 4, lambda match: match.finished, rounds=1), notes=note),
    }
    for screen, shown in screens.items():
        table.show(*shown)
        expect(phone.page.locator(f"{screen} .note")).to_contain_text(text)
    phone.tap("OK")
    assert sent(phone, table, orders.Dismiss) == notes.TIMED_OUT.choices[0].order


def test_a_second_tap_does_not_answer_the_next_note(phone, table, seated, opening):
    seated(*in_match(opening, notes=[notes.asked_by("Mum", "Cleo")]))
    phone.tap("Allow")
    table.show(*in_match(opening, notes=[notes.asked_by("Zed", "Cleo")]))
    # In the page itself, so that the tap follows the new note at once however slow the machine is.
    phone.page.wait_for_function("""() => {
        const note = document.querySelector(".note");
        return note.textContent.includes("Zed") && !note.querySelector("button").click();
    }""")
    phone.tap("Refuse")
    phone.until(lambda: not table.got(orders.RuleOnClaim)[-1].allowed)
    assert table.got(orders.RuleOnClaim) == [
        orders.RuleOnClaim("Mum", 2, allowed=True),
        orders.RuleOnClaim("Zed", 2, allowed=False),
    ]


def test_many_choices_are_in_a_sheet_that_goes_with_its_note(phone, table, seated, opening):
    late = arriving_late(opening, NAMES[:3])
    seated(*late)
    phone.tap("Choose…")
    table.show(*in_match(opening, None, role="player", notes=[notes.NEEDS_CODE]))
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
    table.show(*late)
    phone.tap("Choose…")
    phone.choose("I am Cleo")
    assert sent(phone, table, orders.ClaimSeat).seat == 2


def test_a_note_and_the_biggest_hand_both_fit_a_small_phone(phone, seated):
    seated(*in_match(played("sevens", 2, lambda match: match.turn == 0), notes=[notes.asked_by("Mum", "Bo")]))
    for width, height in [(320, 568), (640, 360)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        for part in (".note", ".hand", ".actions"):
            expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_take_back_is_answered_while_it_holds_play_and_is_told_once(phone, table, seated, opening):
    banners = phone.page.locator(".banner")
    seated(*in_match(opening, hold=notes.TAKE_BACK))
    expect(banners).to_have_text([english(notes.TAKE_BACK.text)])
    for note, answer in [(notes.TO_ALLOW, "Allow"), (notes.TO_CANCEL, "Cancel"), (notes.TO_ALLOW, "Refuse")]:
        phone.show(table, *in_match(opening, hold=notes.TAKE_BACK, notes=[note]))
        expect(banners.locator("p")).to_have_text([english(note.text)])
        phone.tap(answer)
    phone.until(lambda: len(table.got(orders.RuleOnTakeBack)) == 3)
    assert [answer.allowed for answer in table.got(orders.RuleOnTakeBack)] == [True, False, False]
