"""The leader's phone, in front of a scripted table."""

import msgspec
import pytest
from msgspec.structs import replace

from core.messages import msg
from net.protocol import orders
from net.protocol.orders import AllowedOrder, OrderChoice
from net.protocol.replies import Refused
from tests.web import leading, scenes, states
from tests.web.browser import expect
from tests.web.leading import MENU
from tests.web.scripted import sent
from tests.web.states import NAMES, in_match, played

pytestmark = pytest.mark.slow

# Presses every button that shows, on the screen and in each sheet that they open, and returns what was sent.
# It calls their handlers, since taps would each have to wait for the guard against double taps.
PRESS_EVERYTHING = """() => {
    const [sent, send] = [[], WebSocket.prototype.send];
    WebSocket.prototype.send = (frame) => sent.push(JSON.parse(frame));
    const sheet = () => document.querySelector("dialog[open] .sheet:not(.covered)");
    const title = () => sheet()?.querySelector("h2").textContent;
    const presses = () => [...(sheet() ?? document.querySelector("main")).querySelectorAll("button")]
        .filter((each) => each.checkVisibility() && !each.disabled && each.textContent !== "Leave the table")
        .filter((each) => !each.matches(".centre *, .hand *, .sheet > header *"))
        .map((each) => (each.form ? each.form.requestSubmit.bind(each.form, null) : each.onclick));
    const explore = (titles) => {
        for (const press of presses()) {
            press();
            document.querySelector(".tray > button")?.onclick();
            if (sheet() && !titles.includes(title())) explore([...titles, title()]);
        }
    };
    explore([]);
    sheet()?.querySelector("[aria-label=Close]").onclick();
    WebSocket.prototype.send = send;
    return sent;
}"""
# Orders of each kind that the page has no place for.
UNKNOWN = (
    AllowedOrder("new-button", msg("Sing"), orders.Dismiss("sing")),
    AllowedOrder("new-question", msg("Dance"), orders.Dismiss("dance"), question=msg("Dance?")),
    AllowedOrder("new-list", msg("Toast"), choices=(OrderChoice(orders.Dismiss("toast"), "Bo"),)),
    AllowedOrder(
        "new-setting",
        msg("Lights"),
        choices=(OrderChoice(orders.Dismiss("dim"), "Dim"), OrderChoice(orders.Dismiss("lit"), "Lit", True)),
    ),
    AllowedOrder("new-button", msg("Wave"), orders.Dismiss("wave"), seat=0),
)


def situations():
    late = {"watchers": (*scenes.WAITING, leading.TELEVISION)}
    teams = played("sequence", 4, lambda match: match.turn == 0 and len(match.moves) > 4)
    yield "alone", leading.lobby(NAMES[:1], "sevens")
    yield "lobby", leading.lobby(**late)
    yield "five for Sequence", leading.lobby(NAMES[:5])
    yield "a mix of its own", leading.lobby(game="sevens", options={"stuck": "cover"})
    yield "someone away", leading.lobby(NAMES[:5], "sevens", away=["Cleo"])
    yield "not the leader", leading.lobby(leader="Cleo")
    yield "leading with no seat", leading.watching_leader()
    yield "playing", leading.led(*in_match(teams, hints=True, **late), take_back=3)
    for hold in (states.PAUSED, states.STRANDED, states.ABSENT, states.TALK):
        yield hold.reason, leading.led(*in_match(teams, hold=hold), is_referee=True)
    yield "late", leading.led(*states.arriving_late(teams, ["Cleo"]))
    yield "between rounds", leading.between_rounds()
    yield "waiting room", leading.waiting_room()
    room, you = leading.between_rounds()
    yield "waiting room between rounds", leading.led(replace(room, hold=states.GATHERING), you)
    yield "results", leading.results(**late)


def test_every_listed_order_can_be_given_and_no_other(phone, table, seated):
    seated(*leading.lobby())
    for name, (room, you) in situations():
        listed = (*you.orders, *UNKNOWN)
        phone.show(table, room, replace(you, orders=listed, notes=()))
        phone.page.wait_for_function("() => new Promise(requestAnimationFrame)")
        given = msgspec.convert(phone.page.evaluate(PRESS_EVERYTHING), list[orders.AnyOrder])
        # These two are listed for a screen to fill in.
        for kind in (orders.React, orders.ChangeLook):
            assert any(isinstance(one, kind) for one in given) == any(
                isinstance(one.order, kind) for one in listed
            )
            given = [order for order in given if not isinstance(order, kind)]
            listed = [allowed for allowed in listed if not isinstance(allowed.order, kind)]
        choices = [choice for allowed in listed for choice in allowed.choices if not choice.refusal]
        changes = [allowed.order for allowed in listed if allowed.order]
        changes += [choice.order for choice in choices if not choice.chosen]
        assert [order for order in changes if order not in given] == [], name
        assert [order for order in given if order not in changes + [one.order for one in choices]] == [], name


@pytest.mark.parametrize("size", ["smallest", "smallest-sideways"])
def test_every_scene_fits_the_smallest_phone_with_its_next_step_in_view(new_phone, table, size):
    phone, problems = new_phone(size), {}
    for scene in leading.walk(phone, table):
        found = phone.layout_problems()
        if size == "smallest":
            found += phone.axe_findings()
        if found:
            problems[scene] = found
        for button in phone.page.locator(".bottom-bar > *, .banner button").all():
            expect(button).to_be_in_viewport(ratio=0.99)
    assert problems == {}


