"""A move shows at once on its maker's phone, while a scripted table holds back its answer."""

import msgspec
import pytest
from msgspec.structs import replace

from client.window.scenes.table.state.sent_moves import hand_with, match_with
from core.match import TableMatch
from core.messages import english, msg
from net.protocol.replies import Lost, Rejected, You
from net.protocol.requests import Play
from net.protocol.room import MatchInfo
from tests.support.sent_moves import KINDS, case_of, cases, completing
from tests.web.browser import expect
from tests.web.scripted import sent
from tests.web.states import PAUSED, in_lobby, in_match

pytestmark = pytest.mark.slow

SHOWN = """() => {
    const card = (each) => {
        const [rank, suit] = each.querySelector(".index").children;
        return rank.textContent.replace("10", "T") + suit.firstChild.getAttribute("href")[1];
    };
    const all = (selector) => [...document.querySelectorAll(selector)];
    const team = (space) => space.querySelector(":scope > .chip")?.className.match(/team-(\\d)/)[1];
    return {
        hand: all(".hand .card").map(card).sort(),
        backs: all(".hand .face-down").length,
        covered: all(".slot.hidden").map(card).sort(),
        down: all(".slot.down").map(card).sort(),
        chips: all(".space").map((each) => (each.matches(".corner") ? "*" : (team(each) ?? "."))).join(""),
    };
}"""
# In one task, so that not even a frame comes between the two.
TAP_AND_LOOK = f"(button) => (button.click(), ({SHOWN})())"
COUNT_DROPS = """window.drops = [];
    addEventListener("animationstart", ({ animationName: name }) =>
        ["drop", "put-down"].includes(name) && drops.push(name))"""
WITH_MOVES = """async (cases) => {
    const { stateWith } = await import("/games/sent.js");
    return JSON.parse(cases).map(([state, sent]) => JSON.stringify(stateWith(state, sent)));
}"""


def truth(match, seat):
    public, hand = match.public(), match.hand(seat)
    return {
        "hand": sorted(held.card for held in hand.cards),
        "backs": 0,
        "covered": sorted(one.card for one in hand.secrets if one.kind == "cover"),
        "down": sorted(card for row in getattr(public, "rows", ()) for card in row),
        "chips": getattr(public, "chips", ""),
    }


def ahead(case):
    """The table as it will be, and the hand less its card and with no new one."""
    hand = truth(case.before, case.seat)["hand"]
    if case.choice.card:
        hand.remove(case.choice.card)
    return truth(case.after, case.seat) | {"hand": hand, "backs": int(case.choice.kind == "draw")}


def last_button(phone, choice):
    if choice.card:
        phone.page.locator(".hand .card").nth(phone.cards(".hand .card").index(choice.card)).tap()
    if choice.space is not None:
        phone.page.locator(f"button[data-space='{choice.space}']").tap()
    button = phone.page.locator(".actions").get_by_role("button", name=english(choice.message))
    button.tap(trial=True)
    return button


def send(phone, case):
    return last_button(phone, case.choice).evaluate(TAP_AND_LOOK)


def settled(phone):
    phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    phone.until(lambda: not phone.page.locator(".landing, .sent").count())


@pytest.fixture
def phone(new_phone):
    """Large enough for any space to be tapped with no zoom."""
    return new_phone("laptop")


def test_the_page_shows_ahead_just_what_the_window_does(phone, seated):
    seated(*in_lobby())
    given, expected = [], []
    for before, seat, choice, _ in cases():
        match, hand = MatchInfo("match", before.players, "", before.public()), before.hand(seat)
        state = {"room": {"settings": {"game": before.game}, "match": match}, "you": You("", seat, hand)}
        given.append([state, msgspec.to_builtins(choice) | {"seat": seat}])
        expected.append((match_with(match, seat, choice), hand_with(hand, match.public, choice)))
    shown = map(msgspec.json.decode, phone.page.evaluate(WITH_MOVES, msgspec.json.encode(given).decode()))
    for state, (match, hand) in zip(shown, expected, strict=True):
        assert msgspec.convert(state["room"]["match"], MatchInfo) == match
        assert msgspec.convert(state["you"], You).hand == hand


def test_each_kind_shows_with_the_tap_goes_back_if_refused_and_stays_if_made(phone, table, seated):
    seated(*in_lobby())
    for kind in KINDS:
        case = case_of(kind)
        phone.show(table, *in_match(case.before, case.seat))
        table.requests.clear()
        assert send(phone, case) == ahead(case), kind
        expect(phone.page.locator("#announcer")).to_have_text("Sending your move…")
        refused = sent(phone, table, Play)
        table.send(Rejected(refused.id, "held", msg("The game is paused.")))
        phone.until(lambda: phone.stored()["pending"] is None)
        assert phone.page.evaluate(SHOWN) == truth(case.before, case.seat), kind
        expect(phone.page.locator("#toast")).to_have_text("Your move was not made. The game is paused.")
        assert send(phone, case) == ahead(case), kind
        phone.show(table, *in_match(case.after, case.seat, made=phone.stored()["pending"]["id"]))
        assert phone.page.evaluate(SHOWN) == truth(case.after, case.seat), kind


@pytest.mark.parametrize("case", [lambda: case_of("play"), completing], ids=["card", "chip"])
def test_it_is_put_down_once_and_a_line_waits_for_the_table(phone, table, seated, case):
    case = case()
    seated(*in_match(case.before, case.seat))
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.page.evaluate(COUNT_DROPS)
    lines = phone.page.locator(".thread").count()
    last_button(phone, case.choice).evaluate("""(button) => {
        button.click();
        window.started = document.getAnimations().filter((each) => each.animationName === "put-down").length;
    }""")
    assert phone.page.evaluate("started") == 1
    settled(phone)
    phone.page.evaluate("drops.length = 0")
    assert phone.page.locator(".thread").count() == lines
    phone.show(table, *in_match(case.after, case.seat, made=sent(phone, table, Play).id))
    settled(phone)
    assert phone.page.evaluate("drops") == []
    assert phone.page.locator(".thread").count() == lines + bool(case.after.last_event.completed)


def test_it_stays_through_other_news_a_lost_link_and_a_reload_until_it_is_stale(phone, table, seated):
    case = case_of("place")
    room, you = in_match(case.before, case.seat)
    seated(room, you)
    send(phone, case)
    phone.sees("You have moved")
    assert (phone.layout_problems(), phone.axe_findings()) == ([], [])
    phone.show(table, replace(room, hold=PAUSED), you)
    assert phone.page.evaluate(SHOWN) == ahead(case)
    phone.show(table, room, you)
    table.silent = True
    table.send(Lost(table.link))
    phone.sees("Not connected")
    assert phone.page.evaluate(SHOWN) == ahead(case)
    table.silent = False
    phone.page.reload()
    phone.sees("You have moved")
    assert phone.page.evaluate(SHOWN) == ahead(case)
    other = TableMatch.from_record(case.before.record())
    other.play(case.seat, next(one.text for one in you.hand.choices if one.card != case.choice.card))
    phone.show(table, *in_match(other, case.seat))
    assert phone.page.evaluate(SHOWN) == truth(other, case.seat)
