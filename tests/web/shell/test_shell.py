"""The page's session in a browser, in front of scripted tables that lose, delay and hand over."""

import json
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from core.messages import msg
from net.protocol.proofs import Mark
from net.protocol.replies import Claim, Lost, Refused, Rejected, Share, State
from net.protocol.requests import Bye, Hello, Ping, Play, Surrender
from net.protocol.timing import FOLLOW_UPS, GRACE, SILENCE
from tests.web.states import STRANDED, in_lobby, in_match, played

pytestmark = pytest.mark.slow

SHARE = Share("plan", "ab" * 32)
NUDGE = '{"type":"nudge"}'
SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(scope="module")
def opening():
    return played("sevens", 4, lambda match: match.legal() == [(0, "7H")])


@pytest.fixture
def heir(new_table, table):
    heir = new_table(earlier_hosts=[table.endpoint])
    heir.silent = True
    return heir


def play_the_seven(phone):
    phone.tap("7 of hearts")
    phone.tap("Play 7♥")


def more(phone, table, kind, count):
    """Waits for that many more requests of a kind, and returns them."""
    before = len(table.got(kind))
    phone.until(lambda: len(table.got(kind)) >= before + count)
    return table.got(kind)[before:]


def test_the_qr_codes_link_gives_the_code_and_leaves_the_address_bar(phone, new_table):
    table = new_table(code="ACF346")
    table.show(*in_lobby())
    phone.open(table.port, "#code=ACF346")
    phone.join("Ada")
    phone.sees("You’re in")
    assert phone.page.url == f"http://127.0.0.1:{table.port}/"


def test_states_that_are_not_this_links_latest_are_ignored(phone, table, seated):
    seated(*in_lobby())
    room, you = in_lobby(["Wrong"])
    for link, run, revision in [("old", "run", 9), (table.link, "other", 9), (table.link, "run", 0)]:
        table.send(State(link, run, revision, room, you))
    assert more(phone, table, Ping, 3)[-1] == Ping(table.link, "run", 1)
    assert "Wrong" not in phone.page.inner_text("main")


def test_a_move_is_followed_by_nudges(phone, table, seated, opening):
    sent = []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    seated(*in_match(opening))
    phone.until(lambda: table.got(Ping))
    assert NUDGE not in sent
    play_the_seven(phone)
    phone.until(lambda: sent.count(NUDGE) >= len(FOLLOW_UPS))


def test_a_move_is_repeated_through_a_reload_until_it_is_made(phone, table, seated, opening):
    seated(*in_match(opening))
    play_the_seven(phone)
    more(phone, table, Play, 2)
    phone.page.reload()
    phone.sees("Sending your move")
    more(phone, table, Play, 1)
    [play] = set(table.got(Play))
    table.show(*in_match(opening, made=play.id))
    phone.sees("Your move was made.")
    assert phone.stored()["pending"] is None


def test_a_move_that_is_turned_down_says_why(phone, table, seated, opening):
    seated(*in_match(opening))
    play_the_seven(phone)
    table.send(Rejected(more(phone, table, Play, 1)[0].id, "held", msg("The game is paused.")))
    phone.sees("Your move was not made. The game is paused.")


def test_a_silent_table_is_greeted_again_on_a_new_link(phone, table, seated, opening):
    seated(*in_match(opening, epoch=3))
    first, table.silent = table.link, True
    phone.sees("Reconnecting")
    table.silent = False
    phone.until(lambda: table.link != first)
    assert table.got(Hello)[-1] == Hello(
        table.link, "Ada", "player", "page", table="table", epoch=3, returning=True
    )
    play_the_seven(phone)
    more(phone, table, Play, 1)


def test_pings_go_on_when_the_pages_timers_do_not(phone, table, seated):
    phone.page.add_init_script("window.setInterval = () => 0")
    seated(*in_lobby())
    more(phone, table, Ping, 4)
    assert {hello.link for hello in table.got(Hello)} == {table.link}


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(phone, new_phone, table, seated, opening):
    first = phone
    seated(*in_match(opening))
    guest, hand = table.guest, first.hand()
    second = new_phone(context=first.context)
    second.open(table.port)
    first.sees("Open in another tab")
    assert second.until(second.hand) == hand and table.guest == guest
    assert len({ping.link for ping in more(second, table, Ping, 4)}) == 1
    first.tap("Play here instead")
    second.sees("Open in another tab")
    assert first.until(first.hand) == hand


def test_a_share_is_destroyed_before_that_is_confirmed(phone, table, seated, opening):
    seated(*in_match(opening), SHARE)
    assert phone.stored()["share"] == {"plan": "plan", "value": SHARE.value}
    table.show(*in_match(opening))
    phone.until(lambda: table.got(Ping)[-1].revision == table.revision)
    assert phone.stored()["share"] is None


def test_the_witness_surrenders_only_after_losing_the_host_and_then_moves(
    phone, table, seated, heir, opening
):
    room, you = in_match(opening, heir=heir.endpoint, hold=STRANDED)
    heir.answer, heir.silent = lambda hello: Claim("plan"), False
    seated(room, you, SHARE)
    more(phone, heir, Hello, 9)  # more than 3 s of claims while the host still answers
    assert not heir.got(Surrender)

    table.close()
    lost_at = time.monotonic()
    assert more(phone, heir, Surrender, 1)[0] == Surrender("plan", SHARE.value)
    assert time.monotonic() - lost_at > SILENCE - 1
    assert more(phone, heir, Hello, 1)[0].surrendered == "plan"

    heir.show(*in_match(opening, epoch=2))
    heir.answer = None
    phone.page.wait_for_url(f"http://127.0.0.1:{heir.port}/")
    phone.page.reload()
    play_the_seven(phone)
    more(phone, heir, Play, 1)
    assert heir.guest == table.guest and phone.stored()["share"] is None