def test_start_is_in_view_from_top_to_foot_and_says_why_it_cannot_be_pressed(phone, table, seated):
    start = phone.page.get_by_role("button", name="Start", exact=True)
    seated(*leading.lobby(NAMES[:11]))
    expect(start).to_be_disabled()
    expect(start).to_have_accessible_description("Without uneven teams, 11 cannot play, but 10 or 12 can.")
    phone.show(table, *leading.lobby(NAMES))
    for text in ["Hand on the lead", "Time for a turn", "with the code ACF346"]:
        phone.page.get_by_text(text).scroll_into_view_if_needed()
        expect(start).to_be_in_viewport(ratio=1)
    start.tap()
    sent(phone, table, orders.Start)
    phone.show(table, *leading.lobby(leader="Cleo"))
    phone.sees("Cleo leads")
    expect(start).to_have_count(0)


def test_the_crown_is_on_every_screen(phone, table, seated):
    seated(*leading.lobby())
    screens = [leading.lobby(), leading.between_rounds(), leading.waiting_room(), leading.results()]
    for room, you in screens:
        phone.show(table, *leading.led(room, you, "Bo"))
        crowned = phone.page.locator(":is(p, .who):has(use[href='#crown'])")
        expect(crowned.first).to_contain_text("Bo")
        assert all("Bo" in text for text in crowned.all_inner_texts())
        expect(phone.page.locator(".menu-button > .icon")).to_have_count(0)
        phone.show(table, room, you)
        expect(phone.page.locator(".menu-button > .icon")).to_be_visible()


def test_what_cannot_be_undone_is_asked_first(phone, table, seated):
    seated(*leading.sevens())
    phone.tap(MENU)
    phone.choose("Stop for tonight")
    phone.sees("The match is saved")
    phone.choose("Cancel")
    phone.choose("End the match")
    phone.choose("End the match")
    sent(phone, table, orders.EndMatch)
    assert table.got(orders.Order) == [orders.EndMatch()]


def test_the_menu_stays_open_and_in_place_while_settings_change(phone, table, seated):
    seated(*leading.sevens())
    phone.tap(MENU)
    phone.page.get_by_role("switch", name="Hints").tap()
    speed = phone.button("Bots’ speed")
    speed.tap(trial=True)
    place = speed.bounding_box()
    speed.tap()
    expect(phone.page.get_by_role("button", pressed=True)).to_have_text("Steady")
    phone.choose("Fast")
    assert sent(phone, table, orders.SetPace).seconds == 0.3
    assert table.got(orders.SetHints) == [orders.SetHints(on=True)]
    assert speed.bounding_box() == place
    assert phone.page.locator("dialog .sheet > .stack").evaluate("list => list.scrollTop") > 0


def test_a_persons_sheet_follows_them_to_another_seat(phone, table, seated):
    seated(*leading.lobby(game="sevens"))
    phone.tap("Cleo")
    phone.choose("Remove from the table")
    phone.show(table, *leading.lobby(["Ada", "Cleo", "Bo", "Dev"], "sevens"))
    phone.sees("Cleo is sent away")
    phone.choose("Back")
    phone.choose("Dev")
    assert sent(phone, table, orders.SwapSeats) == orders.SwapSeats(1, 3)


def test_a_name_that_slides_under_a_thumb_is_not_pressed(phone, table, seated):
    seated(*leading.lobby(NAMES[:6], "sevens"))
    phone.tap("Ada")
    finn = phone.page.get_by_role("dialog").get_by_role("button", name="Finn")
    finn.tap(trial=True)
    phone.page.evaluate("""() => {
        const names = document.querySelector("dialog .choices");
        window.tapped = new Promise((done) => {
            const watcher = new MutationObserver(() => done(names.firstChild.click(), watcher.disconnect()));
            watcher.observe(names, { childList: true });
        });
    }""")
    table.show(*leading.lobby(["Ada", *NAMES[2:7]], "sevens"))
    phone.page.evaluate("tapped")
    finn.tap()
    assert sent(phone, table, orders.SwapSeats) == orders.SwapSeats(0, 4)


def test_a_sheet_closes_when_its_order_is_no_longer_listed(phone, table, seated):
    sheet, before = phone.page.get_by_role("dialog"), leading.lobby(NAMES[:5], "sevens", away=["Esme"])
    seated(*before)
    for tap, after in [
        ("Cleo", leading.lobby(NAMES[:2])),
        ("Rounds", leading.lobby()),
        ("Time for a turn", leading.lobby(leader="Cleo")),
        ("Start", leading.results()),  # whose "Play again" has the same key
    ]:
        phone.tap(tap)
        expect(sheet).to_be_visible()
        phone.show(table, *after)
        expect(sheet).to_be_hidden()
        phone.show(table, *before)
        expect(sheet).to_be_hidden()
    phone.tap(MENU)
    table.send(Refused(table.link, "stopped", scenes.STOPPED))
    expect(sheet).to_be_hidden()
