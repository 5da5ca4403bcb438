"""What a player is shown of the others' moves, and of a move that goes back."""

import pytest

from core.messages import english
from tests.web import states
from tests.web.browser import expect
from tests.web.scenes import ODD_NAMES
from tests.web.states import in_match, played

pytestmark = pytest.mark.slow


def spaces(phone, selector):
    found = phone.page.locator(selector).evaluate_all("all => all.map(each => each.dataset.space)")
    return set(map(int, found))


def test_eleven_moves_among_their_draws_are_all_on_the_board_and_in_words(phone, seated):
    match = played("sequence", 12, lambda m: len(m.moves) > 60 and m.turn == 0, missed_draw=True)
    room, you = in_match(match, names=ODD_NAMES)
    moves = [event for event in room.match.events[-you.moves_since :] if event.kind != "draw"]
    assert len(moves) >= 11 and moves[0] not in match.public().recent
    seated(room, you)
    words = [english(event.message.given(name=ODD_NAMES[event.seat])) for event in reversed(moves)]
    expect(phone.page.locator(".recent li:visible")).to_have_text(words)
    assert spaces(phone, ".space.fresh") == {event.space for event in moves} - {None}


def test_sevens_marks_only_the_cards_played_since_my_turn(phone, seated):
    def two_cards_after_mine(match):
        return (
            match.turn == 3 and len(match.moves) > 8 and all(text != "pass" for _, text in match.moves[-4:])
        )

    seated(*in_match(played("sevens", 4, two_cards_after_mine)))
    expect(phone.page.locator(".slot.fresh")).to_have_count(2)
    expect(phone.page.locator(".recent .fresh")).to_contain_text(["Cleo", "Bo"])


@pytest.mark.parametrize(("game", "seat"), [("sevens", None), ("sequence", 0)])
def test_a_take_back_is_said_and_moves_once(phone, table, seated, game, seat):
    match = played(game, 4, lambda m: m.turn == 0 and len(m.moves) > 12)
    seated(*in_match(match, seat))
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.page.evaluate("""window.left = 0;
        addEventListener("animationstart", (event) => window.left += event.animationName === "leave")""")
    room, you = states.taken_back(match, seat)
    pieces = sum(event.kind in ("play", "place") for event in room.match.taken_back.events)
    phone.show(table, room, you)
    expect(phone.page.locator("#announcer")).to_contain_text("Ada took back a move.")
    expect(phone.page.locator(".recent li").first).to_have_text("Ada took back a move.")
    phone.until(lambda: phone.page.evaluate("window.left") == pieces > 1)
    phone.until(lambda: phone.page.evaluate("document.getAnimations().length") == 0)
    if seat == 0:
        phone.page.locator(".card.playable").first.tap()
    phone.show(table, room, you)
    running = "all => all.flatMap(each => each.getAnimations()).length"
    assert phone.page.locator(".leaving").evaluate_all(running) == 0
    expect(phone.page.locator(".undone:visible")).to_have_count(pieces)
    phone.show(table, *in_match(match, seat))
    expect(phone.page.locator(".undone, .taken-back")).to_have_count(0)


def test_a_forced_pass_says_why(phone, seated):
    seated(*in_match(played("sevens", 4, lambda match: match.legal() == [(0, "pass")])))
    phone.sees("None of your cards fits on the table")
