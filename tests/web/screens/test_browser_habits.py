"""Back, typing a name, and a screen that would go dark."""

import pytest

from core.text import NAME_LIMIT
from net.protocol.requests import Hello, Ping
from tests.web.browser import expect
from tests.web.scripted import sent
from tests.web.states import in_lobby, in_match, played

pytestmark = pytest.mark.slow

FAMILY = "👨‍👩‍👧‍👦"
MENU = "Players, moves"


@pytest.fixture(scope="module")
def match():
    return played("sevens", 4, lambda match: match.legal() == [(0, "7H")])


def test_back_closes_one_sheet_at_a_time_and_a_closed_sheet_leaves_no_entry(phone, table, seated):
    seated(*in_match(played("sequence", 4, lambda match: len(match.moves) == 4)))
    page, dialog = phone.page, phone.page.get_by_role("dialog")
    address = page.url
    phone.tap(MENU)
    phone.choose("Call table talk")
    page.go_back()
    expect(dialog).to_contain_text("On this phone")
    page.go_back()
    expect(dialog).to_be_hidden()
    page.go_forward()
    phone.until(lambda: page.url == address)
    phone.tap("How to play")
    phone.choose("Close")
    phone.until(lambda: page.url == address)
    page.go_back()
    assert page.url == "about:blank"


def test_with_storage_blocked_back_keeps_the_seat_and_what_was_chosen(phone, table, seated):
    phone.block_storage()
    seated(*in_lobby())
    guest, mute = table.guest, phone.page.get_by_role("switch", name="Mute")
    phone.tap(MENU)
    mute.tap()
    phone.page.go_back()
    expect(mute).to_be_hidden()
    phone.page.reload()
    phone.tap(MENU)
    expect(mute).to_be_checked()
    assert table.guest == guest


def test_the_code_screen_leads_back_to_the_name(phone, new_table):
    table = new_table(code="ACF346")
    phone.open(table.port)
    phone.join("Adda")
    phone.tap("Change my name")
    expect(phone.page.get_by_label("Your name")).to_have_value("Adda")
    phone.join("Ada")
    phone.page.get_by_label("Table code").fill("ACF346")
    phone.page.keyboard.press("Enter")
    assert sent(phone, table, Hello).name == "Ada"


@pytest.mark.parametrize("setup", ["", "delete Intl.Segmenter"])
def test_a_name_is_limited_as_it_is_typed(phone, table, setup):
    phone.page.add_init_script(setup)
    phone.open(table.port)
    box = phone.page.get_by_label("Your name")
    for last in [FAMILY, "🇫🇷", "👍🏽", "x\u0301"]:
        fitting = "a" * (NAME_LIMIT - len(last))
        box.fill(fitting + last + "b")
        assert box.input_value() == fitting + last
        box.fill(fitting + "a" + last)
        assert box.input_value() == fitting + "a"
    box.fill("a" * (NAME_LIMIT - 1))
    box.press("Home")
    box.press_sequentially("xyz")
    assert box.input_value() == "x" + "a" * (NAME_LIMIT - 1)

    box.fill("a" * (NAME_LIMIT - 1))
    keyboard = phone.context.new_cdp_session(phone.page)
    keyboard.send("Input.imeSetComposition", {"text": "xiaoming", "selectionStart": 8, "selectionEnd": 8})
    assert box.input_value().endswith("xiaoming")
    keyboard.send("Input.insertText", {"text": "小明"})
    assert box.input_value() == "a" * (NAME_LIMIT - 1) + "小"


def test_on_plain_http_a_clip_plays_during_a_match_until_it_is_switched_off(phone, table, match):
    def video(expression):
        return phone.page.locator("video").evaluate(f"video => {expression}")

    table.show(*in_lobby())
    phone.open(table.port, host="table.local")
    phone.join("Ada")
    phone.until(lambda: table.got(Ping) and video("video.readyState"))
    assert video("video.paused")
    video("void (video.onseeked = () => window.rewound = !video.ended)")
    table.show(*in_match(match))
    phone.until(lambda: video("window.rewound && !video.paused"))
    assert video("video.webkitAudioDecodedByteCount > 0 && video.volume > 0 && !video.muted && !video.loop")
    phone.tap(MENU)
    phone.page.get_by_role("switch", name="Keep the screen on").tap()
    assert video("video.paused")
    assert phone.stored()["keepAwake"] is False


FRAME_SHOWN_AT = """async ({ src }, seconds) => {
    const copy = Object.assign(document.createElement("video"), { src: `${src}#t=${seconds}` });
    document.body.append(copy);
    return new Promise((done) => copy.requestVideoFrameCallback((_, { mediaTime }) => done(mediaTime)));
}"""


def test_no_frame_of_the_clip_is_due_near_a_rewind(phone, table):
    """WebKitGTK can deadlock if one is."""
    table.show(*in_lobby())
    phone.open(table.port, host="table.local")
    video = phone.page.locator("video[src]").first
    assert video.evaluate(FRAME_SHOWN_AT, 3) == 0
    assert video.evaluate(FRAME_SHOWN_AT, 3.5) > 3


def set_locked(phone, locked):
    phone.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        locked,
    )


def test_the_wake_lock_and_the_chime_come_back_after_unlocking(phone, table, seated, match):
    phone.page.add_init_script("""
        window.locks = 0;
        navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
        navigator.audioSession = { type: "auto" };
        window.AudioContext = class extends AudioContext { constructor() { window.sound = super(); } };""")

    def becomes(expression):
        phone.until(lambda: phone.page.evaluate(expression))

    seated(*in_match(match))
    becomes("locks === 1 && sound.state === 'running' && navigator.audioSession.type === 'playback'")
    set_locked(phone, True)
    phone.page.evaluate("sound.suspend()")
    becomes("locks === 0")
    set_locked(phone, False)
    becomes("locks === 1 && sound.state === 'running'")
    table.show(*in_lobby())
    becomes("locks === 0")
