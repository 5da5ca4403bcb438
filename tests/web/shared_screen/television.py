"""A browser that shows /screen, and what can be read off it."""

import subprocess

from tests.support import needs
from tests.web.browser import Phone

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160)}


class Television(Phone):
    """It has no touch screen. With a `context`, it is a tab of that browser."""

    def __init__(self, browser, size="720p", *, context=None, moving=False):
        width, height = SIZES[size]
        viewport = {"width": width, "height": height}
        motion = "no-preference" if moving else "reduce"
        context = context or browser.new_context(viewport=viewport, reduced_motion=motion)
        super().__init__(browser, context=context)

    def open(self, port, fragment="", host="127.0.0.1"):
        super().open(port, f"screen{fragment}", host)

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key if key == "Enter" else f"Arrow{key}")

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.innerText")

    def scan(self):
        return read_qr_code(self.page.screenshot())


def read_qr_code(png):
    command = [needs.program("zbarimg"), "--raw", "--nodbus", "-q", "png:-"]
    return subprocess.run(command, input=png, capture_output=True).stdout.decode().strip()
