"""Phones at real tables, with real bots and a real window."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from client.window.scenes.table.scene import TableScene
from core.match import TableMatch
from core.record import read_record
from net import guest
from net.guest.profile import Profile
from tests.client.window import inputs, staging
from tests.net.transport.gateway.sockets import SocketPhone
from tests.support import needs
from tests.support.display import virtual_display
from tests.support.processes import all_moves
from tests.web.real import LOOPBACK, finish, moves_made, play, room
from tests.web.scenes import MARKUP

pytestmark = pytest.mark.slow

CARD = re.compile(r"\b[A2-9TJQK][SHDC]\b")
OPENING_RULE = re.compile(r'opening(:|": ")7[SHDC]')


class Laptop:
    """A guest in the pygame window, who plays by mouse."""

    def __init__(self, app, address):
        self._app = app
        self._guest = guest.join(address, Profile(name="Laptop", bind="127.0.0.1", announce=False))
        app.show(TableScene(app, lambda _: self._guest, Profile(), back=None))

    def act(self):
        self._app.clock.now += 1
        state = self._guest.snapshot.state
        self._app.step()
        now = self._guest.snapshot
        if state is None or state is not now.state or state.room.phase != "playing":
            return
        public, you = state.room.match.public, state.you
        if public.between_rounds:
            inputs.click_unless_gone(self._app, "ready")
        elif you.seat in public.blocking and now.status == "connected" and not now.pending:
            choice = inputs.choice_for(inputs.view_in(state), public.move_count)
            for target in inputs.presses_for(you.hand, choice, state.room.settings.game):
                inputs.click_unless_gone(self._app, target)


def reload_keeps_the_hand(phone):
    phone.until(lambda: phone.page.locator(".match.mine .card.playable, .match.mine .primary").count())
    seat, hand = phone.state["you"]["seat"], phone.hand()
    phone.page.reload()
    return phone.until(phone.hand) == hand and phone.state["you"]["seat"] == seat


def cards_named(message):
    """The seven that opens a round is a rule, and says nothing of who holds it."""
    return set(CARD.findall(OPENING_RULE.sub("", json.dumps(message))))


def assert_no_hidden_card_was_sent(phone, record):
    """Every card that a frame names is the phone's own, or had been played when the frame was sent."""
    checked = 0
    for message in phone.heard:
        match = message.get("room", {}).get("match")
        if match is None:
            assert not cards_named(message)
        elif not match["public"]["finished"]:
            public = match["public"]
            then = TableMatch.from_record(record, upto=public["move_count"])
            if then.between_rounds and not public["between_rounds"]:
                then.deal()
            this_round = max(len(public.get("round_moves", then.moves)), len(public["recent"]))
            seen = set(CARD.findall(str(then.moves[len(then.moves) - this_round :])))
            seen |= {held.card for held in then.hand(message["you"]["seat"]).cards}
            # The board's print, and which cards would fit next, say nothing of who holds them.
            told = message | {"room": message["room"] | {"match": public | {"layout": "", "playable": ""}}}
            assert cards_named(told) <= seen
            assert "seed" not in match and not {"tail", "handover"} & message.keys()
            checked += 1
    assert checked > 10


@pytest.mark.parametrize(
    ("size", "game"), [("upright", ["sequence", "--missed-draw"]), ("sideways", ["sevens", "--rounds", 2])]
)
def test_a_match_is_played_by_taps_beside_a_window_and_a_bot(real_table, new_phone, size, game):
    host = real_table.host(*game, "--players", 3, "--seed", 5)
    phone = new_phone(size)
    real_table.seat(phone, MARKUP)
    bot = real_table.bot("--no-web")
    host.says("Seat 1")
    phone.sees(MARKUP)
    with staging.unseen_app() as app:
        laptop = Laptop(app, real_table.address)
        play([phone], lambda: moves_made(phone) >= 6, laptop)
        phone.until(lambda: laptop.act() or phone.page.locator(".match.mine").count())
        assert reload_keeps_the_hand(phone)
        play([phone], lambda: room(phone)["phase"] == "results", laptop)
        host.finish()
    bot.finish()
    phone.page.wait_for_selector(".results[data-deal=kept]")
    phone.sees("The table has closed")
    phone.sees(MARKUP)
    assert phone.page.locator("img").count() == 0
    assert phone.errors == [] and phone.axe_findings() == []
    assert_no_hidden_card_was_sent(phone, read_record(host.record_path))


