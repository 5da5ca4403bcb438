"""Notices, call-outs, hints and reactions on a phone, and the order of an ending."""

import pytest
from msgspec.structs import replace

from core.looks import REACTIONS
from core.messages import english, msg
from core.moments import CALL_OUT_LASTS, ENDING_AT, LINE_DRAWN_AT, REACTION_LASTS
from net.protocol import orders, requests
from net.protocol.replies import Hint, Reaction
from tests.web import notice_scenes
from tests.web.browser import SIZES, expect
from tests.web.notice_scenes import before, called_out, later, my_turn, tell
from tests.web.scenes import PICK_A_MOVE, WAITING
from tests.web.scripted import sent
from tests.web.states import in_lobby, in_match, played

pytestmark = pytest.mark.slow

FAULTS = """() => {
    const front = document.querySelector("dialog[open]") ?? document;
    const all = (selector) => [...front.querySelectorAll(selector)];
    const box = (each) => each.getBoundingClientRect();
    const shared = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const shown = all(".notice, .call-out");
    if (shown.length !== 1) return [`${shown.length} are shown`];
    const [own, room] = [box(shown[0]), box(shown[0].closest(".notices, header"))];
    const isCut = own.top < room.top || own.bottom > room.bottom || shown[0].scrollWidth > own.width + 1;
    const covered = all(".centre, .hand, .card, button").filter((each) => shared(own, box(each)) > 0);
    return [...(isCut ? ["is cut off"] : []), ...covered.map((each) => `covers ${each.className}`)];
}"""
NEAREST_TO_A_MOVE = """() => {
    const boxes = (some) => [...document.querySelectorAll(some)].map((each) => each.getBoundingClientRect());
    const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
    const moves = boxes(".card, .space, .actions button");
    return Math.min(...boxes(".tray button").flatMap((one) => moves.map((other) => gap(one, other))));
}"""


@pytest.fixture
def stopped(phone, seated):
    notice_scenes.stop_the_clock(phone)
    return seated


@pytest.mark.parametrize("size", SIZES)
def test_each_shows_whole_and_covers_no_board_hand_or_button(new_phone, table, size):
    phone, problems = new_phone(size), {}
    for scene in notice_scenes.walk(phone, table):
        found = phone.layout_problems()
        if not scene.startswith("reactions"):
            found += phone.page.evaluate(FAULTS)
        if size == "smallest":
            found += phone.axe_findings()
        if found:
            problems[scene] = found
    assert problems == {}


def test_a_call_out_is_shown_and_spoken_and_only_my_turn_buzzes(phone, table, stopped):
    buzzes = phone.count_buzzes()
    match = called_out("sequence", 4, "block")
    stopped(*in_match(before(match), None))
    phone.show(table, *in_match(match, None))
    expect(phone.page.locator(".call-out")).to_contain_text("Blocked!")
    expect(phone.page.locator("#announcer")).to_contain_text("Blocked!")
    later(phone, CALL_OUT_LASTS + 0.1)
    expect(phone.page.locator(".call-out")).to_have_count(0)
    won = played("sequence", 2, lambda m: 0 in m.winners)
    phone.show(table, *in_match(won))
    later(phone)
    assert buzzes() == 0
    phone.show(table, *in_match(my_turn("sevens", 4)))
    expect(phone.page.locator(".call-out")).to_have_text("Your turn")
    assert buzzes() == 1


@pytest.mark.parametrize("way_out", ["dropped", "made"])
def test_a_hint_says_why_until_its_move_is_made_or_dropped(phone, table, stopped, way_out):
    room, you = in_match(played("sevens", 4, lambda m: m.turn == 0 and len(m.legal()) > 1), hints=True)
    stopped(room, you)
    tell(phone, table, Hint(you.prompt, you.hand.choices[0].text, msg("It frees your 9 and 10.")))
    later(phone, 6)
    phone.show(table, room, you)
    hint = phone.page.locator(".suggestion")
    expect(hint).to_contain_text("It frees your 9 and 10.")
    expect(phone.page.locator("#announcer")).to_contain_text("Hint: Play")
    phone.page.locator(".move" if way_out == "made" else ".card[aria-pressed=false]").first.tap()
    expect(hint).to_have_count(0)


