"""The system's Chromium, playing the part of phones."""

import contextlib
import json
import time
from importlib.resources import files
from pathlib import Path

import client
from tests.net.transport.gateway.sockets import PATIENCE, FrameReader
from tests.support import needs

PAGE = Path(client.__file__).with_name("web")
SIZES = {
    "upright": (360, 640),
    "sideways": (640, 360),
    "laptop": (1366, 700),
    "smallest": (320, 454),
    "smallest-sideways": (454, 320),
}

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP table.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# A target is as wide as the area that takes its taps, which may reach beyond what is drawn.
_SMALL_TARGETS = """() => [...document.querySelectorAll("button, input")].filter((each) => {
    const box = each.getBoundingClientRect();
    const reach = getComputedStyle(each, "::after");
    const size = (side) => Math.max(box[side], reach.position === "absolute" ? parseFloat(reach[side]) : 0);
    return each.checkVisibility() && Math.min(size("width"), size("height")) < 43.9;
}).map((each) => each.outerHTML.slice(0, 120))"""
_CARDS_DRAWN = """(all) => all.map((each) => {
    const [rank, suit] = each.querySelector(".index").children;
    return rank.textContent.replace("10", "T") + suit.firstChild.getAttribute("href")[1];
})"""
OVERFLOW = """({width, height}) => {
    const page = document.documentElement;
    const mayScroll = !document.querySelector(".match");
    return page.scrollWidth > width || (page.scrollHeight > height && !mayScroll);
}"""


def _playwright():
    """Imported late, so that the tests can be collected without it."""
    try:
        from playwright import sync_api
    except ImportError:
        needs.missing("Playwright is not installed: add --group browser to `uv run`")
    sync_api.expect.set_options(timeout=PATIENCE * 1000)
    return sync_api


def expect(locator):
    return _playwright().expect(locator)


@contextlib.contextmanager
def chromium():
    path = needs.program("chromium", "chromium-browser", "google-chrome")
    with _playwright().sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        with contextlib.closing(browser):
            yield browser


class Phone:
    """One tab, with all that it has heard and complained of. Tabs of one `context` share a storage."""

    def __init__(self, browser, size="upright", *, context=None):
        width, height = SIZES[size]
        self.context = context or browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=size != "laptop",
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.errors = []
        self.heard = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda entry: entry.type == "error" and self.errors.append(entry.text))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._listener()))

    def _listener(self):
        reader = FrameReader()
        return lambda frame: self.heard.append(reader.read(frame))

    @property
    def state(self):
        return next((message for message in reversed(self.heard) if message["type"] == "state"), None)

    @property
    def faults(self):
        """The console's errors, less those of looking for a host that is gone."""
        return [error for error in self.errors if "net::ERR_" not in error]

    def open(self, port, fragment="", host="127.0.0.1"):
        self.page.goto(f"http://{host}:{port}/{fragment}")

    def join(self, name, how="Join the table"):
        self.page.get_by_label("Your name").fill(name)
        self.tap(how)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def tap(self, name):
        self.button(name).first.tap()

    def tap_unless_gone(self, selector):
        """At a live table a button may go before the tap, as an owed draw does when a quick bot draws."""
        button = self.page.locator(selector).first
        try:
            button.tap(timeout=5000)
        except _playwright().TimeoutError:
            if button.count():
                button.tap()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def choose(self, name):
        """Taps a button of the sheet that is open."""
        self.page.get_by_role("dialog").get_by_role("button", name=name).tap()

    def tap_twice(self, name):
        """On one spot, whatever is there by the second tap. The page times it, as a busy machine cannot."""
        button = self.button(name).first
        button.tap(trial=True)
        button.evaluate("""async (button) => {
            const { x, y, width, height } = button.getBoundingClientRect();
            button.click();
            await new Promise((done) => setTimeout(done, 250));
            document.elementFromPoint(x + width / 2, y + height / 2).closest("button")?.click();
        }""")

    def show(self, table, room, you):
        """Waits until a scripted table's State has come."""
        table.show(room, you)
        self.until(lambda: self.state and self.state["revision"] == table.revision)

    def block_storage(self):
        """As a browser does when it is told to block all cookies."""
        self.page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });""")

    def count_buzzes(self):
        self.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => { window.buzzes++; }")
        return lambda: self.page.evaluate("window.buzzes")

    def set_clock_ahead(self, seconds):
        self.page.evaluate("ms => { const now = Date.now; Date.now = () => now() + ms; }", seconds * 1000)

    def hand(self):
        labels = self.page.locator(".hand .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")
        return [label.split(",")[0] for label in labels]

    def cards(self, selector):
        """The card that is drawn in each of those elements."""
        return self.page.locator(selector).evaluate_all(_CARDS_DRAWN)

    def stored(self):
        return json.loads(self.page.evaluate("localStorage.cardnight"))

    def until(self, condition, seconds=PATIENCE):
        """Waits in the browser, since only that lets its events in."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if found := condition():
                return found
            self.page.wait_for_timeout(25)
        raise TimeoutError(f"The phone shows: {self.page.inner_text('body')}")

    def layout_problems(self):
        overflows = self.page.evaluate(OVERFLOW, self.page.viewport_size)
        return self.page.evaluate(_SMALL_TARGETS) + ["overflows"] * overflows

    def axe_findings(self):
        if not self.page.evaluate("'axe' in window"):
            source = files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")
            # It would wait for ever on a clock that a test has stopped.
            self.page.evaluate(f"((setTimeout) => {{ {source}\n }})(window.realSetTimeout ?? setTimeout)")
        violations = self.page.evaluate("axe.run({preload: false}).then(report => report.violations)")
        return [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in violations
            for node in violation["nodes"]
            if violation["impact"] in ("serious", "critical")
        ]
