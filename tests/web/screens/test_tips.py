"""Tips for a first-time player."""

import pytest

from tests.web import notes, notice_scenes
from tests.web.browser import expect
from tests.web.leading import MENU
from tests.web.notice_scenes import later, my_turn
from tests.web.scenes import PICK_A_MOVE
from tests.web.screens.test_notices import FAULTS
from tests.web.states import in_match, played

pytestmark = pytest.mark.slow

PLACES = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"


@pytest.fixture(autouse=True)
def tip(phone):
    notice_scenes.stop_the_clock(phone)
    return phone.page.locator(".tip")


def holding(*starts):
    def has_all(match):
        return all(
            any(seat == 0 and text.startswith(start) for seat, text in match.legal()) for start in starts
        )

    return played("sequence", 2, has_all)


def test_each_comes_at_its_moment_whole_on_the_smallest_phone_and_never_again(phone, table, seated, tip):
    def shows(words):
        expect(tip).to_contain_text(words)
        assert phone.page.evaluate(FAULTS) == []

    def turn(match):
        phone.show(table, *in_match(notice_scenes.before(match), None))
        phone.show(table, *in_match(match))
        later(phone, 2)

    phone.page.set_viewport_size({"width": 320, "height": 454})
    fits = played("sevens", 4, lambda m: m.turn == 0 and len(m.legal()) > 1 and len(m.moves) < 8)
    stuck = played("sevens", 4, lambda m: m.legal() == [(0, "pass")] and len(m.moves) < 8)
    seated(*in_match(fits))
    later(phone, 2)
    shows("The bright cards fit")
    phone.page.evaluate(PICK_A_MOVE)
    shows("tap the big button")
    turn(stuck)
    shows("Tap Pass")
    phone.show(table, *in_match(played("sevens", 4, lambda m: m.turn == 1 and len(m.moves) > 12)))
    shows("Tap the smile")
    later(phone, 7)
    expect(tip).to_have_count(0)
    for match, words in [
        (my_turn("sequence", 2), "one of its two spaces"),
        (holding("dead"), "A dead card"),
        (holding(("JD", "JC")), "a wild jack"),
    ]:
        turn(match)
        shows(words)
    phone.tap("Wild")
    shows("It zooms in")
    turn(holding(("JS", "JH")))
    shows("takes off")

    phone.page.reload()
    phone.sees("Your turn")
    for match in (fits, stuck, holding("dead")):
        turn(match)
        assert tip.count() == 0
        phone.page.evaluate(PICK_A_MOVE)
        assert tip.count() == 0


def test_a_tip_moves_nothing_and_waits_for_a_banner(phone, table, seated, tip):
    match, pieces = my_turn("sequence", 2), phone.page.locator(".space, .card, .actions")
    seated(*in_match(match, notes=[notes.TIMED_OUT]))
    later(phone, 2)
    assert phone.stored()["tipsShown"] == []
    phone.show(table, *in_match(match))
    expect(tip).to_be_visible()
    places = pieces.evaluate_all(PLACES)
    phone.tap(MENU)
    phone.page.get_by_role("switch", name="Tips").tap()
    phone.choose("Close")
    assert tip.count() == 0 and pieces.evaluate_all(PLACES) == places
    assert phone.page.evaluate(PICK_A_MOVE)
    assert tip.count() == 0 and phone.stored()["tipsShown"] == ["sequence:turn"]