def test_the_phone_is_the_witness_and_follows_the_heir(real_table, phone):
    host = real_table.host("sevens", "--rounds", 1, "--players", 2, "--code", "ACF346")
    phone.open(real_table.web_port, "#code=ACF346")
    phone.join("Ada")
    phone.until(lambda: phone.state)
    bot = real_table.bot("--code", "ACF346")
    play([phone], lambda: moves_made(phone) >= 6)
    phone.until(lambda: "share" in phone.state and phone.page.locator(".match.mine").count())
    hand, heir = phone.hand(), room(phone)["heir"]

    host.kill()
    phone.page.wait_for_url(f"http://127.0.0.1:{heir['web_port']}/")
    assert phone.until(phone.hand) == hand
    assert reload_keeps_the_hand(phone)
    finish([phone])
    bot.finish()
    phone.page.wait_for_selector(".results[data-deal=kept]")
    assert all_moves(bot.record)[: len(host.moves)] == host.moves


def test_a_locked_phone_wakes_to_its_seat_and_hand(real_table, phone):
    host = real_table.host("sequence", "--players", 2, "--bots", 1)
    real_table.seat(phone, "Ada")
    phone.until(lambda: phone.page.locator(".match.mine").count())
    hand, link = phone.hand(), phone.state["link"]
    debugger = phone.context.new_cdp_session(phone.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")  # no script runs, as on a locked phone
    host.says("Ada is not connected")
    debugger.send("Debugger.disable")
    phone.until(lambda: phone.state["link"] != link)
    assert phone.hand() == hand
    play([phone], lambda: any(seat == 0 for seat, _ in host.moves))
    assert "A bot plays" not in host.errors


def test_one_laptop_with_phones_alone_comes_back_with_resume(real_table, new_phone):
    host = real_table.host("sevens", "--rounds", 1, "--players", 2)
    phones = [new_phone(), new_phone("laptop")]
    for phone, name in zip(phones, ["Ada", "Bo"], strict=True):
        real_table.seat(phone, name)
    play(phones, lambda: moves_made(phones[0]) >= 6)
    host.kill()
    for phone in phones:
        phone.sees("Reconnecting")

    resumed = real_table.start("host", "host", "--resume", "--headless", "--record", "{record}", *LOOPBACK)
    finish(phones)
    resumed.finish()
    assert resumed.record["players"] == ["Ada", "Bo"]
    assert all_moves(resumed.record)[: len(host.moves)] == host.moves
    assert "A bot plays" not in resumed.errors


def test_the_qr_code_on_the_shared_screen_opens_the_page(real_table, phone, tmp_path):
    photograph, read_qr = needs.program("import"), needs.program("zbarimg")
    real_table.host("sequence", "--players", 2, "--code", "ACF346")
    picture = tmp_path / "television.png"
    with virtual_display() as display:
        video = ["env", f"DISPLAY={display}", "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy"]
        video.append("SDL_FRAMEBUFFER_ACCELERATION=0")
        screen = real_table.start("tv", "screen", real_table.address, "--code", "ACF346", *LOOPBACK, on=video)

        def scan():
            subprocess.run([photograph, "-display", display, "-window", "root", picture], check=True)
            return subprocess.run([read_qr, "--raw", "--nodbus", "-q", picture], capture_output=True).stdout

        link = phone.until(scan, seconds=90).decode().strip()
        screen.kill()
    assert link == f"http://127.0.0.1:{real_table.web_port}/#code=ACF346"
    phone.page.goto(link)
    phone.join("Ada")
    phone.sees("You’re in, Ada")


def test_twelve_phones_and_twenty_watchers_finish_a_match(real_table, phone):
    """One of them is a browser. Thirty-two would measure the test's machine, not the gateway."""
    host = real_table.host("sequence", "--players", 12, "--teams", 3, "--seed", 2, "--code", "ACF346")
    with ThreadPoolExecutor(31) as pool:
        crowd = [SocketPhone(real_table.web_port, f"Guest {n}", "ACF346", watch=n >= 11) for n in range(31)]
        results = [pool.submit(each.play_to_the_end) for each in crowd]
        try:
            phone.open(real_table.web_port, "#code=ACF346")
            phone.until(lambda: all(each.state for each in crowd))
            phone.join("Ada")
            phone.until(lambda: phone.state)
            finish([phone])
            host.finish()
        finally:
            host.kill()
        endings = [result.result()["room"] for result in results]
    assert {seat for seat, _ in host.moves} == set(range(12))
    assert all(ending["match"] == room(phone)["match"] for ending in endings)
    assert len(room(phone)["watchers"]) == 20