def test_an_ending_waits_for_its_chip_and_its_line(phone, table, stopped):
    match = played("sequence", 4, lambda m: 1 in m.winners)
    room, you = in_match(match)
    verdict = phone.page.get_by_text(english(room.match.finale.heading))
    stopped(*in_match(before(match)))
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.show(table, room, you)
    expect(phone.page.locator(f".match [data-space='{match.last_event.space}'] .chip")).to_be_attached()
    assert phone.page.locator(".call-out").count() == 0
    later(phone, LINE_DRAWN_AT + 0.1)
    expect(phone.page.locator(".call-out")).to_contain_text("Sequence!")
    later(phone, ENDING_AT - LINE_DRAWN_AT - 0.2)
    assert verdict.count() == 0
    later(phone, 0.2)
    expect(phone.page.locator(".results")).to_be_visible()
    later(phone)
    expect(verdict.first).to_be_attached()


def test_a_rounds_scores_wait_for_its_last_card_and_a_tap_skips_the_wait(phone, table, stopped):
    match = played("sevens", 4, lambda m: m.between_rounds)
    stopped(*in_match(before(match)))
    scores = phone.page.locator(".seat .holds > span")
    earlier = scores.all_inner_texts()
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.show(table, *in_match(match))
    phone.sees("Tap to go on")
    assert len(earlier) == 4 and scores.all_inner_texts() == earlier
    phone.page.locator(".centre").tap()
    later(phone, 0.01)
    expect(phone.page.locator(".between")).to_be_visible()


@pytest.mark.parametrize("where", ["lobby", "playing", "watching", "between rounds", "results"])
def test_a_reaction_takes_two_taps(phone, table, seated, where):
    shown = {
        "lobby": lambda: in_lobby(["Ada", "Bo"]),
        "playing": lambda: in_match(my_turn("sevens", 4)),
        "watching": lambda: in_match(my_turn("sevens", 4), None),
        "between rounds": lambda: in_match(played("sevens", 4, lambda m: m.between_rounds)),
        "results": lambda: in_match(played("sevens", 4, lambda m: m.finished)),
    }
    room, you = shown[where]()
    seated(room, you)
    phone.tap("React")
    expect(phone.page.get_by_role("group", name="Reactions").locator(".picture")).to_have_count(
        len(REACTIONS)
    )
    phone.tap("Ouch")
    assert sent(phone, table, orders.React).reaction == "ouch"
    expect(phone.button("React")).to_be_focused()
    phone.tap("React")
    phone.show(table, room, replace(you, orders=tuple(one for one in you.orders if one.key != "react")))
    expect(phone.page.locator(".tray, .react")).to_have_count(0)


def test_reactions_lie_apart_from_all_that_makes_a_move_and_hold_none_up(phone, table, seated):
    seated(*in_match(my_turn("sequence", 2)))
    phone.tap("React")
    for width, height in SIZES.values():
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate(NEAREST_TO_A_MOVE) >= 12, (width, height)
    assert phone.page.evaluate(PICK_A_MOVE)
    assert phone.page.locator(".tray").count() == 0
    phone.tap("Put a chip")
    sent(phone, table, requests.Play)


def test_a_reaction_rises_from_its_seat_and_a_watchers_is_signed(phone, table, stopped):
    stopped(*in_match(my_turn("sevens", 4), watchers=WAITING))
    tell(phone, table, Reaction("Cleo", "wow", 2))
    tell(phone, table, Reaction("Yara", "clap"))
    start = phone.page.get_by_role("img", name="Cleo: Wow").bounding_box()
    seat = phone.page.locator(".seat").nth(2).bounding_box()
    assert seat["x"] < start["x"] < seat["x"] + seat["width"]
    expect(phone.page.locator(".sender")).to_have_text(["Yara"])
    later(phone, REACTION_LASTS + 0.1)
    expect(phone.page.locator(".rising")).to_have_count(0)
