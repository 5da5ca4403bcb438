"""WebKitGTK, which has Safari's engine, driven by WebDriver on a computer of the private LAN."""

import contextlib
import http.client
import json
import subprocess
from pathlib import Path

from tests.support import needs
from tests.support.display import virtual_display
from tests.support.processes import until
from tests.web.engines.process import BROWSER_PATIENCE, running

PORT = 4444
_BROWSER = "*/webkit2gtk-4.*/MiniBrowser"
_TOOLBAR_ROOM = 100
# Or the toolbar keeps the window wider than a phone.
_NARROW_TOOLBAR = "button, entry, toolbar, image { padding: 0; margin: 0; min-width: 0; border: none; }"


class WebKit:
    def __init__(self, connection, display):
        self.display = display
        self._connection = connection
        self._path = "/session"
        program = next(Path("/usr/lib").glob(_BROWSER), None) or needs.missing("MiniBrowser is not installed")
        # As on an iPhone, a video plays only after a tap.
        flags = ["--automation", "--media-playback-requires-user-gesture=true"]
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": flags}}
        session = self._post("", capabilities={"alwaysMatch": options})
        self._path += f"/{session['sessionId']}"

    @property
    def url(self):
        return self._ask("GET", "/url")

    def open(self, url):
        self._post("/url", url=url)

    def run(self, function, *args):
        return self._post("/execute/sync", script=f"return ({function})(...arguments)", args=args)

    def resize(self, width, height):
        toolbar = self.run("() => outerHeight - innerHeight")
        self._post("/window/rect", x=0, y=0, width=width, height=height + toolbar)

    def press(self, x, y):
        """With the mouse: its driver has no finger."""
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._post("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def keys(self, steps):
        self._post("/actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def photograph(self):
        """From the display, since the driver's own screenshot hangs."""
        crop = "{}x{}+0+{}".format(*self.run("() => [innerWidth, innerHeight, outerHeight - innerHeight]"))
        command = [needs.program("import"), "-display", self.display, "-window", "root", "-crop", crop]
        return subprocess.run([*command, "+repage", "png:-"], capture_output=True, check=True).stdout

    def _post(self, path, **body):
        return self._ask("POST", path, json.dumps(body).encode())

    def _ask(self, method, path, body=None):
        self._connection.request(method, self._path + path, body)
        response = self._connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value


@contextlib.contextmanager
def webkit(lan, pc, folder, size, *, moving):
    command = [*lan.on(pc), needs.program("WebKitWebDriver"), f"--port={PORT}"]
    styles = folder / ".config/gtk-3.0/gtk.css"
    styles.parent.mkdir(parents=True)
    styles.write_text(_NARROW_TOOLBAR)
    styles.with_name("settings.ini").write_text(f"[Settings]\ngtk-enable-animations={moving:d}\n")
    with (
        virtual_display((max(size[0], 800), size[1] + _TOOLBAR_ROOM)) as display,
        running(command, folder, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1"),
        contextlib.closing(http.client.HTTPConnection("127.0.0.1", PORT)) as connection,
    ):
        connection.auto_open = False  # it would connect outside the LAN
        connection.sock = until(lambda: lan.connect(pc, PORT), what="WebKitWebDriver")
        connection.sock.settimeout(BROWSER_PATIENCE)  # the driver waits for ever on a page that is frozen
        browser = WebKit(connection, display)
        browser.resize(*size)
        yield browser
