"""Firefox, driven by WebDriver BiDi on a computer of the private LAN."""

import base64
import contextlib
import itertools
import json

from websockets.sync.client import connect

from tests.support import needs
from tests.support.processes import until
from tests.web.engines.process import BROWSER_PATIENCE, running

PORT = 9222


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    @property
    def url(self):
        return self._ask("browsingContext.getTree", root=self._tab)["contexts"][0]["url"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, function, *args):
        expression = f"(async () => JSON.stringify(await ({function})(...{json.dumps(args)}) ?? null))()"
        answer = self._ask(
            "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def resize(self, width, height):
        self._ask(
            "browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height}
        )

    def press(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._perform(type="pointer", id="finger", parameters={"pointerType": "touch"}, actions=steps)

    def keys(self, steps):
        self._perform(type="key", id="keyboard", actions=steps)

    def photograph(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _perform(self, **source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        message = json.loads(self._socket.recv(BROWSER_PATIENCE))
        assert message["type"] == "success", message
        return message["result"]


@contextlib.contextmanager
def firefox(lan, pc, folder, size, *, moving):
    program = needs.program("firefox-esr", "firefox")
    flags = ["--headless", "--no-remote", "--profile", str(folder), f"--remote-debugging-port={PORT}"]
    folder.mkdir()
    (folder / "user.js").write_text(f'user_pref("ui.prefersReducedMotion", {not moving:d});')
    with running([*lan.on(pc), program, *flags], folder) as log:
        until(lambda: "BiDi listening" in log.read_text(), BROWSER_PATIENCE, "Firefox")
        address, sock = f"ws://127.0.0.1:{PORT}/session", lan.connect(pc, PORT)
        assert sock
        with connect(
            address, sock=sock, open_timeout=BROWSER_PATIENCE, ping_interval=None, max_size=None
        ) as socket:
            browser = Firefox(socket)
            browser.resize(*size)
            yield browser