def test_a_witness_goes_on_trying_the_host_once_the_heir_can_be_reached(phone, table, seated, heir, opening):
    seated(*in_match(opening, heir=heir.endpoint), SHARE)
    table.close()
    more(phone, heir, Hello, 9)  # more than 3 s with no word from either
    heir.answer, heir.silent = lambda hello: Claim("plan"), False
    asked_at = time.monotonic()
    phone.until(lambda: heir.got(Surrender))
    assert time.monotonic() - asked_at > GRACE - 0.1


def test_a_claim_of_another_plan_gets_nothing(phone, table, seated, heir, opening):
    heir.answer, heir.silent = lambda hello: Claim("another plan"), False
    seated(*in_match(opening, heir=heir.endpoint), SHARE)
    table.close()
    more(phone, heir, Hello, 10)
    assert not heir.got(Surrender)


def test_a_phone_that_slept_tries_the_host_before_it_surrenders(phone, table, seated, heir, opening):
    seated(*in_match(opening, heir=heir.endpoint), SHARE)
    table.close()
    heir.answer, heir.silent = lambda hello: Claim("plan"), False
    phone.set_clock_ahead(60)
    woke_at = time.monotonic()
    phone.until(lambda: heir.got(Surrender))
    assert time.monotonic() - woke_at > SILENCE - 1


def test_a_table_that_moves_is_followed_with_the_move_in_flight(phone, table, seated, heir, opening):
    seated(*in_match(opening))
    play_the_seven(phone)
    play = more(phone, table, Play, 1)[0]
    heir.show(*in_match(opening, epoch=2))
    table.silent, heir.silent = True, False
    table.send(Lost(table.link, heir.endpoint))
    assert more(phone, heir, Play, 1)[0] == play


def test_a_stranded_table_is_left_only_for_a_later_one(phone, table, seated, heir, opening):
    heir.show(*in_match(opening))
    heir.silent = False
    seated(*in_match(opening, hold=STRANDED, fallbacks=(heir.endpoint,)))
    phone.until(lambda: heir.got(Hello))
    more(phone, table, Ping, 2)
    heir.show(*in_match(opening, epoch=2))
    phone.page.wait_for_url(f"http://127.0.0.1:{heir.port}/")


def test_a_new_table_at_the_same_address_is_offered(phone, table, seated, new_table, opening):
    seated(*in_match(opening))
    table.close()
    fresh = new_table(port=table.port)
    fresh.silent = True
    phone.tap("Join it")
    phone.until(lambda: not fresh.got(Hello)[-1].returning)


def test_the_result_stays_when_the_table_closes(phone, table, seated):
    room, you = in_match(played("sevens", 4, lambda match: match.winners == (0,), rounds=1))
    seated(replace(room, settings=replace(room.settings, one_match=True)), you)
    table.send(Refused(table.link, "closed", msg("The host has closed the table.")))
    phone.sees("The table has closed")
    phone.sees("You win!")


@pytest.mark.parametrize("stored", ["{", "null", '{"token": 7, "places": "x", "name": []}'])
def test_damaged_storage_is_a_fresh_start(phone, seated, stored):
    phone.page.add_init_script(f"localStorage.cardnight = {json.dumps(stored)}")
    seated(*in_lobby())
    phone.sees("You’re in")


@pytest.mark.parametrize("storage", ["full", "blocked"])
def test_a_browser_that_stores_nothing_keeps_its_seat_while_the_tab_lives(
    phone, table, seated, opening, storage
):
    if storage == "full":
        phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    else:
        phone.block_storage()
    seated(*in_match(opening), SHARE)
    guest = table.guest
    assert SHARE.value not in phone.page.evaluate("history.state")
    for come_back in (phone.page.reload, lambda: phone.open(table.port, "#code=ACF346")):
        link = table.link
        come_back()
        phone.until(lambda link=link: table.link != link)
    play_the_seven(phone)
    more(phone, table, Play, 1)
    assert table.guest == guest


def test_a_tab_that_is_closed_has_not_left(phone, new_phone, table, seated, opening):
    seated(*in_match(opening))
    phone.page.close()
    again = new_phone(context=phone.context)
    again.open(table.port)
    again.sees("Your turn")
    assert not table.got(Bye)


@pytest.mark.parametrize("sample", ["phone-1.json", "phone-2.json"])
def test_what_each_format_stored_still_opens_the_seat(phone, table, sample):
    stored = (SAMPLES / sample).read_text("utf-8")
    phone.page.add_init_script(f"localStorage.cardnight = {json.dumps(stored)}")
    table.show(*in_lobby(epoch=2))
    phone.open(table.port)
    phone.sees("You’re in")
    seen = Mark(**mark) if (mark := json.loads(stored).get("seen")) else None
    assert table.got(Hello)[0] == Hello(table.link, "Ada", "player", "page", "table", epoch=2, seen=seen)
    assert phone.stored()["token"] == "5a" * 32
