"""The scores between rounds, the results, and the evening's wins."""

import hashlib

import pytest
from msgspec.structs import replace

from core.messages import msg
from net.protocol import orders
from net.protocol.replies import Refused
from tests.web import leading
from tests.web.browser import expect
from tests.web.scripted import sent
from tests.web.states import in_match, played

pytestmark = pytest.mark.slow

# The page waits for the new screen and taps at once, however slow the machine is.
TAP_AS_IT_COMES = """(selector) => {
    window.tapped = new Promise((done) => {
        const watcher = new MutationObserver(() => {
            const button = document.querySelector(selector);
            if (!button) return;
            watcher.disconnect();
            button.click();
            done();
        });
        watcher.observe(document.body, { childList: true, subtree: true });
    });
}"""


def test_the_evening_is_in_order_of_wins(phone, seated):
    seated(*leading.results("Cleo"))
    expect(phone.page.locator(".roster .name")).to_have_text(["Cleo", "Bo", "Dev", "Ada"])
    phone.sees("Cleo chooses what is next")


def test_the_menu_has_the_scores_of_past_rounds(phone, seated):
    room, you = leading.sevens(lambda match: match.public().round == 3, leader="Cleo")
    seated(room, you)
    phone.tap(leading.MENU)
    points = [*(scores[0] for scores in room.match.public.round_scores), room.match.public.scores[0]]
    assert len(points) == 3
    expect(phone.page.locator("dialog tr.mine td")).to_have_text(list(map(str, points)))


@pytest.mark.parametrize("size", ["smallest", "sideways"])
def test_a_second_tap_on_the_last_card_presses_nothing_on_the_next_screen(new_phone, table, size):
    phone = new_phone(size)
    playing = leading.sevens(
        lambda match: [seat for seat, _ in match.legal()] == [0] and len(match.moves) > 9
    )
    phone.open(table.port)
    phone.join("Ada")
    for number, (shown, name) in enumerate(
        [(leading.between_rounds(), "I am ready"), (leading.results(), "Play again")]
    ):
        phone.show(table, *playing)
        phone.page.locator(".card.playable").tap()
        expect(phone.page.locator("button.move")).to_be_enabled()
        phone.page.evaluate(TAP_AS_IT_COMES, ".bottom-bar .primary")
        table.show(*shown)
        phone.page.evaluate("tapped")
        phone.tap(name)
        phone.tap(leading.MENU)
        phone.choose("Hand on the lead")
        phone.choose("Cleo")
        phone.until(lambda number=number: len(table.got(orders.HandLead)) > number)
    given = [type(order) for order in table.got(orders.Order)]
    assert given == [orders.Ready, orders.HandLead, orders.Start, orders.HandLead]


def test_results_that_stay_after_the_table_has_closed_offer_no_orders(phone, table, seated):
    seated(*leading.results())
    phone.tap("Change game or seats")
    sent(phone, table, orders.ToLobby)
    table.send(Refused(table.link, "closed", msg("The table has closed")))
    expect(phone.page.locator(".results .button, .results .whole-row")).to_have_text(["Join the next table"])
    phone.tap(leading.MENU)
    expect(phone.page.locator("dialog .button")).to_have_text(["How to play", "Leave the table"])


@pytest.mark.parametrize(
    ("there_before", "seed", "verdict"),
    [(True, None, "kept"), (True, "ab" * 32, "broken"), (False, None, "unchecked")],
)
def test_only_a_deal_that_fails_its_check_is_spoken_of(phone, table, seated, there_before, seed, verdict):
    room, you = in_match(played("sevens", 4, lambda match: match.finished, rounds=1))
    if seed:  # a host that changes its commitment to fit another seed
        forged = hashlib.sha256(bytes.fromhex(seed)).hexdigest()
        room = replace(room, match=replace(room.match, seed=seed, commitment=forged))
    seated(*in_match(played("sevens", 4, lambda match: True)) if there_before else (room, you))
    table.show(room, you)
    expect(phone.page.locator(".results")).to_have_attribute("data-deal", verdict)
    expect(phone.page.get_by_text("may not have been fair")).to_have_count(int(verdict == "broken"))


def test_a_table_with_a_chosen_deal_says_so(phone, table, seated):
    seated(*leading.lobby(leader="Cleo"))
    expect(phone.page.get_by_text("fixed in advance")).to_have_count(0)
    for shown in [
        leading.lobby(leader="Cleo", seeded=True),
        leading.lobby(seeded=True),
        leading.results(seeded=True),
    ]:
        phone.show(table, *shown)
        phone.sees("fixed in advance")
